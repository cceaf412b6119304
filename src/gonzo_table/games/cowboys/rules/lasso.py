"""Roping a foe, who loses their next action or their weapon: C17."""

from collections.abc import Iterator, Sequence

from gonzo_table.kit import Line, Offer, Words, replace
from gonzo_table.kit.offers import flag, offer
from gonzo_table.kit.seats import listed

from .. import names
from ..content import Content
from ..records import Roping
from ..scene import Contest, Foe
from ..state import Cowboy, Evening
from ..view import View
from . import actions, throws
from .actions import ActionReturned, ActionSpent, at_the_guns
from .base import HOW, Act, Asker, Event, Ideas, Now
from .stakes import FoeStakes
from .telling import line
from .voice import Draft, Voice


class Lasso(Act):
    foe: int
    disarm: bool = False
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening, cowboy = now.state.evening, actions.stunt_actor(now)
        why = "That cannot be roped: not two rounds running, and no ship without an Electromagnetic Lasso."
        actions.require_foe(self.foe, targets(evening, cowboy), why, "C17")
        call = contest(evening, cowboy, self.foe, self.disarm).call
        return [ActionSpent(cowboy.seat, "action"), *throws.calling(now, call, self.words, self.hand)]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return {"words": describe(draft, draft.foe)} if draft.foe else {}


def targets(evening: Evening, cowboy: Cowboy) -> list[Foe]:
    fight = evening.fight
    if fight.in_space and not (at_the_guns(evening, cowboy) and "electromagnetic_lasso" in evening.skimmer.features):
        return []
    return [foe for foe in fight.fighters if foe.health and foe.lassoed_in != fight.round - 1]


def contest(evening: Evening, cowboy: Cowboy, foe: int, disarm: bool) -> Contest:
    return Contest(evening.next_contest, cowboy.seat, Roping(foe, disarm), "stunts")


class RopingStakes(FoeStakes[Roping], purpose=Roping):
    lost_motif = "rope_missed"
    offensive = True

    def won(self) -> Sequence[Event]:
        both, disarm = self.contest.showboat > 0, self.purpose.disarm
        tied, disarmed = both or not disarm, both or disarm
        return [FoeLassoed(self.foe.id, tied, disarmed, vents_after=tied and not disarmed and self.foe.overheated)]

    def benefits(self) -> int:
        """The first goes on both tying and disarming."""
        return max(0, self.contest.showboat - 1)

    def dropped(self) -> Sequence[Event]:
        return [ActionReturned(self.cowboy.seat, "action")]

    def aim(self) -> str:
        return f"{'disarm' if self.purpose.disarm else 'rope'} {names.called(self.foe)}"


class FoeLassoed(Event):
    foe: int
    tied: bool
    disarmed: bool
    # Its gun is hot, and it cannot vent while it is tied.
    vents_after: bool = False

    def change(self, evening: Evening) -> Evening:
        foe = evening.fight.foes[self.foe]
        foe = replace(foe, misses_next=foe.misses_next or self.tied, lassoed_in=evening.fight.round)
        foe = replace(foe, vents_after=self.vents_after)
        return evening.with_foe(replace(foe, weapon="unarmed", overheated=False) if self.disarmed else foe)

    def motif(self, before: Evening) -> str:
        return "lassoed"

    def narrate(self, before: View, content: Content) -> Line:
        left = listed(["trussed like a turkey"] * self.tied + ["empty-handed"] * self.disarmed)
        foe = names.called(before.evening.fight.foes[self.foe])
        return line(self.worded(before, content, foe=foe, left=left), rule="C17")


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    if not cowboy.stance.acted and (foes := targets(asker.evening, cowboy)):
        yield offer(Lasso, "Lasso or tackle", "C17", actions.whom(foes), flag("disarm", "Go for the weapon"), HOW)


def describe(voice: Voice, foe: Foe) -> str:
    return voice.say("lasso", foe=names.called(foe))
