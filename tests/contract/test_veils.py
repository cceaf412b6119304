"""Whatever a game's events hold of people's words, a veil can take away, and the game goes on."""

import re

import msgspec
import pytest
from msgspec import inspect

from gonzo_table.kit import replace
from gonzo_table.kit.values import tag
from gonzo_table.table import archive, story
from tests.contract.evenings import CODE, FIRST_EDITIONS, STAGE, evening, html, seeded
from tests.support.games import GAMES


def text_fields(kind, record=None, name=None):
    match kind:
        case inspect.StrType():
            yield record, name
        case inspect.StructType():
            for field in kind.fields:
                yield from text_fields(field.type, kind.cls, field.name)
        case inspect.UnionType():
            for each in kind.types:
                yield from text_fields(each, record, name)
        case inspect.CollectionType():
            yield from text_fields(kind.item_type, record, name)


@pytest.mark.parametrize("game", GAMES)
def test_every_text_in_an_event_is_marked(game):
    rules = GAMES[game].rules
    fields = {each for event in rules.events.values() for each in text_fields(inspect.type_info(event))}
    marked = {(record, name) for record, marks in rules.writing.items() for name in marks}
    assert {each for each in fields if each[1] != "words"} == marked, "see the game's writing.py"


def as_told(table, seat):
    """What a GM has written into their own plan is in no passage, and nobody else sees it."""
    view = table.history.view(seat)
    edited = any(tag(event) == "replanned" for step in table.history.steps for event in step.events)
    return replace(view, plan=None) if edited else view


@seeded([0, 2, 4], [*GAMES, *FIRST_EDITIONS])
def test_an_evening_with_every_passage_veiled_ends_with_nothing_typed_left_in_it(game, seed):
    def veil(steps):
        for step in steps:
            if story.can_be_veiled(table.history, step):
                table.play(table.table.owner, "veil_passage", seq=step.seq)

    # The numbers in what `evening` types. A choice that nobody typed is veiled in the story alone.
    typed = re.compile(r"(?:Thing|the|“|🦖) ?\d{4,6}|\d{4,6}x{5}")
    for moves, table in enumerate(evening(game, seed)):
        if moves % 60 == 59:
            veil(table.rng.sample(table.history.steps, 20))
            html(table, table.table.owner, ["", "/drawers/sheet", *STAGE])
    assert typed.search(" ".join(table.told()))
    veil(table.history.steps[:])
    for seat in table.table.seats:
        assert not typed.findall(msgspec.json.encode([as_told(table, seat), table.story()]).decode())
    assert not typed.findall(
        "".join(html(table, table.table.owner, ["/story.html", "/comic.html", "/drawers/sheet", *STAGE]).values())
    )
    assert archive.read(GAMES, archive.write(CODE, table.history))[1].state == table.state
