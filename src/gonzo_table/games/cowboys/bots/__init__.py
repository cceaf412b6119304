"""A casual cowboy, and a GM who runs the adventure as it is written."""

from gonzo_table.kit import Picker

from ..content import Content
from ..equipment import FEATURES
from ..rules import adventures, cowboys, endings, lobby, loops, ship, sidekick
from ..rules.base import Move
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
    if not bot.evening.ship:
        name = bot.picker.fresh(bot.content.cowboys.ship_names)
        return ship.NameShip(name, tuple(bot.picker.rng.sample(list(FEATURES), ship.FEATURES_EACH)))
    if bot.view.running:
        return adventures.BeginAdventure(_story(bot), adventures.any_variation(bot.picker))
    friend = sidekick.ready_made(bot)
    return sidekick.NameSidekick(friend.name, friend.ability, friend.quirk)


def _story(bot: Bot) -> str:
    """In the second edition, now and then a written one that this table has not played."""
    written = bot.content.second.adventures
    unheard = [key for key, adventure in written.items() if adventure.title not in bot.picker.heard]
    wanted = bot.evening.second_edition and unheard and bot.picker.chance(WRITTEN_CHANCE)
    return bot.picker.any(unheard) if wanted else "generated"
