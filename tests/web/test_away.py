"""An away seat is offered no moves of the game, and its page must not count on any."""

import pytest

from tests.contract.evenings import game_offers, html, sit_down
from tests.support.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_whoever_walks_away_at_whatever_moment_finds_a_page_to_come_back_to(game):
    table, met = sit_down(GAMES[game], 3), set()
    while not table.over:
        for seat in table.table.party.people:
            moment = frozenset(offer.type for offer in game_offers(table, seat))
            if moment not in met:
                met.add(moment)
                table.make(seat, {"type": "lend_seat", "seat": seat})
                assert "I’m back" in html(table, seat, ["", "/drawers/sheet", "/drawers/table"])[""]
                table.play(seat, "come_back")
        table.follow_suggestion()
    assert len(met) > 10
