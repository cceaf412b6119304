"""One seat's page, as panels of HTML. It remembers what it has sent, and sends only what has changed."""

import sys
from typing import Any

from starlette.requests import HTTPConnection

from gonzo_table.game import Offer, require
from gonzo_table.table import outlook, story
from gonzo_table.table.room import Room
from gonzo_table.web import cookies
from gonzo_table.web.site import site_of

PANELS = {"status": "status_panel.html", "board": "board.html", "moment": "moment_panel.html"}
FIRST_PASSAGES = 40
# A page further behind than this starts its story afresh, and pages back from there.
LONGEST_CATCH_UP = 200


class Screen:
    def __init__(self, connection: HTTPConnection, room: Room, token: str) -> None:
        self.site = site_of(connection)
        self.room = room
        self.token = token
        self.seat = room.seat_of(token)
        self.join_link = self.site.link(connection, f"/t/{room.code}")
        self.held = cookies.seats_at(connection, room)
        self.seen: int | None = None
        # A hash of each panel, which takes far less memory than the panel.
        self._sent: dict[str, int] = {}

    @classmethod
    async def open(cls, connection: HTTPConnection) -> "Screen":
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
        seats = {seat.id: seat for seat in seen.table.seats}
        return {
            "outlook": seen,
            "table": seen.table,
            "view": seen.view,
            "offers": seen.offers,
            "can": can,
            "seats": seats,
            "me": seats[self.seat],
            "stage": self.room.game.stage(self.room.chronicle.state),
            "mine": self.seat in seen.waiting,
            "typing": seen.table.manner == "typing",
            "others_here": [seats[seat] for seat in self.held if seat != self.seat and seat in seats],
            "code": self.room.code,
            "join_link": self.join_link,
            "ideas": self.ideas,
        }

    def ideas(self, type: str, occasion: object, **draft: Any) -> Any:
        """Suggestions to show unasked. They stay the same for as long as the occasion does."""
        return outlook.ideas(self.room.chronicle, self.seat, {"type": type, **draft}, f"{self.room.code} {occasion}")

    def frame(self) -> dict[str, Any]:
        chronicle, context = self.room.chronicle, self.context()
        panels = {name: self.render(template, **context) for name, template in PANELS.items()}
        changed = {name: html for name, html in panels.items() if self._sent.get(name) != hash(html)}
        start = None if self.seen is None else story.unchanged_until(chronicle, self.seen)
        if afresh := start is None or chronicle.seq - start > LONGEST_CATCH_UP:
            passages = story.latest(chronicle, FIRST_PASSAGES)
        else:
            passages = story.after(chronicle, start or 0, most=sys.maxsize)
        self._sent, self.seen = {name: hash(html) for name, html in panels.items()}, chronicle.seq
        return {
            "type": "panels",
            "seq": chronicle.seq,
            "panels": changed,
            "passages": self.render("passages.html", passages=passages),
            "afresh": afresh,
        }
