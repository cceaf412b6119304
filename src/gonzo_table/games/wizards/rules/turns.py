"""Whose turn it is to frame a scene (W36)."""

from gonzo_table.kit import Party, replace, require

from ..phases import CHASES, Lull, Plotting, Turn
from ..state import Evening
from . import antagonist, heroes, scheme
from .base import Event, Now, Wait
from .roles import ready


class TurnBegan(Event):
    seat: int
    new_round: bool

    def change(self, evening: Evening) -> Evening:
        if self.new_round:
            evening = evening.with_turns_back(evening.had_turn)
        return replace(evening, phase=Turn(self.seat))


class TurnLapsed(Event):
    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Lull())


def require_turn(now: Now) -> None:
    require(now.state.evening.phase == Turn(now.seat), "It is not your turn to frame a scene.", "W36")


def follow_up(evening: Evening, party: Party) -> list[Event]:
    match phase := evening.phase:
        case Turn() if scheme.race_is_over(evening) or not ready(evening, party, phase.seat):
            return [TurnLapsed()]
        case Lull() if not scheme.race_is_over(evening):
            return _next_turn(evening, party)
        case Plotting() if plot_is_laid(evening, party):
            return _next_turn(evening, party)
    return []


def plot_is_laid(evening: Evening, party: Party) -> bool:
    somebody_ready = any(ready(evening, party, seat) for seat in party.present)
    return somebody_ready and heroes.bots_have_heroes(evening, party) and not antagonist.placers(evening, party)


def has_scene(evening: Evening, party: Party, seat: int) -> bool:
    """W45: the first act has one for each hero."""
    return ready(evening, party, seat) and not (evening.act == CHASES and seat in evening.chased)


def _next_turn(evening: Evening, party: Party) -> list[Event]:
    able = [seat for seat in party.present if has_scene(evening, party, seat)]
    if not able:
        return []
    seat = min(able, key=evening.had_turn.count)
    return [TurnBegan(seat, new_round=seat in evening.had_turn)]


def waits(evening: Evening, party: Party) -> Wait | None:
    return Wait([evening.phase.seat], "choose a scene") if isinstance(evening.phase, Turn) else None
