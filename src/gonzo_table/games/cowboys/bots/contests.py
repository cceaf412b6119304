"""A bot's say in a contest: its throw, and what it does about a loss."""

from ..records import Attacking, Attempt, Idea
from ..rules import contests, luck, results, showboat, sidekick, throws
from ..rules.base import Move
from ..rules.stakes import stakes
from ..scene import Contest
from .bot import Bot

# It gives up any more than this to Showboat.
EDGE_KEPT = 1


def move(bot: Bot) -> Move:
    evening, party = bot.evening, bot.party
    contest = next(each for each in contests.up_next(evening) if bot.seat in throws.owing(evening, party, each))
    if contest.winner is not None:
        return after_losing(bot, contest)
    if bot.seat == contest.seat and contest.unthrown:
        if evening.scene.finale and _may_call_the_sidekick(bot, contest):
            return sidekick.CallSidekick(contest.id)
        attacking = isinstance(contest.purpose, Attacking) and not contest.showboat
        if attacking and (spare := showboat.most(evening, contest) - EDGE_KEPT) > 0:
            return showboat.Showboat(contest.id, spare)
    return throws.Throw(contest.id, contest.throw, bot.picker.any(throws.HANDS))


def _may_call_the_sidekick(bot: Bot, contest: Contest) -> bool:
    return bot.may_spend_for_the_posse and sidekick.can_step_in(bot.evening, bot.party, contest)


def after_losing(bot: Bot, contest: Contest) -> Move:
    evening, cowboy = bot.evening, bot.evening.cowboys[bot.seat]
    if _may_call_the_sidekick(bot, contest):
        return sidekick.CallSidekick(contest.id)
    fatal = stakes(evening, contest).hit_coming() >= cowboy.health
    decisive = evening.scene.finale and isinstance(contest.purpose, Attacking | Attempt | Idea)
    return luck.UseLuck(contest.id) if cowboy.luck and (fatal or decisive) else results.AcceptResult(contest.id)
