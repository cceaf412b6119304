"""Obstacles, which the posse always gets through: C29."""

from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys.adventure import Approach
from gonzo_table.games.cowboys.rules import harm, time_travel, turns
from gonzo_table.games.cowboys.sheet import ABILITIES, Ability
from gonzo_table.games.cowboys.state import Attempt, Contest, Evening, Obstacle
from gonzo_table.kit import Party, Refusal, require


def improvise(evening: Evening, party: Party, move: m.SetObstacle) -> list[e.Event]:
    """With no approaches given, any ability will do at the GM's one figure."""
    require(evening.scene.quiet, "Finish what is happening first.", "C29")
    anyhow = tuple(Approach(f"Use {each.title()}", each, move.difficulty, move.dangerous) for each in ABILITIES)
    return [e.ObstacleSet(Obstacle(move.text, move.approaches or anyhow, ""))]


def something_else(evening: Evening, obstacle: Obstacle, ability: Ability) -> Approach:
    difficulty = max(each.difficulty for each in obstacle.approaches) + evening.ruleset.modifiers["something_else"]
    return Approach(f"Something else, with {ability.title()}", ability, difficulty)


def contest_for(evening: Evening, seat: int, approach: Approach) -> Contest:
    purpose = Attempt(approach.label, approach.dangerous)
    return Contest(evening.contests + 1, seat, purpose, approach.ability, approach.difficulty, approach.tags)


def may_attempt(evening: Evening, party: Party, seat: int) -> bool:
    obstacle = evening.scene.activity
    return isinstance(obstacle, Obstacle) and seat not in obstacle.tried and turns.is_standing(evening, party, seat)


def attempt(evening: Evening, party: Party, seat: int, move: m.TryApproach | m.TrySomethingElse) -> list[e.Event]:
    obstacle = evening.scene.activity
    if not isinstance(obstacle, Obstacle) or not may_attempt(evening, party, seat):
        raise Refusal("illegal", "Each cowboy on their feet gets one approach to an obstacle.", "C29")
    if isinstance(move, m.TrySomethingElse):
        approach = something_else(evening, obstacle, move.ability)
    else:
        require(0 <= move.approach < len(obstacle.approaches), "There is no such approach.", "C29", field="approach")
        approach = obstacle.approaches[move.approach]
    return [e.ContestCalled(contest_for(evening, seat, approach), move.words)]


def follow_up(evening: Evening, party: Party, obstacle: Obstacle) -> list[e.Event]:
    if any(cowboy.seat not in obstacle.tried for cowboy in turns.standing(evening, party)):
        return []
    return [e.ObstaclePassed(), *time_travel.lose_ticks(evening, obstacle.slow), *harm.round_of_vacuum(evening, party)]
