"""The house numbers, which `content/ruleset.toml` gives and explains, and a table's overrides of them."""

from collections.abc import Mapping
from typing import Any

from msgspec import convert, to_builtins

from gonzo_table.kit import Refusal, Value
from gonzo_table.kit.content import packaged
from gonzo_table.kit.files import Fields

from .records import Edition

Override = dict[str, dict[str, int]]

HIGHEST = 20
# These divide something, or must leave something standing. Any other number may be 0.
AT_LEAST_ONE = {
    *("health", "health_after_down", "rounds_per_minute", "gang_heads", "heads_per_attack", "tough_health"),
    *("villain_health", "cowboys_per_attack", "ship_hull", "device_health", "hull", "ticks", "doubles_at"),
    *(
        "hull_after_crash",
        "won_loop",
        "showdown_round",
        "set_up",
        "roll",
        "siege_rounds",
        "siege_heads",
        "race_each",
        "short_lock",
        "short_race",
        "short_loop",
    ),
}


class CowboyRules(Value):
    health: int
    health_after_down: int
    flaw_warning: int
    points_per_evening: int


class Hazards(Value):
    vacuum: int
    rounds_per_minute: int
    dangerous_approach: int


class Enemies(Value):
    gang_rating: int
    gang_heads: int
    heads_per_attack: int
    tough_rating: int
    tough_health: int
    villain_least: int
    villain_most: int
    villain_health: int
    villain_spare: int
    villain_extras: int
    cowboys_per_attack: int
    ship_hull: int
    device_rating: int
    device_health: int
    device_each: int


class PosseRules(Value):
    sidekick_up_to: int
    hull: int
    armoured: int
    fast: int
    pinpoint: int
    hull_after_crash: int


class Time(Value):
    ticks: int
    ride: int
    campfire: int
    beaten: int
    crash: int
    late_jump: int
    lost_loop: int
    won_loop: int
    slow_obstacle: int
    showdown_round: int
    jump_day: int
    jump_hour: int
    jump_second: int
    loop_paradox: int
    doubles_at: int


class Ideas(Value):
    difficulty: int
    prop: int
    hurt: int
    set_up: int
    patch: int
    own_ground: int
    roll: int
    loop: int
    doubles: int
    closing: int
    bridge_missed: int


class Finales(Value):
    siege_rounds: int
    siege_heads: int
    race_each: int
    overrun: int
    short_lock: int
    short_race: int
    short_loop: int
    trial: int
    gimmick: int
    wrong_suspect: int


class Ruleset(Value):
    cowboy: CowboyRules
    costs: dict[str, int]
    damage: dict[str, int]
    modifiers: dict[str, int]
    hazards: Hazards
    enemies: Enemies
    posse: PosseRules
    time: Time
    ideas: Ideas
    finales: Finales


STANDARD = packaged(__package__, "content/ruleset.toml", Ruleset)


def _over(ruleset: Ruleset, override: Override) -> Ruleset:
    sections = to_builtins(ruleset)
    return convert({name: numbers | override.get(name, {}) for name, numbers in sections.items()}, Ruleset)


STANDARDS: dict[Edition, Ruleset] = {
    1: STANDARD,
    2: _over(STANDARD, packaged(__package__, "content/second/ruleset.toml", Override)),
}


def overridden(override: Override, edition: Edition = 1) -> Ruleset:
    return _over(STANDARDS[edition], override)


def changes(ruleset: Ruleset, edition: Edition) -> Override:
    """The shortest override that gives it."""
    standard = to_builtins(STANDARDS[edition])
    sections = {
        name: {key: number for key, number in numbers.items() if number != standard[name][key]}
        for name, numbers in to_builtins(ruleset).items()
    }
    return {name: numbers for name, numbers in sections.items() if numbers}


def in_brief(override: Override) -> str:
    return ", ".join(f"{name}.{key} = {number}" for name, part in override.items() for key, number in part.items())


def with_room_for_villains(override: Override, edition: Edition) -> Override:
    """A bound on a villain's rating that is given alone pushes the standard other one out of its way."""
    given, sizes = override.get("enemies", {}), overridden(override, edition).enemies
    if sizes.villain_least <= sizes.villain_most:
        return override
    rating = given.get("villain_least", sizes.villain_most)
    return override | {"enemies": given | {"villain_least": rating, "villain_most": rating}}


def read_override(document: Mapping[str, Any]) -> Override:
    """The numbers that a file gives, or a refusal that lists all its faults."""
    errors: list[str] = []
    standard = to_builtins(STANDARD)
    file = Fields(document, standard, errors)
    sections = {name: file.table(name, standard[name]) for name in file.found}
    override = {
        name: {key: section.number(key, int(key in AT_LEAST_ONE), HIGHEST) for key in section.found}
        for name, section in sections.items()
    }
    enemies = override.get("enemies", {})
    if not errors and (least := enemies.get("villain_least", 0)) > (most := enemies.get("villain_most", HIGHEST)):
        errors.append(f"enemies.villain_least is {least}, which is more than enemies.villain_most, {most}.")
    if errors:
        raise Refusal("malformed", " ".join(errors[:20]), field="ruleset")
    return override
