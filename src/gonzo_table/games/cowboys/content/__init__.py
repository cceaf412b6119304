"""The game's writing: what adventures, bots, suggestions and the story draw on, and the rulebook."""

from importlib.resources import files
from typing import Any, Literal

from msgspec import convert

from gonzo_table.kit import Name, Rulebook, Value
from gonzo_table.kit.content import packaged

from ..adventure import Adventure, Approach
from ..records import Edition
from ..sheet import Ranks, SidekickSheet, Tie, Weapon
from .cues import Cues
from .material import Beast, Era, Material, Villain

# The five scenes of an adventure (C28).
Act = Literal["trouble", "trail", "ship", "way_in", "showdown"]


class Prompt(Value):
    question: str
    answers: tuple[str, ...]


class ReadyCowboy(Value):
    name: Name
    looks: str = ""
    personality: str = ""
    abilities: Ranks = Ranks()
    virtues: tuple[str, ...] = ()
    weapon: Weapon = "melee"
    tie: Tie | None = None


class Cowboys(Value):
    names: tuple[str, ...]
    looks: tuple[str, ...]
    personalities: tuple[str, ...]
    fears: tuple[str, ...]
    cosmetics: tuple[str, ...]
    ship_names: tuple[str, ...]
    prompts: tuple[Prompt, ...]
    sidekicks: tuple[SidekickSheet, ...]
    ready: tuple[ReadyCowboy, ...]


class Setting(Value):
    act: Act
    title: str
    place: str
    text: str
    notes: str
    tags: tuple[str, ...]
    named_place: bool = False


class Hindrance(Value):
    act: Act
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


class Content(Value):
    cowboys: Cowboys
    bestiary: dict[str, Beast]
    # The name of the gang that a villain brings along.
    extras: str
    adventures: Adventures
    # What bots say, and people are offered, by topic.
    lines: dict[str, tuple[str, ...]]
    # How the story words each motif.
    motifs: dict[str, tuple[str, ...]]
    second: Material
    # The first edition's bestiary, and all that the second adds to it or has its own way.
    second_bestiary: dict[str, Beast]
    cues: Cues

    def enemies(self, edition: Edition) -> dict[str, Beast]:
        return self.second_bestiary if edition == 2 else self.bestiary

    def era(self, name: str) -> Era | None:
        return next((era for era in self.second.eras if era.name.casefold() == name.casefold()), None)

    def villain(self, id: str) -> Villain | None:
        return next((villain for villain in self.second.villains if villain.id == id), None)


class _BestiaryFile(Value):
    extras: str
    enemies: tuple[Beast, ...]


def _folder(name: str) -> dict[str, dict[str, Any]]:
    found = sorted(each.name for each in (files(__name__) / "second" / name).iterdir())
    return {file.removesuffix(".toml"): packaged(__name__, f"second/{name}/{file}", dict[str, Any]) for file in found}


def _material() -> Material:
    adventures = _folder("adventures")
    gathered = {
        "eras": list(_folder("eras").values()),
        "plots": [plot for file in _folder("plots").values() for plot in file["plots"]],
        "enemies": [enemy for file in adventures.values() for enemy in file.pop("enemies", ())],
        "adventures": adventures,
        "ties": packaged(__name__, "second/ties.toml", dict[str, Any]),
    }
    return convert(gathered | packaged(__name__, "second/villains.toml", dict[str, Any]), Material)


def _wordings(name: str) -> dict[str, tuple[str, ...]]:
    first, second = (packaged(__name__, f"{folder}{name}", dict[str, tuple[str, ...]]) for folder in ("", "second/"))
    return first | second


def _built_in() -> Content:
    second = _material()
    bestiary = packaged(__name__, "bestiary.toml", _BestiaryFile)
    more = *(beast for era in second.eras for beast in era.enemies), *second.enemies, *second.villains
    return Content(
        cowboys=packaged(__name__, "cowboys.toml", Cowboys),
        bestiary={beast.id: beast for beast in bestiary.enemies},
        extras=bestiary.extras,
        adventures=packaged(__name__, "adventures.toml", Adventures),
        lines=_wordings("lines.toml"),
        motifs=_wordings("motifs.toml"),
        second=second,
        second_bestiary={beast.id: beast for beast in (*bestiary.enemies, *more)},
        cues=packaged(__name__, "second/cues.toml", Cues),
    )


BUILT_IN = _built_in()
RULEBOOK = packaged(__name__, "rulebook.toml", Rulebook)
