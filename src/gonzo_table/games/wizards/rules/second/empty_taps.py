"""Nobody is asked for a move that decides nothing (W51)."""

from gonzo_table.kit import Party

from ...phases import Exchange, Reckoning
from ...state import Evening
from .. import advantages, exchange, result
from ..base import Event
from . import gifts, prizes


def spent(evening: Evening, phase: Exchange, side: int) -> bool:
    """It has nothing of its own left. The Antagonist's token, for interfering, is not its own."""
    conflict = phase.conflict
    exploits = advantages.may_exploit(evening, conflict, side)
    return not (exploits or evening.fighter(conflict, side).free or prizes.in_hand(evening, conflict, side))


def follow_up(evening: Evening, party: Party) -> list[Event]:
    match phase := evening.phase:
        case Exchange() if exchange.in_motion(phase) and spent(evening, phase, phase.to_move):
            last_chance = phase.passes > 0 or spent(evening, phase, 1 - phase.to_move)
            if last_chance and gifts.hoped_for(evening, party, phase):
                return []
            return [exchange.Passed(phase.to_move, False, exchange.left_open(phase, by_person=False), spent=True)]
        # With a friend next in line there would be no moment to show it, so then it is waited for.
        case Reckoning() if result.owes_condition(phase) is None and not phase.conflict.scene.line:
            waited_for = result.yet_to_accept(phase)
            if not any(result.harm_due(phase, seat) for seat in waited_for):
                return [result.ResultAccepted(seat) for seat in waited_for]
    return []
