"""The players of `kills.py`. They send everything again until it is answered, and note what they were promised."""

import itertools
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from typing import NamedTuple

import httpx
from campaigns import SEQUELS
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.packs.files import TIME_TRAIN, WEDDING, checked
from tests.support.games import GAMES
from tests.support.server import Seat, follow_suggestions, ok
from tests.support.services import Device, Hook

PACKS = {"wizards": WEDDING, "cowboys": TIME_TRAIN}
PATIENCE_SECONDS = 60
# Longer than an alert waits.
ABSENCE_SECONDS = (1.2, 3)


class Promise(NamedTuple):
    seq: int
    seat: Seat
    # A pack has neither.
    id: str | None
    move: dict | None
    first_sent_at: float
    resent: bool


class Group:
    """A host who plays by HTTP, a friend on a socket, somebody who seldom looks, and a bot."""

    def __init__(self, server, game):
        self.game, self.promises, self.pack_due = GAMES[game], [], threading.Event()
        self.seats = self.host, self.friend, self.absentee = server.open_table(game, ["player"] * 3, edition=2)
        self.code, self.pack = self.host.code, checked(PACKS[game], self.game).playable()
        self.host.play("add_bot")
        self.set_up = self.friend.play("leave_orders", orders=[each.id for each in self.game.orders.standing])

    def play_until(self, entries):
        while (seen := self.host.get())["seq"] < entries:
            if seen["over"]:
                self.host.play(SEQUELS[self.game.id])
            follow_suggestions(self.seats, until=lambda seen: seen["over"] or seen["seq"] >= entries)
        self.set_up = self.host.play("say", text="Once more, from the top.")

    def ask_for_alerts(self, service):
        self.device, self.chat = Device(service).subscribe(self.absentee), Hook(service, "Discord")
        ok(self.host.page("POST", "/chat", json={"id": 1, "move": {"address": self.chat.address}}))


class Regulars:
    def __init__(self, groups, seed):
        self._going_home, self._threads = threading.Event(), ThreadPoolExecutor(3 * len(groups))
        self._players = [
            kind(group, seat, Random(f"{seed} {nth} {seat.id}"))
            for nth, group in enumerate(groups)
            for kind, seat in zip((Host, Friend, Absentee), group.seats, strict=True)
        ]

    def __enter__(self):
        self._playing = [self._threads.submit(each.play, self._going_home) for each in self._players]
        return self

    def __exit__(self, *_):
        self._going_home.set()
        self._threads.shutdown()
        self.require_playing()

    def require_playing(self):
        for each in self._playing:
            if each.done():
                each.result()


class Player:
    def __init__(self, group, seat, rng):
        self.group, self.seat, self.rng, self.ids = group, seat, rng, (f"move-{nth}" for nth in itertools.count())
        url, headers = f"{seat.server.url}/api/v1/tables", {"Authorization": f"Bearer {seat.token}"}
        self.http = httpx.Client(base_url=url, headers=headers, trust_env=False, verify=False, timeout=PATIENCE_SECONDS)

    def play(self, going_home):
        with self.http:
            while not going_home.is_set():
                self.take_a_turn()

    def take_a_turn(self):
        if not self.move():
            self.send({"type": "say", "text": f"Line {self.rng.randrange(10**9)}"})
            time.sleep(self.rng.uniform(0, 0.1))

    def move(self):
        move = self.get("/suggestion")["move"]
        return move and self.send(move)

    def get(self, path=""):
        return insisting(lambda: self.http.get(f"/{self.seat.code}{path}").raise_for_status().json())[0]

    def send(self, move):
        envelope = {"id": next(self.ids), "move": move}
        return self.note(lambda: self.deliver(envelope), **envelope)

    def deliver(self, envelope):
        return self.http.post(f"/{self.seat.code}/moves", json=envelope).json()

    def note(self, request, id=None, move=None):
        """Whether it was accepted. The rules may refuse it, as when somebody else got in first."""
        began = time.time()
        answer, resent = insisting(request)
        if "error" in answer:
            assert answer["error"]["code"] in ("illegal", "too_late", "full"), (move, answer)
        else:
            self.group.promises.append(Promise(answer["seq"], self.seat, id, move, began, resent))
        return "error" not in answer


class Host(Player):
    pack_in_use = False

    def take_a_turn(self):
        group = self.group
        if group.pack_due.is_set():
            group.pack_due.clear()
            if self.pack_in_use:
                assert self.send({"type": "put_away_pack", "name": group.pack["pack"]})
            file = PACKS[group.game.id].read_bytes()
            self.pack_in_use = self.note(lambda: self.http.post(f"/{group.code}/packs", content=file).json())
        elif self.rng.random() < 0.1 and self.get()["over"]:
            self.send({"type": SEQUELS[group.game.id]})
        else:
            super().take_a_turn()


class Friend(Player):
    socket = None

    def play(self, going_home):
        try:
            super().play(going_home)
        finally:
            self.hang_up()

    def deliver(self, envelope):
        try:
            if not self.socket:
                self.socket = connect(self.seat.socket_url, proxy=None, max_size=None, max_queue=None)
                self.socket.send(json.dumps({"token": self.seat.token}))
            self.socket.send(json.dumps(envelope))
            while (frame := json.loads(self.socket.recv(PATIENCE_SECONDS))).get("id") != envelope["id"]:
                pass
        except (OSError, WebSocketException):
            self.hang_up()
            raise
        return frame

    def hang_up(self):
        if self.socket:
            self.socket.close()
        self.socket = None


class Absentee(Player):
    def take_a_turn(self):
        time.sleep(self.rng.uniform(*ABSENCE_SECONDS))
        while self.move():
            pass


def insisting(request):
    """Its answer, and whether it had to be sent again."""
    deadline, resent = time.monotonic() + PATIENCE_SECONDS, False
    while True:
        with suppress(httpx.TransportError, OSError, WebSocketException):
            return request(), resent
        assert time.monotonic() < deadline, "the server never came back"
        resent = True
        time.sleep(0.15)
