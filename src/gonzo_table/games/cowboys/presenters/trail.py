"""The trail so far, and the picking of a thread from it (C42)."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value
from gonzo_table.kit.presenters import TrailButton
from gonzo_table.kit.wording import capital

from ..records import Mark
from ..rules.second import sequels, threads, trail
from ..state import ARC, Recollection
from .parts import Button, Picks, Viewer
from .scenery import Figure
from .sheets import ShipSheet

THREADS_ON_SHOW = 4
HEADINGS: dict[trail.Sort, str] = {"thread": "Threads", "enemy": "Enemies", "ally": "Allies", "dead": "Boot Hill"}


def _figure(viewer: Viewer, mark: Mark) -> Figure | None:
    if mark.kind == "enemy":
        villain = viewer.content.villain(mark.villain)
        return Figure(mark.name, (villain and villain.look) or "", "villain", villain.weapon if villain else "lazon")
    return Figure(mark.name, mark.look, "local") if mark.name and mark.kind not in ("dead", "rumour") else None


def _about(mark: Mark) -> str:
    if mark.kind != "enemy":
        return mark.text
    met = f"Met {'once' if not mark.returns else f'{mark.returns + 1} times'}." if mark.villain else ""
    return f"{mark.text or met} {'Will be back, and changed.' if mark.at_large else 'Beaten.'}".strip()


def involved(viewer: Viewer, mark: Mark) -> list[str]:
    lead = sequels.lead_of(mark, viewer.view.evening.trail, viewer.content)
    return [each for each in (lead.villain, lead.captive, lead.era) if each]


class Entry(Value):
    id: int
    heading: str
    about: str
    # Whom the table takes it to be about.
    involves: list[str]
    figure: Figure | None
    followed: bool
    pick: Button | None
    strike: Offer | None

    @classmethod
    def of(cls, viewer: Viewer, mark: Mark) -> Self:
        loose, heading = viewer.view.evening.trail, capital(trail.heading(mark))
        pick, strike = viewer.offer(threads.PickThread), viewer.offer(trail.StrikeFromTrail)
        return cls(
            mark.id,
            heading,
            _about(mark),
            involved(viewer, mark) if mark.kind in ("hook", "rumour") else [],
            _figure(viewer, mark),
            followed=loose.lead == mark.id,
            pick=Button(pick, "Follow it", {"thread": mark.id}) if pick and mark in loose.threads else None,
            strike=strike,
        )


class Night(Value):
    title: str
    told: str
    won: bool
    ends_an_arc: bool

    @classmethod
    def of(cls, nth: int, each: Recollection) -> Self:
        won = each.outcome == "won"
        told = f"Saved {each.underdog} from {each.tyrant}." if won else f"Lost {each.underdog} to {each.tyrant}."
        return cls(each.title or "Free scenes", told if each.title else "", won, ends_an_arc=not nth % ARC)


class TrailPage(Presenter):
    template = "trail/page.html"
    nights: list[Night]
    arc: str
    # By heading.
    lists: dict[str, list[Entry]]
    ship: ShipSheet | None
    add: Offer | None
    kinds: Picks | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening, add = viewer.view.evening, viewer.offer(trail.AddToTrail)
        if not evening.second_edition:
            return None
        marks, left = evening.trail.marks[::-1], ARC - len(evening.trail.evenings) % ARC
        lists = {
            title: [Entry.of(viewer, each) for each in marks if trail.sort_of(each) == sort]
            for sort, title in HEADINGS.items()
        }
        return cls(
            nights=[Night.of(*each) for each in enumerate(evening.trail.evenings, 1)],
            arc=f"Arc {evening.trail.arcs + 1}: {'the reckoning is next' if left == 1 else f'{left} evenings to go'}.",
            lists={title: entries for title, entries in lists.items() if entries},
            ship=ShipSheet.of(evening.ship) if evening.ship else None,
            add=add,
            kinds=Picks.of(add, "kind", ["thread"]) if add else None,
        )


class ThreadChoice(Presenter):
    template = "trail/choice.html"
    form: str
    entries: list[Entry]
    fresh: Button
    arc_ends: bool
    # It has the phone to itself.
    alone: bool
    trail: TrailButton

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening, offer = viewer.view.evening, viewer.offer(threads.PickThread)
        if not offer or not threads.unpicked(evening):
            return None
        entries = [Entry.of(viewer, each) for each in evening.trail.threads[:THREADS_ON_SHOW]]
        fresh = Button(offer, "Something new", {"thread": threads.FRESH_TRAIL}, "minor")
        alone = viewer.view.cowboy is not None
        return cls(f"threads-{evening.number}", entries, fresh, evening.trail.arc_ends, alone, TrailButton())
