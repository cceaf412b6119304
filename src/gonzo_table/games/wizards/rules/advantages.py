"""Exploiting a trait (W13, W14), a lucky break (W15, W16), and what being exploited pays (W17, W18)."""

from collections.abc import Iterator

from msgspec import UNSET, UnsetType

from gonzo_table.kit import Offer, Picker, Words, require
from gonzo_table.kit.offers import choice, flag, number, offer, words

from ..content import Content
from ..phases import HERO, Conflict, Exchange
from ..phrases import Clash
from ..records import Effect, Exploitation, Fortune
from ..state import Evening, Fighter, Hero
from ..teller import Teller
from ..view import View
from . import agreement, exchange, showdown
from .base import Draft, Event, Ideas, Move, Now
from .second import cast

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
        require(self.target in exposed(evening, conflict, 1 - side), gone, "W13", field="target")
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
        mine, theirs = in_play(evening, conflict, side) or [0], exposed(evening, conflict, 1 - side) or [0]
        using = picker.chosen(draft.get("using"), usable(evening, conflict, side) or mine)
        target = picker.chosen(draft.get("target"), theirs)
        told = exploit_words(view, Teller(content, picker), using, target)
        return {"using": using, "target": target, "words": told}


class UseLuck(Move):
    conflict: int
    beat: int
    words: Words = ""
    # Left out, it is the fewest that may be spent.
    tokens: int | UnsetType = UNSET

    def decide(self, now: Now) -> list[Event]:
        evening, phase = now.state.evening, exchange.require_move(now, self.conflict, self.beat)
        require(amounts := luck_amounts(evening, phase), "Luck costs a free token, and there is none.", "W15")
        tokens = amounts[0] if self.tokens is UNSET else self.tokens
        allowed = f"{amounts[0]} to {amounts[-1]}" if amounts[1:] else amounts[0]
        require(tokens in amounts, f"This lucky break can spend {allowed}.", "W51", field="tokens")
        ours = Effect(tokens * THREAT_GAINED, free=-tokens)
        return [agreement.claim(now, Fortune(), self.words, ours, theirs=Effect())]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        if isinstance(view.evening.phase, Exchange):
            return {"words": luck_words(view.evening, Teller(content, picker))}
        return {}


def luck_amounts(evening: Evening, phase: Exchange) -> range:
    """The free tokens that one lucky break may spend: one (W15), any number (W51), or the Antagonist's all (W52)."""
    free = evening.fighter(phase.conflict, phase.to_move).free
    most = free if evening.second_edition else min(free, 1)
    return range(max(most, 1) if showdown.relentless(phase.conflict, phase.to_move) else 1, most + 1)


def reward(exploited: Fighter) -> int:
    return TOKENS_FOR_BEING_EXPLOITED if isinstance(exploited, Hero) else 0


def in_play(evening: Evening, conflict: Conflict, side: int) -> list[int]:
    """The traits that no advantage has taken out yet. An empty one can still be exploited (W14)."""
    out = conflict.sides[side].out
    return [index for index in range(len(evening.fighter(conflict, side).traits)) if index not in out]


def exposed(evening: Evening, conflict: Conflict, side: int) -> list[int]:
    """Those traits, and any feature of the place that has yet to be used."""
    return [index for index in range(len(evening.targets(conflict, side))) if index not in conflict.sides[side].out]


def usable(evening: Evening, conflict: Conflict, side: int) -> list[int]:
    fighter = evening.fighter(conflict, side)
    return [index for index in in_play(evening, conflict, side) if fighter.free or fighter.traits[index].tokens]


def may_exploit(evening: Evening, conflict: Conflict, side: int) -> bool:
    return bool(usable(evening, conflict, side) and exposed(evening, conflict, 1 - side))


def _fighters(evening: Evening, phase: Exchange) -> tuple[Fighter, Fighter]:
    """Whoever is to move, and their rival."""
    return evening.fighter(phase.conflict, phase.to_move), evening.fighter(phase.conflict, 1 - phase.to_move)


def offers(view: View, seat: int) -> Iterator[Offer]:
    evening = view.evening
    if not (phase := exchange.open_to(evening, seat)):
        return
    conflict, side = phase.conflict, phase.to_move
    me, targets = evening.fighter(conflict, side), evening.targets(conflict, 1 - side)
    mine, theirs = usable(evening, conflict, side), exposed(evening, conflict, 1 - side)
    if mine and theirs:
        using = choice("using", "Your trait", ((index, me.traits[index].name) for index in mine))
        target = choice("target", "Their trait", ((index, targets[index]) for index in theirs))
        payment = [flag("pay_free", "Pay with a free token")] if me.free else []
        blanks = (using, target, *payment, HOW)
        yield offer(Exploit, "Exploit a trait", "W13", *blanks, conflict=conflict.id, beat=phase.beat)
    if amounts := luck_amounts(evening, phase):
        several = [number("tokens", "Free tokens", amounts[0], amounts[-1], required=False)] if amounts[1:] else []
        yield offer(UseLuck, "Use luck", "W15", *several, HOW, conflict=conflict.id, beat=phase.beat)


def exploit_words(view: View, teller: Teller, using: int, target: int) -> str:
    evening, phase = view.evening, view.evening.phase_as(Exchange)
    conflict, (me, rival) = phase.conflict, _fighters(evening, phase)
    clash = Clash(
        me=me.name,
        mine=me.traits[using].name,
        them=rival.name,
        theirs=evening.targets(conflict, 1 - phase.to_move)[target],
        genre=conflict.scene.genre or "fight",
        by_hero=isinstance(me, Hero),
        against_person=conflict.sides[1 - phase.to_move].seat in view.party.people,
    )
    return clash.told(teller)


def luck_words(evening: Evening, teller: Teller) -> str:
    phase, teller = evening.phase_as(Exchange), cast.without_the_fallen(evening, teller)
    scene, (me, rival) = phase.conflict.scene, _fighters(evening, phase)
    hero, foe = (me, rival) if isinstance(me, Hero) else (rival, me)
    names = {**cast.surroundings(evening, scene), "hero": hero.name, "foe": foe.name}
    if cameo := cast.lucky_cameo(evening, phase):
        return teller.tell(cast.RETURNS[cameo.part], **names, **{cameo.part: cameo.name})
    if scene.kind == "showdown" and evening.second_edition:
        if phase.to_move == HERO:
            return teller.tell("showdown_luck", **names)
        ready = teller.content.ready_antagonist(evening.villain.name)
        return teller.tell("antagonist_luck", ready.outbursts if ready else (), **names)
    return teller.tell(teller.topic(scene.genre, "hero_luck" if hero is me else "foe_luck"), **names)
