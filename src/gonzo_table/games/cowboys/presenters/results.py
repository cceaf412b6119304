"""A throw as an event: the hands pump, land and are judged. A line of it stays on show afterwards."""

from typing import Self

from gonzo_table.kit import Presenter, replace
from gonzo_table.kit.wording import capital

from ..records import OURS, THEIRS, Defending, Hand
from ..rules import throws
from ..rules.second.tells import BEATEN_BY
from ..rules.telling import worded
from ..scene import Contest, Scene
from ..state import Ending
from .parts import Viewer

# Of a long run of ties and retries, the last so many.
MOST_PAIRS = 3


class Result(Presenter):
    """Worded for whoever reads it, with their own hand on the left."""

    template = "play/result.html"
    id: str
    mine: bool
    pairs: list[tuple[Hand, Hand]]
    # How the last pair was judged, and what the story made of it.
    judged: str
    told: str
    # It is empty while the contest goes on.
    stamp: str
    won: bool

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        if not (contest := _latest(viewer)):
            return None
        side = THEIRS if contest.rival and contest.rival.seat == viewer.seat else OURS
        upshot, mine = contest.upshot, viewer.seat in contest.seats
        winner = (OURS if upshot.won else THEIRS) if upshot else contest.winner
        told = ""
        if upshot:
            evening = replace(viewer.view.evening, motifs={upshot.motif: upshot.turn})
            told = worded(evening, viewer.content, upshot.motif, **upshot.names)
        return cls(
            id=f"{contest.id}-{contest.throw}",
            mine=mine,
            pairs=[(each.hands[side], each.hands[1 - side]) for each in contest.reveals[-MOST_PAIRS:]],
            judged=_judged(viewer, contest),
            told=told,
            stamp="" if winner is None else _stamp(contest, winner == side),
            won=winner == side,
        )


def _latest(viewer: Viewer) -> Contest | None:
    """This seat's own, if it was among the last that were shown, and otherwise anyone's."""
    evening, phase = viewer.view.evening, viewer.view.evening.phase
    if not isinstance(phase, Scene | Ending):
        return None
    going_on = [each for each in phase.contests if each.reveals] if isinstance(phase, Scene) else []
    shown, this_go = [*phase.results, *going_on], evening.contests - len(evening.cowboys)
    own = [each for each in shown if viewer.seat in each.seats and (evening.second_edition or each.id >= this_go)]
    return next(reversed(own or shown), None)


def _judged(viewer: Viewer, contest: Contest) -> str:
    mine = contest.seat == viewer.seat
    who = "" if mine else f"{viewer.view.name(contest.seat)}: "
    if contest.luck or not contest.reveals:
        return who + ("Extraordinary Luck!" if contest.luck else "No throw needed.")
    skills = "your skill" if mine else "skill", "their skill" if contest.rival else "the long odds"
    first, last = contest.reveals[0], throws.told(contest.reveals[-1], *skills)
    read = mine and contest.tell and first.hands == (BEATEN_BY[contest.tell], contest.tell)
    again = "It went to a rethrow: " if contest.reveals[1:] else ""
    return who + (again + last if again else "You read the tell! " * bool(read) + capital(last))


def _stamp(contest: Contest, won: bool) -> str:
    levels = contest.upshot.levels if contest.upshot and not contest.rival else 0
    if isinstance(contest.purpose, Defending):
        return "Dodged" if won else f"Ouch! −{levels}" if levels else "Hit"
    return (f"{levels} damage" if levels else "Won") if won else "Lost"


class Showdown(Presenter):
    """It covers the picture for a moment, and holds nothing that the result does not."""

    template = "play/showdown.html"
    id: str
    pair: tuple[Hand, Hand]
    stamp: str
    won: bool

    @classmethod
    def of(cls, viewer: Viewer, result: Result | None) -> Self | None:
        if not result or not result.pairs or (viewer.view.cowboy and not result.mine):
            return None
        return cls(result.id, result.pairs[-1], result.stamp or "Again!", result.won)
