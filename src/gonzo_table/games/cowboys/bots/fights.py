"""A bot's turn in a fight, on either side."""

from ..equipment import WEAPONS
from ..rules import actions, attacks, cover, defence, handling, lasso, scenes, ship_fights, weapons
from ..rules.base import Move
from ..rules.second import gimmicks
from ..rules.second.answering import STALEMATE
from ..scene import Foe
from ..sheet import Weapon
from ..state import Cowboy
from .bot import Bot

STUNT_CHANCE = 0.1


def enemies_turn(bot: Bot) -> Move:
    fight = bot.evening.fight
    if fight.round > STALEMATE and not fight.finale:
        return scenes.CallOff()
    return defence.EnemiesAct(fight.round, words=defence.describe(bot))


def action(bot: Bot, cowboy: Cowboy) -> Move:
    if weapons.too_hot(bot.evening, cowboy) and not actions.at_the_guns(bot.evening, cowboy):
        return handling.Handle("vent", words=bot.say("vent"))
    if not cowboy.stance.acted and (move := _board(bot, cowboy) or _stunt(bot, cowboy)):
        return move
    return attack(bot, cowboy) or actions.HoldFire()


def _board(bot: Bot, cowboy: Cowboy) -> Move | None:
    if not (ships := ship_fights.boardable(bot.evening, cowboy)):
        return None
    brawler = _punch(bot, cowboy, "unarmed") > _punch(bot, cowboy, "lazon") + 1
    if not attacks.targets(bot.evening, cowboy) or (brawler and actions.at_the_guns(bot.evening, cowboy)):
        return ship_fights.Board(ships[0].id, ship_fights.describe_boarding(bot, ships[0]))
    return None


def _stunt(bot: Bot, cowboy: Cowboy) -> Move | None:
    """Now and then, for variety, when little is at stake."""
    fight = bot.evening.fight
    if fight.in_space or fight.finale or not bot.picker.chance(STUNT_CHANCE) or not cowboy.build.abilities["stunts"]:
        return None
    if loose := [foe for foe in lasso.targets(bot.evening, cowboy) if not foe.misses_next]:
        return lasso.Lasso(loose[-1].id, words=lasso.describe(bot, loose[-1]))
    return None if cowboy.stance.covered else cover.TakeCover(bot.say(cover.TakeCover.topic))


def attack(bot: Bot, cowboy: Cowboy) -> attacks.Attack | None:
    def appeal(shot: tuple[Foe, Weapon]) -> tuple[int, ...]:
        foe, weapon = shot
        can_hurt = not foe.build.copies("invulnerability", WEAPONS[weapon].type)
        can_hurt &= gimmicks.blunted(bot.evening, foe, 1, WEAPONS[weapon].ability) > 0
        return (
            can_hurt,
            foe.extras if bot.evening.fight.holds else foe.kind == "villain",
            foe.kind != "device",
            -foe.health,
            _punch(bot, cowboy, weapon),
        )

    ready = weapons.ready(bot.evening, cowboy)
    if not (shots := [(foe, weapon) for foe in attacks.targets(bot.evening, cowboy) for weapon in ready]):
        return None
    foe, weapon = max(shots, key=appeal)
    return attacks.Attack(foe.id, weapon, attacks.describe(bot, cowboy, foe, weapon))


def _punch(bot: Bot, cowboy: Cowboy, weapon: Weapon) -> int:
    """A rough measure of how good a cowboy is with a weapon."""
    build = cowboy.build
    bare = 2 * build.copies("martial_artist") + build.copies("claws") if weapon == "unarmed" else 0
    return 2 * build.abilities[WEAPONS[weapon].ability] + bot.evening.ruleset.damage[weapon] + bare
