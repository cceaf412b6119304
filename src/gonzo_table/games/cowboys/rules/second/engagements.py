"""Who took on whom, which is all that the enemies' answer rests on: C33."""

from gonzo_table.kit import replace

from ...scene import Engagement
from ...state import Evening
from ..base import Event


class FoeTakenOn(Event):
    seat: int
    foe: int
    missed: bool

    def change(self, evening: Evening) -> Evening:
        engagements = (*evening.fight.engagements, Engagement(self.seat, self.foe, self.missed))
        return evening.with_activity(replace(evening.fight, engagements=engagements))
