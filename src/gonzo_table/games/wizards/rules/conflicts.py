"""What every conflict has (W6): a beginning, and an end, even if that is to be called off (W36)."""

from typing import TypeVar

from gonzo_table.kit import Line, Party, Refusal, replace

from ..content import Content
from ..phases import Challenged, Conflict, Enemy, Exchange, Lull, Risking, Scene, Side
from ..state import Evening, State
from ..view import View
from .base import Event
from .roles import fit, ready

P = TypeVar("P", Risking, Exchange)


class ConflictEnded(Event):
    was_scene: bool

    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=_lull_after(evening.conflict), scenes=evening.scenes + self.was_scene)


class ConflictAbandoned(Event):
    """A hero left before the risks were taken, or the host made them unfit. It counts for nothing."""

    turns_back: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(super().apply(state), sealed_risks={})

    def change(self, evening: Evening) -> Evening:
        lull = Lull() if isinstance(evening.phase, Challenged) else _lull_after(evening.conflict)
        return replace(evening.with_turns_back(self.turns_back) if self.turns_back else evening, phase=lull)

    def narrate(self, before: View, content: Content) -> Line:
        return Line("With a hero gone from it, the conflict was called off.", kind="aside")


def begun(evening: Evening, scene: Scene, sides: tuple[Side, Side], enemy: Enemy | None) -> Evening:
    conflict = Conflict(evening.conflicts + 1, scene, sides, enemy)
    return replace(evening, phase=Risking(conflict), conflicts=conflict.id, upshot=None)


def _lull_after(conflict: Conflict) -> Lull:
    return Lull(conflict.scene if conflict.scene.line else None)


def require_phase(evening: Evening, kind: type[P], conflict: int, rule: str) -> P:
    """A move names the conflict that it answers, so that a late one is refused."""
    phase = evening.phase
    if not isinstance(phase, kind) or phase.conflict.id != conflict:
        raise Refusal("too_late", "The conflict is not at that point.", rule)
    return phase


def name_of(evening: Evening, side: int) -> str:
    return evening.fighter(evening.conflict, side).name


def follow_up(evening: Evening, party: Party) -> list[Event]:
    phase = evening.phase
    if isinstance(phase, Challenged):
        seats = (phase.challenger.seat, phase.seat)
        if not all(seat is not None and ready(evening, party, seat) for seat in seats):
            return [ConflictAbandoned(turns_back=())]
    elif isinstance(phase, Exchange | Risking):
        conflict = phase.conflict
        for seat in conflict.seats:
            # Once the risks are taken, going away is no way out of a loss.
            if not (fit(evening, seat) if isinstance(phase, Exchange) else ready(evening, party, seat)):
                # A conflict between heroes used no turn.
                return [ConflictAbandoned(turns_back=conflict.seats if conflict.enemy else ())]
    return []
