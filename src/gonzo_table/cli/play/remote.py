"""A seat at a running server, through its public API."""

import ipaddress
import re
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPException
from typing import Any, NamedTuple, Self, TypeVar
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener
from uuid import uuid4

import click
import msgspec
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from gonzo_table.cli.play import seats
from gonzo_table.cli.play.boards import BOARDS
from gonzo_table.cli.play.connection import Move
from gonzo_table.cli.play.screen import Screen
from gonzo_table.cli.play.seats import KeptSeat
from gonzo_table.game import Refusal, replace, require
from gonzo_table.games import GAMES
from gonzo_table.table import keys
from gonzo_table.table.outlook import Outlook
from gonzo_table.table.story import Passage

T = TypeVar("T")

ANSWER_SECONDS = 10
# Long enough for a server to be restarted.
PATIENCE_SECONDS = 60
POLL_SECONDS = 1
REDIAL_SECONDS = 30
# What a server, or a proxy before it, answers while it is starting or stopping.
COMING_BACK = (502, 503, 504)

LINK = re.compile(r"(https?://[^/?#@]+(?:/[^?#]*)?)/t/([\w-]+)(/rejoin)?/?(?:\?[^#]*)?(?:#([\w-]*))?", re.ASCII)


class Link(NamedTuple):
    site: str
    code: str
    token: str

    @classmethod
    def read(cls, typed: str) -> Self:
        address = typed.strip() if "://" in typed else f"http://{typed.strip()}"
        with suppress(ValueError):
            match, parts = LINK.fullmatch(address), urlsplit(address)
            sound = re.fullmatch("[!-~]+", address) and parts.port != 0 and (parts.hostname or "").encode("idna")
            if match and sound and (code := keys.read_code(match[2])):
                if match[3] and not match[4]:
                    raise click.UsageError("That personal link has lost its end. Give all of it, with the # part.")
                return cls(match[1], code, match[4] if match[3] else "")
        raise click.UsageError("That is not a table’s link. One looks like http://192.168.1.5:8000/t/BCDFGH")

    @property
    def table(self) -> str:
        return f"{self.site}/t/{self.code}"

    @property
    def api(self) -> str:
        return f"{self.site}/api/v1/tables/{self.code}"


class Unreachable(click.ClickException):
    pass


class Problem(msgspec.Struct):
    code: str
    message: str
    rule: str = ""


class Answer(msgspec.Struct):
    """The parts that the terminal reads of the API's short answers. Whatever a newer server adds is ignored."""

    error: Problem | None = None
    token: str = ""
    move: Move | None = None
    entries: list[Passage] = []


def call(link: Link, path: str, shape: type[T], body: object = None) -> T:
    request = Request(link.api + path, None if body is None else msgspec.json.encode(body))
    request.add_header("Content-Type", "application/json")
    if link.token:
        # So that no redirect can carry the token to another host.
        request.add_unredirected_header("Authorization", f"Bearer {link.token}")
    opener = build_opener(ProxyHandler({} if _is_nearby(link) else None))
    try:
        try:
            with opener.open(request, timeout=ANSWER_SECONDS) as response:
                return msgspec.json.decode(response.read(), type=shape)
        except HTTPError as failure:
            with failure:
                if failure.code in COMING_BACK:
                    raise
                problem = msgspec.json.decode(failure.read(), type=Answer).error
    except (OSError, HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise Unreachable(f"Cannot reach {link.site}: {getattr(reason, 'strerror', None) or reason}.") from error
    except (ValueError, msgspec.DecodeError) as error:
        raise _stranger(link) from error
    raise Refusal(problem.code, problem.message, problem.rule) if problem else _stranger(link)


def _stranger(link: Link) -> click.ClickException:
    return click.ClickException(f"{link.site} does not answer as this version of Gonzo Table does.")


def _is_nearby(link: Link) -> bool:
    host = urlsplit(link.site).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost", ".lan", ".home.arpa"))


class Doorbell:
    """The live socket, used only to hear that something changed. Where it is blocked, this rings every second."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._socket: ClientConnection | None = None
        self._open = ExitStack()
        self._dial_at = self._rang_at = 0.0

    def rang(self, seconds: float) -> bool:
        try:
            if not self._socket and time.monotonic() >= self._dial_at:
                self._dial()
            if self._socket:
                return self._heard(self._socket, seconds)
        except (OSError, WebSocketException):
            self.close()
        time.sleep(seconds)
        if due := time.monotonic() - self._rang_at >= POLL_SECONDS:
            self._rang_at = time.monotonic()
        return due

    def close(self) -> None:
        self._socket = None
        self._open.close()

    def _dial(self) -> None:
        self._dial_at = time.monotonic() + REDIAL_SECONDS
        parts = urlsplit(self._link.site)
        # Dialled by hand, so that it never goes through a proxy.
        address = parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)
        line = self._open.enter_context(socket.create_connection(address, timeout=2))
        line.settimeout(None)
        url = f"ws{self._link.api.removeprefix('http')}/live"
        self._socket = self._open.enter_context(connect(url, sock=line, open_timeout=2, close_timeout=0.2))
        self._socket.send(msgspec.json.encode({"token": self._link.token}).decode())

    @staticmethod
    def _heard(live: ClientConnection, seconds: float) -> bool:
        heard = False
        with suppress(TimeoutError):
            while True:
                live.recv(0 if heard else seconds)
                heard = True
        return heard


class Remote:
    def __init__(self, link: Link, screen: Screen) -> None:
        game = call(link, "", Outlook).table.game
        require(game in BOARDS, f"This table plays “{game}”, which this terminal does not have.")
        self.game = GAMES[game]
        known = (seat for seat in seats.kept(link.table) if seat.token == link.token)
        self.seat = seats.keep(next(known, KeptSeat(link.table, link.code, link.token, game)))
        self._link = link
        self._screen = screen
        self._doorbell = Doorbell(link)

    def look(self) -> Outlook:
        seen = self._insist("", Outlook)
        try:
            return replace(seen, view=msgspec.convert(seen.view, BOARDS[self.game.id].View, str_keys=True))
        except msgspec.ValidationError as error:
            raise _stranger(self._link) from error

    def story(self, after: int) -> list[Passage]:
        return self._insist(f"/story?after={after}", Answer).entries

    def suggestion(self) -> Move | None:
        return self._insist("/suggestion", Answer).move

    def submit(self, move: Move, seen: int) -> None:
        # Every try has the same id, so a move whose answer was lost counts once.
        self._insist("/moves", Answer, {"id": uuid4().hex, "seen": seen, "move": move})

    def wait(self, seen: int, seconds: float) -> bool:
        return self._doorbell.rang(seconds)

    def close(self) -> None:
        self._doorbell.close()

    def _insist(self, path: str, shape: type[T], body: Any = None) -> T:
        with suppress(Unreachable):
            return call(self._link, path, shape, body)
        self._screen.note("The connection is lost. Trying again…")
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                answer = call(self._link, path, shape, body)
            except Unreachable as error:
                if time.monotonic() > deadline:
                    raise Unreachable(f"{error.message} Your seat is kept: gonzo play {self._link.table}") from error
                time.sleep(POLL_SECONDS)
            else:
                self._screen.note("Connected again.")
                return answer


@contextmanager
def seated(link: Link, new: bool, name: Callable[[], str], screen: Screen) -> Iterator[Remote]:
    if not link.token and not new and (token := _remembered(link)):
        link = link._replace(token=token)
        screen.note("Resuming your seat. Add --new to take another.")
    elif not link.token:
        # A wrong code or a dead server is reported before anyone is asked for a name.
        _opens(link)
        link = link._replace(token=call(link, "/seats", Answer, {"name": name()}).token)
    with closing(Remote(link, screen)) as remote:
        screen.note("Your personal link opens this seat anywhere. Keep it to yourself:")
        screen.unbroken(f"{link.table}/rejoin#{link.token}")
        yield remote


def _remembered(link: Link) -> str:
    return next((seat.token for seat in seats.kept(link.table) if _opens(link._replace(token=seat.token))), "")


def _opens(link: Link) -> bool:
    try:
        call(link, "", Outlook)
    except Refusal as refusal:
        if refusal.code != "unauthorized":
            raise
        return False
    return True
