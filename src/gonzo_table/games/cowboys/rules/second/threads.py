"""The next adventure starts from a thread that the table picks: C42."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, replace, require
from gonzo_table.kit.offers import choice, offer

from ... import seating
from ...content import Content
from ...state import Evening, Prologue
from ...view import View
from ..base import Asker, Event, Move, Now, Wait
from ..telling import line
from .trail import heading

FRESH_TRAIL = 0


def _open(evening: Evening) -> bool:
    return evening.second_edition and isinstance(evening.phase, Prologue) and bool(evening.trail.threads)


def unpicked(evening: Evening) -> bool:
    return _open(evening) and evening.trail.lead is None


class PickThread(Move):
    """Anyone may, for the table, and may change it until the adventure begins. 0 is none of them."""

    thread: int

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(_open(evening), "A thread is picked between adventures.", "C42", code="too_late")
        known = self.thread in (FRESH_TRAIL, *(each.id for each in evening.trail.threads))
        require(known, "There is no such thread.", "C42", field="thread")
        return [ThreadPicked(self.thread)]


class ThreadPicked(Event):
    thread: int

    def change(self, evening: Evening) -> Evening:
        return replace(evening, trail=replace(evening.trail, lead=self.thread))

    def narrate(self, before: View, content: Content) -> Line:
        if not (mark := before.evening.trail.mark(self.thread)):
            return line("The posse let old business lie, and looked for new.", rule="C42")
        return line(
            f"The posse took up a thread. {heading(mark).removesuffix('.')}{'.' * (mark.kind != 'hook')}",
            mark.text,
            rule="C42",
        )


def offers(asker: Asker) -> Iterator[Offer]:
    if _open(asker.evening):
        ways = [(each.id, f"{heading(each)} {each.text}".strip()) for each in asker.evening.trail.threads]
        yield offer(
            PickThread, "Pick a thread", "C42", choice("thread", "Which?", [*ways, (FRESH_TRAIL, "Something new")])
        )


def wait(evening: Evening, party: Party) -> Wait | None:
    if not unpicked(evening):
        return None
    people = [each.seat for each in seating.deciders(evening, party) if each.seat in party.people]
    return Wait(people[:1] or [seating.runner(party)], "pick a thread to follow")
