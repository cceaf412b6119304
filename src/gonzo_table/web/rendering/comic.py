"""The comic's page, and the drawers where people add to it."""

from base64 import b64encode
from hashlib import sha256
from typing import Any, Self

from markupsafe import Markup

from gonzo_table.kit import AnyGame, Offer, Presenter, Value, Viewer
from gonzo_table.kit.show import Actor, Panel
from gonzo_table.kit.values import tag
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import moves as m
from gonzo_table.table.story import awards, comic, evenings
from gonzo_table.table.story.awards import Award
from gonzo_table.table.story.comic import Comic
from gonzo_table.web.rendering import assets
from gonzo_table.web.rendering.story import STANDALONE

SCRIPT = assets.inlined("comic.js")
# The page runs its own script and no other, which draws pictures that it makes itself.
POLICY = (
    f"{STANDALONE}; img-src data: blob:; script-src 'sha256-{b64encode(sha256(SCRIPT.encode()).digest()).decode()}'"
)


class Frame(Presenter):
    """A panel of the comic."""

    template = "web/comic/frame.html"
    panel: Panel
    backdrop: Markup

    @classmethod
    def of(cls, game: AnyGame, panel: Panel, id: str) -> Self:
        return cls(panel, assets.layered(game, panel.picture.backdrop, id))


class ComicPage(Presenter):
    template = "web/comic/page.html"
    comic: Comic
    cover: Markup
    frames: list[Frame]
    file_name: str
    script: Markup = SCRIPT
    policy: str = POLICY

    @classmethod
    def of(cls, game: AnyGame, drawn: Comic, file_name: str) -> Self:
        frames = [Frame.of(game, panel, f"panel{nth}") for nth, panel in enumerate(drawn.panels)]
        return cls(drawn, assets.layered(game, drawn.cover.backdrop, "cover"), frames, file_name)


class CaptionDrawer(Presenter):
    template = "web/drawers/caption.html"
    offer: Offer | None
    frame: Frame | None
    longest: int = m.LONGEST_CAPTION

    @classmethod
    def of(cls, history: History, viewer: Viewer[Any, Any]) -> Self:
        offer = viewer.offer(m.Caption)
        panel = comic.best_moment(history, offer.fixed["scene"]) if offer else None
        return cls(offer, Frame.of(history.game, comic.abridged_panel(panel), "asked") if panel else None)


class Nominee(Value):
    seat: int
    actor: Actor
    chosen: bool


class Poll(Value):
    title: str
    offer: Offer
    nominees: list[Nominee]


class AwardsDrawer(Presenter):
    template = "web/drawers/awards.html"
    polls: list[Poll]
    given: list[Award]

    @classmethod
    def of(cls, history: History, viewer: Viewer[Any, Any]) -> Self:
        show, evening = comic.show_of(history), evenings.evening(history, history.evening)
        cast, polls = show.cast(evening.view), []
        for offer in viewer.all_offers(m.VoteForAward):
            ballot = offer.fixed["award"]
            vote = history.crowd.votes.get((evening.number, ballot), {}).get(viewer.me.id)
            running = (int(choice.value) for choice in offer.blanks[0].choices)
            polls.append(Poll(show.ballots[ballot], offer, [Nominee(it, cast[it], it == vote) for it in running]))
        return cls(polls, awards.given(history, show, evening))


class Sidelines(Presenter):
    """The buttons in a seat's bar that are never waited for."""

    template = "web/panels/sidelines.html"
    claps: bool
    watching: bool
    # The scene that this seat is asked to caption.
    scene: int | None
    votes: bool
    # The types of move that a stage would show as they are picked.
    mused: str

    @classmethod
    def of(cls, history: History, viewer: Viewer[Any, Any], staged: bool) -> Self | None:
        if not (show := history.game.show) or history.status == "lobby":
            return None
        caption, watching = viewer.offer(m.Caption), viewer.me.role == "audience"
        polls = (history.crowd.votes.get((history.evening, ballot), {}) for ballot in show.ballots)
        votes = bool(viewer.offer(m.VoteForAward)) and not any(viewer.seat in each for each in polls)
        mused = " ".join(map(tag, show.mused)) if staged else ""
        return cls(not history.table.paused, watching, caption.fixed["scene"] if caption else None, votes, mused)
