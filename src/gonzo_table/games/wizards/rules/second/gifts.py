"""In the Showdown, any hero may give free tokens to whoever is fighting (W52)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, Picker, Words, require
from gonzo_table.kit.offers import number, offer, words

from ...content import Content
from ...phases import HERO, Exchange
from ...state import Evening, Hero, plus_free_tokens
from ...teller import Teller
from ...view import View
from .. import conflicts, exchange
from ..base import Draft, Event, Ideas, Move, Now, Wait
from . import cast, style


class Help(Move):
    conflict: int
    tokens: int = 1
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        conflicts.require_phase(evening, Exchange, self.conflict, "W52")
        require(
            now.seat in givers(evening, now.party), "Helping takes a free token, and a friend in the Showdown.", "W52"
        )
        most = evening.heroes[now.seat].free
        require(1 <= self.tokens <= most, f"You can give 1 to {most}.", "W52", field="tokens")
        return [TokensGiven(now.seat, evening.conflict.seats[HERO], self.tokens, self.words)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        fighting = isinstance(view.evening.phase, Exchange)
        return {"words": any_words(view.evening, Teller(content, picker), view.hero)} if fighting and view.hero else {}


class TokensGiven(Event):
    seat: int
    to: int
    tokens: int
    words: str

    def change(self, evening: Evening) -> Evening:
        evening = evening.with_fighter(plus_free_tokens(evening.heroes[self.seat], -self.tokens))
        return evening.with_fighter(plus_free_tokens(evening.heroes[self.to], self.tokens))

    def motif(self, before: Evening) -> str:
        return "gift"

    def narrate(self, before: View, content: Content) -> Line:
        me, hero = (before.evening.heroes[seat].name for seat in (self.seat, self.to))
        told = self.worded(before.evening, content, me=me, hero=hero, tokens=style.free_tokens(self.tokens))
        return Line(told, self.words, rule="W52")


def givers(evening: Evening, party: Party) -> list[int]:
    phase = evening.phase
    if not (evening.second_edition and evening.showdown and isinstance(phase, Exchange) and not phase.stopped):
        return []
    friends = (evening.heroes.get(seat) for seat in party.present if seat not in phase.conflict.seats)
    return [hero.seat for hero in friends if hero and hero.free and not hero.destroyed]


def _bots_with_spare(evening: Evening, party: Party) -> list[int]:
    """Those whose own conflict is over. A bot moves only when it is waited for."""
    fought = [bout.seat for bout in evening.showdown.bouts] if evening.showdown else []
    return [seat for seat in givers(evening, party) if seat in fought and seat not in party.people]


def hoped_for(evening: Evening, party: Party, phase: Exchange) -> bool:
    """A hero with nothing left is not hurried into a loss that a friend could still turn."""
    if phase.to_move != HERO:
        return False
    people = [seat for seat in givers(evening, party) if seat in party.people]
    return bool(_bots_with_spare(evening, party) or (people and phase.conflict.margin <= 0))


def offers(view: View, seat: int) -> Iterator[Offer]:
    evening = view.evening
    if seat in givers(evening, view.party):
        tokens, hero = number("tokens", "Free tokens", 1, evening.heroes[seat].free), conflicts.name_of(evening, HERO)
        yield offer(Help, f"Help {hero}", "W52", tokens, words("How do you help?"), conflict=evening.conflict.id)


def waits(evening: Evening, party: Party) -> Wait | None:
    phase = evening.phase
    heros_move = isinstance(phase, Exchange) and exchange.in_motion(phase) and phase.to_move == HERO
    return Wait(bots[:1], "lend a hand") if heros_move and (bots := _bots_with_spare(evening, party)) else None


def any_words(evening: Evening, teller: Teller, giver: Hero) -> str:
    return teller.tell("gift", **cast.surroundings(evening), giver=giver.name, hero=conflicts.name_of(evening, HERO))
