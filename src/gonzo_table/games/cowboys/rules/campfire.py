"""A campfire restores every cowboy and the ship, and costs time: C13."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Words, replace, require
from gonzo_table.kit.offers import offer, words

from .. import seating
from ..content import Content
from ..state import Evening
from ..view import View
from . import countdown, harm, scenes
from .base import Asker, Event, Move, Now, in_scene
from .telling import line


class MakeCamp(Move):
    topic = "campfire"
    words: Words = ""
    leg: int | None = None

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        scenes.require_leg(evening, self.leg)
        require(seating.may_lead(now.party, now.seat), "Ask the GM for a campfire.", "C13", code="forbidden")
        require(evening.scene.quiet, "There is no camping in the thick of it.", "C13")
        require(may_camp(evening), "A campfire cannot take the last of the Countdown.", "C13")
        health = {seat: cowboy.full_health for seat, cowboy in evening.cowboys.items() if not cowboy.dead}
        camped = Camped(self.words, health, evening.skimmer.full_hull)
        return [camped, *harm.catch_up(evening), *countdown.lose_ticks(evening, evening.ruleset.time.campfire)]


class Camped(Event):
    words: str
    # By seat, for those whom it mended.
    health: dict[int, int]
    hull: int

    def change(self, evening: Evening) -> Evening:
        evening = evening.with_each_cowboy(lambda each: replace(each, health=self.health.get(each.seat, each.health)))
        evening = evening.with_scene(replace(evening.scene, deaths=()))
        return replace(evening, ship=replace(evening.skimmer, hull=self.hull), leg=evening.leg + 1)

    def motif(self, before: Evening) -> str:
        return "camped"

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.worded(before, content), self.words, rule="C13")


def may_camp(evening: Evening) -> bool:
    return evening.scene.quiet and countdown.can_spare(evening, evening.ruleset.time.campfire)


def tip(evening: Evening) -> str:
    cost = countdown.cost(evening, evening.ruleset.time.campfire)
    return f"A campfire mends everyone and the ship{f', for {cost}' if cost else ''}."


def offers(asker: Asker) -> Iterator[Offer]:
    if may_camp(asker.evening) and seating.may_lead(asker.party, asker.seat):
        yield offer(MakeCamp, "Make camp", "C13", words("What happens round the fire?"), leg=asker.evening.leg)
