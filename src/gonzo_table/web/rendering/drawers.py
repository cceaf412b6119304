"""The drawers and cards of a seat's page, but for the Table drawer."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from gonzo_table.kit import AnyGame, Offer, Parts, Presenter, Value, Viewer
from gonzo_table.kit.files import PACK
from gonzo_table.kit.offers import choices, offer
from gonzo_table.kit.presenters import TrailButton
from gonzo_table.kit.rulebook import Rule
from gonzo_table.kit.seats import listed
from gonzo_table.table import characters, story, views
from gonzo_table.table.model.history import History
from gonzo_table.table.model.state import Boundary
from gonzo_table.table.model.step import Step
from gonzo_table.table.rules import moves as m
from gonzo_table.table.rules import recall, undo, veils
from gonzo_table.table.story.spans import spoken
from gonzo_table.web.rendering.story import Told

RECENT_MOVES = 12


class SheetDrawer(Presenter):
    template = "web/drawers/sheet.html"
    code: str
    seat: int
    sheets: Parts
    has_character: bool
    printouts: Mapping[str, str]
    trail: TrailButton | None

    @classmethod
    def of(cls, game: AnyGame, viewer: Viewer[Any, Any]) -> Self:
        has_character = characters.document_of(game, viewer.view) is not None
        printouts = game.paper.filled if game.paper else {}
        trail = TrailButton() if game.pages.trail and game.pages.trail(viewer) else None
        return cls(viewer.code, viewer.me.id, game.pages.sheets(viewer), has_character, printouts, trail)


class PacksDrawer(Presenter):
    template = "web/drawers/packs.html"
    in_use: Sequence[str]
    put_away: Offer | None
    # Those that the server's operator offers.
    on_the_shelf: list[str]
    kilobytes: int = PACK.bytes // 1024

    @classmethod
    def of(cls, viewer: Viewer[Any, Any], shelf: Iterable[str]) -> Self:
        return cls(viewer.packs, viewer.offer(m.PutAwayPack), [name for name in shelf if name not in viewer.packs])


class KeepDrawer(Presenter):
    template = "web/drawers/keep.html"
    code: str
    seat: int
    # Of the comic, the latest first.
    issues: range

    @classmethod
    def of(cls, history: History, viewer: Viewer[Any, Any]) -> Self:
        begun = history.game.show and (history.sequels or history.status != "lobby")
        return cls(viewer.code, viewer.me.id, range(history.evening if begun else 0, 0, -1))


class PastMove(Value):
    seq: int
    summary: str


class UndoDrawer(Presenter):
    template = "web/drawers/undo.html"
    undo: Offer | None
    voting: bool
    own: PastMove | None
    recent: list[PastMove]

    @classmethod
    def of(cls, history: History, viewer: Viewer[Any, Any]) -> Self:
        def past(step: Step) -> PastMove:
            return PastMove(step.seq, views.undo_summary(history, step))

        own, recent = undo.own_last(history, viewer.me.id), reversed(history.in_force[-RECENT_MOVES:])
        return cls(viewer.offer(m.Undo), bool(history.table.undo), past(own) if own else None, [*map(past, recent)])


class PauseDrawer(Presenter):
    template = "web/drawers/pause.html"
    pause: Offer | None
    boundaries: tuple[Boundary, ...]
    add: Offer | None
    erase: Offer | None
    may_veil: bool

    @classmethod
    def of(cls, history: History, viewer: Viewer[Any, Any]) -> Self:
        table = history.table
        return cls(
            pause=viewer.offer(m.Pause),
            boundaries=table.boundaries,
            add=viewer.offer(m.DrawBoundary),
            erase=viewer.offer(m.EraseBoundary),
            may_veil=table.takes_part(viewer.me.id),
        )


class VeilCard(Presenter):
    """A passage, quoted before it goes."""

    template = "web/drawers/veil.html"
    passages: list[Told]
    veil: Offer | None
    watching: bool = False

    @classmethod
    def of(cls, history: History, seat: int, seq: int) -> Self:
        if not history.table.takes_part(seat):
            return cls([], None, watching=True)
        if not 1 <= seq <= history.seq or not story.can_be_veiled(history, step := history.step(seq)):
            return cls([], None)
        parts = [(nth, text) for nth, (text, _) in enumerate(veils.coined(history, step))]
        blanks = [choices("only", "Take these out of the game too", parts, 0, len(parts))] if parts else []
        return cls(Told.each_of(story.passages(history, step)), offer(m.VeilPassage, "Veil it", "", *blanks, seq=seq))


class RuleCard(Presenter):
    template = "web/drawers/rule.html"
    rule: Rule


class LinkCard(Presenter):
    template = "web/drawers/link.html"
    name: str
    link: str
    spare: bool


class WayBackCard(Presenter):
    template = "web/drawers/way_back.html"
    link: str
    missing: str
    lasts: str = spoken(recall.LASTS)

    @classmethod
    def of(cls, history: History, link: str, token: str) -> Self:
        return cls(link, listed(seat.name for seat in recall.unclaimed(history, token)))
