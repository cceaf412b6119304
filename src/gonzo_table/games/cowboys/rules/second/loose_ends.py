"""Before the epilogues each Loop comes due, in one contest, back where it was promised: C40."""

from collections.abc import Sequence

from gonzo_table.kit import Line, Party, replace
from gonzo_table.kit.values import put

from ... import names, seating
from ...content import Content
from ...records import Closing
from ...scene import Contest, Scene
from ...sheet import ABILITIES
from ...state import Ending, Evening, Thread
from ...view import View
from .. import contests, edge, harm
from ..base import Event
from ..stakes import Stakes
from ..telling import line, said


def due(evening: Evening, party: Party, seat: int) -> list[int]:
    """The Loops that this seat has yet to go back to. Any that it cannot are closed in the epilogues, with no throw."""
    begun = {each.purpose.stop for each in evening.scene.contests if isinstance(each.purpose, Closing)}
    able = seating.is_standing(evening, party, seat) and not evening.busy(seat)
    return [stop for stop in evening.open_loops(seat) if able and stop not in begun]


def contest(evening: Evening, seat: int, stop: int, words: str = "") -> Contest:
    """In whichever way the cowboy is best at."""
    difficulty = evening.ruleset.ideas.closing
    tries = (Contest(evening.next_contest, seat, Closing(stop, words), ability, difficulty) for ability in ABILITIES)
    return edge.best(evening, tries)


class ClosingStakes(Stakes[Closing], purpose=Closing):
    rule = "C40"
    won_motif, lost_motif = "closing_won", "closing_lost"

    def allows_showboat(self) -> bool:
        return False

    def won(self) -> Sequence[Event]:
        return [LoopRevisited(self.cowboy.seat, self.purpose.stop, self.purpose.words, closed=True)]

    def lost(self) -> Sequence[Event]:
        return [LoopRevisited(self.cowboy.seat, self.purpose.stop, self.purpose.words, closed=False)]

    def at_risk(self, side: int) -> str:
        return "you a loose end"

    def aim(self) -> str:
        return "close a Loop"

    def narrate_call(self, before: View, content: Content, words: str) -> Line:
        era = names.era(self.evening.timeline[self.purpose.stop].era)
        return said(before, self.cowboy.seat, f"{self.cowboy.name} went back to {era}, as promised.", words, "C40")


class LoopRevisited(Event):
    seat: int
    stop: int
    words: str
    closed: bool

    def change(self, evening: Evening) -> Evening:
        stop = evening.timeline[self.stop]
        left = [] if self.closed else [Thread("loop", self.seat, stop.by, stop.text)]
        timeline = put(evening.timeline, self.stop, replace(stop, closed=self.words, frayed=not self.closed))
        return replace(evening, timeline=timeline, threads=(*evening.threads, *left))


class LoopsCameDue(Event):
    def change(self, evening: Evening) -> Evening:
        ending = evening.ending
        scene = Scene("", "", "", "", free=True, results=ending.results, after=ending.outcome)
        return replace(evening, phase=scene, lore=replace(evening.lore, loops_came_due=True))

    def motif(self, before: Evening) -> str:
        return "loops_due"

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.worded(before, content), rule="C40")


class EpiloguesBegan(Event):
    def change(self, evening: Evening) -> Evening:
        scene = evening.scene
        assert scene.after
        return replace(evening, phase=Ending(scene.after, results=scene.results))


def begin(evening: Evening, party: Party) -> list[Event]:
    owed = any(evening.open_loops(each.seat) for each in seating.posse(evening, party))
    too_late = evening.lore.loops_came_due or evening.ending.epilogues or evening.ending.over
    if not evening.second_edition or too_late or not owed:
        return []
    return [LoopsCameDue(), *harm.get_up(evening)]


def follow_up(evening: Evening, party: Party) -> list[Event]:
    """A newcomer cannot ride in now, so this is one scene that is not kept for a posse that has all gone away."""
    waiting = evening.scene.contests or any(due(evening, party, seat) for seat in party.present)
    return [] if waiting and seating.posse(evening, party) else [*contests.drop_all(evening), EpiloguesBegan()]
