"""What a seat can do now."""

from gonzo_table.kit import Parts

from ..scene import Scene
from ..state import Ending, Lobby, Prologue
from . import builder, desk, ending, lobby, play, prologue
from .parts import Viewer


def moment(viewer: Viewer) -> Parts:
    arriving, in_lobby = lobby.WhoRidesIn.of(viewer), isinstance(viewer.view.evening.phase, Lobby)
    return [arriving, builder.Spending.of(viewer), _phase(viewer) if in_lobby or not arriving else None]


def _phase(viewer: Viewer) -> Parts:
    match viewer.view.evening.phase:
        case Lobby():
            return lobby.Lobby.of(viewer)
        case Prologue():
            return prologue.prologue(viewer)
        case Scene():
            return desk.Desk.of(viewer) if viewer.view.running and not viewer.me.away else play.PlayScreen.of(viewer)
        case Ending():
            return ending.TheEnd.of(viewer)
