"""What the screens show, in a browser or a terminal. Here, the panels that make up each moment of play."""

from gonzo_table.kit import Parts

from .. import phases
from . import ending, fight, heroes, lobby, plotting, result, scenes, stakes
from .base import Viewer


def moment(viewer: Viewer) -> Parts:
    chore = heroes.NewHero.of(viewer) or heroes.Transformation.of(viewer) or plotting.TokenPlacing.of(viewer)
    return [chore, _play(viewer)]


def _play(viewer: Viewer) -> Parts:
    match phase := viewer.view.evening.phase:
        case phases.Lobby():
            return lobby.LobbyPanel.of(viewer)
        case phases.Plotting():
            return plotting.panels(viewer)
        case phases.Lull():
            return scenes.Breather()
        case phases.Turn():
            return scenes.turn(viewer, phase)
        case phases.Framing():
            return stakes.framing(viewer, phase)
        case phases.Challenged():
            return stakes.ChallengePanel.of(viewer, phase)
        case phases.Risking():
            return stakes.risking(viewer, phase)
        case phases.Exchange():
            return fight.ExchangePanel.of(viewer)
        case phases.Reckoning():
            return result.ReckoningPanel.of(viewer, phase)
        case phases.Meanwhile():
            return scenes.MeanwhilePanel.of(viewer)
        case phases.Lineup():
            return ending.LineupPanel.of(viewer)
        case phases.Verdict():
            return ending.VerdictPanel.of(viewer, phase)
        case phases.Ending():
            return ending.EndingPanel.of(viewer, phase)
