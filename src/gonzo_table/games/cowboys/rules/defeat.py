"""With every cowboy Down the posse is beaten: captured, or in the finale lost for good (C13)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, replace, require
from gonzo_table.kit.offers import offer

from .. import seating
from ..content import Content
from ..state import Cowboy, Evening
from ..view import View
from . import contests, countdown, harm, weapons
from .base import Asker, Event, Move, Now, Wait, in_scene
from .endings import EveningDecided
from .telling import line


class GiveIn(Move):
    """Take the beating, though an away seat's cowboy still stands."""

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        require(may_give_in(evening, now.party, now.seat), "The posse gives in only with everyone here Down.", "C13")
        return _beaten(evening)


class PosseBeaten(Event):
    def change(self, evening: Evening) -> Evening:
        return evening.without_activity()

    def narrate(self, before: View, content: Content) -> Line:
        told = "The posse woke up beaten and behind bars, and lost precious time getting loose."
        if before.evening.scene.finale:
            told = "Not one of the posse was left standing."
        return line(told, kind="beaten", rule="C13")


class SceneCutShort(Event):
    """The posse is somewhere else now, so the scene's tags and the rest of its steps are gone."""

    def change(self, evening: Evening) -> Evening:
        return evening.with_scene(replace(evening.scene, steps_left=0, tags=()))


def _beaten(evening: Evening) -> list[Event]:
    events = [*contests.drop_all(evening), *weapons.cool_down(evening), PosseBeaten(), SceneCutShort()]
    if evening.scene.finale:
        return [*events, EveningDecided("lost")]
    return [*events, *harm.get_up(evening), *countdown.lose_ticks(evening, evening.ruleset.time.beaten)]


def cost(evening: Evening) -> str:
    return "the evening" if evening.scene.finale else countdown.cost(evening, evening.ruleset.time.beaten)


def holding_out(evening: Evening, party: Party) -> list[Cowboy]:
    """With everyone here Down, the cowboys of away seats who are not. The table says whether that is a beating."""
    if not party.people or seating.standing(evening, party):
        return []
    return [cowboy for seat in party.players if (cowboy := evening.cowboys.get(seat)) and cowboy.standing]


def may_give_in(evening: Evening, party: Party, seat: int) -> bool:
    return seat in party.people and not evening.scene.contests and bool(holding_out(evening, party))


def offers(asker: Asker) -> Iterator[Offer]:
    if may_give_in(asker.evening, asker.party, asker.seat):
        yield offer(GiveIn, "Give in", "C13")


def follow_up(evening: Evening, party: Party) -> list[Event]:
    if seating.standing(evening, party) or not seating.posse(evening, party):
        return []
    return [] if holding_out(evening, party) else _beaten(evening)


def wait(evening: Evening, party: Party) -> Wait | None:
    return Wait([seating.leader(evening, party)], "send in a bot, or give in") if holding_out(evening, party) else None
