"""The front page: the games, and the seats that this device holds."""

from starlette.requests import Request
from starlette.responses import Response

from gonzo_table.kit import Refusal
from gonzo_table.kit.seats import listed
from gonzo_table.table.model import keys
from gonzo_table.table.runtime.directory import UNKNOWN
from gonzo_table.web.rendering.pages import Field, FrontPage, HeldSeat, KeptTable
from gonzo_table.web.routes.forms import doorway
from gonzo_table.web.security import cookies
from gonzo_table.web.site import ONLY_THE_OPERATOR, site_of

# Servers under different paths each keep their own.
MOST_COOKIES = 3 * cookies.MOST_SEATS
MOST_KEPT = 10


async def front(request: Request, typed: dict[str, str] | None = None, refusal: Refusal | None = None) -> Response:
    site = site_of(request)
    seats = await _seats(request)
    typed = {"name": seats[0].name if seats else "", **(typed or {})}
    needs_key = site.needs_key(request)
    page = FrontPage(
        visit=keys.new_token(),
        games=list(site.tables.games.values()),
        seats=sorted(seats, key=lambda seat: not seat.to_move),
        code=Field.of("code", typed, refusal),
        name=Field.of("name", typed, refusal),
        key=Field.of("key", typed, refusal) if needs_key and site.options.table_key else None,
        closed=ONLY_THE_OPERATOR if needs_key and not site.options.table_key else "",
        kept=await _kept(request, {seat.code for seat in seats}) if site.is_operator(request) else [],
    )
    return doorway(request, None, page, refusal)


async def _seats(request: Request) -> list[HeldSeat]:
    """The latest first. A cookie that opens nothing here is left alone: it may be another server's, on this host."""
    tables = site_of(request).tables
    held = list(reversed(cookies.held(request).items()))[:MOST_COOKIES]
    rebuilding = tables.directory.rebuilding
    found = await tables.directory.find([(code, token) for (code, _), token in held])
    seats = []
    for (code, seat), token in held:
        if known := found.get((code, token)):
            game, standing = tables.games.get(known.game), known.standing
            title = game.title if game else known.game
            seats.append(HeldSeat(code, standing.seat, standing.name, title, standing.headline, standing.to_move))
        elif rebuilding:
            seats.append(HeldSeat(code, seat, "", "", UNKNOWN, to_move=False))
    return seats


async def _kept(request: Request, held: set[str]) -> list[KeptTable]:
    tables = site_of(request).tables
    return [
        KeptTable(code, tables.games[each.game].title, listed(seat.name for seat in each.seats if seat.owned))
        for code, each in (await tables.directory.latest(MOST_KEPT)).items()
        if code not in held and each.game in tables.games
    ]
