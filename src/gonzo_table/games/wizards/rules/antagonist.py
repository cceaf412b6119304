"""Naming the Antagonist (W3), and placing its tokens (W4, W5)."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Meta, to_builtins

from gonzo_table.kit import Line, Name, Offer, Party, Picker, Text, replace, require
from gonzo_table.kit.offers import choices, offer, text, words
from gonzo_table.kit.seats import listed

from ..content import Content
from ..phases import SHOWDOWN, Ending, Interval, Plotting
from ..records import ELEMENTS, AntagonistSheet, Element, ElementKind
from ..state import Evening
from ..teller import Teller
from ..view import View
from . import heroes, scheme
from .base import Draft, Event, Ideas, Move, Now, Wait
from .second import saga

TOKENS_PER_HERO = 2
# The ready-made ones that a table chooses from.
IN_A_HAND = 9


class NameAntagonist(Move):
    name: Name
    want: Text
    power: Element
    fortress: Element
    minions: Element

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(not evening.antagonist, "The Antagonist already has a name.", "W3")
        require(isinstance(evening.phase, Plotting), "The Antagonist comes after the heroes.", "W3")
        return [AntagonistNamed(AntagonistSheet(self.name, self.want, self.power, self.fortress, self.minions))]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        dealt = [each.sheet for each in picker.deal(content.antagonists, 0, lambda each: each.name)]
        hand = list(dict.fromkeys([*_due(view.evening, content), *dealt]))[:IN_A_HAND]
        return {**to_builtins(hand[0]), "ready": to_builtins(hand)}


class AntagonistNamed(Event):
    sheet: AntagonistSheet

    def change(self, evening: Evening) -> Evening:
        return replace(evening, antagonist=self.sheet, tokens=dict.fromkeys(ELEMENTS, 0))

    def narrate(self, before: View, content: Content) -> Line:
        elements = listed(self.sheet.element(kind).name for kind in ELEMENTS)
        return Line(f"Against them rose {self.sheet.name}, with {elements}.", self.sheet.want, "antagonist", "W3")


class PlaceTokens(Move):
    elements: Annotated[tuple[ElementKind, ...], Meta(max_length=3)]

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(now.seat in placers(evening, now.party), "It is not your turn to place tokens.", "W4")
        spread = len(self.elements) == len(set(self.elements)) == TOKENS_PER_HERO
        require(spread, "Choose two different elements.", "W5", field="elements")
        return [TokensPlaced(now.seat, self.elements, scheme.limit_with_another_hero(evening))]


class TokensPlaced(Event):
    seat: int
    # An entry for each token.
    elements: tuple[ElementKind, ...]
    scheme_limit: int

    def change(self, evening: Evening) -> Evening:
        tokens = {kind: count + self.elements.count(kind) for kind, count in evening.tokens.items()}
        return replace(evening, tokens=tokens, placed=(*evening.placed, self.seat), scheme_limit=self.scheme_limit)

    def motif(self, before: Evening) -> str:
        return "placed"

    def narrate(self, before: View, content: Content) -> Line:
        elements = listed(before.evening.villain.element(kind).name for kind in self.elements)
        told = self.worded(before.evening, content, me=before.party.name(self.seat), elements=elements)
        return Line(told, kind="aside", rule="W4")


def placers(evening: Evening, party: Party) -> list[int]:
    """W4: one after another. W44: a late joiner waits for nobody."""
    if not evening.antagonist or evening.showdown or isinstance(evening.phase, Ending):
        return []
    if isinstance(evening.phase, Interval) and evening.act == SHOWDOWN:
        return []
    due = [seat for seat in party.present if seat not in evening.placed and seat in evening.heroes]
    return due[:1] if isinstance(evening.phase, Plotting) else due


def named(evening: Evening, kinds: Iterable[ElementKind]) -> list[tuple[str, str]]:
    """Some elements, as the choices of a blank."""
    return [(kind, evening.villain.element(kind).name) for kind in kinds]


def offers(view: View, seat: int) -> Iterator[Offer]:
    if _unnamed(view.evening):
        blanks = [text("name", "The Antagonist’s name"), text("want", "But they want…")]
        for kind in ELEMENTS:
            blanks += text(f"{kind}.name", f"Their {kind}"), words(f"Notes on the {kind}", f"{kind}.notes")
        yield offer(NameAntagonist, "Name the Antagonist", "W3", *blanks)


def chore_offers(view: View, seat: int) -> Iterator[Offer]:
    if seat in placers(view.evening, view.party):
        where = choices("elements", "Where?", named(view.evening, ELEMENTS), TOKENS_PER_HERO, TOKENS_PER_HERO)
        yield offer(PlaceTokens, "Place two tokens", "W4", where)


def waits(evening: Evening, party: Party) -> Wait | None:
    if _unnamed(evening) and heroes.bots_have_heroes(evening, party):
        return Wait((party.people or party.present)[:1], "name the Antagonist")
    return None


def chore(evening: Evening, party: Party) -> Wait | None:
    seats = placers(evening, party)
    return Wait(seats, "place two tokens") if seats else None


def _due(evening: Evening, content: Content) -> list[AntagonistSheet]:
    """The table's own that it has yet to face, the latest pack's first, with whoever the last evening left."""
    faced = {each.antagonist for each in evening.saga}
    own = [each.sheet for pack in content.own for each in pack.antagonists if each.name not in faced]
    return [*own[:1], *filter(None, [saga.successor(evening, content)]), *own[1:]]


def any_sheet(evening: Evening, teller: Teller) -> AntagonistSheet:
    due = _due(evening, teller.content)
    return due[0] if due else teller.picker.fresh(teller.content.antagonists, lambda sheet: sheet.name).sheet


def _unnamed(evening: Evening) -> bool:
    return isinstance(evening.phase, Plotting) and not evening.antagonist


def any_placing(picker: Picker) -> PlaceTokens:
    return PlaceTokens(tuple(picker.rng.sample(ELEMENTS, TOKENS_PER_HERO)))
