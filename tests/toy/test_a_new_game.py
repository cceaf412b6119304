"""A game needs nothing from the table, the store or the web but its own templates."""

import asyncio
import itertools
from contextlib import closing

import httpx

from gonzo_table.store import Store
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.web.app import create_app
from gonzo_table.web.site import Options
from tests.support.server import ok
from tests.toy import TOY


def at_a_server(db, visit):
    async def serve(store):
        tables = LiveTables(store, {"toy": TOY}, pace=0)
        transport = httpx.ASGITransport(create_app(tables, Options(rate_limit=False)))
        async with tables.running(), httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
            return await asyncio.wait_for(visit(http), 60)

    with closing(Store(db)) as store:
        return asyncio.run(serve(store))


def test_it_is_played_through_the_api_and_outlives_its_server(tmp_path):
    async def play(http):
        host = ok(await http.post("/api/v1/tables", json={"game": "toy", "name": "Ann", "settings": {"rounds": 2}}))
        table = f"/api/v1/tables/{host['code']}"
        guest = ok(await http.post(f"{table}/seats", json={"name": "Bo"}))
        for turn, seat in enumerate(itertools.cycle([host, guest])):
            http.headers["Authorization"] = f"Bearer {seat['token']}"
            if (seat_view := ok(await http.get(table)))["over"]:
                return table, http.headers, seat_view
            if move := ok(await http.get(f"{table}/suggestion"))["move"]:
                ok(await http.post(f"{table}/moves", json={"id": turn, "move": move}))
            await asyncio.sleep(0)
        return None

    table, headers, ending = at_a_server(tmp_path / "tables.db", play)
    assert ending["view"]["board"]["round"] == 3
    assert [seat["bot"] for seat in ending["table"]["seats"] if seat["role"] == "gm"] == ["casual"]
    assert ok(at_a_server(tmp_path / "tables.db", lambda http: http.get(table, headers=headers))) == ending


def test_it_has_pages_rules_and_a_description(tmp_path):
    async def browse(http):
        seat = (await http.post("/t", data={"game": "toy", "name": "Ann"})).headers["location"]
        expected = {
            "/": TOY.blurb,
            "/rules/toy": "Matching the house",
            "/rules/toy/T1": "The call",
            "/api/v1/openapi.json": "toy.Pick",
            f"{seat.removesuffix('/1')}?another": "Be the GM",
            seat: "Round 0 of 3",
            f"{seat}/drawers/sheet": "Ann: 0",
            f"{seat}/drawers/table": "How many rounds?",
        }
        return [path for path, text in expected.items() if text not in (await http.get(path)).text]

    assert at_a_server(tmp_path / "tables.db", browse) == []
