"""A first Chase earns a prize, which its player names and springs on the Antagonist (W50)."""

from collections.abc import Iterator

from msgspec import to_builtins

from gonzo_table.kit import Line, Name, Offer, Party, Picker, Words, replace, require
from gonzo_table.kit.offers import choice, offer, text, words
from gonzo_table.kit.values import NAME_LIMIT
from gonzo_table.kit.wording import in_quotes

from ...content import Content
from ...listening import as_name, is_a_clause, possessive
from ...phases import HERO, Conflict, Ending, FinalForm, Verdict
from ...records import PRIZE_KINDS, Effect, Payoff, Prize, PrizeKind
from ...state import Evening, Hero
from ...teller import Teller
from ...view import View
from .. import agreement, exchange
from ..base import Draft, Event, Ideas, Move, Now, Wait
from . import cast, victories

WORTH = 2
KIND_NAMES: dict[PrizeKind, str] = {"ally": "An ally", "thing": "A thing", "secret": "A secret"}


class FirstChaseEnded(Event):
    """Or a short evening began, which has none."""

    seat: int
    won: bool

    def change(self, evening: Evening) -> Evening:
        hero = replace(evening.heroes[self.seat], prize_owed=self.won)
        return replace(evening.with_fighter(hero), chased=(*evening.chased, self.seat))


class NamePrize(Move):
    name: Name
    kind: PrizeKind = "thing"
    # How the Chase ends.
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(owed(evening, now.seat), "You have no prize to name.", "W50")
        name = as_name(self.name.split(), evening.heroes[now.seat].name, now.content.cues) or self.name
        if self.kind == "secret" and is_a_clause(name, now.content.cues):
            name = in_quotes(name.rstrip(".")[: NAME_LIMIT - 2])
        return [PrizeNamed(now.seat, Prize(self.kind, name), self.words)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        if not view.hero:
            return {}
        teller = Teller(content, picker)
        ready = [any_prize(view.hero, teller, kind) for kind in PRIZE_KINDS]
        chosen = picker.chosen(draft.get("kind"), ready, lambda prize: prize.kind)
        return {**to_builtins(chosen), "words": victories.any_ending(view.hero, teller), "ready": to_builtins(ready)}


class PrizeNamed(Event):
    seat: int
    prize: Prize
    words: str = ""

    def change(self, evening: Evening) -> Evening:
        hero = replace(evening.heroes[self.seat], prize=self.prize, prize_owed=False)
        return evening.with_fighter(hero).after_telling(self.words)

    def motif(self, before: Evening) -> str:
        return "prize"

    def narrate(self, before: View, content: Content) -> Line:
        me = before.evening.heroes[self.seat].name
        prize = self.prize.name.replace(possessive(me), "their", 1)
        return Line(self.worded(before.evening, content, me=me, prize=prize), self.words, "prize", "W50")


class SpringPrize(Move):
    conflict: int
    beat: int
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        phase = exchange.require_move(now, self.conflict, self.beat)
        prize = in_hand(now.state.evening, phase.conflict, phase.to_move)
        require(prize, "A prize is sprung once, in its hero's Showdown conflict.", "W50")
        return [agreement.claim(now, Payoff(), self.words, ours=Effect(WORTH), theirs=Effect())]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        hero = view.hero
        return {"words": any_payoff(view.evening, Teller(content, picker), hero)} if hero and hero.prize else {}


def at_stake(evening: Evening, conflict: Conflict) -> bool:
    return conflict.scene.kind == "chase" and first_chase(evening, conflict.seats[HERO])


def first_chase(evening: Evening, seat: int) -> bool:
    return evening.second_edition and seat not in evening.chased


def in_hand(evening: Evening, conflict: Conflict, side: int) -> Prize | None:
    """The prize that a side could still spring."""
    fighter, held = evening.fighter(conflict, side), conflict.scene.kind == "showdown" and not conflict.prize_sprung
    return fighter.prize if held and isinstance(fighter, Hero) else None


def owed(evening: Evening, seat: int) -> bool:
    hero, showdown = evening.heroes.get(seat), evening.showdown
    too_late = isinstance(evening.phase, FinalForm | Verdict | Ending) or (showdown and seat not in showdown.contenders)
    return hero is not None and hero.prize_owed and not hero.destroyed and not too_late


def offers(view: View, seat: int) -> Iterator[Offer]:
    phase = exchange.open_to(view.evening, seat)
    if phase and (prize := in_hand(view.evening, phase.conflict, phase.to_move)):
        label = f"Spring your prize, for {WORTH}: {prize.name}"
        yield offer(SpringPrize, label, "W50", words("How?"), conflict=phase.conflict.id, beat=phase.beat)


def chore_offers(view: View, seat: int) -> Iterator[Offer]:
    if owed(view.evening, seat):
        kind = choice("kind", "What is it?", KIND_NAMES.items())
        ending = [victories.HOW_IT_ENDS] if view.evening.settings.length == "full" else []
        yield offer(NamePrize, "Name your prize", "W50", *ending, kind, text("name", "Name it"))


def chore(evening: Evening, party: Party) -> Wait | None:
    seats = [seat for seat in party.present if owed(evening, seat)]
    return Wait(seats, "name a prize", dict.fromkeys(seats, "name your prize")) if seats else None


def follow_up(evening: Evening, party: Party) -> list[Event]:
    """W45: in a short evening, a hero has one as soon as they have placed their tokens."""
    if evening.settings.length != "short":
        return []
    return [FirstChaseEnded(seat, won=True) for seat in evening.placed if seat not in evening.chased]


def any_prize(hero: Hero, teller: Teller, kind: PrizeKind) -> Prize:
    written = (each for ready in teller.content.every_hero if ready.name == hero.name for each in ready.prizes)
    own = teller.picker.unheard([each.name for each in written if each.kind == kind])
    return Prize(kind, own or teller.picker.fresh(teller.content.lines[f"prize_{kind}"]))


def any_payoff(evening: Evening, teller: Teller, hero: Hero) -> str:
    assert hero.prize
    return teller.tell(f"use_{hero.prize.kind}", **cast.surroundings(evening), hero=hero.name, prize=hero.prize.name)
