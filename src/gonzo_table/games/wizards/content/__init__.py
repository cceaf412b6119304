"""The game's writing: the rulebook, and all that the story, the bots and the suggestions draw on."""

from collections.abc import Mapping
from typing import Any, Self

from msgspec import convert

from gonzo_table.kit import Rulebook, Value, replace
from gonzo_table.kit.content import folder, packaged
from gonzo_table.kit.packs.layout import Document

from ..records import Genre
from .ready_made import Cues, Heir, Material, Pack, Phrases, ReadyAntagonist, ReadyEnemy, ReadyHero, ReadyPlace


class Content(Material, kw_only=True):
    """Its own material is the built-in."""

    hero_names: tuple[str, ...]
    wants: tuple[str, ...]
    traits: tuple[str, ...]
    changed_traits: tuple[str, ...]
    heirs: tuple[Heir, ...]
    strike_aims: tuple[str, ...]
    element_traits: tuple[str, ...]
    # What a player might say, by topic.
    lines: Mapping[str, tuple[str, ...]]
    # By placeholder, the lines that put an article of their own before it.
    article_before: Mapping[str, frozenset[str]]
    # The story's wordings of each.
    motifs: Mapping[str, tuple[str, ...]]
    # The same for the stage and the comic.
    show: Mapping[str, tuple[str, ...]]
    # For an opposition that was given only a name.
    genre_traits: Mapping[Genre, tuple[str, ...]]
    # For a place that an aim has only named.
    features: tuple[str, ...]
    cues: Cues
    # The table's packs, the latest first.
    own: tuple[Pack, ...] = ()

    def with_pack(self, finished: Document) -> Self:
        return replace(self, own=(convert(finished, Pack), *self.own))

    def without_pack(self, name: str) -> Self:
        return replace(self, own=tuple(each for each in self.own if each.pack != name))

    @property
    def packs(self) -> tuple[Material, ...]:
        return (*self.own, self)

    @property
    def every_hero(self) -> list[ReadyHero]:
        return [hero for pack in self.packs for hero in pack.heroes]

    def own_enemies(self, genre: Genre | None) -> list[ReadyEnemy]:
        return [card for pack in self.own for card in pack.enemies if not genre or card.kind in (None, genre)]

    def phrases_for(self, trait: str) -> Phrases:
        return next((pack.phrases[trait] for pack in self.packs if trait in pack.phrases), Phrases())

    def ready_antagonist(self, name: str) -> ReadyAntagonist | None:
        return next((each for pack in self.packs for each in pack.antagonists if each.name == name), None)

    def ready_place(self, name: str) -> ReadyPlace | None:
        return next((each for pack in self.packs for each in pack.places if each.name == name), None)


class _MarkedLine(Value):
    text: str
    article_before: tuple[str, ...]


def _built_in() -> Content:
    fields: dict[str, Any] = {}
    phrases: dict[str, object] = {}
    for table in (*folder(__name__, "material"), *folder(__name__, "packs")):
        phrases |= table.pop("phrases", {})
        fields |= table
    del fields["pack"], fields["game"]
    lines: dict[str, list[str]] = {}
    article_before: dict[str, list[str]] = {}
    for table in folder(__name__, "lines"):
        for topic, entries in convert(table, dict[str, list[str | _MarkedLine]]).items():
            for entry in entries:
                line = _MarkedLine(entry, ()) if isinstance(entry, str) else entry
                lines.setdefault(topic, []).append(line.text)
                for placeholder in line.article_before:
                    article_before.setdefault(placeholder, []).append(line.text)
    motifs = packaged(__name__, "motifs.toml", dict[str, object])
    gathered = {"phrases": phrases, "lines": lines, "article_before": article_before, "motifs": motifs}
    gathered["show"] = packaged(__name__, "show.toml", dict[str, object])
    return convert(fields | gathered, Content)


RULEBOOK = packaged(__name__, "rulebook.toml", Rulebook)
BUILT_IN = _built_in()
