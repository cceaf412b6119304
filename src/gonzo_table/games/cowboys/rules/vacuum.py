"""Doing without air: C21."""

from collections.abc import Iterator, Sequence
from itertools import count

from gonzo_table.kit import Line, Offer, Party, replace, require
from gonzo_table.kit.offers import offer

from .. import seating
from ..content import Content
from ..records import Call, Exposure
from ..state import Cowboy, Evening
from ..tagging import EXPOSURE
from ..view import View
from . import harm, spotlight
from .base import Asker, Event, GmMove, Now, in_scene
from .contests import ContestCalled
from .stakes import Stakes, health_at_risk
from .telling import aside, line


class PassRound(GmMove):
    """Outside a fight, for time spent in a vacuum."""

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        require("vacuum" in evening.scene.tags, "Rounds are counted only in a fight or a vacuum.", "C21")
        require(evening.scene.quiet, "Finish what is happening first.", "C21")
        return one_round(evening, now.party)


class ExposureCounted(Event):
    seat: int
    rounds: int | None

    def change(self, evening: Evening) -> Evening:
        return evening.with_cowboy(replace(evening.cowboys[self.seat], exposed=self.rounds))

    def motif(self, before: Evening) -> str:
        return "choking" if self.rounds == 1 and not adapted(before.cowboys[self.seat]) else ""

    def narrate(self, before: View, content: Content) -> Line | None:
        choking = self.worded(before, content, me=before.name(self.seat))
        return line(choking, rule="C21") if choking else None


class AirRestored(Event):
    def change(self, evening: Evening) -> Evening:
        return evening.with_each_cowboy(lambda cowboy: replace(cowboy, suit_holed=False, exposed=None))


def fresh_air(evening: Evening) -> list[Event]:
    """Between scenes, suits are patched and everyone catches their breath."""
    needed = any(cowboy.suit_holed or cowboy.exposed is not None for cowboy in evening.cowboys.values())
    return [AirRestored()] if needed else []


class ExposureStakes(Stakes[Exposure], purpose=Exposure):
    won_motif, lost_motif = "exposed", "winded"
    outlasts_a_fight = True
    passive = True

    def tags(self, given: frozenset[str]) -> frozenset[str]:
        return given | {EXPOSURE}

    def lost(self) -> Sequence[Event]:
        return harm.wound(self.cowboy, self.evening.ruleset.hazards.vacuum)

    def at_risk(self, side: int) -> str:
        return health_at_risk(self.evening.ruleset.hazards.vacuum)

    def moot(self, party: Party) -> bool:
        return "vacuum" not in self.evening.scene.tags or super().moot(party)

    def aim(self) -> str:
        return "do without air"

    def narrate_call(self, before: View, content: Content, words: str) -> Line:
        return aside(self.tried(), "C6")


def adapted(cowboy: Cowboy) -> bool:
    return bool(cowboy.build.copies("vacuum_adaptation"))


def _exposed(evening: Evening, cowboy: Cowboy) -> bool:
    tags = evening.scene.tags
    return "vacuum" in tags and cowboy.standing and ("suits" not in tags or cowboy.suit_holed)


def _contest(id: int, cowboy: Cowboy, minutes: int) -> Event:
    return ContestCalled(Call(id, cowboy.seat, Exposure(), "survival", minutes))


def one_round(evening: Evening, party: Party) -> list[Event]:
    hazards, ids = evening.ruleset.hazards, count(evening.next_contest)
    events: list[Event] = []
    for cowboy in seating.posse(evening, party):
        if _exposed(evening, cowboy):
            rounds = (cowboy.exposed or 0) + 1
            events.append(ExposureCounted(cowboy.seat, rounds))
            if not adapted(cowboy):
                events += harm.wound(cowboy, hazards.vacuum)
            elif rounds % hazards.rounds_per_minute == 0:
                events.append(_contest(next(ids), cowboy, rounds // hazards.rounds_per_minute))
    return events


def offers(asker: Asker) -> Iterator[Offer]:
    if "vacuum" in asker.evening.scene.tags:
        yield offer(PassRound, "Let a round of vacuum pass", "C21")


def follow_up(evening: Evening, party: Party) -> list[Event]:
    """The count stops for anyone who has air again, and begins with a contest for the adapted."""
    airless = "vacuum" in evening.scene.tags or any(each.exposed is not None for each in evening.cowboys.values())
    if not airless or not seating.standing(evening, party):
        return []
    for cowboy in seating.posse(evening, party):
        exposed = _exposed(evening, cowboy)
        if cowboy.exposed is not None and not exposed:
            return [ExposureCounted(cowboy.seat, None)]
        if cowboy.exposed is None and exposed and adapted(cowboy):
            shown = spotlight.shown(cowboy, "vacuum_adaptation")
            return [ExposureCounted(cowboy.seat, 0), shown, _contest(evening.next_contest, cowboy, 0)]
    return []
