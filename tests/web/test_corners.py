"""Pages in states that play seldom reaches, and a server with a fault."""

import asyncio

import httpx

from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.web.app import create_app
from gonzo_table.web.site import Options
from tests.contract.evenings import html
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable


def test_the_way_back_shows_when_the_last_player_present_leaves_on_their_own_turn():
    table = MemoryTable(GAMES["wizards"], ["player"] * 2)
    table.play_until(lambda: table.offers(2, "chase"))
    table.play(2, "mark_away", seat=1)
    table.play(2, "remove_seat", seat=2)
    assert "I’m back" in html(table, 1)[""]


def test_words_that_are_sent_back_are_offered_to_their_author_alone():
    table = MemoryTable(GAMES["wizards"], ["player"] * 2, agreement="vote")
    table.play_until(lambda: table.offers(1, "use_luck") and table.waiting == [1])
    table.make(1, table.offers(1, "use_luck")[0].fill({"words": "A piano falls"}))
    table.make(2, table.offers(2, "hang_on")[0].fill({}))
    assert ["said-before" in html(table, seat, [""])[""] for seat in (1, 2)] == [True, False]


def test_a_fault_is_answered_in_json_so_that_no_page_retries_it_for_ever():
    storeless = create_app(LiveTables(None, GAMES), Options())

    async def ask():
        transport = httpx.ASGITransport(storeless, raise_app_exceptions=False)
        return await httpx.AsyncClient(transport=transport).get("http://localhost/healthz")

    answer = asyncio.run(ask())
    assert (answer.status_code, answer.json()["error"]["code"]) == (500, "fault")
