"""A page that follows its table, as panels of HTML. It sends only those that have changed since it last did."""

import sys
from typing import Any, Self

from markupsafe import Markup
from starlette.requests import HTTPConnection

from gonzo_table.kit import Parts, Presenter, Seat, Viewer, require
from gonzo_table.table import story, views
from gonzo_table.table.rules.moves import Say
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.story import recap
from gonzo_table.table.views import SeatView
from gonzo_table.web.rendering import panels
from gonzo_table.web.rendering.pages import SeatPage, StagePage
from gonzo_table.web.rendering.story import Passages
from gonzo_table.web.security import cookies
from gonzo_table.web.site import site_of

FIRST_PASSAGES = 40
# A page further behind than this starts its story afresh, and pages back from there.
LONGEST_CATCH_UP = 200
STAGE_PASSAGES = 8


class LivePage:
    """One seat's own page."""

    def __init__(self, connection: HTTPConnection, live: LiveTable, token: str) -> None:
        self.site = site_of(connection)
        self.live = live
        self.token = token
        self.seat = live.seat_of(token)
        self.join_link = self.site.link(connection, f"/t/{live.code}")
        self.seen: int | None = None
        self._held = {seat: live.history.keys[seat] for seat in cookies.seats_at(connection, live)}
        # A hash of each panel. Leaving out those that are unchanged saves 8% of the bytes.
        self._sent: dict[str, int] = {}

    @classmethod
    async def open(cls, connection: HTTPConnection) -> Self:
        code, seat = connection.path_params["code"], connection.path_params["seat"]
        token = cookies.held(connection).get((code, seat), "")
        live, found = await site_of(connection).admit(connection, token)
        require(found == seat, "This device does not hold that seat.", code="unauthorized")
        page = cls(connection, live, token)
        after = connection.query_params.get("after", "")
        page.seen = int(after) if after.isdecimal() and len(after) < 10 else None
        return page

    def render(self, parts: Parts) -> Markup:
        return self.site.renderer.render(self.live.game, parts)

    def viewer(self) -> Viewer[Any, Any]:
        return self._look()[1]

    def others_here(self) -> list[Seat]:
        """A seat may have been removed, or handed over by a new link, since this page was opened."""
        history = self.live.history
        held = (seat for seat, key in self._held.items() if history.keys.get(seat) == key)
        return [history.table.seats[seat] for seat in held if seat != self.seat]

    def frame(self) -> dict[str, Any]:
        seq, changed = self.live.history.seq, {}
        for name, parts in self._panels().items():
            html = str(self.render(parts))
            if self._sent.get(name) != hash(html):
                changed[name], self._sent[name] = html, hash(html)
        frame = {"type": "panels", "seq": seq, "panels": changed, **self._news()}
        self.seen = seq
        return frame

    def whole(self) -> Presenter:
        history, viewer, frame = self.live.history, self.viewer(), self.frame()
        return SeatPage(
            code=self.live.code,
            seat=self.seat,
            seq=frame["seq"],
            panels={name: Markup(html) for name, html in frame["panels"].items()},
            passages=Markup(frame["passages"]),
            last_move=recap.last_move(history, self.seat),
            say=viewer.offer(Say),
            may_narrate=viewer.me.role != "audience",
        )

    def _look(self) -> tuple[SeatView, Viewer[Any, Any]]:
        live = self.live
        seen = live.views.of(live.seat_of(self.token))

        def ideas(draft: Any, occasion: object) -> Any:
            return views.ideas(live.history, self.seat, draft, f"{live.code} {occasion}")

        return seen, views.viewer(live.game, seen, live.code, self.join_link, ideas)

    def _panels(self) -> dict[str, Parts]:
        game, (seen, viewer) = self.live.game, self._look()
        return {
            "status": panels.status_line(seen, self.live.code, self.others_here()),
            "board": game.pages.board(viewer),
            "moment": panels.moment(game, seen, viewer, self.live.history.status),
        }

    def _news(self) -> dict[str, Any]:
        history = self.live.history
        start = None if self.seen is None else story.unchanged_until(history, self.seen)
        if afresh := start is None or history.seq - start > LONGEST_CATCH_UP:
            passages = story.latest(history, FIRST_PASSAGES)
        else:
            passages = story.after(history, start or 0, most=sys.maxsize)
        return {"passages": str(self.render(Passages.of(passages))), "afresh": afresh}


class LiveStage(LivePage):
    """The page for a TV or a stream. Any seat opens it, and it is drawn from the public view alone."""

    def whole(self) -> Presenter:
        drawn = {name: self.render(parts) for name, parts in self._panels().items()}
        return StagePage(self.live.code, self.seat, self.live.history.seq, drawn)

    def _panels(self) -> dict[str, Parts]:
        live = self.live
        live.seat_of(self.token)  # The stage goes dark when its seat is removed.
        seen = live.views.of(None)
        viewer = views.viewer(live.game, seen, live.code, self.join_link)
        passages = Passages.of(each for each in story.latest(live.history, STAGE_PASSAGES) if not each.undone)
        return {
            "status": panels.StatusLine(seen.headline),
            "show": (live.game.pages.stage or live.game.pages.board)(viewer),
            "wings": panels.wings(seen, viewer, live.history.status, passages),
        }

    def _news(self) -> dict[str, Any]:
        return {}
