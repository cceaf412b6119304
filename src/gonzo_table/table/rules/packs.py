"""Bringing a pack to a table, and putting one away. Like seats, packs are never rewound."""

from gonzo_table.kit import AnyGame, Refusal, require
from gonzo_table.kit.packs.layout import Document
from gonzo_table.table.model import events as e
from gonzo_table.table.model.state import Table

MOST_IN_USE = 8
# Each stays in the log for ever, and an archive has a limit.
MOST_BROUGHT = 40


def may_bring(table: Table, seat: int) -> bool:
    return seat in (table.host, table.party.gm)


def require_keeper(table: Table, seat: int) -> None:
    require(may_bring(table, seat), "Only the host or the GM can do that.", code="forbidden")


def bring(game: AnyGame, table: Table, state: object, seat: int, pack: Document) -> e.PackBrought:
    """It takes the place of any that has its name."""
    require_keeper(table, seat)
    if not game.packs:
        raise Refusal("illegal", "This game has no packs.")
    game.packs.require_usable(state)
    brought = e.PackBrought(pack["pack"], pack)
    require_room(table, brought)
    return brought


def require_room(table: Table, brought: e.PackBrought) -> None:
    in_use = len({*table.packs, brought.name})
    require(in_use <= MOST_IN_USE, f"A table holds {MOST_IN_USE} packs. Put one away first.", code="full")
    often = f"Packs have been brought to this table {MOST_BROUGHT} times, which is the limit. Start a new table."
    require(table.packs_brought < MOST_BROUGHT, often, code="full")


def put_away(table: Table, seat: int, name: str) -> e.PackPutAway:
    require_keeper(table, seat)
    require(name in table.packs, "This table has no pack of that name.", field="name")
    return e.PackPutAway(name)
