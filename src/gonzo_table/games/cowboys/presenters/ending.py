"""The end of an evening: its verdict, its Loops to close and its epilogues."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value
from gonzo_table.kit.presenters import TakeHome, TrailButton

from ..adventure import Premise
from ..records import Outcome
from ..rules import countdown
from ..rules.campaign import NextAdventure
from ..rules.endings import TellEpilogue
from ..rules.loops import CloseLoop
from ..view import View
from .parts import Entry, Viewer, blank
from .portrait import Portrait
from .results import Result, Showdown
from .scenery import Scenery
from .sheets import loose_ends
from .timeline import Timeline

OUTCOMES: dict[Outcome, str] = {"won": "The day is saved!", "lost": "The day is lost"}


class LoopToClose(Presenter):
    template = "ending/loop.html"
    form: str
    offer: Offer
    promise: str
    # The cowboy who made it, if they have died since.
    late: str
    typing: bool


class LastWord(Presenter):
    template = "ending/last_word.html"
    form: str
    offer: Offer
    question: str
    hook: str
    typing: bool


def _owed(viewer: Viewer) -> LoopToClose | LastWord | None:
    evening, plan = viewer.view.evening, viewer.view.plan
    if offer := viewer.offer(CloseLoop):
        index = offer.fixed["stop"]
        loop = evening.timeline[index]
        late = loop.by if any(each.name == loop.by for each in evening.fallen) else ""
        return LoopToClose(f"close-{evening.number}-{index}", offer, loop.text, late, viewer.typing)
    if offer := viewer.offer(TellEpilogue):
        hook = plan.adventure.hook if plan else ""
        return LastWord(f"epilogue-{evening.number}", offer, blank(offer, "words").label, hook, viewer.typing)
    return None


class Told(Value):
    name: str
    portrait: Portrait | None
    words: str


def _epilogues(view: View) -> list[Told]:
    found = []
    for each in view.evening.ending.epilogues:
        if each.seat != view.party.gm and (cowboy := view.evening.cowboys.get(each.seat)):
            found.append(Told(cowboy.name, Portrait.of(cowboy.sheet), each.words))
        elif each.words:
            found.append(Told("Next time…", None, each.words))
    return found


class TheEnd(Presenter):
    template = "ending/the_end.html"
    number: int
    title: str
    won: bool
    scenery: Scenery
    showdown: Showdown | None
    premise: Premise | None
    clock: str
    owed: LoopToClose | LastWord | None
    epilogues: list[Told]
    fallen: list[Told]
    loose_ends: list[Entry]
    take_home: TakeHome | None
    timeline: Timeline
    next_adventure: Offer | None
    trail: TrailButton | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening, owed = viewer.view.evening, _owed(viewer)
        return cls(
            number=evening.number,
            title=OUTCOMES[evening.ending.outcome],
            won=evening.ending.outcome == "won",
            scenery=Scenery.of(viewer, "C28", [Portrait.of(each.sheet) for each in viewer.view.cowboys if owed]),
            showdown=Showdown.of(viewer, Result.of(viewer)),
            premise=evening.premise,
            clock=countdown.clock(evening.ticks or 0),
            owed=owed,
            epilogues=_epilogues(viewer.view),
            fallen=[Told(each.name, Portrait.of(each), "") for each in evening.fallen],
            loose_ends=loose_ends(evening),
            take_home=TakeHome.of(viewer) if evening.ending.over else None,
            timeline=Timeline.of(evening),
            next_adventure=viewer.offer(NextAdventure),
            trail=TrailButton() if evening.second_edition and evening.ending.over else None,
        )
