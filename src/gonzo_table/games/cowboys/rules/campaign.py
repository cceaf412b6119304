"""The points that an evening earns, and going on to the next adventure: C31 and C42."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, replace, require
from gonzo_table.kit.adjusting import HIGHEST
from gonzo_table.kit.offers import offer
from gonzo_table.kit.seats import listed

from .. import names, virtues
from ..content import Content
from ..sheet import Weapon
from ..state import Cowboy, Evening, Prologue, State
from ..view import View
from . import cowboys, endings, weapons
from .base import Asker, Event, GmOrHostMove, Now
from .second import growing, trail
from .telling import aside, line


class EveningEnded(Event):
    points: int
    # By seat, all that each cowboy has now earned.
    earned: dict[int, int]
    # The seats that got more, for their tie or their Loop.
    spotlit: tuple[int, ...] = ()

    def change(self, evening: Evening) -> Evening:
        return replace(evening.with_each_cowboy(self._paid), phase=replace(evening.ending, over=True))

    def _paid(self, cowboy: Cowboy) -> Cowboy:
        return replace(cowboy, sheet=replace(cowboy.sheet, earned=self.earned[cowboy.seat]))

    def narrate(self, before: View, content: Content) -> Line | None:
        told = [f"Each cowboy earned {names.counted(self.points, 'virtue point')}."] * bool(self.points)
        told += [f"A tie or a Loop earned {listed(map(before.name, self.spotlit))} one more."] * bool(self.spotlit)
        return aside(" ".join(told), "C42" if self.spotlit else "C31") if told else None


class NextAdventure(GmOrHostMove):
    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(evening.status == "over", "The next adventure comes after the epilogues.", "C31")
        living = [cowboy for cowboy in evening.cowboys.values() if not cowboy.dead]
        health = {cowboy.seat: cowboy.full_health for cowboy in living}
        luck = {cowboy.seat: virtues.total(cowboy.build, "luck") for cowboy in living}
        held = {cowboy.seat: weapons.first_held(cowboy.sheet) for cowboy in living}
        rich = (each.seat for each in living if cowboys.appraise(evening, each.sheet).points_left > 0)
        spending = tuple(rich) if evening.second_edition else ()
        return [CampaignContinued(health, luck, evening.skimmer.full_hull, paradox=0, held=held, spending=spending)]


class CampaignContinued(Event):
    """What the next evening begins with. The cowboys who ride on are those that have a `health`."""

    health: dict[int, int]
    luck: dict[int, int]
    hull: int
    paradox: int
    # Any seat left out holds what it held.
    held: dict[int, tuple[Weapon, ...]] = {}
    # The seats that must spend or keep their points before the adventure begins.
    spending: tuple[int, ...] = ()

    def change(self, evening: Evening) -> Evening:
        cowboys = {
            seat: Cowboy(
                seat, old.sheet, self.health[seat], old.full_health, self.held.get(seat, old.held), self.luck[seat]
            )
            for seat, old in evening.cowboys.items()
            if seat in self.health
        }
        return Evening(
            phase=Prologue(),
            number=evening.number + 1,
            ruleset=evening.ruleset,
            flaw_limit=evening.flaw_limit,
            cowboys=cowboys,
            queue=tuple(cowboys),
            ship=replace(evening.skimmer, hull=self.hull),
            sidekick=evening.sidekick,
            paradox=self.paradox,
            buried=(*evening.buried, *evening.fallen),
            contests=evening.contests,
            edition=evening.edition,
            throwing_on=evening.throwing_on,
            trail=replace(evening.trail, spending=self.spending),
        )

    def apply(self, state: State) -> State:
        return replace(super().apply(state), plan=None)

    def narrate(self, before: View, content: Content) -> Line:
        return line(f"Part {before.evening.number + 1}: back in the saddle.", kind="chapter", rule="C31")


def offers(asker: Asker) -> Iterator[Offer]:
    if asker.evening.status == "over":
        yield offer(NextAdventure, "On to the next adventure", "C31")


def follow_up(evening: Evening, party: Party) -> list[Event]:
    if evening.ending.over or not party.present or endings.untold(evening, party):
        return []
    points = evening.ruleset.cowboy.points_per_evening
    spotlit = growing.in_the_spotlight(evening) if evening.second_edition else ()
    gained = {seat: points + growing.SPOTLIGHT_POINTS * (seat in spotlit) for seat in evening.cowboys}
    earned = {seat: min(HIGHEST, cowboy.sheet.earned + gained[seat]) for seat, cowboy in evening.cowboys.items()}
    ended = EveningEnded(points, earned, spotlit)
    return [trail.blazed(evening, party), ended] if evening.second_edition else [ended]
