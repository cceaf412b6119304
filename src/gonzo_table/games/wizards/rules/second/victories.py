"""A hero who has won tells how it ends. Friends may play on meanwhile, but bots and the next act wait (W51)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, Picker, Words, replace, require
from gonzo_table.kit.offers import offer, words

from ...content import Content
from ...phases import HERO, OPPOSITION, Curtain, Ending, FinalForm, Verdict, Victory
from ...state import Evening, Hero
from ...teller import Teller
from ...view import View
from ..base import Draft, Event, Ideas, Move, Now, Wait
from ..conflicts import name_of
from ..roles import only_bots_oppose

HOW_IT_ENDS = words("You won! How does it end?")


class VictoryWon(Event):
    def change(self, evening: Evening) -> Evening:
        conflict = evening.conflict
        victory = Victory(conflict.seats[HERO], name_of(evening, OPPOSITION), conflict.sides[HERO].aim)
        return replace(evening, victory=victory)


class TellVictory(Move):
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        in_time = untold(now.state.evening, now.seat)
        require(in_time, "A win is told by its hero, before the next conflict is under way.", "W51", code="too_late")
        return [VictoryTold(now.seat, self.words)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        return {"words": any_ending(view.hero, Teller(content, picker))} if view.hero else {}


class VictoryTold(Event):
    seat: int
    words: str

    def change(self, evening: Evening) -> Evening:
        return replace(evening.after_telling(self.words), victory=None)

    def narrate(self, before: View, content: Content) -> Line | None:
        lead = f"How it ended for {before.evening.heroes[self.seat].name}:"
        return Line(lead, self.words, rule="W24") if self.words else None


def untold(evening: Evening, seat: int | None) -> Victory | None:
    victory = None if isinstance(evening.phase, FinalForm | Verdict | Ending) else evening.victory
    return victory if victory and victory.seat == seat else None


def chore_offers(view: View, seat: int) -> Iterator[Offer]:
    if untold(view.evening, seat):
        yield offer(TellVictory, "Tell how it ends", "W51", HOW_IT_ENDS)


def waited_for(evening: Evening, party: Party, seat: int) -> bool:
    return bool(untold(evening, seat)) and (only_bots_oppose(party, seat) or isinstance(evening.phase, Curtain))


def chore(evening: Evening, party: Party) -> Wait | None:
    seats = [seat for seat in party.people if waited_for(evening, party, seat)]
    return Wait(seats, "tell how it ends") if seats else None


def any_ending(hero: Hero, teller: Teller) -> str:
    return teller.tell("scene_won", hero=hero.name)
