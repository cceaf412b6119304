"""The rulebook, the bestiary, and everything that adventures, bots and suggestions draw on."""

from typing import Literal

from gonzo_table.games.cowboys.adventure import Adventure, Approach
from gonzo_table.games.cowboys.moves import WriteCowboy
from gonzo_table.games.cowboys.ruleset import STANDARD
from gonzo_table.games.cowboys.sheet import SidekickSheet, Weapon
from gonzo_table.games.cowboys.virtues import VIRTUES, cost
from gonzo_table.kit import Rulebook, Value, replace
from gonzo_table.kit.content import packaged
from gonzo_table.kit.rulebook import Chapter, Rule

Stage = Literal["trouble", "trail", "ship", "way_in", "showdown"]


class Prompt(Value):
    question: str
    answers: tuple[str, ...]


class Cowboys(Value):
    names: tuple[str, ...]
    looks: tuple[str, ...]
    personalities: tuple[str, ...]
    fears: tuple[str, ...]
    cosmetics: tuple[str, ...]
    ship_names: tuple[str, ...]
    prompts: tuple[Prompt, ...]
    sidekicks: tuple[SidekickSheet, ...]
    ready: tuple[WriteCowboy, ...]


class Beast(Value):
    """An enemy before it is sized to the posse. Only a ship has a rating of its own."""

    id: str
    name: str
    kind: Literal["gang", "toughs", "villain", "ship"]
    weapon: Weapon
    about: str
    virtues: tuple[str, ...] = ()
    rating: int = 0


class Setting(Value):
    stage: Stage
    title: str
    place: str
    text: str
    notes: str
    tags: tuple[str, ...]


class Hindrance(Value):
    stage: Stage
    text: str
    approaches: tuple[Approach, ...]
    through: str


class Adventures(Value):
    clymexia: Adventure
    underdogs: tuple[str, ...]
    devices: tuple[str, ...]
    eras: tuple[str, ...]
    titles: tuple[str, ...]
    hooks: tuple[str, ...]
    fear_lines: tuple[str, ...]
    vacuum_lines: tuple[str, ...]
    draw_lines: tuple[str, ...]
    ambush_lines: tuple[str, ...]
    ship_lines: tuple[str, ...]
    showdown_lines: tuple[str, ...]
    jump_lines: tuple[str, ...]
    settings: tuple[Setting, ...]
    obstacles: tuple[Hindrance, ...]


def _with_virtues(book: Rulebook) -> Rulebook:
    """The chapter on virtues is made from the data that the engine uses."""
    rules = []
    for number, (key, virtue) in enumerate(VIRTUES.items(), 1):
        points = cost(key, STANDARD)
        price = f"Pays {-points}." if points < 0 else f"Costs {points}, which is a house figure." if points else "Free."
        ruling = f" Our ruling: {virtue.ruling}" if virtue.ruling else ""
        rules.append(Rule(f"V{number}", "printed", virtue.name, virtue.effect, f"{virtue.effect} {price}{ruling}"))
    return replace(book, chapters=(book.chapters[0], Chapter("Virtues", tuple(rules)), *book.chapters[1:]))


RULEBOOK = _with_virtues(packaged(__package__, "content/rulebook.toml", Rulebook))
COWBOYS = packaged(__package__, "content/cowboys.toml", Cowboys)
BESTIARY = {
    beast.id: beast for beast in packaged(__package__, "content/bestiary.toml", dict[str, list[Beast]])["enemies"]
}
ADVENTURES = packaged(__package__, "content/adventures.toml", Adventures)
LINES = packaged(__package__, "content/lines.toml", dict[str, tuple[str, ...]])
BEATS = packaged(__package__, "content/beats.toml", dict[str, tuple[str, ...]])
