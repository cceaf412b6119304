"""From a store's rows to a history. What cannot be read is refused by name, and never touched."""

from collections.abc import Iterator, Mapping

from gonzo_table.kit import AnyGame, Refusal, require
from gonzo_table.store import Row, Store
from gonzo_table.store.log import ALL
from gonzo_table.table.model.entry import from_row
from gonzo_table.table.model.history import History


def game_at(store: Store, games: Mapping[str, AnyGame], code: str) -> AnyGame:
    if not (game_id := store.game_at(code)):
        raise no_such_table()
    return game_called(games, game_id)


def first_rows(store: Store, code: str, most: int = ALL) -> list[Row]:
    if rows := store.read(code, 0, most):
        return rows
    # A table with no entries is damaged, unless it has just been deleted.
    raise damaged(code, 1) if store.game_at(code) else no_such_table()


def load(store: Store, games: Mapping[str, AnyGame], code: str) -> History:
    """From the log alone, so that any damage to it is found."""
    history = History(game_at(store, games, code))
    for row in first_rows(store, code):
        replay(history, row)
    return history


def replay(history: History, row: Row) -> None:
    for _ in replaying(history, row):
        pass


def replaying(history: History, row: Row) -> Iterator[None]:
    try:
        require(row.seq == history.seq + 1, "an entry before it is missing", code="gap")
        yield from history.appending(from_row(history.game, row))
    except Exception as error:
        if isinstance(error, Refusal) and error.code == "newer_format":
            raise
        raise damaged(row.code, row.seq) from error


def game_called(games: Mapping[str, AnyGame], game_id: str) -> AnyGame:
    if game_id not in games:
        raise Refusal("newer_format", f"This table plays “{game_id}”, which this Gonzo Table does not have.")
    return games[game_id]


def damaged(code: str, seq: int) -> Refusal:
    return Refusal("damaged", f"Table {code} is damaged at entry {seq}. Restore it from a backup.")


def no_such_table() -> Refusal:
    return Refusal("no_such_table", "There is no table with that code.", field="code")
