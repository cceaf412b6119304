"""The panels of a live page that are the table's own, and not its game's."""

from collections.abc import Set
from typing import Any, Self

from gonzo_table.kit import AnyGame, Offer, Parts, Presenter, Seat, Status, Value, Viewer
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import moves as m
from gonzo_table.table.rules import veils
from gonzo_table.table.views import SeatView
from gonzo_table.web.rendering.story import Passages


class Offline(Presenter):
    """Somebody whom the table waits for, and the ways to go on without them."""

    template = "web/panels/offline.html"
    seat: Seat
    lend: Offer | None
    mark_away: Offer | None


class StatusLine(Presenter):
    template = "web/panels/status.html"
    headline: str
    my_move: bool
    code: str
    # The first other seat on this device that the game is waiting for.
    pass_to: Seat | None
    offline: list[Offline]


class Cover(Presenter):
    template = "web/panels/cover.html"
    code: str
    headline: str
    due: Seat | None
    others: list[Seat]
    passages: Passages


class Talk(Presenter):
    template = "web/panels/talk.html"
    say: Offer | None
    narrate: Offer | None

    @classmethod
    def of(cls, viewer: Viewer[Any, Any]) -> Self:
        return cls(viewer.offer(m.Say), viewer.offer(m.Narrate))


class Paused(Presenter):
    template = "web/panels/paused.html"
    resume: Offer | None


class UndoVote(Presenter):
    template = "web/panels/undo_vote.html"
    seq: int
    asker: str
    listed: list[str]
    unlisted: int
    answers: list[Offer]
    my_move: bool


class Away(Presenter):
    template = "web/panels/away.html"
    come_back: Offer
    lent: bool


class StandIn(Value):
    blank: str
    label: str
    text: str


class NewWords(Presenter):
    """Asks whoever wrote a veiled passage for others."""

    template = "web/panels/new_words.html"
    reword: Offer
    stand_ins: list[StandIn]


class InviteFriends(Presenter):
    template = "web/panels/invite.html"
    code: str


class Moved(Presenter):
    """Tells the host that friends' links have stopped working."""

    template = "web/panels/moved.html"
    address: str


def status_line(seen: SeatView, viewer: Viewer[Any, Any], others_here: list[Seat], offline: Set[int]) -> StatusLine:
    if seen.seat in seen.waiting:
        return StatusLine(seen.headline, True, viewer.code, None, [])
    pass_to = next((seat for seat in others_here if seat.id in seen.waiting), None)
    missed = (viewer.seats[seat] for seat in seen.waiting if seat in offline and seat in viewer.seats)
    ways = [
        Offline(seat, viewer.offer(m.LendSeat) if seat.role != "audience" else None, viewer.offer(m.MarkAway))
        for seat in missed
        if not seat.away and seat not in others_here
    ]
    return StatusLine(seen.headline, False, viewer.code, pass_to, ways)


def cover(seen: SeatView, code: str, here: list[Seat], passages: Passages) -> Cover:
    """`here` begins with the seat that was asked for."""
    due = next((seat for seat in here if seat.id in seen.waiting), None)
    return Cover(code, seen.headline, due, [seat for seat in here if seat != due], passages)


def moment(game: AnyGame, seen: SeatView, viewer: Viewer[Any, Any], status: Status) -> Parts:
    if seen.table.paused:
        return Paused(viewer.offer(m.Resume))
    if undo := seen.table.undo:
        asker = viewer.seats[undo.seat].name if undo.seat in viewer.seats else "Somebody"
        unlisted = undo.moves - len(undo.would_undo)
        # The last voter settles it by agreeing.
        last = undo.voters == [viewer.seat]
        answers = [each for each in viewer.all_offers(m.AnswerUndo) if not (last and "for_everyone" in each.fixed)]
        return UndoVote(undo.seq, asker, undo.would_undo, unlisted, answers, viewer.my_move)
    come_back = viewer.offer(m.ComeBack)
    return [
        Away(come_back, lent=bool(viewer.me.bot)) if come_back else None,
        InviteFriends(viewer.code) if status == "lobby" and viewer.seat == viewer.host else None,
        game.pages.moment(viewer),
    ]


def new_words(history: History, viewer: Viewer[Any, Any]) -> list[NewWords]:
    asked = veils.asked_of(history, viewer.me.id)
    return [
        NewWords(
            offer,
            [
                StandIn(blank.name, mark.label, text)
                for blank, (text, mark) in zip(offer.blanks, stand_ins, strict=True)
            ],
        )
        for offer, stand_ins in zip(viewer.all_offers(m.Reword), asked.values(), strict=True)
    ]
