"""A casual cowboy, and a GM who runs the adventure as it is written."""

from gonzo_table.kit import Picker

from ..content import Content
from ..equipment import FEATURES
from ..rules import adventures, cowboys, endings, lobby, loops, ship, sidekick
from ..rules.base import Move
from ..rules.second import growing, threads
from ..scene import Scene
from ..state import Ending, Lobby, Prologue
from ..view import View
from . import contests, scenes, second
from .bot import Bot

WRITTEN_CHANCE = 0.4
STYLES = ("casual",)
# It has no ideas of its own, and only shoots.
LAB_STYLES = ("gunslinger",)


def suggest(view: View, content: Content, picker: Picker, style: str) -> Move:
    bot = Bot(view, content, picker)
    if bot.seat in view.party.players and cowboys.needs_one(view.evening, bot.seat):
        return next(cowboys.ready_made(bot), None) or cowboys.stranger(bot)
    match phase := view.evening.phase:
        case Lobby():
            return lobby.Start()
        case Prologue():
            return _prepare(bot)
        case Scene() if view.evening.second_edition:
            return second.move(bot, inventive=style not in LAB_STYLES)
        case Scene():
            return contests.move(bot) if phase.contests else scenes.move(bot)
        case Ending():
            if owed := view.evening.open_loops(bot.seat):
                return loops.CloseLoop(owed[0], loops.describe_closing(bot, owed[0]))
            return endings.TellEpilogue(endings.epilogue(bot))


def _prepare(bot: Bot) -> Move:
    evening, old = bot.evening, bot.evening.ship
    if bot.view.cowboy and bot.seat in evening.trail.spending:
        # It saves up for a rank, which is worth more than any cheap mutation.
        ranks = (
            each
            for each in growing.purchases(evening, bot.view.cowboy).values()
            if len(each.virtues) == len(bot.view.cowboy.build.virtues)
        )
        return next(ranks, growing.KeepPoints())
    if ship.has_room(evening):
        name, fitted = (old.name, old.features) if old else (bot.picker.fresh(bot.content.cowboys.ship_names), ())
        more = bot.picker.rng.sample(
            [each for each in FEATURES if each not in fitted], ship.berths(evening) - len(fitted)
        )
        return ship.NameShip(name, (*fitted, *more))
    if not bot.view.running and sidekick.wait(evening, bot.party):
        friend = sidekick.ready_made(bot)
        return sidekick.NameSidekick(friend.name, friend.ability, friend.quirk)
    if threads.unpicked(evening):
        return threads.PickThread(_thread(bot))
    return adventures.BeginAdventure(
        adventures.due(evening, bot.content) or _story(bot), adventures.any_variation(bot.picker)
    )


def _thread(bot: Bot) -> int:
    """One of the latest, unless the table has an adventure of its own waiting."""
    if adventures.due(bot.evening, bot.content) not in (None, "generated"):
        return threads.FRESH_TRAIL
    loose = bot.evening.trail.threads
    return bot.picker.any([each for each in loose if each.evening == loose[0].evening]).id


def _story(bot: Bot) -> str:
    """In the second edition, now and then a written one that this table has not played."""
    written = bot.content.built_in.adventures
    unheard = [key for key, adventure in written.items() if adventure.title not in bot.picker.heard]
    wanted = bot.evening.second_edition and unheard and bot.picker.chance(WRITTEN_CHANCE)
    return bot.picker.any(unheard) if wanted else "generated"
