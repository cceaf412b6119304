"""A hero's own telling of their win."""

from gonzo_table.kit import Presenter

from ..phases import FinalForm
from ..rules.second import victories
from .base import Viewer
from .portraits import Portrait
from .questions import ask
from .scenery import Scenery
from .scenes import TellingScreen
from .upshot import UpshotCard


def screen(viewer: Viewer) -> Presenter | None:
    evening, hero, tell = viewer.view.evening, viewer.view.hero, viewer.offer(victories.TellVictory)
    victory = victories.untold(evening, viewer.seat)
    # Among friends the final form does not wait, and nobody should miss it.
    if not (tell and hero and victory) or (isinstance(evening.phase, FinalForm) and not viewer.my_move):
        return None
    question = ask("You beat ", victory.foe, "! How does it end?")
    scenery = Scenery.between_scenes(viewer, "W24", "", [Portrait.of_hero(hero)])
    form, upshot = f"victory-{evening.number}-{hero.seat}", UpshotCard.of(viewer)
    return TellingScreen(
        form, tell, question, "How does it end?", "That’s how it ends", "", upshot, scenery, viewer.typing, victory.aim
    )
