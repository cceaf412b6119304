"""A socket's frames share and skip all that they can, and still tell just what a fresh look at the table would."""

import json

from msgspec.json import encode

from gonzo_table.table.views import SeatViews
from gonzo_table.web.api.frames import Changes, state
from tests.contract.evenings import evening, seeded
from tests.test_manual import blocks, page

AS_THE_MANUAL_SAYS = compile(blocks(page("api"), "python")[1], "api.md", "exec")


@seeded(range(1, 3))
def test_states_and_changes_both_come_to_the_table_as_it_is(game, seed):
    views, sockets = None, {}
    for table in evening(game, seed):
        views, fresh = views or SeatViews(table.history), SeatViews(table.history)
        for seat in table.table.seats:
            changes, known = sockets.setdefault(seat, (Changes(), {}))
            whole = json.loads(encode(fresh.of(seat)))
            assert json.loads(state(views, seat)) == {"type": "state", **whole}
            # A slow client misses some.
            if (table.history.seq + seat) % 5:
                exec(AS_THE_MANUAL_SAYS, {"table": known, "frame": json.loads(changes.next(views, seat))})
                own, tools = json.loads(encode([fresh.table_offers(seat), game.rules.tools(table.history.view(seat))]))
                rest = [each for each in whole["offers"] if each not in own + tools]
                assert known == {**whole, "offers": rest, "table_offers": own}
