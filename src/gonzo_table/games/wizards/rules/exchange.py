"""The sides take turns, each gaining an advantage or passing, until both have stopped (W20, W21)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, replace, require
from gonzo_table.kit.offers import offer
from gonzo_table.kit.values import without

from ..content import Content
from ..phases import HERO, OPPOSITION, Exchange, Reckoning
from ..records import Advantage, Effect, Exploitation, Fortune, Interference, Payoff, Result
from ..state import Evening, plus_free_tokens, plus_trait_tokens
from ..view import View
from . import conflicts, result, showdown
from .base import Event, Move, Now, Wait
from .conflicts import name_of
from .roles import absent, plays, voice

MOTIFS = {Exploitation: "exploit", Fortune: "fortune", Interference: "interference", Payoff: "prize_used"}


class ExchangeBegan(Event):
    first: int

    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Exchange(evening.conflict, self.first), victory=None)


class AdvantageGained(Event):
    advantage: Advantage
    # The advantages that can be sent back after this, by their `beat`.
    still_open: tuple[int, ...]

    def change(self, evening: Evening) -> Evening:
        phase, advantage = evening.phase_as(Exchange), self.advantage
        landed = tuple(each for each in (*phase.landed, advantage) if each.beat in self.still_open)
        evening = with_advantage(evening, advantage, +1)
        return replace(evening, phase=Exchange(evening.conflict, 1 - advantage.side, phase.beat + 1, landed=landed))

    def motif(self, before: Evening) -> str:
        if is_feature(before, self.advantage):
            return "feature"
        return MOTIFS[type(self.advantage.how)]

    def narrate(self, before: View, content: Content) -> Line:
        line, after = self.told(before.evening, content), with_advantage(before.evening, self.advantage, +1)
        return replace(line, text=f"{line.text}, {'–'.join(str(side.threat) for side in after.conflict.sides)}.")

    def told(self, evening: Evening, content: Content) -> Line:
        """With no score, and no full stop."""
        conflict, advantage = evening.conflict, self.advantage
        me, targets = evening.fighter(conflict, advantage.side), evening.targets(conflict, 1 - advantage.side)
        match how := advantage.how:
            case Exploitation():
                rule, names = "W13", {"mine": me.traits[how.using].name, "theirs": targets[how.target]}
            case Payoff():
                prize = evening.heroes[advantage.seat].prize
                rule, names = "W50", {"prize": prize.name if prize else ""}
            case Fortune():
                rule, names = "W15", {}
            case Interference():
                rule, names = "W40", {"element": evening.villain.element(how.element).name}
        told = self.worded(evening, content, me=me.name, **names)
        return Line(told, advantage.words, rule=rule, key=conflict.key_of(advantage.beat))


class Pass(Move):
    conflict: int
    beat: int

    def decide(self, now: Now) -> list[Event]:
        phase = require_move(now, self.conflict, self.beat)
        require(may_pass(phase), "The Antagonist does not pass while it holds a free token.", "W42")
        by_person = now.seat in now.party.people
        return [Passed(phase.to_move, by_person, left_open(phase, by_person))]


class Passed(Event):
    side: int
    by_person: bool
    still_open: tuple[int, ...]
    # The side had nothing left, and passed by itself (W51).
    spent: bool = False

    def change(self, evening: Evening) -> Evening:
        phase = evening.phase_as(Exchange)
        landed = tuple(each for each in phase.landed if each.beat in self.still_open)
        return replace(evening, phase=Exchange(phase.conflict, 1 - self.side, phase.beat + 1, phase.passes + 1, landed))

    def motif(self, before: Evening) -> str | None:
        return "stopped" if before.second_edition and not self.spent else None

    def narrate(self, before: View, content: Content) -> Line | None:
        name = name_of(before.evening, self.side)
        if self.spent:
            return None
        if absent(before.evening.conflict, self.side, before.party):
            return Line(f"With their player away, {name} passed.", kind="aside", rule="W36")
        told = self.worded(before.evening, content, me=name) if self.motif(before.evening) else f"{name} passed."
        return Line(told, kind="aside", rule="W21")


class ExchangeEnded(Event):
    result: Result

    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Reckoning(evening.conflict))

    def motif(self, before: Evening) -> str:
        return self.result

    def narrate(self, before: View, content: Content) -> Line:
        evening, winner = before.evening, before.evening.conflict.winner
        low, high = sorted(side.threat for side in evening.conflict.sides)
        if winner is None:
            return Line(self.worded(evening, content, score=high), rule="W23")
        told = self.worded(evening, content, me=name_of(evening, winner), foe=name_of(evening, 1 - winner))
        return Line(f"{told}, {high}–{low}.", rule="W24")


def with_advantage(evening: Evening, advantage: Advantage, sign: int) -> Evening:
    """Move the threat, tokens and traits of an advantage; or, with a sign of -1, move them back."""
    side = evening.conflict.sides[advantage.side]
    beats = (*side.advantages, advantage.beat) if sign > 0 else without(side.advantages, advantage.beat)
    takers = (*side.takers, advantage.seat) if sign > 0 else side.takers[:-1]
    spent = side.spent + sign * (len(advantage.ours.spent) - advantage.ours.free)
    side = replace(side, author=takers[-1] if takers else advantage.seat, advantages=beats, takers=takers, spent=spent)
    evening = evening.with_side(advantage.side, side)
    evening = _with_effect(evening, advantage.side, advantage.ours, sign)
    evening = _with_effect(evening, 1 - advantage.side, advantage.theirs, sign)
    if isinstance(advantage.how, Interference):
        return evening.with_conflict(replace(evening.conflict, meddling=advantage.how.element if sign > 0 else None))
    if isinstance(advantage.how, Payoff):
        return evening.with_conflict(replace(evening.conflict, prize_sprung=sign > 0))
    return evening


def is_feature(evening: Evening, advantage: Advantage) -> bool:
    rival = evening.fighter(evening.conflict, 1 - advantage.side)
    return isinstance(advantage.how, Exploitation) and advantage.how.target == len(rival.traits)


def _with_effect(evening: Evening, index: int, effect: Effect, sign: int) -> Evening:
    conflict = evening.conflict
    side, fighter = conflict.sides[index], evening.fighter(conflict, index)
    side = replace(
        side,
        # The host may have lowered it since the advantage landed.
        threat=max(0, side.threat + sign * effect.threat),
        out=side.out + effect.out if sign > 0 else without(side.out, *effect.out),
    )
    for trait in effect.spent:
        fighter = plus_trait_tokens(fighter, trait, -sign)
    return evening.with_side(index, side).with_fighter(plus_free_tokens(fighter, sign * effect.free))


def first_to_move(hero_lead: int) -> int:
    return OPPOSITION if hero_lead > 0 else HERO


def left_open(phase: Exchange, by_person: bool) -> tuple[int, ...]:
    """W22: an advantage can be sent back until a person makes the next move."""
    return () if by_person else tuple(advantage.beat for advantage in phase.landed)


def may_pass(phase: Exchange) -> bool:
    conflict = phase.conflict
    relentless = showdown.relentless(conflict, phase.to_move)
    return not (relentless and conflict.enemy and conflict.enemy.free and not phase.sent_back)


def require_move(now: Now, conflict: int, beat: int) -> Exchange:
    """The exchange, if this seat may make its next move and `beat` names that move."""
    phase = conflicts.require_phase(now.state.evening, Exchange, conflict, "W20")
    require(beat == phase.beat, "Somebody has already made that move.", "W20", code="too_late")
    require(not phase.stopped, "Both sides have stopped.", "W20", code="too_late")
    require(not phase.proposed, "A move is waiting for everyone to agree.", "W22")
    require(plays(phase.conflict, phase.to_move, now.seat), "It is the other side's move.", "W21")
    return phase


def in_motion(phase: Exchange) -> bool:
    return not (phase.proposed or phase.stopped)


def awaits_twist(phase: Exchange) -> bool:
    return phase.stopped and phase.conflict.scene.place is not None and phase.conflict.twist is None


def open_to(evening: Evening, seat: int) -> Exchange | None:
    """The exchange, if this seat may make its next move."""
    phase = evening.phase
    if isinstance(phase, Exchange) and in_motion(phase) and plays(phase.conflict, phase.to_move, seat):
        return phase
    return None


def offers(view: View, seat: int) -> Iterator[Offer]:
    if (phase := open_to(view.evening, seat)) and may_pass(phase):
        yield offer(Pass, "Pass", "W21", conflict=phase.conflict.id, beat=phase.beat)


def follow_up(evening: Evening, party: Party) -> list[Event]:
    phase = evening.phase
    if not isinstance(phase, Exchange):
        return []
    if phase.stopped:
        return [] if awaits_twist(phase) else [ExchangeEnded(result.of(phase.conflict.margin))]
    if not phase.proposed and absent(phase.conflict, phase.to_move, party):
        return [Passed(phase.to_move, by_person=False, still_open=left_open(phase, by_person=False))]
    return []


def waits(evening: Evening, party: Party) -> Wait | None:
    phase = evening.phase
    if not isinstance(phase, Exchange):
        return None
    if phase.sent_back and phase.sent_back.seat in party.present:
        seat = phase.sent_back.seat
    else:
        seat = voice(evening, party, phase.conflict, phase.to_move, rota=phase.beat // 2)
    return Wait([seat], f"act for {evening.fighter(phase.conflict, phase.to_move).name}")
