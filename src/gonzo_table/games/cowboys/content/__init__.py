"""The game's writing: what adventures, bots, suggestions and the story draw on, and the rulebook."""

from typing import Any, Literal, Self

from gonzo_table.kit import Rulebook, Value, replace
from gonzo_table.kit.content import folder, packaged
from gonzo_table.kit.packs.layout import Document

from ..adventure import Adventure, Approach, GimmickKind
from ..records import Edition
from ..sheet import Ability
from .cues import Cues
from .material import Beast, Era, Material, Trick, Villain

# The five scenes of an adventure (C28).
Act = Literal["trouble", "trail", "ship", "way_in", "showdown"]
Wordings = dict[str, tuple[str, ...]]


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
    # The name of the gang that a villain brings along.
    extras: str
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


class Gaps(Value):
    lines: Wordings
    approaches: dict[Ability, str]
    villain: Villain


class Content(Value):
    cowboys: Cowboys
    bestiary: dict[str, Beast]
    adventures: Adventures
    # What bots say, and people are offered, by topic.
    lines: Wordings
    # How the story words each motif.
    motifs: Wordings
    # The same for the stage and the comic.
    show: Wordings
    built_in: Material
    # The first edition's bestiary, and all that the second adds to it or has its own way. An enemy never leaves it.
    second_bestiary: dict[str, Beast]
    cues: Cues
    tricks: dict[GimmickKind, Trick]
    gaps: Gaps
    trail: Wordings
    outlines: Document
    # The table's packs, the latest first.
    own: tuple[Material, ...] = ()

    def with_pack(self, finished: Document) -> Self:
        pack = Material.of([finished])
        bestiary = self.second_bestiary | {beast.id: beast for beast in pack.beasts}
        return replace(self, own=(pack, *self.own), second_bestiary=bestiary)

    def without_pack(self, name: str) -> Self:
        return replace(self, own=tuple(pack for pack in self.own if pack.name != name))

    @property
    def packs(self) -> tuple[Material, ...]:
        return (*self.own, self.built_in)

    @property
    def own_adventures(self) -> dict[str, Adventure]:
        """In the order that they were brought and written."""
        return {key: each for pack in reversed(self.own) for key, each in pack.adventures.items()}

    @property
    def written(self) -> dict[str, Adventure]:
        return self.own_adventures | self.built_in.adventures

    def enemies(self, edition: Edition) -> dict[str, Beast]:
        return self.second_bestiary if edition == 2 else self.bestiary

    def era(self, name: str) -> Era | None:
        return next((era for pack in self.packs for era in pack.eras if era.name.casefold() == name.casefold()), None)

    def villain(self, id: str, comeback: GimmickKind | None = None) -> Villain | None:
        if not isinstance(found := self.second_bestiary.get(id), Villain):
            return None
        if not comeback:
            return found
        new = self.tricks[comeback]
        return replace(
            found, gimmick=comeback, detail=new.detail, trick=new.trick, secret=new.secret, weakness=new.weakness
        )


def _wordings(name: str) -> Wordings:
    first, second = (packaged(__name__, f"{edition}{name}", Wordings) for edition in ("", "second/"))
    return first | second


def _built_in() -> Content:
    old_hands = Material.of([packaged(__name__, "bestiary.toml", dict[str, Any])]).beasts
    files = (file for within in ("", "/adventures", "/eras", "/plots") for file in folder(__name__, f"packs{within}"))
    material, gaps = Material.of(list(files)), packaged(__name__, "second/gaps.toml", Gaps)
    return Content(
        cowboys=packaged(__name__, "cowboys.toml", Cowboys),
        bestiary={beast.id: beast for beast in old_hands},
        adventures=packaged(__name__, "adventures.toml", Adventures),
        lines=_wordings("lines.toml"),
        motifs=_wordings("motifs.toml"),
        show=packaged(__name__, "show.toml", Wordings),
        built_in=material,
        second_bestiary={beast.id: beast for beast in (*old_hands, *material.beasts, gaps.villain)},
        cues=packaged(__name__, "second/cues.toml", Cues),
        tricks=packaged(__name__, "second/tricks.toml", dict[GimmickKind, Trick]),
        gaps=gaps,
        trail=packaged(__name__, "second/trail.toml", Wordings),
        outlines=packaged(__name__, "outlines.toml", dict[str, Any]),
    )


BUILT_IN = _built_in()
RULEBOOK = packaged(__name__, "rulebook.toml", Rulebook)
