"""What only a ship fight has: boarding and crashes (C25)."""

from collections.abc import Iterator, Sequence

from gonzo_table.kit import Line, Offer, Party, Words, replace
from gonzo_table.kit.offers import offer

from .. import names, seating
from ..content import Content
from ..records import Boarding
from ..scene import Contest, Foe
from ..state import Cowboy, Evening
from ..view import View
from . import actions, contests, countdown, fights, throws
from .actions import ActionReturned, ActionSpent
from .base import HOW, Act, Asker, Event, Ideas, Now
from .stakes import FoeStakes
from .telling import line
from .voice import Draft, Voice


class Board(Act):
    foe: int
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening, cowboy = now.state.evening, actions.stunt_actor(now)
        actions.require_foe(self.foe, boardable(evening, cowboy), "That is no ship to board.", "C25")
        call = boarding(evening, cowboy, self.foe).call
        return [ActionSpent(cowboy.seat, "action"), *throws.calling(now, call, self.words, self.hand)]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return {"words": describe_boarding(draft, draft.foe)} if draft.foe else {}


def boardable(evening: Evening, cowboy: Cowboy) -> list[Foe]:
    return [foe for foe in evening.fight.standing if foe.kind == "ship" and foe.id != cowboy.stance.boarded]


def boarding(evening: Evening, cowboy: Cowboy, foe: int) -> Contest:
    return Contest(evening.next_contest, cowboy.seat, Boarding(foe), "stunts", tags=("jump",))


def describe_boarding(voice: Voice, ship: Foe) -> str:
    return voice.say("board", foe=names.called(ship))


class BoardingStakes(FoeStakes[Boarding], purpose=Boarding):
    lost_motif = "fell_short"
    offensive = True

    def won(self) -> Sequence[Event]:
        return [Boarded(self.cowboy.seat, self.foe.id)]

    def dropped(self) -> Sequence[Event]:
        return [ActionReturned(self.cowboy.seat, "action")]

    def aim(self) -> str:
        return f"board {names.called(self.foe)}"


class Boarded(Event):
    seat: int
    foe: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_stance(self.seat, replace(evening.cowboys[self.seat].stance, boarded=self.foe))

    def motif(self, before: Evening) -> str:
        return "boarded"

    def narrate(self, before: View, content: Content) -> Line:
        ship = names.called(before.evening.fight.foes[self.foe])
        return line(self.worded(before, content, me=before.name(self.seat), foe=ship), rule="C25")


class ShipCrashed(Event):
    hull: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_ship(replace(evening.skimmer, hull=self.hull))

    def narrate(self, before: View, content: Content) -> Line:
        told = f"{before.evening.skimmer.name} came down in a long furrow, and limped on only after much hammering."
        return line(told, kind="crash", rule="C25")


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    if not cowboy.stance.acted and (ships := boardable(asker.evening, cowboy)):
        yield offer(Board, "Board", "C25", actions.whom(ships), HOW)


def follow_up(evening: Evening, party: Party) -> list[Event]:
    if evening.skimmer.hull or not seating.standing(evening, party):
        return []
    fight = evening.scene.fight
    ended = [*contests.drop_all(evening), *fights.end(evening, won=False)] if fight and fight.in_space else []
    hull = min(evening.ruleset.posse.hull_after_crash, evening.skimmer.full_hull)
    return [ShipCrashed(hull), *ended, *countdown.lose_ticks(evening, evening.ruleset.time.crash)]
