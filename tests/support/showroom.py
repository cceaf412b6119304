"""The real pages of a table in memory, as it stood at any moment, for a browser to look at."""

import socket
from threading import Thread

import uvicorn

from gonzo_table.table.model import keys
from gonzo_table.table.model.history import History
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.runtime.live_tables import LiveTables
from gonzo_table.web.app import create_app
from gonzo_table.web.site import Options
from tests.support.games import GAMES

CODE = "BCDFGH"


class Showroom:
    def __enter__(self):
        self.tables = LiveTables(None, GAMES)
        self.socket = socket.create_server(("127.0.0.1", 0))
        self.port = self.socket.getsockname()[1]
        app = create_app(self.tables, Options(rate_limit=False))
        self.server = uvicorn.Server(uvicorn.Config(app, lifespan="off", log_config=None, timeout_graceful_shutdown=1))
        self.thread = Thread(target=self.server.run, args=([self.socket],))
        self.thread.start()
        return self

    def __exit__(self, *_):
        self.server.should_exit = True
        self.thread.join()

    def seat(self, phone, history, seq, seat):
        """The table as it stood, which `phone` can now open. Nobody can move there, and no bot does."""
        then = History(history.plain_game)
        for step in history.steps[:seq]:
            then.append(step.entry)
        then.keyring.seats[keys.digest("token")] = seat
        phone.page.goto(f"{phone.url}/static/icon.svg")
        phone.page.evaluate("() => localStorage.clear()")
        self.tables.in_memory[CODE] = LiveTable(CODE, then, None, lambda *_: None)
        phone.context.clear_cookies()
        phone.context.add_cookies([{"name": f"seat-{CODE}-{seat}", "value": "token", "url": phone.url}])
        return then

    def show(self, phone, history, seq, seat):
        self.seat(phone, history, seq, seat)
        phone.page.goto(f"{phone.url}/t/{CODE}/{seat}")
        phone.wait_until_seated()
