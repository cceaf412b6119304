"""A server in this process, and ways to wait on its alerts that need no guess at how long they take."""

from contextlib import ExitStack, closing

from sqlalchemy import select
from starlette.testclient import TestClient

from gonzo_table.store import Store, listings, schema
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.web.app import create_app
from gonzo_table.web.site import Options
from tests.support.games import GAMES
from tests.support.server import Server, eventually, follow_suggestions


class Node(Server):
    def __init__(self, db, **options):
        self.running = ExitStack()
        self.store = self.running.enter_context(closing(Store(db)))
        app = create_app(LiveTables(self.store, GAMES, pace=0), Options(rate_limit=False, **options))
        self.site = app.state.site
        self.http = self.running.enter_context(TestClient(app, base_url="https://table.test"))

    def __enter__(self):
        return self

    def kill(self):
        self.running.close()

    def rows(self, table):
        return rows(self.store, table)

    def settle(self, seat):
        """Until all that this table is due has been sent, and nothing more is to come."""
        eventually(
            lambda: is_settled(self.store, seat) and not self.site.reminders._sending and is_settled(self.store, seat)
        )


def rows(store, table):
    with store.transaction() as connection:
        return connection.execute(select(schema.metadata.tables[table])).all()


def is_settled(store, seat):
    latest = listings.latest(store, [seat.code])[seat.code]
    return all((each.seq, each.due_at) == (latest, None) for each in rows(store, "timers") if each.code == seat.code)


def at_anns_turn(server, people=2, **settings):
    """Ann is to choose a scene. If she does, Bo is to choose its opposition."""
    seats = server.open_table("wizards", ["player"] * people, companions=0, **settings)
    for seat, name in zip(seats, ("Ann", "Bo", "Cy"), strict=False):
        seat.play("rename", name=name)
    follow_suggestions(
        seats, until=lambda seen: seen["headline"] == "Your move: choose a scene" and seen["waiting"] == [1]
    )
    return seats


def tell_chat(seat, address):
    return seat.page("POST", "/chat", json={"id": 1, "move": {"address": address}})
