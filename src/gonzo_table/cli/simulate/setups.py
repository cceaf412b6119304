"""From flags to the setups that are to be compared."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from gonzo_table.cli.arguments import read_file
from gonzo_table.kit import AnyGame, Refusal, replace
from gonzo_table.kit.files import lookup, read_toml
from gonzo_table.table.rules.parsing import UnknownField
from gonzo_table.table.simulation import Setup, Simulation


def compared(
    game: AnyGame, plain: Setup, ruleset: str | None, changes: Sequence[str], versus: Sequence[str]
) -> dict[str, Setup]:
    """By label. A rival ruleset file replaces the first one, and every `--set` holds for both."""

    def setup(file: str | None, *more: str) -> Setup:
        found = _checked(game, _with_file(plain, file), file) if file else plain
        for change in (*changes, *more):
            found = _checked(game, _changed(found, change), change)
        return found

    _checked(game, plain, "--players")
    found = {", ".join(filter(None, (ruleset, *changes))) or "standard": setup(ruleset)}
    for other in versus:
        label = f"{other} again" if other in found else other
        found[label] = setup(ruleset, other) if "=" in other and not Path(other).is_file() else setup(other)
    return found


def _with_file(setup: Setup, path: str) -> Setup:
    try:
        return replace(setup, settings={**setup.settings, "ruleset": read_toml(read_file(path))})
    except Refusal as refusal:
        raise click.ClickException(f"{path}: {refusal.message}") from refusal


def _changed(setup: Setup, change: str) -> Setup:
    key, equals, value = (part.strip() for part in change.lower().partition("="))
    if not (key and equals):
        raise click.UsageError(f"Write “{change}” as KEY=VALUE.")
    if key == "players" and value.isdecimal():
        return replace(setup, players=int(value))
    if key == "bots":
        return replace(setup, bots=value)
    if key == "ruleset":
        raise click.UsageError("Give a ruleset file with --ruleset, or one of its numbers as SECTION.NAME=VALUE.")
    section, dot, name = key.removeprefix("ruleset.").partition(".")
    if not dot:
        return replace(setup, settings={**setup.settings, key: value})
    ruleset: dict[str, Any] = setup.settings.get("ruleset", {})
    section = lookup(section, ruleset) or section
    numbers = ruleset.get(section, {})
    numbers = {**numbers, lookup(name, numbers) or name: value}
    return replace(setup, settings={**setup.settings, "ruleset": {**ruleset, section: numbers}})


def _checked(game: AnyGame, setup: Setup, source: str) -> Setup:
    try:
        Simulation(game, setup)
    except Refusal as refusal:
        message = f"This game has no setting “{refusal.field}”." if isinstance(refusal, UnknownField) else ""
        raise click.ClickException(f"{source}: {message or refusal.message}") from refusal
    return setup
