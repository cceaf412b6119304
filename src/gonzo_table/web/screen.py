"""A live page, as panels of HTML. It remembers what it has sent, and sends only what has changed."""

import sys
from functools import lru_cache
from typing import Any, Self

from starlette.requests import HTTPConnection

from gonzo_table.game import Offer, require
from gonzo_table.table import outlook, story
from gonzo_table.table.chronicle import Chronicle
from gonzo_table.table.room import Room
from gonzo_table.web import cookies
from gonzo_table.web.render import Renderer
from gonzo_table.web.site import site_of

FIRST_PASSAGES = 40
# A page further behind than this starts its story afresh, and pages back from there.
LONGEST_CATCH_UP = 200
STAGE_PASSAGES = 8


class Screen:
    """One seat's page."""

    PAGE = "table.html"
    PANELS = {"status": "status_panel.html", "board": "board.html", "moment": "moment_panel.html"}

    def __init__(self, connection: HTTPConnection, room: Room, token: str) -> None:
        self.site = site_of(connection)
        self.room = room
        self.token = token
        self.seat = room.seat_of(token)
        self.join_link = self.site.link(connection, f"/t/{room.code}")
        self.held = {seat: room.chronicle.keys[seat] for seat in cookies.seats_at(connection, room)}
        self.seen: int | None = None
        # A hash of each panel, which takes far less memory than the panel.
        self._sent: dict[str, int] = {}

    @classmethod
    async def open(cls, connection: HTTPConnection) -> Self:
        code, seat = connection.path_params["code"], connection.path_params["seat"]
        token = cookies.held(connection).get((code, seat), "")
        room, found = await site_of(connection).admit(connection, token)
        require(found == seat, "This device does not hold that seat.", code="unauthorized")
        screen = cls(connection, room, token)
        after = connection.query_params.get("after", "")
        screen.seen = int(after) if after.isdecimal() and len(after) < 10 else None
        return screen

    def render(self, template: str, **context: Any) -> str:
        return self.site.renderer.render(self.room.game, template, **context)

    def context(self) -> dict[str, Any]:
        seen = self.room.lookout.outlook(self.room.seat_of(self.token))
        can: dict[str, Offer] = {offer.type: offer for offer in reversed(seen.offers)}
        shown = self._shown(seen)
        # A seat may have been removed, or handed over by a new link, since this page was opened.
        held = [seat for seat, key in self.held.items() if self.room.chronicle.keys.get(seat) == key]
        return shown | {
            "offers": seen.offers,
            "can": can,
            "me": shown["seats"][self.seat],
            "mine": self.seat in seen.waiting,
            "typing": seen.table.manner == "typing",
            "others_here": [shown["seats"][seat] for seat in held if seat != self.seat],
            "ideas": self.ideas,
        }

    def _shown(self, seen: outlook.Outlook) -> dict[str, Any]:
        return {
            "outlook": seen,
            "table": seen.table,
            "view": seen.view,
            "seats": {seat.id: seat for seat in seen.table.seats},
            "stage": self.room.game.stage(self.room.chronicle.state),
            "code": self.room.code,
            "join_link": self.join_link,
        }

    def ideas(self, type: str, occasion: object, **draft: Any) -> Any:
        """Suggestions to show unasked. They stay the same for as long as the occasion does."""
        return outlook.ideas(self.room.chronicle, self.seat, {"type": type, **draft}, f"{self.room.code} {occasion}")

    def frame(self) -> dict[str, Any]:
        seq, context = self.room.chronicle.seq, self.context()
        changed = {}
        for name, template in self.PANELS.items():
            html = self.render(template, **context)
            if self._sent.get(name) != hash(html):
                changed[name], self._sent[name] = html, hash(html)
        frame = {"type": "panels", "seq": seq, "panels": changed, **self._story()}
        self.seen = seq
        return frame

    def _story(self) -> dict[str, Any]:
        return _news(self.site.renderer, self.room.chronicle, self.seen, self.room.chronicle.seq)


@lru_cache(maxsize=1)
def _news(renderer: Renderer, chronicle: Chronicle, seen: int | None, seq: int) -> dict[str, Any]:
    """The story is the same for every seat, and a table's seats ask for it one after another."""
    start = None if seen is None else story.unchanged_until(chronicle, seen)
    if afresh := start is None or seq - start > LONGEST_CATCH_UP:
        passages = story.latest(chronicle, FIRST_PASSAGES)
    else:
        passages = story.after(chronicle, start or 0, most=sys.maxsize)
    return {"passages": renderer.render(chronicle.game, "passages.html", passages=passages), "afresh": afresh}


class Stage(Screen):
    """The page for a TV or a stream. Any seat opens it, and it is drawn from the public view alone."""

    PAGE = "stage/page.html"
    PANELS = {"status": "stage/status.html", "show": "show.html", "wings": "stage/wings.html"}

    def context(self) -> dict[str, Any]:
        self.room.seat_of(self.token)  # The stage goes dark when its seat is removed.
        passages = [each for each in story.latest(self.room.chronicle, STAGE_PASSAGES) if not each.undone]
        return self._shown(self.room.lookout.outlook(None)) | {"passages": passages}

    def _story(self) -> dict[str, Any]:
        return {}
