"""Making a hero (W1), and the next when that one is Destroyed (W31, W32)."""

from collections.abc import Iterator

from msgspec import to_builtins

from gonzo_table.kit import HOUSE, Line, Name, Offer, Party, Picker, Text, Words, replace, require
from gonzo_table.kit.offers import offer, text, texts, words
from gonzo_table.kit.seats import listed
from gonzo_table.kit.values import without
from gonzo_table.kit.wording import in_quotes

from ..content import Content
from ..phases import Ending, FinalForm, Lobby, Plotting, Reckoning, Verdict
from ..records import FiveTraits, HeroSheet, Trait
from ..state import TRANSFORMED, Evening, Hero
from ..teller import Teller
from ..view import View
from .base import Draft, Event, Ideas, Move, Now, Wait
from .roles import done_for_tonight, must_transform

MOST_HEROES = 6
TRAIT_COUNT = 5
TOKENS_PER_TRAIT = 1
FREE_TOKENS = 3

TRAITS = texts("traits", "Five traits", TRAIT_COUNT, TRAIT_COUNT)
SHEET = (text("name", "Your hero’s name"), text("want", "What they want"), TRAITS)


class WriteHero(Move):
    name: Name
    want: Text
    traits: FiveTraits
    last_words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening, seat = now.state.evening, now.seat
        old = evening.heroes.get(seat)
        succeeds = old is not None and old.destroyed
        require(seat != HOUSE, "The table has no hero.", "W1")
        if not _may_rewrite(evening, seat):
            require(not old or succeeds, "You already have a hero.", "W1")
            require(needs_hero(evening, seat), "No new hero can come in just now.", "W42")
        farewell = [LastWordsSpoken(seat, self.last_words)] if succeeds and self.last_words else []
        sheet = HeroSheet(self.name, self.want, self.traits)
        return [*farewell, HeroWritten(seat, sheet, FREE_TOKENS, TOKENS_PER_TRAIT, succeeds)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        teller = Teller(content, picker)
        ready = to_builtins(_ready_made(view, teller))
        return {**to_builtins(_invented(teller)), "last_words": last_words(teller), "ready": ready}


class LastWordsSpoken(Event):
    seat: int
    words: str

    def change(self, evening: Evening) -> Evening:
        return evening

    def narrate(self, before: View, content: Content) -> Line:
        return Line(f"The last words of {before.evening.heroes[self.seat].name}:", self.words, rule="W31")


class HeroWritten(Event):
    seat: int
    sheet: HeroSheet
    free: int
    tokens_per_trait: int
    # The seat's last hero is remembered, where a first draft would be forgotten.
    succeeds: bool

    def change(self, evening: Evening) -> Evening:
        if self.succeeds:
            evening = replace(evening, former_selves=(*evening.former_selves, evening.heroes[self.seat]))
            admired, encores = (without(seats, self.seat) for seats in (evening.admired, evening.encores))
            evening = replace(evening, admired=admired, encores=encores)
        traits = tuple(Trait(name, self.tokens_per_trait) for name in self.sheet.traits)
        return evening.with_fighter(Hero(self.seat, self.sheet.name, self.sheet.want, traits, self.free))

    def narrate(self, before: View, content: Content) -> Line:
        traits = listed(in_quotes(trait) for trait in self.sheet.traits)
        return Line(f"{before.party.name(self.seat)} brought {self.sheet.name}: {traits}.", self.sheet.want, rule="W1")


def needs_hero(evening: Evening, seat: int) -> bool:
    """W32, W42, W44: heroes are made and replaced until the Showdown, and then only for a conflict still owed."""
    hero = evening.heroes.get(seat)
    if (hero and not hero.destroyed) or isinstance(evening.phase, FinalForm | Verdict | Ending):
        return False
    if hero and done_for_tonight(evening, seat):
        return False
    if isinstance(evening.phase, Reckoning) and seat in evening.phase.conflict.seats:
        return False
    return evening.showdown is None or seat in evening.showdown.contenders


def bots_have_heroes(evening: Evening, party: Party) -> bool:
    return all(seat in evening.heroes for seat in party.present if seat not in party.people)


def _may_rewrite(evening: Evening, seat: int) -> bool:
    """A first hero can be changed until they have placed their tokens."""
    return isinstance(evening.phase, Lobby | Plotting) and evening.number == 1 and seat not in evening.placed


def chore_offers(view: View, seat: int) -> Iterator[Offer]:
    if seat != HOUSE and (_may_rewrite(view.evening, seat) or needs_hero(view.evening, seat)):
        if view.hero and view.hero.destroyed:
            yield offer(WriteHero, "Make a new hero", "W31", words("Any last words?", "last_words"), *SHEET)
        else:
            yield offer(WriteHero, "Rewrite your hero" if view.hero else "Make your hero", "W1", *SHEET)


def chore(evening: Evening, party: Party) -> Wait | None:
    tasks = {}
    for seat in party.present:
        hero = evening.heroes.get(seat)
        if hero and hero.harm < TRANSFORMED:
            continue
        if must_transform(evening, seat):
            tasks[seat] = "rewrite your hero"
        elif needs_hero(evening, seat):
            tasks[seat] = "make your hero"
    return Wait(list(tasks), "write a hero", tasks) if tasks else None


def any_sheet(view: View, teller: Teller) -> HeroSheet:
    ready = _ready_made(view, teller)
    return teller.picker.fresh(ready, lambda sheet: sheet.name) if ready else _invented(teller)


def last_words(teller: Teller) -> str:
    return teller.tell("last_words")


def _ready_made(view: View, teller: Teller) -> list[HeroSheet]:
    taken = {hero.name for hero in (*view.evening.heroes.values(), *view.evening.former_selves)}
    decks = (pack.heroes for pack in teller.content.packs if pack.heroes)
    dealt = [hero for deck in decks for hero in teller.picker.deal(deck, view.seat or 0, lambda sheet: sheet.name)]
    return [hero.sheet for hero in dealt if hero.name not in taken]


def _invented(teller: Teller) -> HeroSheet:
    content, picker = teller.content, teller.picker
    name, want = picker.fresh(content.hero_names), picker.fresh(content.wants)
    return HeroSheet(name, want, tuple(picker.several(content.traits, TRAIT_COUNT)))
