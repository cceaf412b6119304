"""Exploiting a trait (W13, W14), a lucky break (W15, W16), and what being exploited pays (W17, W18)."""

from collections.abc import Iterator

from gonzo_table.kit import Offer, Picker, Words, require
from gonzo_table.kit.offers import choice, flag, offer, words

from ..content import Content
from ..phases import Conflict, Exchange
from ..records import Effect, Exploitation, Fortune
from ..state import Evening, Fighter, Hero
from ..teller import Teller
from ..view import View
from . import agreement, exchange
from .base import Draft, Event, Ideas, Move, Now

THREAT_GAINED = 1
TOKENS_FOR_BEING_EXPLOITED = 1

HOW = words("How?")


class Exploit(Move):
    conflict: int
    beat: int
    using: int
    target: int
    pay_free: bool = False
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening, phase = now.state.evening, exchange.require_move(now, self.conflict, self.beat)
        conflict, side = phase.conflict, phase.to_move
        me, rival = _fighters(evening, phase)
        gone = "That trait is not in this conflict."
        require(self.using in in_play(evening, conflict, side), gone, "W13", field="using")
        require(self.target in in_play(evening, conflict, 1 - side), gone, "W13", field="target")
        paid_free = self.pay_free or not me.traits[self.using].tokens
        if paid_free:
            require(me.free, "That needs a free token, and there is none.", "W14", field="using")
            ours = Effect(THREAT_GAINED, free=-1, out=(self.using,))
        else:
            ours = Effect(THREAT_GAINED, spent=(self.using,), out=(self.using,))
        theirs = Effect(free=reward(rival), out=(self.target,))
        return [agreement.claim(now, Exploitation(self.using, self.target, paid_free), self.words, ours, theirs)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        evening, phase = view.evening, view.evening.phase
        if not isinstance(phase, Exchange):
            return {}
        conflict, side = phase.conflict, phase.to_move
        mine, theirs = (in_play(evening, conflict, each) or [0] for each in (side, 1 - side))
        using = picker.chosen(draft.get("using"), usable(evening, conflict, side) or mine)
        target = picker.chosen(draft.get("target"), theirs)
        told = exploit_words(evening, Teller(content, picker), using, target)
        return {"using": using, "target": target, "words": told}


class UseLuck(Move):
    conflict: int
    beat: int
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        phase = exchange.require_move(now, self.conflict, self.beat)
        me = now.state.evening.fighter(phase.conflict, phase.to_move)
        require(me.free, "Luck costs a free token, and there is none.", "W15")
        return [agreement.claim(now, Fortune(), self.words, ours=Effect(THREAT_GAINED, free=-1), theirs=Effect())]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        if isinstance(view.evening.phase, Exchange):
            return {"words": luck_words(view.evening, Teller(content, picker))}
        return {}


def reward(exploited: Fighter) -> int:
    return TOKENS_FOR_BEING_EXPLOITED if isinstance(exploited, Hero) else 0


def in_play(evening: Evening, conflict: Conflict, side: int) -> list[int]:
    """The traits that no advantage has taken out yet. An empty one can still be exploited (W14)."""
    out = conflict.sides[side].out
    return [index for index in range(len(evening.fighter(conflict, side).traits)) if index not in out]


def usable(evening: Evening, conflict: Conflict, side: int) -> list[int]:
    fighter = evening.fighter(conflict, side)
    return [index for index in in_play(evening, conflict, side) if fighter.free or fighter.traits[index].tokens]


def _fighters(evening: Evening, phase: Exchange) -> tuple[Fighter, Fighter]:
    """Whoever is to move, and their rival."""
    return evening.fighter(phase.conflict, phase.to_move), evening.fighter(phase.conflict, 1 - phase.to_move)


def offers(view: View, seat: int) -> Iterator[Offer]:
    evening = view.evening
    if not (phase := exchange.open_to(evening, seat)):
        return
    conflict, side = phase.conflict, phase.to_move
    me, rival = _fighters(evening, phase)
    mine, theirs = usable(evening, conflict, side), in_play(evening, conflict, 1 - side)
    if mine and theirs:
        using = choice("using", "Your trait", ((index, me.traits[index].name) for index in mine))
        target = choice("target", "Their trait", ((index, rival.traits[index].name) for index in theirs))
        payment = [flag("pay_free", "Pay with a free token")] if me.free else []
        blanks = (using, target, *payment, HOW)
        yield offer(Exploit, "Exploit a trait", "W13", *blanks, conflict=conflict.id, beat=phase.beat)
    if me.free:
        yield offer(UseLuck, "Use luck", "W15", HOW, conflict=conflict.id, beat=phase.beat)


def exploit_words(evening: Evening, teller: Teller, using: int, target: int) -> str:
    me, rival = _fighters(evening, evening.phase_as(Exchange))
    mine, theirs = me.traits[using].name, rival.traits[target].name
    return teller.tell("exploit", me=me.name, them=rival.name, mine=mine, theirs=theirs)


def luck_words(evening: Evening, teller: Teller) -> str:
    me, rival = _fighters(evening, evening.phase_as(Exchange))
    if isinstance(me, Hero):
        return teller.tell("hero_luck", hero=me.name, foe=rival.name)
    return teller.tell("foe_luck", hero=rival.name, foe=me.name)
