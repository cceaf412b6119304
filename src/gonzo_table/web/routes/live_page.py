"""A page that follows its table, as panels of HTML. It is sent only the pieces of them that it lacks."""

import json
import sys
import zlib
from collections.abc import Collection
from functools import lru_cache
from typing import Any, Self

from markupsafe import Markup
from msgspec.json import encode
from starlette.requests import HTTPConnection

from gonzo_table.kit import Parts, Presenter, Refusal, Seat, Viewer, require
from gonzo_table.table import story, views
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import recall
from gonzo_table.table.rules.parsing import Envelope
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.story import recap
from gonzo_table.table.views import SeatView
from gonzo_table.web import errors
from gonzo_table.web.api import routes as api
from gonzo_table.web.rendering import panels, stage
from gonzo_table.web.rendering.comic import Sidelines
from gonzo_table.web.rendering.drawings import Pieces, whole
from gonzo_table.web.rendering.orders import Misfit, SlowTable
from gonzo_table.web.rendering.pages import CoverPage, SeatPage, StagePage
from gonzo_table.web.rendering.renderer import Renderer
from gonzo_table.web.rendering.story import Passages
from gonzo_table.web.security import cookies
from gonzo_table.web.site import is_in_sight, site_of

FIRST_PASSAGES = 40
# A page further behind than this starts its story afresh, and pages back from there.
LONGEST_CATCH_UP = 200
COVER_PASSAGES = 3
# The protocol's own compression would take memory for every socket, and time for every frame.
LONGEST_PLAIN_FRAME = 16_000
# One curly quote doubles the size of a string. Converting such frames left 100 KB of holes in memory for each page.
AS_ASCII = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class LivePage:
    """One seat's own page."""

    can_look_away = True

    def __init__(self, connection: HTTPConnection, live: LiveTable, token: str, tokens: dict[int, str]) -> None:
        self.site = site_of(connection)
        self.live = live
        self.token = token
        self.seat = live.seat_of(token)
        self.address = f"{self.site.base}/t/{live.code}/{self.seat}"
        self.seen: int | None = None
        self._connection = connection
        self._tokens = tokens
        # What the page has: each panel's marks, and the names of the pieces that they take.
        self._panels_sent: dict[str, str] = {}
        self._pieces_sent: Collection[str] = ()

    @classmethod
    async def open(cls, connection: HTTPConnection) -> Self:
        code, seat = connection.path_params["code"], connection.path_params["seat"]
        tokens = cookies.tokens_at(connection, code)
        live, found = await site_of(connection).admit(connection, tokens.get(seat, ""), kept=True)
        require(found == seat, "This device does not hold that seat.", code="unauthorized")
        page = cls(connection, live, tokens[seat], tokens)
        for other in page.others_here():
            live.presence.hear(other.id, is_in_sight(connection))
        after = connection.query_params.get("after", "")
        page.seen = int(after) if after.isdecimal() and len(after) < 10 else None
        return page

    @property
    def join_link(self) -> str:
        """A tunnel's address may change while the page is open."""
        return self.site.link(self._connection, f"/t/{self.live.code}")

    def render(self, parts: Parts) -> Markup:
        return self.site.renderer.render(self.live.game, parts)

    def viewer(self) -> Viewer[Any, Any]:
        return self._look(tools=True)[1]

    def others_here(self) -> list[Seat]:
        """A seat may have been removed, or handed over by a new link, since this page was opened."""
        return [seat for seat in cookies.people(self.live, self._tokens) if seat.id != self.seat]

    def version(self) -> tuple[int, str]:
        """All that a frame depends on: how far the log goes, who is offline, and where the server is."""
        offline, moved_at = sorted(self.live.presence.offline), self.site.moved_at
        return self.live.history.seq, "-".join(map(str, [*offline, moved_at] if moved_at else offline))

    def frame(self) -> str | bytes:
        first, history, text = not self._panels_sent, self.live.history, AS_ASCII(self.update())
        if len(text) < LONGEST_PLAIN_FRAME or "inflates" not in self._connection.query_params:
            return text
        # A slow phone takes a while to inflate one, so whoever has just moved gets theirs as it is.
        return zlib.compress(text.encode(), 1) if first or history.step(history.seq).entry.seat != self.seat else text

    async def play(self, envelope: Envelope) -> int:
        return await api.play(self.site, self.live, self.token, envelope, typed=True)

    def refused(self, refusal: Refusal) -> dict[str, Any]:
        return {"error": errors.for_a_form(refusal), "status": errors.status(refusal)}

    def update(self, *, whole_panels: bool = False) -> dict[str, Any]:
        (seq, offline), drawings, pieces = self.version(), self.site.renderer.drawings(self.live.game), Pieces()
        drawn = {name: str(drawings.marked(parts, pieces)) for name, parts in self._panels().items()}
        changed = {name: html for name, html in drawn.items() if html != self._panels_sent.get(name)}
        frame = {
            "type": "panels",
            "seq": seq,
            "offline": offline,
            "panels": changed,
            **self._news(),
        }
        # A page that was loaded before an upgrade may know nothing of pieces.
        if "pieces" in self._connection.query_params and not whole_panels:
            frame["pieces"] = {name: html for name, html in pieces.items() if name not in self._pieces_sent}
        else:
            frame["panels"] = {name: whole(html, pieces) for name, html in changed.items()}
        self.seen, self._panels_sent, self._pieces_sent = seq, drawn, tuple(pieces)
        return frame

    def whole(self) -> Presenter:
        history, frame = self.live.history, self.update(whole_panels=True)
        return SeatPage(
            code=self.live.code,
            seat=self.seat,
            seq=frame["seq"],
            panels=_as_markup(frame),
            passages=Markup(frame["passages"]),
            last_move=recap.last_move(history, self.seat),
        )

    def _look(self, *, tools: bool = False) -> tuple[SeatView, Viewer[Any, Any]]:
        live = self.live
        seen = live.views.of(live.seat_of(self.token), tools=tools)

        def ideas(draft: Any, occasion: object) -> Any:
            return views.ideas(live.history, self.seat, draft, f"{live.code} {occasion}")

        return seen, views.viewer(live.game, seen, live.code, self.join_link, ideas)

    def _panels(self) -> dict[str, Parts]:
        game, history, (seen, viewer) = self.live.game, self.live.history, self._look()
        moved = self.seat == viewer.host and self.site.moved_at and recall.is_needed(history, self.site.moved_at)
        slow = history.table.is_slow_for(self.seat)
        offline = frozenset() if slow else self.live.presence.offline
        return {
            "status": panels.status_line(seen, viewer, self.others_here(), offline),
            "asked": [
                panels.Moved(self.address) if moved else None,
                [SlowTable.of(history, viewer), Misfit.of(history, viewer)] if slow else None,
                panels.new_words(history, viewer) if history.unanswered else None,
            ],
            "board": game.pages.board(viewer),
            "moment": panels.moment(game, seen, viewer, history.status),
            "talk": panels.Talk.of(viewer),
            "sidelines": Sidelines.of(history, viewer, self.live.staged),
        }

    def _news(self) -> dict[str, Any]:
        return _story_since(self.site.renderer, self.live.history, self.seen, self.live.history.seq)


def _as_markup(frame: dict[str, Any]) -> dict[str, Markup]:
    return {name: Markup(html) for name, html in frame["panels"].items()}


# A table's pages are served one after another, and all need the same.
@lru_cache(maxsize=1)
def _story_since(renderer: Renderer, history: History, seen: int | None, seq: int) -> dict[str, Any]:
    start = None if seen is None else story.unchanged_until(history, seen)
    if afresh := start is None or seq - start > LONGEST_CATCH_UP:
        passages = story.latest(history, FIRST_PASSAGES)
    else:
        passages = story.after(history, start or 0, most=sys.maxsize)
    return {"passages": str(renderer.render(history.game, Passages.of(history, passages))), "afresh": afresh}


class PublicPage(LivePage):
    """Any seat opens one, but it is drawn from the public view alone."""

    def _look(self, *, tools: bool = False) -> tuple[SeatView, Viewer[Any, Any]]:
        live = self.live
        live.seat_of(self.token)  # The page goes dark when its seat is removed.
        seen = live.views.of(None)
        return seen, views.viewer(live.game, seen, live.code, self.join_link)


class LiveStage(PublicPage):
    """For a TV or a stream."""

    _mood: str

    def whole(self) -> Presenter:
        frame = self.update(whole_panels=True)
        drawn, cues = _as_markup(frame), Markup(frame["cues"])
        return StagePage(self.live.code, self.seat, frame["seq"], drawn, cues, frame["status"], frame["mood"])

    def version(self) -> tuple[int, str]:
        """A page only hands the second part back, so that can say what is being mused on too."""
        (seq, offline), musing = super().version(), self.live.musing
        return seq, f"{offline}-{zlib.crc32(encode(musing))}" if musing else offline

    def _panels(self) -> dict[str, Parts]:
        live, (seen, viewer) = self.live, self._look()
        setting = stage.setting(live.history, viewer, seen.headline, live.musing)
        live.staged, self._mood = True, setting.mood
        return stage.panels(live.history, viewer, setting, live.presence.offline)

    def _news(self) -> dict[str, Any]:
        history, seen = self.live.history, self.seen
        paused = history.table.paused
        overtaken = seen is not None and (story.unchanged_until(history, seen) < seen or history.began > seen)
        return {
            "cues": "" if paused else str(self.render(stage.cues(history, seen))),
            # Whatever the page has yet to play must go, since it may have been veiled or undone.
            "flush": paused or overtaken,
            # A player is waiting to be heard, so only what is vital may hold their question up.
            "hurry": self.live.musing is not None,
            "status": history.status,
            "mood": "" if paused else self._mood,
        }


class LiveCover(PublicPage):
    """What a shared phone shows between two seats."""

    def whole(self) -> Presenter:
        drawn = {name: self.render(parts) for name, parts in self._panels().items()}
        return CoverPage(self.live.code, self.seat, self.live.history.seq, drawn)

    def _panels(self) -> dict[str, Parts]:
        history, (seen, viewer) = self.live.history, self._look()
        here = [viewer.seats[self.seat], *self.others_here()]
        latest = Passages.of(history, (each for each in story.latest(history, COVER_PASSAGES) if not each.undone))
        return {"cover": panels.cover(seen, self.live.code, here, latest)}

    def _news(self) -> dict[str, Any]:
        return {}
