"""A bot's move in a scene that has no contest open."""

from .. import seating
from ..rules import adventures, campfire, checks, defeat, edge, endings, loops, modifiers, obstacles, proposals
from ..rules.base import Move
from ..scene import Obstacle
from . import fights
from .bot import Bot

# With more ticks than these a Loop is not needed, and with fewer it could lose the evening.
TICKS_WORTH_A_LOOP = range(2, 5)
FEWEST_TICKS_TO_CAMP = 4


def move(bot: Bot) -> Move:
    evening, scene, cowboy = bot.evening, bot.evening.scene, bot.view.cowboy
    if defeat.may_give_in(evening, bot.party, bot.seat):
        return defeat.GiveIn()
    if bot.view.running and (ideas := proposals.pending(evening, bot.party)):
        return checks.CallContest((ideas[0].seat,), ideas[0].ability, _difficulty_of_an_idea(bot))
    if cowboy and scene.activity and bot.may_spend_for_the_posse and _worth_a_loop(bot):
        return loops.Loop("tick", words=bot.say(loops.Loop.topic))
    if scene.fight:
        return fights.action(bot, cowboy) if cowboy else fights.enemies_turn(bot)
    if scene.obstacle:
        return best_approach(bot, scene.obstacle)
    if not adventures.more_to_come(evening):
        return endings.EndEvening("won" if seating.standing(evening, bot.party) else "lost")
    if not scene.steps_left and needs_camp(bot):
        return campfire.MakeCamp(bot.say(campfire.MakeCamp.topic), evening.leg)
    return adventures.RideOn(evening.leg)


def _difficulty_of_an_idea(bot: Bot) -> int:
    """A bot cannot judge one, so it calls them all hard, or at an obstacle what C29 says."""
    difficulty = obstacles.unjudged_difficulty(bot.evening) if bot.evening.scene.obstacle else 1
    return min(difficulty, len(modifiers.DIFFICULTIES) - 1)


def best_approach(bot: Bot, obstacle: Obstacle) -> obstacles.TryApproach:
    evening = bot.evening
    edges = [edge.odds_of(evening, obstacles.contest(evening, bot.seat, way)).edge for way in obstacle.approaches]
    return obstacles.TryApproach(edges.index(max(edges)), bot.say(obstacles.TryApproach.topic))


def _worth_a_loop(bot: Bot) -> bool:
    """Only on good odds, since the ticks are everyone's."""
    evening = bot.evening
    if evening.ticks not in TICKS_WORTH_A_LOOP or "tick" not in loops.gains(evening, bot.seat):
        return False
    return edge.odds_of(evening, loops.contest(evening, bot.seat, "tick")).edge > 0


def needs_camp(bot: Bot) -> bool:
    evening, here = bot.evening, seating.posse(bot.evening, bot.party)
    battered = 2 * sum(each.health for each in here) <= sum(each.full_health for each in here) + 1
    hurt = any(each.health < each.full_health for each in here)
    return battered and hurt and campfire.may_camp(evening) and (evening.ticks or 0) >= FEWEST_TICKS_TO_CAMP
