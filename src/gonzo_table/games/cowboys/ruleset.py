"""The house numbers, which `content/ruleset.toml` gives and explains, and a table's overrides of them."""

from collections.abc import Mapping
from typing import Any

from msgspec import convert, to_builtins

from gonzo_table.kit import Refusal, Value
from gonzo_table.kit.content import packaged
from gonzo_table.kit.files import Fields

Override = dict[str, dict[str, int]]

HIGHEST = 20
# These divide something, or must leave something standing. Any other number may be 0.
AT_LEAST_ONE = {
    *("health", "health_after_down", "rounds_per_minute", "gang_heads", "heads_per_attack", "tough_health"),
    *("villain_health", "cowboys_per_attack", "ship_hull", "device_health", "hull", "ticks", "doubles_at"),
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
    villain_extras: int
    cowboys_per_attack: int
    ship_hull: int
    device_rating: int
    device_health: int


class PosseRules(Value):
    sidekick_up_to: int
    hull: int
    armoured: int
    fast: int
    pinpoint: int


class Time(Value):
    ticks: int
    campfire: int
    beaten: int
    crash: int
    jump_day: int
    jump_hour: int
    jump_second: int
    doubles_at: int


class Ruleset(Value):
    cowboy: CowboyRules
    costs: dict[str, int]
    damage: dict[str, int]
    modifiers: dict[str, int]
    hazards: Hazards
    enemies: Enemies
    posse: PosseRules
    time: Time


STANDARD = packaged(__package__, "content/ruleset.toml", Ruleset)


def overridden(override: Override) -> Ruleset:
    sections = to_builtins(STANDARD)
    return convert({name: numbers | override.get(name, {}) for name, numbers in sections.items()}, Ruleset)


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
    if errors:
        raise Refusal("malformed", " ".join(errors[:20]), field="ruleset")
    return override
