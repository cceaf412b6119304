"""Taking cover, which lasts until a hit and steadies the next attack: C17."""

from collections.abc import Iterator, Sequence

from gonzo_table.kit import Line, Offer, Words, replace, require
from gonzo_table.kit.offers import offer

from ..content import Content
from ..records import Covering
from ..scene import Contest
from ..state import Cowboy, Evening
from ..view import View
from . import actions, harm, throws
from .actions import ActionReturned, ActionSpent, at_the_guns
from .base import HOW, Act, Asker, Event, Now
from .stakes import Stakes
from .telling import aside


class TakeCover(Act):
    topic = "cover"
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening, cowboy = now.state.evening, actions.stunt_actor(now)
        require(not at_the_guns(evening, cowboy), "There is nothing to duck behind at the guns.", "C25")
        return [
            ActionSpent(cowboy.seat, "action"),
            *throws.calling(now, contest(evening, cowboy).call, self.words, self.hand),
        ]


def contest(evening: Evening, cowboy: Cowboy) -> Contest:
    return Contest(evening.next_contest, cowboy.seat, Covering(), "stunts", evening.ruleset.modifiers["take_cover"])


class CoverStakes(Stakes[Covering], purpose=Covering):
    won_motif, lost_motif = "covered", "uncovered"

    def won(self) -> Sequence[Event]:
        return [CoverTaken(self.cowboy.seat, aloft=harm.can_fly(self.evening, self.cowboy), aimed=True)]

    def dropped(self) -> Sequence[Event]:
        return [ActionReturned(self.cowboy.seat, "action")]

    def aim(self) -> str:
        return "take cover"


class CoverTaken(Event):
    seat: int
    aloft: bool
    aimed: bool

    def change(self, evening: Evening) -> Evening:
        stance = evening.cowboys[self.seat].stance
        return evening.with_stance(self.seat, replace(stance, covered=True, aloft=self.aloft, aimed=self.aimed))

    def narrate(self, before: View, content: Content) -> Line | None:
        return aside(f"{before.name(self.seat)} was aloft, out of reach of fists.", "C17") if self.aloft else None


class AimSpent(Event):
    incidental = True
    seat: int
    still_aloft: bool

    def change(self, evening: Evening) -> Evening:
        stance = evening.cowboys[self.seat].stance
        return evening.with_stance(self.seat, replace(stance, aimed=False, aloft=self.still_aloft))


def after_attack(cowboy: Cowboy, attack: Contest) -> list[Event]:
    """Hit or miss, the aim is spent. A flyer has to come down to Brawl."""
    stance = cowboy.stance
    return [AimSpent(cowboy.seat, stance.aloft and attack.ability != "brawl")] if stance.aimed or stance.aloft else []


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    if not cowboy.stance.acted and not at_the_guns(asker.evening, cowboy):
        yield offer(TakeCover, "Take cover", "C17", HOW)
