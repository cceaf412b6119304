"""Points after an evening, which everyone spends or keeps before the next: C42."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, replace, require
from gonzo_table.kit.offers import offer
from gonzo_table.kit.values import without

from ... import seating, virtues
from ...content import Content
from ...sheet import ABILITIES, Taken
from ...state import Cowboy, Evening
from ...view import View
from .. import cowboys
from ..base import Asker, CowboyMove, Event, Now, Wait
from ..telling import aside

SPOTLIGHT_POINTS = 1


def in_the_spotlight(evening: Evening) -> tuple[int, ...]:
    """The seats whose tie came on stage, or who made a Loop."""
    played = {each.tie for each in evening.met} | {stop.seat for stop in evening.timeline if stop.kind == "loop"}
    return tuple(seat for seat in evening.cowboys if seat in played)


def undecided(evening: Evening, party: Party) -> list[int]:
    return [each.seat for each in seating.posse(evening, party) if each.seat in evening.trail.spending]


def purchases(evening: Evening, cowboy: Cowboy) -> dict[str, cowboys.WriteCowboy]:
    """By what is gained: a rank in each ability, the best first, and then each mutation that needs no choosing."""
    sheet, build = cowboy.sheet, cowboy.build
    builds = {
        f"{each.title()} {build.abilities[each] + 1}": replace(
            build, abilities=build.abilities | {each: build.abilities[each] + 1}
        )
        for each in sorted(ABILITIES, key=lambda each: -build.abilities[each])
    }
    for key, virtue in virtues.VIRTUES.items():
        if not virtue.choice and not build.copies(key) and virtues.cost(key, evening.ruleset) > 0:
            builds[virtue.name] = replace(build, virtues=(*build.virtues, Taken(key)))
    sheets = {gain: replace(sheet, build=each) for gain, each in builds.items()}
    return {
        gain: cowboys.WriteCowboy.of(each)
        for gain, each in sheets.items()
        if not cowboys.appraise(evening, each).faults
    }


class KeepPoints(CowboyMove):
    def decide(self, now: Now) -> list[Event]:
        require(now.seat in now.state.evening.trail.spending, "You have no points waiting.", "C42", code="too_late")
        return [PointsKept(now.seat)]


class PointsKept(Event):
    seat: int

    def change(self, evening: Evening) -> Evening:
        return replace(evening, trail=replace(evening.trail, spending=without(evening.trail.spending, self.seat)))

    def narrate(self, before: View, content: Content) -> Line:
        return aside(f"{before.name(self.seat)} is saving up.", "C42")


def offers(asker: Asker) -> Iterator[Offer]:
    if asker.cowboy and asker.seat in asker.evening.trail.spending:
        yield offer(KeepPoints, "Keep your points for later", "C42")


def wait(evening: Evening, party: Party) -> Wait | None:
    return Wait(seats, "spend or keep points") if (seats := undecided(evening, party)) else None
