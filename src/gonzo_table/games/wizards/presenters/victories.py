"""A hero's own telling of their win."""

from gonzo_table.kit import Presenter

from ..rules.second import curtain, victories
from .base import Viewer
from .portraits import Portrait
from .questions import ask
from .scenery import Scenery
from .scenes import TellingScreen, WatchingScreen
from .upshot import UpshotCard


def screen(viewer: Viewer) -> Presenter | None:
    evening, hero, tell = viewer.view.evening, viewer.view.hero, viewer.offer(victories.TellVictory)
    victory = victories.untold(evening, viewer.seat)
    if not (tell and hero and victory):
        return None
    if evening.showdown:
        question = ask("", victory.foe, " is down, for now! How do you get what you want?")
    else:
        question = ask("You beat ", victory.foe, "! How does it end?")
    scenery = Scenery.between_scenes(viewer, "W24", "", [Portrait.of_hero(hero)])
    form, upshot = f"victory-{evening.number}-{hero.seat}", UpshotCard.of(viewer)
    return TellingScreen(
        form, tell, question, "How does it end?", "That’s how it ends", "", upshot, scenery, viewer.typing, victory.aim
    )


def curtain_call(viewer: Viewer) -> Presenter:
    evening = viewer.view.evening
    heroes = [evening.heroes[seat] for seat in curtain.tellers(evening, viewer.view.party)]
    question = ask("How does it end for ", heroes[0].name, "?") if heroes else ask("And then…")
    scenery = Scenery.between_scenes(viewer, "W51", "", [Portrait.of_hero(hero) for hero in heroes])
    return WatchingScreen(f"curtain-{evening.conflicts}", question, "", UpshotCard.of(viewer), scenery)
