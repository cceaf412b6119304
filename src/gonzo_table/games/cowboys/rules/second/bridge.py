"""Jumping straight into the villain's own room, as Duke Starseed did: C39."""

from collections.abc import Iterable, Iterator, Sequence

from gonzo_table.kit import Line, Offer, Party, replace, require
from gonzo_table.kit.offers import offer

from ... import seating
from ...content import Content
from ...records import Modifier, Storming
from ...scene import Contest
from ...state import Cowboy, Evening
from ...view import View
from .. import adventures, countdown, edge, jumps, scenes
from ..base import Asker, CowboyMove, Event, Now, in_second_edition
from ..contests import ContestCalled
from ..defeat import SceneCutShort
from ..stakes import Stakes
from ..telling import line, premise_names, worded
from .planning import Replanned

FROM_SCENE = 3
INSIDE_THE_ROOM = 2


class StormTheBridge(CowboyMove):
    def decide(self, now: Now) -> list[Event]:
        evening = in_second_edition(now, "C39")
        why = "That can be tried once, in a quiet moment between the third scene and the finale."
        require(possible(evening, now.party), why, "C39")
        return [ContestCalled(contest(evening, now.party).call)]


def possible(evening: Evening, party: Party) -> bool:
    scene = evening.scene
    on_the_way = scene.planned and not scene.finale and evening.scenes_played >= FROM_SCENE
    return on_the_way and scene.quiet and not evening.lore.stormed and bool(seating.standing(evening, party))


def contest(evening: Evening, party: Party) -> Contest:
    return jumps.contest(evening, party, Storming(), INSIDE_THE_ROOM)


class StormingStakes(Stakes[Storming], purpose=Storming):
    rule = "C39"
    won_motif, lost_motif = "bridge_won", "bridge_lost"

    def aids(self) -> Iterable[Modifier]:
        return jumps.aids(self.evening)

    def won(self) -> Sequence[Event]:
        return [BridgeStormed(won=True)]

    def lost(self) -> Sequence[Event]:
        return [BridgeStormed(won=False), *countdown.lose_ticks(self.evening, self.evening.ruleset.ideas.bridge_missed)]

    def at_risk(self, side: int) -> str:
        return countdown.cost(self.evening, self.evening.ruleset.ideas.bridge_missed)

    def aim(self) -> str:
        return f"jump straight to {premise_names(self.evening)['tyrant']}"

    def call_motif(self) -> str:
        return "bridge_called"

    def result_names(self) -> dict[str, str]:
        return super().result_names() | premise_names(self.evening)

    def narrate_call(self, before: View, content: Content, words: str) -> Line:
        return line(worded(self.evening, content, self.call_motif(), **self.result_names()), rule="C39")


class BridgeStormed(Event):
    won: bool

    def change(self, evening: Evening) -> Evening:
        drop = self.won or evening.lore.has_the_drop
        return evening.with_lore(replace(evening.lore, stormed=True, has_the_drop=drop, on_the_bridge=self.won))


class BurstIn(Event):
    def change(self, evening: Evening) -> Evening:
        return evening.with_scene(replace(evening.scene, pressing=True))


def follow_up(now: Now) -> list[Event]:
    evening, plan = now.state.evening, now.state.plan
    if not evening.lore.on_the_bridge or not plan or not plan.ahead or not evening.scene.quiet:
        return []
    finale = plan.ahead[-1]
    began = adventures.opened(finale, evening.scene.era, last=True)
    return [SceneCutShort(), Replanned((finale,)), *scenes.move_on(evening, began), BurstIn()]


def tip(evening: Evening, party: Party) -> str:
    tried = contest(evening, party)
    cost = StormingStakes(evening, tried, Storming()).at_risk(0)
    return f"{edge.percent(evening, tried)} to skip to the finale, and open it with an ambush. A miss costs {cost}."


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    if possible(asker.evening, asker.party):
        yield offer(StormTheBridge, f"Jump straight to the villain: {tip(asker.evening, asker.party)}", "C39")
