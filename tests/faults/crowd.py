"""Players who keep playing and talking through a fault, sending each move again until it is answered."""

import itertools
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx

from gonzo_table.store import Store
from gonzo_table.table.model import events, replay
from tests.support.games import GAMES

PATIENCE = 60


class Crowd:
    def __init__(self, servers, tables=4):
        self.urls = [server.url for server in servers]
        self.seats = [seat for _ in range(tables) for seat in servers[0].open_table("wizards", ["player", "player"])]
        # What each acknowledgement promised: (code, seq, seat, move).
        self.promises = []
        self.errors = set()
        self.resent = 0
        self._going_home = threading.Event()

    def __enter__(self):
        self._threads = ThreadPoolExecutor(len(self.seats))
        self._playing = [self._threads.submit(self._play, seat) for seat in self.seats]
        return self

    def __exit__(self, *_):
        self._going_home.set()
        self._threads.shutdown()
        for each in self._playing:
            each.result()

    def let_play(self, moves=30):
        goal = len(self.promises) + moves
        self.wait_for(lambda: len(self.promises) >= goal)

    def wait_for(self, happened):
        deadline = time.monotonic() + PATIENCE
        while not happened():
            assert time.monotonic() < deadline, f"play has stopped: {self.errors}"
            assert not any(each.done() and each.result() for each in self._playing)
            time.sleep(0.005)

    def _play(self, seat):
        urls = itertools.cycle(self.urls)

        def ask(method, path, **options):
            deadline = time.monotonic() + PATIENCE
            while time.monotonic() < deadline:
                try:
                    response = http.request(method, f"{next(urls)}/api/v1/tables/{seat.code}{path}", **options)
                    if response.status_code != 503:
                        return response
                    self.errors.add(response.json()["error"]["message"])
                except httpx.TransportError:
                    pass
                self.resent += 1
                time.sleep(0.05)
            raise AssertionError(f"no answer: {self.errors}")

        with httpx.Client(headers={"Authorization": f"Bearer {seat.token}"}, trust_env=False, verify=False) as http:
            for request in itertools.count():
                if self._going_home.is_set():
                    return
                suggested = request % 3 == 0 and ask("GET", "/suggestion").raise_for_status().json()["move"]
                move = suggested or {"type": "say", "text": f"Line {request} of seat {seat.id}"}
                response = ask("POST", "/moves", json={"id": request, "move": move})
                # The other seat may have got in first.
                if not (suggested and response.status_code == 409):
                    self.promises.append((seat.code, response.raise_for_status().json()["seq"], seat.id, move))

    def check(self, database):
        """The log holds what was promised, where it was promised, and nothing else that a player sent."""
        with closing(Store(database)) as store:
            logs = {code: replay.load(store, GAMES, code) for code in {seat.code for seat in self.seats}}
        sent = [(code, step.seq) for code, log in logs.items() for step in log.steps if step.entry.receipt]
        assert Counter(sent) == Counter((code, seq) for code, seq, _, _ in self.promises)
        for code, seq, seat, move in self.promises:
            entry = logs[code].step(seq).entry
            assert entry.seat == seat
            assert entry.table == (events.Said(move["text"]),) if move["type"] == "say" else entry.game
