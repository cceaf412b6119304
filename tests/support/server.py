"""The real command in a process of its own, and a small client of its API."""

import json
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from uuid import uuid4

import httpx

from tests.support.command import output


class Server:
    def __init__(self, db, *flags, gonzo=(sys.executable, "-m", "gonzo_table"), **popen):
        self.command = [*gonzo, "serve", "--db", str(db), "--pace", "0", *flags]
        self.log = f"{db}.log" if "://" not in str(db) else None
        self.popen = popen
        self.port = 0

    def start(self):
        """On the same port as last time, if there was one."""
        command = [*self.command, "--port", str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd="/", **self.popen)
        self.welcome = self.process.stdout.readline()
        line = self.welcome
        if "--share" in command:
            line = self.hear_address(line)
        while line and "--public-url" in command and "must lead to" not in line:
            line = self.process.stdout.readline()
        self.port = self.port or int(re.search(r":(\d+)/", line)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)
        assert self.http.get("/healthz").status_code == 200
        return self

    def read_until(self, words):
        lines = [self.process.stdout.readline()]
        while words not in lines[-1]:
            assert lines[-1], f"it ended without saying {words!r}: {lines}"
            lines.append(self.process.stdout.readline())
        return "".join(lines)

    def hear_address(self, said=""):
        """That of the next tunnel. Returns the line that says where else the server is."""
        self.said = said + self.read_until("Cloudflare carries")
        self.own_link, self.address = re.search(r"((https://\S+)/host#\S+)", self.said).groups()
        return re.search("On this machine.*", self.said)[0]

    def kill(self):
        self.process.kill()
        self.process.wait()
        if not self.process.stdout.closed:
            self.output = self.welcome + self.process.stdout.read()
        self.process.stdout.close()
        self.http.close()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()

    def open_table(self, game, roles, **settings):
        host, *guests = [{"name": f"Player {number}", "role": role} for number, role in enumerate(roles, 1)]
        table = ok(self.http.post("/api/v1/tables", json={"game": game, "settings": settings, **host}))
        joined = [table, *(ok(self.http.post(f"/api/v1/tables/{table['code']}/seats", json=each)) for each in guests)]
        return [Seat(self, table["code"], each["seat"], each["token"]) for each in joined]

    @property
    def db(self):
        return self.command[self.command.index("--db") + 1]

    def bring_in(self, archive, run=output):
        """The seats of the people at an archived table."""
        table = json.loads(run("import", archive, "--db", self.db, "--json"))
        return [Seat(self, table["code"], each["seat"], each["token"]) for each in table["seats"]]


def ok(response):
    assert response.is_success, response.text
    return response.json()


@dataclass
class Seat:
    server: Server
    code: str
    id: int
    token: str

    def request(self, method, path="", **options):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.http.request(method, f"/api/v1/tables/{self.code}{path}", headers=headers, **options)

    def get(self, path=""):
        return ok(self.request("GET", path))

    def send(self, move, id=None, seen=None):
        return self.request("POST", "/moves", json={"id": id or uuid4().hex, "seen": seen, "move": move})

    def play(self, type, **fields):
        return ok(self.send({"type": type, **fields}))["seq"]

    def page(self, method, path="", **options):
        """As this seat's own page would ask."""
        cookie = {"Cookie": f"seat-{self.code}-{self.id}={self.token}"}
        return self.server.http.request(method, f"/t/{self.code}/{self.id}{path}", headers=cookie, **options)

    def story(self):
        entries = []
        while page := self.get(f"/story?after={entries[-1]['seq'] if entries else 0}")["entries"]:
            entries += page
        return entries

    @property
    def socket_url(self):
        return f"ws://127.0.0.1:{self.server.port}/api/v1/tables/{self.code}/live"


def follow_suggestions(seats, until=lambda seat_view: seat_view["over"], most=5000):
    """Returns the moves made, with the index of the seat that made each."""
    played, patience = [], time.monotonic() + 120
    while len(played) < most and not until(seat_view := seats[0].get()):
        assert time.monotonic() < patience, f"stuck at: {seat_view['headline']}"
        for index, seat in enumerate(seats):
            if seat.id in seat_view["waiting"] and (move := seat.get("/suggestion")["move"]):
                response = seat.send(move)
                # A bot may get in first, and nothing else excuses a refusal.
                assert response.is_success or seat.get()["seq"] > seat_view["seq"], response.text
                played += [(index, move)] if response.is_success else []
                break
    return played


def eventually(check, seconds=60):
    """Its first true answer."""
    patience = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < patience, "it never happened"
        time.sleep(0.02)
    return answer
