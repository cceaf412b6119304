"""What a table remembers from one evening to the next: its threads, allies, enemies and dead (C42)."""

from collections.abc import Iterator
from functools import reduce
from typing import Annotated, Literal

from msgspec import Meta

from gonzo_table.kit import Line, Name, Offer, Party, replace, require
from gonzo_table.kit.blanks import fill
from gonzo_table.kit.offers import choice, offer, text, words
from gonzo_table.kit.wording import in_quotes

from ...content import Content
from ...names import shortened
from ...records import Mark, MarkKind
from ...state import Evening, Recollection, Trail
from ...view import View
from ..base import Asker, Event, Ideas, Move, Now
from ..telling import aside, line
from ..voice import Draft
from .recognising import named_in

# Every seat is sent the whole trail, so the oldest of each sort fade from it.
MOST_OF_A_SORT = 12
SCENES_RECALLED = 40
LONGEST_NOTE = 300
Sort = Literal["thread", "ally", "enemy", "dead"]
SORTS: dict[Sort, str] = {
    "thread": "A loose thread",
    "ally": "An ally",
    "enemy": "An enemy at large",
    "dead": "One of the dead",
}


def sort_of(mark: Mark) -> Sort:
    return mark.kind if mark.kind in ("ally", "enemy", "dead") else "thread"


def heading(mark: Mark) -> str:
    nameless_hook = f"After {in_quotes(mark.by)}" if mark.by else "Next time…"
    headings: dict[MarkKind, str] = {
        "promise": f"{mark.by} owes {mark.name}",
        "loop": f"{mark.by} left a Loop open",
        "hook": f"What became of {mark.name}?" if mark.name else nameless_hook,
        "rumour": mark.name or "A loose thread",
        "enemy": f"{mark.name} got away" if mark.at_large else mark.name,
    }
    return headings.get(mark.kind, mark.name) or "Somebody"


class TrailBlazed(Event):
    """The evening's promises, friends and dead join the trail. They are copied from it, so that veils reach them."""

    # Whoever the closing hook is from, and the place among those met of anybody that it names.
    hook_by: int | None
    missing: int | None
    tyrant_at_large: bool
    # The threads that are tied off.
    settled: tuple[int, ...]
    most_of_a_sort: int
    scenes_recalled: int

    def change(self, evening: Evening) -> Evening:
        told, trail = evening.premise, evening.trail
        story = (told.title, told.tyrant, told.underdog) if told else ("", "", "")
        trail = replace(trail, evenings=(*trail.evenings, Recollection(evening.number, *story, evening.ending.outcome)))
        been = (*trail.been, *(stop.text for stop in evening.timeline if stop.kind == "scene"))
        trail = reduce(Trail.without, self.settled, replace(trail, been=been[-self.scenes_recalled :]))
        for mark in self._marks(evening):
            trail = trail.with_mark(replace(mark, evening=evening.number))
        newer = [
            [sort_of(each) for each in trail.marks[index:]].count(sort_of(mark))
            for index, mark in enumerate(trail.marks)
        ]
        kept = (mark for mark, rank in zip(trail.marks, newer, strict=True) if rank <= self.most_of_a_sort)
        return replace(evening, trail=replace(trail, marks=tuple(kept), lead=None))

    def _marks(self, evening: Evening) -> Iterator[Mark]:
        met = {each.name: each for each in evening.met}
        if told := evening.premise:
            known = evening.trail.called("enemy", told.tyrant)
            enemy = Mark("enemy", told.tyrant, villain=evening.villain, at_large=self.tyrant_at_large)
            yield replace(enemy, returns=known.returns + 1 if known else 0)
        for each in evening.threads:
            yield Mark(each.kind, each.whom, each.text, met[each.whom].look if each.whom in met else "", each.by)
        for friend in (each for each in evening.met if each.helped):
            old = evening.trail.called("ally", friend.name)
            yield old or Mark("ally", friend.name, friend.about, friend.look)
        yield from (Mark("dead", each.name, each.looks) for each in evening.fallen)
        for told_by in (each for each in evening.ending.epilogues if each.seat == self.hook_by):
            whom = None if self.missing is None else evening.met[self.missing]
            yield Mark(
                "hook", whom.name if whom else "", told_by.words, whom.look if whom else "", told.title if told else ""
            )

    def motif(self, before: Evening) -> str:
        return "got_away" if self.tyrant_at_large and before.ending.outcome == "won" else ""

    def narrate(self, before: View, content: Content) -> Line | None:
        evening, lead = before.evening, before.evening.trail.followed
        told = [self.worded(before, content, foe=evening.premise.tyrant)] if evening.premise else []
        if lead and lead.id in self.settled:
            told.insert(0, fill(content.trail[_settling(lead)][0], {"name": lead.name, "by": lead.by}))
        return line(" ".join(told).strip(), rule="C42") if any(told) else None


def _settling(lead: Mark) -> str:
    return "missing_settled" if lead.kind == "hook" and lead.name else f"{lead.kind}_settled"


def blazed(evening: Evening, party: Party) -> TrailBlazed:
    hook = next((each.words for each in evening.ending.epilogues if each.seat == party.gm), "")
    won, told, lead = evening.ending.outcome == "won", evening.premise, evening.trail.followed
    # A feud that is won at the end of an arc stays won.
    slipped_off = not won or not (evening.lore.tyrant_fell or evening.trail.arc_ends)
    at_large = bool(told and (slipped_off or named_in(hook, [told.tyrant])))
    people = [each.name for each in evening.met]
    missing = people.index(name) if (name := named_in(hook, people)) else None
    kept_its_word = (
        lead and lead.kind == "promise" and any(each.helped and each.name == lead.name for each in evening.met)
    )
    settled = [lead.id] if lead and lead.kind != "enemy" and (won or kept_its_word) else []
    # A hook is stale once its villain has been dealt with.
    stale = (each for each in evening.trail.of("hook") if told and not at_large and named_in(each.text, [told.tyrant]))
    tied_off = tuple(dict.fromkeys([*settled, *(each.id for each in stale)]))
    return TrailBlazed(party.gm if hook else None, missing, at_large, tied_off, MOST_OF_A_SORT, SCENES_RECALLED)


class AddToTrail(Move):
    # Who it is or, for a thread, a few words.
    name: Name
    kind: Sort = "thread"
    text: Annotated[str, Meta(max_length=LONGEST_NOTE)] = ""

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(evening.second_edition, "That is a rule of the second edition.", "C42")
        room = self.kind in _with_room(evening)
        require(room, f"The trail holds {MOST_OF_A_SORT} of those. Strike one out first.", "C42", field="kind")
        return [MarkMade(now.seat, "rumour" if self.kind == "thread" else self.kind, self.name, self.text)]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        hook = (
            draft.describe(draft.content.adventures.hooks)
            if draft.evening.ship
            else draft.content.gaps.lines["hook"][0]
        )
        return {"name": draft.picker.fresh(draft.content.cowboys.names), "text": shortened(hook, LONGEST_NOTE)}


class MarkMade(Event):
    seat: int
    kind: MarkKind
    name: str
    text: str

    def change(self, evening: Evening) -> Evening:
        # Somebody who is already on the trail keeps their face and their past.
        old = (self.kind != "rumour" and evening.trail.called(self.kind, self.name)) or Mark(self.kind, self.name)
        mark = replace(old, text=self.text or old.text, evening=evening.number, at_large=self.kind == "enemy")
        return replace(evening, trail=evening.trail.with_mark(mark))

    def narrate(self, before: View, content: Content) -> Line:
        what = SORTS[sort_of(Mark(self.kind))].lower()
        told = f"{before.party.name(self.seat)} added {what} to the trail: {self.name}"
        return line(told, self.text, kind="aside", rule="C42")


class StrikeFromTrail(Move):
    mark: int

    def decide(self, now: Now) -> list[Event]:
        found = now.state.evening.trail.mark(self.mark)
        require(found, "That is not on the trail.", "C42", field="mark", code="too_late")
        return [MarkStruck(now.seat, self.mark)]


class MarkStruck(Event):
    seat: int
    mark: int

    def change(self, evening: Evening) -> Evening:
        return replace(evening, trail=evening.trail.without(self.mark))

    def narrate(self, before: View, content: Content) -> Line | None:
        mark = before.evening.trail.mark(self.mark)
        return aside(f"{before.party.name(self.seat)} struck from the trail: {heading(mark)}", "C42") if mark else None


def _with_room(evening: Evening) -> dict[Sort, str]:
    sorts = [sort_of(each) for each in evening.trail.marks]
    return {sort: label for sort, label in SORTS.items() if sorts.count(sort) < MOST_OF_A_SORT}


def offers(asker: Asker) -> Iterator[Offer]:
    if not asker.evening.second_edition:
        return
    if sorts := _with_room(asker.evening):
        blanks = choice("kind", "What is it?", sorts.items()), text("name", "Who or what?"), words("More", "text")
        yield offer(AddToTrail, "Add to the trail", "C42", *blanks)
    if marks := asker.evening.trail.marks:
        which = choice("mark", "Which?", ((each.id, heading(each)) for each in marks))
        yield offer(StrikeFromTrail, "Strike from the trail", "C42", which)
