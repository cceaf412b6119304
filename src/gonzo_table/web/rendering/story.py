"""The story: as it is told at the table, as a recap, and whole."""

from collections.abc import Iterable
from itertools import groupby
from typing import Self

from gonzo_table.kit import AnyGame, Item, Parts, Presenter
from gonzo_table.table.model.history import History
from gonzo_table.table.story import Passage, can_be_veiled, recap
from gonzo_table.table.story.whole import Part, WholeStory

# Any other kind of passage is a big moment, which gets a splash.
EVERYDAY = ("beat", "chapter", "aside", "table", "talk", "caption", "veiled", "epilogue")
# The story's page holds its own styles, pictures and font, and needs nothing else.
STANDALONE = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
DONE_FOR_YOU = {"order": "By your order", "plan": "As you planned", "deadline": "You were late"}


class Told(Presenter):
    template = "web/story/passage.html"
    passage: Passage
    splash: bool

    @classmethod
    def each_of(cls, passages: Iterable[Passage]) -> list[Self]:
        return [cls(each, not each.undone and each.kind not in EVERYDAY) for each in passages]


class Passages(Presenter):
    template = "web/story/passages.html"
    entries: dict[int, list[Told]]
    veilable: set[int]

    @classmethod
    def of(cls, history: History, passages: Iterable[Passage]) -> Self:
        entries = {seq: Told.each_of(group) for seq, group in groupby(passages, lambda each: each.seq)}
        return cls(entries, {seq for seq in entries if can_be_veiled(history, history.step(seq))})


class SinceYouWereAway(Presenter):
    template = "web/story/recap.html"
    moves: int
    # By entry, with a note on any that was made for the reader.
    entries: list[tuple[str, list[Told]]]
    # It is to be read before the screen, and not over its picture.
    long: bool

    @classmethod
    def of(cls, history: History, seat: int, seen: int) -> Self | None:
        long = recap.was_gone_long(history, seen, seat)
        missed = recap.since(history, seen, seat if long else None)
        by_entry = groupby(missed.passages, lambda each: each.seq)
        entries = [(DONE_FOR_YOU.get(missed.done_for.get(seq, ""), ""), Told.each_of(told)) for seq, told in by_entry]
        return cls(missed.moves, entries, long) if entries else None


class StoryPage(Presenter):
    template = "web/story/whole.html"
    story: WholeStory
    # Each with its cast, and their portraits.
    parts: list[tuple[Part, list[tuple[Item, Parts]]]]
    policy: str = STANDALONE

    @classmethod
    def of(cls, game: AnyGame, story: WholeStory) -> Self:
        portrait = game.pages.portrait or (lambda *_: None)
        casts = ([(each, portrait(part.view, each.name)) for each in part.summary.cast] for part in story.parts)
        return cls(story, list(zip(story.parts, casts, strict=True)))
