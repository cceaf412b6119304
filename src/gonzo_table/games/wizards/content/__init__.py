"""The game's writing: the rulebook, and all that the story, the bots and the suggestions draw on."""

from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from msgspec import convert

from gonzo_table.kit import Rulebook, Value
from gonzo_table.kit.content import packaged

from ..records import Genre
from .ready_made import Cues, Phrases, ReadyAntagonist, ReadyEnemy, ReadyHero, ReadyPlace, TwistLine


class Content(Value):
    heroes: tuple[ReadyHero, ...]
    hero_names: tuple[str, ...]
    wants: tuple[str, ...]
    traits: tuple[str, ...]
    changed_traits: tuple[str, ...]
    antagonists: tuple[ReadyAntagonist, ...]
    enemies: tuple[ReadyEnemy, ...]
    strike_aims: tuple[str, ...]
    element_traits: tuple[str, ...]
    # What a player might say, by topic.
    lines: Mapping[str, tuple[str, ...]]
    # By placeholder, the lines that put an article of their own before it.
    article_before: Mapping[str, frozenset[str]]
    # The story's wordings of each.
    motifs: Mapping[str, tuple[str, ...]]
    # By the name of a trait, an element or a place's feature.
    phrases: Mapping[str, Phrases]
    # For an opposition that was given only a name.
    genre_traits: Mapping[Genre, tuple[str, ...]]
    places: tuple[ReadyPlace, ...]
    # For a place that an aim has only named.
    features: tuple[str, ...]
    twists: tuple[TwistLine, ...]
    final_form: tuple[TwistLine, ...]
    cues: Cues

    def ready_antagonist(self, name: str) -> ReadyAntagonist | None:
        return next((each for each in self.antagonists if each.name == name), None)

    def ready_place(self, name: str) -> ReadyPlace | None:
        return next((each for each in self.places if each.name == name), None)


class _MarkedLine(Value):
    text: str
    article_before: tuple[str, ...]


def _tables(folder: str) -> list[dict[str, Any]]:
    names = sorted(path.name for path in (files(__name__) / folder).iterdir())
    return [packaged(__name__, f"{folder}/{name}", dict[str, Any]) for name in names if name.endswith(".toml")]


def _built_in() -> Content:
    fields: dict[str, object] = {}
    phrases: dict[str, object] = {}
    for table in _tables("material"):
        phrases |= table.pop("phrases", {})
        fields |= table
    lines: dict[str, list[str]] = {}
    article_before: dict[str, list[str]] = {}
    for table in _tables("lines"):
        for topic, entries in convert(table, dict[str, list[str | _MarkedLine]]).items():
            for entry in entries:
                line = _MarkedLine(entry, ()) if isinstance(entry, str) else entry
                lines.setdefault(topic, []).append(line.text)
                for placeholder in line.article_before:
                    article_before.setdefault(placeholder, []).append(line.text)
    motifs = packaged(__name__, "motifs.toml", dict[str, object])
    gathered = {"phrases": phrases, "lines": lines, "article_before": article_before, "motifs": motifs}
    return convert(fields | gathered, Content)


RULEBOOK = packaged(__name__, "rulebook.toml", Rulebook)
BUILT_IN = _built_in()
