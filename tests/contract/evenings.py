"""Seeded evenings of any game, which mix suggestions with whatever else is on offer."""

import asyncio
from dataclasses import replace
from functools import cache

import httpx
import pytest

from gonzo_table.kit import HOUSE
from gonzo_table.table.model import keys
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.web.app import create_app
from gonzo_table.web.site import Options
from tests.contract.recipes import MAKE_SENSE
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable
from tests.toy import TOY

EVERY_GAME = {**GAMES, TOY.id: TOY}
# A table here starts with the settings that people get, so a game's first edition stands beside it.
FIRST_EDITIONS = {
    f"{id}-1": replace(game, settings_for_people={}) for id, game in GAMES.items() if game.settings_for_people
}
EVERY_EDITION = EVERY_GAME | FIRST_EDITIONS
WILD_MOVES = 250
WORDINGS = ("Thing {}", "Thing {}", "the {}th thing", "<b>{{hero}} & “{}”, 100%", "Émile 🦖 {}", "{:x<100}")
CODE = "BCDFGH"
DRAWERS = [f"/drawers/{name}" for name in ("sheet", "table", "undo", "pause", "keep", "caption")]
STAGE = ("/stage", "/stage/poll?after=0")
PAGES = ("", "/poll", "/before/9999", "/since/0", "/story.html", "/story.md", *STAGE, *DRAWERS)


def seeded(seeds, editions=EVERY_EDITION):
    """A first edition no longer changes, and gets one seed in four."""
    pairs = ((id, seed) for id in editions for seed in (seeds[1::4] if id in FIRST_EDITIONS else seeds))
    return pytest.mark.parametrize(
        ("game", "seed"), [pytest.param(EVERY_EDITION[id], n, id=f"{id}:{n}") for id, n in pairs]
    )


def sit_down(game, players, seed=0, gm=True):
    table = MemoryTable(game, ["gm"] * (gm and game.has_gm) + ["player"] * players, seed, **game.settings_for_people)
    table.join("Wanda", "audience")
    return table


def answers(offer, rng):
    found = any_answers(offer, rng)
    return MAKE_SENSE[offer.type](found, rng) if offer.type in MAKE_SENSE else found


def any_answers(offer, rng):
    return {blank.name: _answer(blank, rng) for blank in offer.blanks if blank.required or rng.random() < 0.5}


def _answer(blank, rng):
    values = [choice.value for choice in blank.choices]
    match blank.kind:
        case "text":
            return rng.choice(WORDINGS).format(rng.randrange(10**6))
        case "texts":
            numbers = rng.sample(range(10**6), rng.randint(blank.least, blank.most))
            return [rng.choice(WORDINGS).format(number) for number in numbers]
        case "choice":
            return rng.choice(values)
        case "choices":
            return rng.sample(values, rng.randint(blank.least, min(blank.most, len(values))))
        case "flag":
            return rng.random() < 0.5
        case "number":
            return rng.randint(blank.least, blank.most)


def game_offers(table, seat):
    return table.game.offers(table.history.view(seat))


def actors(table):
    """The house moves only when it is waited on."""
    return [*table.table.seats, *[HOUSE] * (HOUSE in table.waiting)]


def is_bot(table, seat):
    return seat == HOUSE or bool(table.table.seats[seat].bot)


def evening(game, seed):
    """Yields the table before each move and at the end. Odd seeds make the table's own moves too."""
    table = sit_down(game, 1 + seed % game.most_players, seed, gm=seed % 3 > 0)
    rng = table.rng
    for moves in range(5000):
        yield table
        if table.over:
            return
        if moves < WILD_MOVES and rng.random() < 0.3:
            seat = rng.choice([seat.id for seat in table.table.seats.values() if seat.owned])
            own = game_offers(table, seat)
            if offers := [offer for offer in table.offers(seat) if offer in own or (seed % 2 and rng.random() < 0.3)]:
                offer = rng.choice(offers)
                table.make(seat, offer.fill(answers(offer, rng)))
                continue
        _carry_on(table)
    raise AssertionError(f"the evening never ends: {table.told()[-5:]}")


def _carry_on(table):
    state = table.table
    if state.paused:
        table.play(state.owner, "resume")
    elif state.undo:
        table.play(table.waiting[0], "answer_undo", seq=state.undo.seq, agree=True)
    elif not state.party.players:
        table.play(state.host, "add_bot")
    elif away := [seat.id for seat in state.seats.values() if seat.away and not in_play(table)]:
        table.play(away[0], "come_back")
    else:
        assert table.waiting, f"the game waits on nobody after: {table.told()[-5:]}"
        table.follow_suggestion()


def in_play(table):
    """A game may rest while it is paused, or has no host or no player."""
    state = table.table
    players = set(state.party.players) & set(state.party.present)
    return bool(players) and not (state.paused or state.seats[state.host].away or table.over)


@cache
def _app():
    return create_app(LiveTables(None, EVERY_GAME), Options(rate_limit=False))


def html(table, seat, pages=PAGES):
    """What the real routes serve, with a fixed code and token so that two tables can be compared."""
    table.history.keyring.seats[keys.digest(f"token{seat}")] = seat
    _app().state.site.tables.in_memory[CODE] = LiveTable(CODE, table.history, None, print)

    async def browse():
        transport, cookie = httpx.ASGITransport(_app()), {"Cookie": f"seat-{CODE}-{seat}=token{seat}"}
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost", headers=cookie) as http:
            return {page: (await http.get(f"/t/{CODE}/{seat}{page}")).raise_for_status().text for page in pages}

    return asyncio.run(browse())
