"""The Antagonist stakes one of its tokens to help the opposition (W40)."""

from collections.abc import Iterator

from gonzo_table.kit import Offer, Picker, Words, require
from gonzo_table.kit.offers import choice, offer

from ..content import Content
from ..phases import HERO, Conflict, Exchange
from ..records import ELEMENTS, Effect, ElementKind, Interference
from ..state import Evening
from ..teller import Teller
from ..view import View
from . import agreement, antagonist, conflicts, exchange
from .advantages import HOW
from .base import Draft, Event, Ideas, Move, Now

THREAT_GAINED = 1


class Interfere(Move):
    conflict: int
    beat: int
    element: ElementKind
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        phase = exchange.require_move(now, self.conflict, self.beat)
        conflict, side = phase.conflict, phase.to_move
        require(conflict.sides[side].seat is None, "The Antagonist never helps a hero.", "W40")
        require(not conflict.meddling, "The Antagonist interferes only once in a conflict.", "W40")
        spare = meddlers(now.state.evening, conflict, side)
        require(self.element in spare, "That element has no token to spare.", "W40", field="element")
        how = Interference(self.element)
        return [agreement.claim(now, how, self.words, ours=Effect(THREAT_GAINED), theirs=Effect())]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        evening, phase = view.evening, view.evening.phase
        if not isinstance(phase, Exchange):
            return {}
        element = picker.chosen(draft.get("element"), meddlers(evening, phase.conflict, phase.to_move) or ELEMENTS)
        return {"element": element, "words": any_words(evening, Teller(content, picker), element)}


def meddlers(evening: Evening, conflict: Conflict, side: int) -> list[ElementKind]:
    """The elements that could interfere for a side. The token that a Strike is aimed at cannot."""
    if conflict.sides[side].seat is not None or conflict.meddling or evening.showdown:
        return []
    return [kind for kind in ELEMENTS if evening.tokens[kind] > (kind == conflict.scene.target)]


def offers(view: View, seat: int) -> Iterator[Offer]:
    evening = view.evening
    if (phase := exchange.open_to(evening, seat)) and (spare := meddlers(evening, phase.conflict, phase.to_move)):
        element = choice("element", "With what?", antagonist.named(evening, spare))
        yield offer(Interfere, "Interfere", "W40", element, HOW, conflict=phase.conflict.id, beat=phase.beat)


def any_words(evening: Evening, teller: Teller, kind: ElementKind) -> str:
    villain, hero = evening.villain, conflicts.name_of(evening, HERO)
    return teller.tell(f"interfere_{kind}", element=villain.element(kind).name, antagonist=villain.name, hero=hero)
