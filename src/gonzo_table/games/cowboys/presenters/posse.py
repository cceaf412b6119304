"""The posse in a row under the picture: how each is faring, and how far each has got in this round."""

from typing import Self

from rich.cells import cell_len

from gonzo_table.kit import Presenter, Value

from ..records import OURS
from ..state import Cowboy
from .parts import Meter, Viewer
from .portrait import Portrait

# A player's name is shown if it is no wider than this, and the row no longer than that.
WIDEST_NAME = 9
MOST_NAMED = 4


class Mugshot(Value):
    name: str
    player: str
    mine: bool
    portrait: Portrait
    health: Meter
    # A sign for the corner of the portrait, what it means, and how it looks.
    mark: tuple[str, str, str] | None

    @classmethod
    def of(cls, viewer: Viewer, cowboy: Cowboy, named: bool) -> Self:
        mine = cowboy.seat == viewer.seat
        player = "You" if mine else viewer.seats[cowboy.seat].name
        shown = player if named and cell_len(player) <= WIDEST_NAME else ""
        return cls(cowboy.name, shown, mine, Portrait.of(cowboy.sheet), Meter.health(cowboy), _mark(viewer, cowboy))


def _mark(viewer: Viewer, cowboy: Cowboy) -> tuple[str, str, str] | None:
    scene = viewer.view.evening.scene
    voted = scene.crossroads and cowboy.seat in scene.crossroads.votes
    if not cowboy.standing:
        return ("Down", "is Down", "lost") if cowboy.down else ("…", "is on the way", "")
    if voted or any(each.seat == cowboy.seat and OURS in each.sealed for each in scene.contests):
        return "✓", "has chosen", ""
    if cowboy.boost:
        return f"+{cowboy.boost}", f"is on a roll, with +{cowboy.boost} on the next throw", "won"
    return ("▲", "is in cover", "won") if cowboy.stance.covered else None


class Posse(Presenter):
    template = "play/posse.html"
    riders: list[Mugshot]
    hull: Meter | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening, living = viewer.view.evening, [each for each in viewer.view.cowboys if not each.dead]
        hull = Meter.hull(evening.skimmer, "hull") if evening.scene.fight and evening.fight.in_space else None
        named = len(living) + bool(hull) <= MOST_NAMED
        return cls([Mugshot.of(viewer, each, named) for each in living], hull)
