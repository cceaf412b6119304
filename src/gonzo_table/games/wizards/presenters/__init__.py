"""What the screens show, in a browser or a terminal. Here, the one screen that each moment of play has."""

from gonzo_table.kit import Parts

from .. import phases
from ..rules.antagonist import PlaceTokens
from . import ending, fight, heroes, lobby, plotting, prizes, result, scenes, stakes, victories
from .base import Viewer


def moment(viewer: Viewer) -> Parts:
    chore = heroes.NewHero.of(viewer) or heroes.Transformation.of(viewer) or prizes.PrizeScreen.of(viewer)
    if isinstance(viewer.view.evening.phase, phases.Lobby):
        return [chore, lobby.LobbyPanel.of(viewer)]
    placing = plotting.PlacingScreen.of(viewer) if viewer.offer(PlaceTokens) else None
    return victories.screen(viewer) or chore or placing or _play(viewer)


def _play(viewer: Viewer) -> Parts:
    match phase := viewer.view.evening.phase:
        case phases.Lobby() | phases.Plotting():
            return plotting.screen(viewer)
        case phases.Lull():
            return scenes.breather(viewer)
        case phases.Turn():
            return scenes.turn(viewer, phase)
        case phases.Framing():
            return stakes.framing(viewer, phase)
        case phases.Challenged():
            return stakes.ChallengeScreen.of(viewer, phase)
        case phases.Risking():
            return stakes.RiskScreen.of(viewer, phase) or stakes.StakesScreen.of(viewer, phase)
        case phases.Exchange():
            return fight.ExchangeScreen.of(viewer, phase)
        case phases.Reckoning():
            return result.screen(viewer, phase)
        case phases.Meanwhile():
            return scenes.meanwhile(viewer)
        case phases.Curtain():
            return victories.curtain_call(viewer)
        case phases.Interval():
            return scenes.interval(viewer)
        case phases.Lineup():
            return ending.LineupScreen.of(viewer)
        case phases.FinalForm():
            return ending.LastStandScreen.of(viewer) or ending.FinalFormScreen.of(viewer)
        case phases.Verdict():
            return ending.verdict(viewer, phase)
        case phases.Ending():
            return ending.EpilogueScreen.of(viewer, phase) or ending.EndingScreen.of(viewer, phase)
