"""Wounds, being Down, getting up and dying: C13."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Words, replace, require
from gonzo_table.kit.offers import offer, words

from ..content import Content
from ..scene import Contest
from ..state import Cowboy, Evening
from ..view import View
from . import spotlight
from .base import Asker, CowboyMove, Event, Now, in_scene
from .telling import levels_lost, line


class Wounded(Event):
    seat: int
    levels: int
    health: int
    cover_lost: bool = False
    suit_holed: bool = False

    @property
    def harm(self) -> int:
        return self.levels

    def change(self, evening: Evening) -> Evening:
        cowboy = evening.cowboys[self.seat]
        stance = replace(cowboy.stance, covered=False, aloft=False) if self.cover_lost else cowboy.stance
        holed = cowboy.suit_holed or self.suit_holed
        return evening.with_cowboy(replace(cowboy, health=self.health, stance=stance, suit_holed=holed))

    def motif(self, before: Evening) -> str:
        return "harmless" if not self.levels else "down" if not self.health else ""

    def narrate(self, before: View, content: Content) -> Line | None:
        name = before.name(self.seat)
        if not self.levels:
            return line(self.worded(before, content, name=name), rule="V25")
        if not self.health:
            return line(self.worded(before, content, me=name), kind="down", rule="C13")
        return levels_lost(before.evening, name, self.levels, self.health, "C13")


def wounded(cowboy: Cowboy, levels: int) -> Wounded:
    return Wounded(cowboy.seat, levels, max(0, cowboy.health - levels))


def wound(cowboy: Cowboy, levels: int) -> list[Event]:
    """From anything but a weapon, whose hit is worth telling of even when it does no harm."""
    return [wounded(cowboy, levels)] if levels else []


def can_fly(evening: Evening, cowboy: Cowboy) -> bool:
    return bool(cowboy.build.copies("wings")) and "vacuum" not in evening.scene.tags


def mishap(evening: Evening, loser: int, contest: Contest, levels: int) -> list[Event]:
    """What losing a hazardous contest costs (C20)."""
    cowboy = evening.cowboys[loser]
    return [spotlight.shown(cowboy, "wings")] if glides(evening, loser, contest) else wound(cowboy, levels)


def glides(evening: Evening, seat: int, contest: Contest) -> bool:
    """A fall is nothing to somebody who can fly."""
    return not {"fall", "gap"}.isdisjoint(contest.tags) and can_fly(evening, evening.cowboys[seat])


class Recovered(Event):
    seat: int
    health: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_cowboy(replace(evening.cowboys[self.seat], health=self.health))

    def motif(self, before: Evening) -> str:
        return "recovered"

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.worded(before, content, me=before.name(self.seat)), rule="C13")


def get_up(evening: Evening) -> list[Event]:
    health = evening.ruleset.cowboy.health_after_down
    up = [Recovered(each.seat, min(health, each.full_health)) for each in evening.cowboys.values() if each.down]
    return [*up, *catch_up(evening)]


class CaughtUp(Event):
    seat: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_cowboy(replace(evening.cowboys[self.seat], on_the_way=False))

    def narrate(self, before: View, content: Content) -> Line:
        return line(f"{before.name(self.seat)} caught up with the posse.", rule="C13")


def catch_up(evening: Evening) -> list[Event]:
    """Whoever replaces a dead cowboy is out for as long as that cowboy would have been Down."""
    return [CaughtUp(each.seat) for each in evening.cowboys.values() if each.on_the_way]


class Die(CowboyMove):
    topic = "last_words"
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        require(in_scene(now).cowboys[now.seat].down, "Only a cowboy who is Down can die.", "C13")
        return [CowboyDied(now.seat, self.words)]


class CowboyDied(Event):
    seat: int
    words: str

    def change(self, evening: Evening) -> Evening:
        cowboy = evening.cowboys[self.seat]
        scene = replace(evening.scene, deaths=(*evening.scene.deaths, self.seat))
        evening = evening.with_cowboy(replace(cowboy, dead=True))
        return replace(evening, phase=scene, fallen=(*evening.fallen, cowboy.sheet))

    def narrate(self, before: View, content: Content) -> Line:
        return line(f"{before.name(self.seat)} died with their boots on.", self.words, kind="death", rule="C13")


def tip(evening: Evening) -> str:
    """For a cowboy who is Down."""
    sidekick = ", and run the sidekick" if evening.sidekick else ""
    until = (
        "You are out of the showdown, but" if evening.scene.finale else "You will be up again next scene. Until then"
    )
    return f"{until} you can still Loop{sidekick}."


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    if cowboy.down:
        yield offer(Die, "Let your cowboy die", "C13", words("Any last words?"))
