"""Loops, the Paradox that they raise, and closing them in the epilogue: C27."""

from collections.abc import Iterator, Sequence

from gonzo_table.kit import Line, Offer, Party, Words, replace, require
from gonzo_table.kit.offers import choice, offer, words
from gonzo_table.kit.values import put

from ..content import Content
from ..records import LoopGain, Looping
from ..scene import Contest
from ..state import Cowboy, Ending, Evening, Stop
from ..view import View
from . import countdown
from .base import Asker, CowboyMove, Event, Label, Move, Now, in_scene
from .contests import ContestCalled
from .stakes import Stakes
from .tags import TagSwitched
from .telling import aside, line, worded

TICKS_AT_STAKE = 1
PARADOX_FOR_A_LOOP = 1
TIP = "Say what your future selves will have done. A loss costs a tick, and either way Paradox rises from {paradox}."
GAINS: dict[LoopGain, str] = {"tick": "regain a tick", "tag": "lift a tag", "stash": "leave something useful"}


class Loop(CowboyMove):
    topic = "loop"
    gain: LoopGain
    tag: Label = ""
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        possible = gains(evening, now.seat)
        require(possible, "The posse Loops once a scene, and not in the middle of a throw.", "C27")
        rule = "C28" if self.gain == "tick" else "C27"
        require(self.gain in possible, "There is no tick or tag to win back.", rule, field="gain")
        tag = self.tag.lower() if self.gain == "tag" else ""
        require(self.gain != "tag" or tag in evening.scene.tags, "This scene has no such tag.", "C27", field="tag")
        call = contest(evening, now.seat, self.gain, tag, self.words).call
        return [LoopSpent(), ContestCalled(call, self.words)]


def gains(evening: Evening, seat: int) -> list[LoopGain]:
    """What a Loop by this seat could win now. A cowboy who is Down may still Loop (C13)."""
    scene, ticks = evening.scene, countdown.running(evening)
    if scene.looped or scene.busy(seat) or evening.cowboys[seat].dead:
        return []
    possible = {"tick": ticks is not None and ticks < evening.ruleset.time.ticks, "tag": scene.tags, "stash": True}
    return [gain for gain in GAINS if possible[gain]]


def contest(evening: Evening, seat: int, gain: LoopGain, tag: str = "", words: str = "") -> Contest:
    return Contest(evening.next_contest, seat, Looping(gain, tag, words), "pilot", evening.paradox, ("spacecraft",))


class LoopStakes(Stakes[Looping], purpose=Looping):
    outlasts_a_fight = True

    def won(self) -> Sequence[Event]:
        match self.purpose.gain:
            case "tick":
                return self._looped(True, countdown.regain_ticks(self.evening, TICKS_AT_STAKE))
            case "tag":
                return self._looped(True, [TagSwitched(self.purpose.tag, on=False)])
            case "stash":
                return self._looped(True, [])

    def lost(self) -> Sequence[Event]:
        return self._looped(False, countdown.lose_ticks(self.evening, TICKS_AT_STAKE))

    def _looped(self, won: bool, effects: Sequence[Event]) -> list[Event]:
        paradox = self.evening.paradox + PARADOX_FOR_A_LOOP
        looped = Looped(self.cowboy.seat, won, self.purpose.words, stash=won and self.purpose.gain == "stash")
        doubles = [DoublesArrived()] if paradox == self.evening.ruleset.time.doubles_at else []
        return [ParadoxRose(paradox), looped, *effects, *doubles]

    def moot(self, party: Party) -> bool:
        """Being Down is no bar."""
        return self.cowboy.seat not in party.present or self.cowboy.seat == party.gm or self.cowboy.dead

    def dropped(self) -> Sequence[Event]:
        return [LoopReturned()]

    def aim(self) -> str:
        return "pull off a Loop"

    def call_motif(self) -> str:
        return "looping"

    def narrate_call(self, before: View, content: Content, words: str) -> Line:
        return line(worded(self.evening, content, self.call_motif(), me=self.cowboy.name), words, rule="C27")


class LoopSpent(Event):
    def change(self, evening: Evening) -> Evening:
        return evening.with_scene(replace(evening.scene, looped=True))


class LoopReturned(Event):
    def change(self, evening: Evening) -> Evening:
        return evening.with_scene(replace(evening.scene, looped=False))


class ParadoxRose(Event):
    paradox: int

    def change(self, evening: Evening) -> Evening:
        return replace(evening, paradox=self.paradox)

    def narrate(self, before: View, content: Content) -> Line:
        return aside(f"Paradox rose to {self.paradox}.", "C27")


class Looped(Event):
    seat: int
    won: bool
    words: str
    stash: bool

    def change(self, evening: Evening) -> Evening:
        stop = Stop("loop", evening.scene.era, self.words, self.seat, self.won)
        stashes = (*evening.stashes, self.words) if self.stash else evening.stashes
        return replace(evening, timeline=(*evening.timeline, stop), stashes=stashes)

    def motif(self, before: Evening) -> str:
        return "loop_held" if self.won else "loop_snarled"

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.worded(before, content), kind="loop", rule="C27")


class DoublesArrived(Event):
    def change(self, evening: Evening) -> Evening:
        return evening

    def narrate(self, before: View, content: Content) -> Line:
        return line("The posse’s own doubles turned up, annoyed.", kind="doubles", rule="C27")


class CloseLoop(Move):
    topic = "loop_closed"
    stop: int
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        owed = isinstance(evening.phase, Ending) and self.stop in still_open(evening, now.seat)
        require(owed, "Each Loop is closed in the epilogue, by whoever made it.", "C27")
        return [LoopClosed(self.stop, self.words)]


class LoopClosed(Event):
    stop: int
    words: str

    def change(self, evening: Evening) -> Evening:
        closed = replace(evening.timeline[self.stop], closed=self.words)
        return replace(evening, timeline=put(evening.timeline, self.stop, closed))

    def motif(self, before: Evening) -> str:
        return "loop_closed"

    def narrate(self, before: View, content: Content) -> Line:
        seat = before.evening.timeline[self.stop].seat
        assert seat is not None, "every Loop is somebody's"
        return line(self.worded(before, content, me=before.name(seat)), self.words, rule="C27")


def still_open(evening: Evening, seat: int) -> list[int]:
    """Their places on the timeline."""
    stops = enumerate(evening.timeline)
    return [index for index, stop in stops if stop.kind == "loop" and stop.seat == seat and stop.closed is None]


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    for gain in gains(asker.evening, cowboy.seat):
        which = [choice("tag", "Which?", ((tag, tag) for tag in asker.evening.scene.tags))] if gain == "tag" else []
        yield offer(Loop, f"Loop: {GAINS[gain]}", "C27", *which, words("Later, we’ll have come back and…"), gain=gain)


def closing_offers(asker: Asker) -> Iterator[Offer]:
    for stop in still_open(asker.evening, asker.seat):
        yield offer(CloseLoop, "Close your Loop", "C27", words("How did you go back and do it?"), stop=stop)
