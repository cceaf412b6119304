"""The game's writing: the rulebook, and all that the story, the bots and the suggestions draw on."""

from collections.abc import Mapping

from msgspec import convert

from gonzo_table.kit import Rulebook, Value
from gonzo_table.kit.content import packaged

from ..records import AntagonistSheet, EnemyCard, HeroSheet


class Content(Value):
    heroes: tuple[HeroSheet, ...]
    hero_names: tuple[str, ...]
    wants: tuple[str, ...]
    traits: tuple[str, ...]
    changed_traits: tuple[str, ...]
    antagonists: tuple[AntagonistSheet, ...]
    enemies: tuple[EnemyCard, ...]
    strike_aims: tuple[str, ...]
    element_traits: tuple[str, ...]
    # What a player might say, by topic.
    lines: Mapping[str, tuple[str, ...]]
    # By placeholder, the lines that put an article of their own before it.
    article_before: Mapping[str, frozenset[str]]
    # The story's wordings of each.
    motifs: Mapping[str, tuple[str, ...]]


class _MarkedLine(Value):
    text: str
    article_before: tuple[str, ...]


def _built_in() -> Content:
    fields: dict[str, object] = {}
    for name in ("heroes.toml", "antagonists.toml", "enemies.toml"):
        fields |= packaged(__name__, name, dict[str, object])
    lines: dict[str, list[str]] = {}
    article_before: dict[str, list[str]] = {}
    for topic, entries in packaged(__name__, "lines.toml", dict[str, list[str | _MarkedLine]]).items():
        for entry in entries:
            line = _MarkedLine(entry, ()) if isinstance(entry, str) else entry
            lines.setdefault(topic, []).append(line.text)
            for placeholder in line.article_before:
                article_before.setdefault(placeholder, []).append(line.text)
    motifs = packaged(__name__, "motifs.toml", dict[str, object])
    return convert({**fields, "lines": lines, "article_before": article_before, "motifs": motifs}, Content)


RULEBOOK = packaged(__name__, "rulebook.toml", Rulebook)
BUILT_IN = _built_in()
