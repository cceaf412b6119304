"""A table's content is its own: two tables in one process can have different writing."""

from random import Random

import msgspec
import pytest

from gonzo_table.kit import Picker
from tests.contract.evenings import EVERY_GAME, game_offers, html, sit_down

MARK = "✪"


def marked(content):
    """The same content, with a mark on the end of every sentence."""
    match content:
        case str() if content.endswith((".", "!", "?")):
            return content + MARK
        case str():
            return content
        case msgspec.Struct():
            return type(content)(**marked(msgspec.structs.asdict(content)))
        case tuple() | list() | frozenset():
            return type(content)(map(marked, content))
        case dict():
            return {key: marked(each) for key, each in content.items()}
    return content


@pytest.mark.parametrize("id", ["wizards", "cowboys"])
def test_the_story_the_bots_and_the_ideas_draw_on_the_content_that_is_passed_in(id):
    usual = EVERY_GAME[id]
    ours, theirs = sit_down(usual.using(marked(usual.content)), 2), sit_down(usual, 2)
    ideas = {ours: [], theirs: []}
    while not ours.over or not theirs.over:
        for table in (each for each in (ours, theirs) if not each.over):
            seat = table.waiting[0]
            for offer in game_offers(table, seat):
                ideas[table].append(table.game.ideas(table.history.view(seat), offer.fill({}), Picker(Random(0))))
            table.follow_suggestion(seat)
    for table, expected in ((ours, True), (theirs, False)):
        assert any(MARK in (each.lead or each.text) and not each.words for each in table.story()) == expected
        assert any(MARK in each.words for each in table.story()) == expected
        assert (MARK in str(ideas[table])) == expected
        assert (MARK in html(table, 1, [""])[""]) == expected
