"""Loops, the Paradox that they raise, and closing them in the epilogue: C27."""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from msgspec import UNSET, UnsetType

from gonzo_table.kit import Line, Offer, Party, Words, replace, require
from gonzo_table.kit.offers import choice, offer, words
from gonzo_table.kit.values import put

from .. import names
from ..content import Content
from ..records import Hand, LoopGain, Looping, Modifier
from ..scene import Contest, Scene
from ..state import Cowboy, Ending, Evening, Stop
from ..view import View
from . import countdown, throws
from .base import Act, Asker, Event, Ideas, Label, Move, Now, after, in_scene
from .second import loose_ends, props
from .stakes import Stakes
from .tags import TagSwitched
from .telling import figures, line, worded
from .voice import Draft, Voice

GAINS: tuple[LoopGain, ...] = get_args(LoopGain)


class Loop(Act):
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
        if evening.second_edition and self.gain == "stash":
            thing = props.left_waiting(self.words, now.content)
            call = replace(call, purpose=Looping(self.gain, tag, self.words, thing))
        return [LoopSpent(), *throws.calling(now, call, self.words, self.hand)]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return {"words": describe(draft, str(draft.answers.get("gain")))}


def suggested(scene: Scene) -> str:
    """The words of the Loop that a scene was written with."""
    return f"Later, we’ll have come back and left {scene.loop}."


def describe(voice: Voice, gain: str) -> str:
    scene = voice.evening.phase
    if isinstance(scene, Scene) and scene.loop and gain == "stash":
        return suggested(scene)
    return voice.say(Loop.topic)


def gains(evening: Evening, seat: int) -> list[LoopGain]:
    """What a Loop by this seat could win now. A cowboy who is Down may still Loop (C13)."""
    scene, ticks = evening.scene, countdown.running(evening)
    if scene.looped or evening.busy(seat) or not evening.cowboys[seat].in_the_scene:
        return []
    possible = {"tick": ticks is not None and ticks < evening.full_ticks, "tag": scene.tags, "stash": True}
    return [gain for gain in GAINS if possible[gain]]


def contest(evening: Evening, seat: int, gain: LoopGain, tag: str = "", words: str = "") -> Contest:
    return Contest(evening.next_contest, seat, Looping(gain, tag, words), "pilot", evening.paradox, ("spacecraft",))


def _open_to(evening: Evening, loop: Looping) -> bool:
    if loop.gain == "tick":
        return (evening.ticks or 0) < evening.full_ticks
    return loop.gain == "stash" or loop.tag in evening.scene.tags


def _pilot(cowboy: Cowboy) -> int:
    return cowboy.build.abilities["pilot"]


def paradox_after(evening: Evening) -> int:
    return evening.paradox + (0 if evening.scene.law.free_loops else evening.ruleset.time.loop_paradox)


class LoopStakes(Stakes[Looping], purpose=Looping):
    outlasts_a_fight = True

    def aids(self) -> Iterable[Modifier]:
        """C40: whoever makes the promise, the best pilot will be there to keep it."""
        if not self.evening.second_edition:
            return
        if ease := self.evening.ruleset.ideas.loop:
            yield Modifier("loop", ease)
        best = max((each for each in self.evening.cowboys.values() if not each.dead), key=_pilot, default=self.cowboy)
        if (better := _pilot(best) - _pilot(self.cowboy)) > 0:
            yield Modifier("pilot_of_loops", better, name=best.name)

    def waits_for_the_posse(self) -> bool:
        return False

    def won(self) -> Sequence[Event]:
        if self.evening.second_edition and not _open_to(self.evening, self.purpose):
            # A friend has seen to it meanwhile, so it leaves something instead.
            return self._looped(True, [props.Stowed("", "stash")])
        match self.purpose.gain:
            case "tick":
                return self._looped(True, countdown.regain_ticks(self.evening, self.evening.ruleset.time.won_loop))
            case "tag":
                return self._looped(True, [TagSwitched(self.purpose.tag, on=False)])
            case "stash":
                return self._looped(True, [props.Stowed(self.purpose.thing, "stash")] * self.evening.second_edition)

    def lost(self) -> Sequence[Event]:
        return self._looped(False, countdown.lose_ticks(self.evening, self.evening.ruleset.time.lost_loop))

    def at_risk(self, side: int) -> str:
        return countdown.cost(self.evening, self.evening.ruleset.time.lost_loop)

    def _looped(self, won: bool, effects: Sequence[Event]) -> list[Event]:
        time, was = self.evening.ruleset.time, self.evening.paradox
        paradox, second = paradox_after(self.evening), self.evening.second_edition
        stash = won and self.purpose.gain == "stash" and not second
        events = [*[ParadoxRose(paradox)] * (paradox > was), Looped(self.cowboy.seat, won, self.purpose.words, stash)]
        events += effects
        if was < time.doubles_at <= paradox:
            events += [
                DoublesArrived(),
                *countdown.lose_ticks(after(self.evening, effects), _doubles_cost(self.evening)),
            ]
        return events

    def moot(self, party: Party) -> bool:
        """Being Down is no bar."""
        return self.cowboy.seat not in party.present or self.cowboy.seat == party.gm or not self.cowboy.in_the_scene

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

    def narrate(self, before: View, content: Content) -> Line | None:
        return figures(before.evening, f"Paradox rose to {self.paradox}.", "C27")


class Looped(Event):
    seat: int
    won: bool
    words: str
    stash: bool

    def change(self, evening: Evening) -> Evening:
        scene, by = evening.scene, evening.cowboys[self.seat].name
        stop = Stop("loop", scene.era, self.words, self.seat, self.won, by=by, backdrop=scene.backdrop)
        stashes = (*evening.stashes, self.words) if self.stash else evening.stashes
        return replace(evening, timeline=(*evening.timeline, stop), stashes=stashes)

    def motif(self, before: Evening) -> str:
        return "loop_held" if self.won else "loop_snarled"

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.worded(before, content), kind="loop", rule="C27")


class DoublesArrived(Event):
    def change(self, evening: Evening) -> Evening:
        return evening

    def motif(self, before: Evening) -> str:
        return "doubles_argued" if before.second_edition else ""

    def narrate(self, before: View, content: Content) -> Line:
        told = self.worded(before, content) or "The posse’s own doubles turned up, annoyed."
        return line(told, kind="doubles", rule="C27")


def _doubles_cost(evening: Evening) -> int:
    return evening.ruleset.ideas.doubles * evening.second_edition


class CloseLoop(Move):
    stop: int
    words: Words = ""
    hand: Hand | UnsetType = UNSET

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        if evening.closing_loops:
            due = self.stop in loose_ends.due(evening, now.party, now.seat)
            require(due, "Each Loop is closed once, by whoever made it.", "C40")
            call = loose_ends.contest(evening, now.seat, self.stop, self.words).call
            return throws.calling(now, call, self.words, self.hand)
        owed = isinstance(evening.phase, Ending) and self.stop in evening.open_loops(now.seat)
        require(owed, "Each Loop is closed in the epilogue, by whoever made it.", "C27")
        return [LoopClosed(self.stop, self.words)]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        owed = draft.evening.open_loops(draft.view.seat or 0)
        return {"words": describe_closing(draft, draft.picker.chosen(draft.answers.get("stop"), owed))} if owed else {}


def describe_closing(voice: Voice, stop: int) -> str:
    """Time being what it is, a cowboy who has since died closes their own."""
    return voice.say("loop_closed", me=voice.evening.timeline[stop].by)


class LoopClosed(Event):
    stop: int
    words: str

    def change(self, evening: Evening) -> Evening:
        closed = replace(evening.timeline[self.stop], closed=self.words)
        return replace(evening, timeline=put(evening.timeline, self.stop, closed))

    def motif(self, before: Evening) -> str:
        return "loop_closed"

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.worded(before, content, me=before.evening.timeline[self.stop].by), self.words, rule="C27")


def tip(evening: Evening) -> str:
    time = evening.ruleset.time
    cost = countdown.cost(evening, time.lost_loop)
    loss = f" A loss costs {cost}." if cost else ""
    rises = paradox_after(evening)
    paradox = f" Win or lose, Paradox rises to {rises}." if rises > evening.paradox else ""
    if evening.paradox < time.doubles_at <= rises and _doubles_cost(evening):
        paradox += f" Then your doubles turn up, and cost {names.some(_doubles_cost(evening), 'tick')}."
    return f"Say what your future selves will have done.{loss}{paradox}"


def prize(evening: Evening, gain: LoopGain) -> str:
    if gain == "tick":
        time = evening.ruleset.time
        return f"regain {names.some(min(time.won_loop, evening.full_ticks - (evening.ticks or 0)), 'tick')}"
    return "lift a tag" if gain == "tag" else "leave something useful"


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    for gain in gains(asker.evening, cowboy.seat):
        which = [choice("tag", "Which?", ((tag, tag) for tag in asker.evening.scene.tags))] if gain == "tag" else []
        label = f"Loop: {prize(asker.evening, gain)}"
        yield offer(Loop, label, "C27", *which, words("Later, we’ll have come back and…"), gain=gain)


def closing_offers(asker: Asker) -> Iterator[Offer]:
    evening, how = asker.evening, words("How did you go back and do it?")
    if evening.closing_loops:
        for stop in loose_ends.due(evening, asker.party, asker.seat):
            yield offer(CloseLoop, "Close your Loop", "C40", how, throws.HAND, stop=stop)
        return
    for stop in evening.open_loops(asker.seat):
        yield offer(CloseLoop, "Close your Loop", "C27", how, stop=stop)
