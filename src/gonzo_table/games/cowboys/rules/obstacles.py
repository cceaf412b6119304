"""Obstacles, which the posse always gets through: C29."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from gonzo_table.kit import Line, Offer, Party, Text, Words, replace, require
from gonzo_table.kit.offers import choice, flag, offer, text

from .. import seating
from ..adventure import Approach, Difficulty, Trial
from ..content import Content
from ..records import Attempt, Modifier, Way
from ..scene import Contest, Obstacle
from ..sheet import ABILITIES, Ability
from ..state import Evening
from ..view import View
from . import countdown, edge, harm, modifiers, throws, vacuum, weapons
from .base import ABILITY, HOW, Act, Asker, CowboyMove, Event, GmMove, Ideas, Now, Wait, in_scene
from .contests import ContestCalled
from .goes import ApproachReturned, ApproachSpent, ApproachWorked
from .modifiers import DIFFICULTY
from .stakes import Stakes, health_at_risk
from .telling import line, said, worded
from .voice import Draft


class SetObstacle(GmMove):
    text: Text
    difficulty: Difficulty = 1
    dangerous: bool = False
    approaches: Annotated[tuple[Approach, ...], Meta(max_length=5)] = ()

    def decide(self, now: Now) -> list[Event]:
        require(in_scene(now).scene.quiet, "Finish what is happening first.", "C29")
        # With no approaches given, any ability will do at the GM's one figure.
        anyhow = tuple(Way("", ability, self.difficulty, self.dangerous) for ability in ABILITIES)
        return [ObstacleSet(self.text, ways(self.approaches) or anyhow, through="")]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return draft.scenery([each.text for each in draft.content.adventures.obstacles])


def ways(approaches: Sequence[Approach]) -> tuple[Way, ...]:
    return tuple(Way(each.label, each.ability, each.difficulty, each.dangerous, each.tags) for each in approaches)


def label(given: str, ability: Ability, something_else: bool = False) -> str:
    return given or (f"Something else, with {ability.title()}" if something_else else f"Use {ability.title()}")


class ObstacleSet(Event):
    text: str
    approaches: tuple[Way, ...]
    through: str
    trial: Trial | None = None
    again: tuple[str, ...] = ()

    def change(self, evening: Evening) -> Evening:
        obstacle = Obstacle(self.text, self.approaches, self.through, trial=self.trial, again=self.again)
        return evening.with_new_activity(obstacle)

    def motif(self, before: Evening) -> str:
        return "obstacle"

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.worded(before, content), self.text, rule="C29")


class TryApproach(Act):
    topic = "approach"
    approach: int
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = _facing_it(now)
        approaches = evening.obstacle.approaches
        require(0 <= self.approach < len(approaches), "There is no such approach.", "C29", field="approach")
        call = contest(evening, now.seat, approaches[self.approach]).call
        return [ApproachSpent(now.seat), *throws.calling(now, call, self.words, self.hand)]


class TrySomethingElse(CowboyMove):
    topic = "approach"
    ability: Ability
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        call = something_else(_facing_it(now), now.seat, self.ability).call
        return [ApproachSpent(now.seat), ContestCalled(call, self.words)]


def _facing_it(now: Now) -> Evening:
    evening = in_scene(now)
    why = "Each cowboy on their feet gets one approach to an obstacle."
    require(now.seat in yet_to_try(evening, now.party), why, "C29")
    return evening


def yet_to_try(evening: Evening, party: Party) -> list[int]:
    if not (obstacle := evening.scene.obstacle):
        return []
    return [cowboy.seat for cowboy in seating.standing(evening, party) if cowboy.seat not in obstacle.tried]


def contest(evening: Evening, seat: int, way: Way) -> Contest:
    return Contest(evening.next_contest, seat, Attempt(way.label, way.dangerous), way.ability, way.difficulty, way.tags)


def something_else(evening: Evening, seat: int, ability: Ability) -> Contest:
    purpose = Attempt("", dangerous=False, something_else=True)
    return Contest(evening.next_contest, seat, purpose, ability, unjudged_difficulty(evening))


def unjudged_difficulty(evening: Evening) -> int:
    """Of a cowboy's own idea, when no person has ruled on it."""
    return max(way.difficulty for way in evening.obstacle.approaches) + evening.ruleset.modifiers["something_else"]


def danger(evening: Evening, dangerous: bool) -> int:
    return evening.ruleset.hazards.dangerous_approach if dangerous else 0


def circumstances(evening: Evening) -> Iterator[Modifier]:
    """Whatever counts for any way past the obstacle in hand: C35 and C37."""
    obstacle, finales = evening.obstacle, evening.ruleset.finales
    yield from modifiers.own_ground(evening)
    if obstacle.trial and evening.premise:
        gimmick = finales.gimmick * (not evening.lore.gimmick_broken)
        lines = {"foe": finales.trial * (obstacle.trial != "race") + evening.renown, "gimmick": gimmick}
        yield from (Modifier(key, -dc, "dc", name=evening.premise.tyrant) for key, dc in lines.items() if dc)
    if obstacle.trial == "loop" and obstacle.round > 1:
        yield Modifier("seen_it", obstacle.round - 1)


class AttemptStakes(Stakes[Attempt], purpose=Attempt):
    won_motif, lost_motif = "managed", "fumbled"

    def aids(self) -> Iterable[Modifier]:
        return circumstances(self.evening)

    def won(self) -> Sequence[Event]:
        return [ApproachWorked(self.cowboy.seat)]

    def lost(self) -> Sequence[Event]:
        return harm.mishap(self.evening, self.cowboy.seat, self.contest, danger(self.evening, self.purpose.dangerous))

    def at_risk(self, side: int) -> str:
        spared = harm.glides(self.evening, self.cowboy.seat, self.contest)
        return "" if spared else health_at_risk(danger(self.evening, self.purpose.dangerous))

    def dropped(self) -> Sequence[Event]:
        return [ApproachReturned(self.cowboy.seat)]

    def aim(self) -> str:
        return "get through"

    def call_motif(self) -> str:
        latest = (*self.evening.scene.results, *self.evening.scene.contests * self.evening.second_edition)[-1:]
        again = any(each.purpose == self.purpose and each.ability == self.contest.ability for each in latest)
        return "same_plan" if again else "plan"

    def narrate_call(self, before: View, content: Content, words: str) -> Line:
        lead = said(before, self.cowboy.seat, f"{self.cowboy.name} stepped up.", words, "C29")
        plan = label(self.purpose.label, self.contest.ability, self.purpose.something_else).rstrip(".")
        return replace(lead, text=f"{lead.text} {worded(self.evening, content, self.call_motif(), plan=plan)}")


class ObstaclePassed(Event):
    slow: bool

    def change(self, evening: Evening) -> Evening:
        return evening.without_activity()

    def motif(self, before: Evening) -> str:
        return "scraped_through" if self.slow else "through"

    def narrate(self, before: View, content: Content) -> Line:
        obstacle = before.evening.obstacle
        return line(
            self.worded(before, content), obstacle.through, kind="fact" if obstacle.trial else "beat", rule="C29"
        )


def tip(evening: Evening) -> str:
    cost = countdown.cost(evening, evening.ruleset.time.slow_obstacle)
    slow = f" If fewer than half of you succeed, it costs {cost}." if cost else ""
    return f"You will get through either way.{slow}"


def danger_tip(evening: Evening) -> str:
    return f"Dangerous: failing it costs {evening.ruleset.hazards.dangerous_approach} health"


def offers(asker: Asker) -> Iterator[Offer]:
    if asker.cowboy and asker.seat in yet_to_try(asker.evening, asker.party):
        approaches = enumerate(_with_odds(asker, way) for way in asker.evening.obstacle.approaches)
        yield offer(TryApproach, "Pick an approach", "C29", choice("approach", "Which?", approaches), HOW)
        if not asker.evening.second_edition:
            yield offer(TrySomethingElse, "Something else: pick an ability", "C29", ABILITY, HOW)


def _with_odds(asker: Asker, way: Way) -> str:
    chance = edge.percent(asker.evening, contest(asker.evening, asker.seat, way))
    return f"{label(way.label, way.ability)} ({way.ability.title()}, {chance}{', dangerous' * way.dangerous})"


def gm_offers(asker: Asker) -> Iterator[Offer]:
    blanks = text("text", "What is in the way?"), DIFFICULTY, flag("dangerous", "Dangerous")
    yield offer(SetObstacle, "Set an obstacle", "C29", *blanks)


def all_tried(evening: Evening, party: Party) -> Obstacle | None:
    if evening.scene.contests or yet_to_try(evening, party) or not seating.standing(evening, party):
        return None
    return evening.scene.obstacle


def follow_up(evening: Evening, party: Party) -> list[Event]:
    if not (obstacle := all_tried(evening, party)) or obstacle.trial:
        return []
    slow = 2 * len(obstacle.succeeded) < len(obstacle.tried)
    return [
        *weapons.cool_down(evening),
        ObstaclePassed(slow),
        *countdown.lose_ticks(evening, evening.ruleset.time.slow_obstacle if slow else 0),
        *vacuum.one_round(evening, party),
    ]


def wait(evening: Evening, party: Party) -> Wait | None:
    return Wait(yet_to_try(evening, party), "pick an approach") if evening.scene.obstacle else None
