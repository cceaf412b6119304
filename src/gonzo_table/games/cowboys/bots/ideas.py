"""A bot's own ideas (C35): what it makes of the props, its mutations and whatever a Loop has left."""

from .. import seating
from ..records import Idea, Means, Payoff
from ..rules import edge, modifiers, obstacles
from ..rules.second import gimmicks, idea_wording, ideas, payoffs, props
from ..rules.second.ideas import TryIdea
from ..scene import Foe
from ..sheet import ABILITIES, Ability
from ..state import Cowboy
from . import fights
from .bot import Bot

# How often it thinks of something, when nothing is pressing.
INSPIRATION = 0.6


def in_a_fight(bot: Bot, cowboy: Cowboy) -> TryIdea | None:
    evening, shot = bot.evening, fights.attack(bot, cowboy)
    if not shot or not ideas.has_a_go(evening, bot.party, cowboy):
        return None
    foe, to_hand = evening.fight.foes[shot.foe], _to_hand(bot, cowboy)
    stash = _stash(bot)
    fallen = [each for each in seating.posse(evening, bot.party) if each.down]
    if fallen and (stash or (not _in_hand(bot, "patch") and bot.picker.chance(INSPIRATION))):
        return _try(bot, cowboy, Idea("patch", stash or _last(to_hand), friend=fallen[0].seat))
    if to_hand and to_hand[0].kind == "weakness":
        tyrant = next(each for each in evening.fight.foes if each.kind == "villain")
        return _try(bot, cowboy, Idea("hurt", to_hand[0], tyrant.id))
    if stash and evening.fight.finale:
        return _try(bot, cowboy, Idea("hurt", stash, foe.id))
    if foe in payoffs.targets(evening, cowboy, "scare") and foe.health > 2 and not _in_hand(bot, "scare"):
        return _try(bot, cowboy, Idea("scare", _last(to_hand), foe.id))
    blocked = gimmicks.blunted(evening, foe, foe.health, "pistols") < gimmicks.blunted(
        evening, foe, foe.health, "pistols", True
    )
    if blocked or (to_hand and bot.picker.chance(INSPIRATION)):
        return _try(bot, cowboy, Idea("hurt", bot.picker.any(to_hand) if to_hand else None, foe.id))
    return None


def at_an_obstacle(bot: Bot, cowboy: Cowboy, plain: obstacles.TryApproach) -> TryIdea | None:
    evening, to_hand = bot.evening, _to_hand(bot, cowboy)
    if not ideas.has_a_go(evening, bot.party, cowboy):
        return None
    if evening.obstacle.trial and to_hand and to_hand[0].kind == "weakness":
        return _try(bot, cowboy, Idea("through", to_hand[0]))
    if evening.obstacle.trial and (stash := _stash(bot)):
        return _try(bot, cowboy, Idea("through", stash))
    usual = edge.odds_of(
        evening, obstacles.contest(evening, bot.seat, evening.obstacle.approaches[plain.approach])
    ).edge
    if not to_hand or usual > 1 or not bot.picker.chance(INSPIRATION):
        return None
    return _try(bot, cowboy, Idea("through", bot.picker.any(to_hand)))


def _to_hand(bot: Bot, cowboy: Cowboy) -> list[Means]:
    """It invents nothing, and leaves the posse's props to any people who might want them."""
    found = [each for each in props.to_hand(bot.evening, cowboy) if each != props.OWN]
    return [each for each in found if each.kind == "mutation" or bot.may_spend_for_the_posse]


def _last(to_hand: list[Means]) -> Means | None:
    return to_hand[-1] if to_hand and to_hand[-1].kind != "weakness" else None


def _stash(bot: Bot) -> Means | None:
    return next(iter(props.stashes(bot.evening)), None) if bot.may_spend_for_the_posse else None


def _in_hand(bot: Bot, payoff: Payoff) -> bool:
    """A friend is already seeing to it."""
    return any(isinstance(each.purpose, Idea) and each.purpose.payoff == payoff for each in bot.evening.scene.contests)


def _try(bot: Bot, cowboy: Cowboy, idea: Idea) -> TryIdea:
    evening = bot.evening
    foe = None if idea.foe is None else evening.fight.foes[idea.foe]

    def worth(ability: Ability) -> float:
        chance = float(modifiers.chance(edge.odds_of(evening, ideas.contest(evening, cowboy, idea, ability)).edge))
        return chance * (_levels(bot, cowboy, idea, foe, ability) if foe and idea.payoff == "hurt" else 1)

    topic = "idea_obstacle" if idea.payoff == "through" else f"idea_{idea.payoff}"
    # What a Loop left is told of as it is found.
    words = "" if idea.uses_a_stash else bot.say(topic, **idea_wording.blanks(evening, cowboy, idea))
    using = idea.means.key if idea.means else ideas.NOTHING
    return TryIdea(words, idea.payoff, max(ABILITIES, key=worth), using, idea.foe, idea.friend)


def _levels(bot: Bot, cowboy: Cowboy, idea: Idea, foe: Foe, ability: Ability) -> int:
    levels = payoffs.damage(bot.evening, cowboy, idea, foe)
    breaks_it = idea.means and idea.means.kind == "weakness"
    return levels if breaks_it else max(1, gimmicks.blunted(bot.evening, foe, levels, ability, by_idea=True))
