"""An act does not end, nor the final form begin, while somebody is telling how their scene came out (W51)."""

from gonzo_table.kit import Party, replace

from ...phases import Curtain, Lull
from ...state import Evening
from ..base import Event
from . import acts, final_form, prizes, victories


class CurtainHeld(Event):
    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Curtain())


class CurtainFell(Event):
    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Lull())


def tellers(evening: Evening, party: Party) -> list[int]:
    return [
        seat
        for seat in party.present
        if prizes.owed(evening, seat) or (seat in party.people and victories.untold(evening, seat))
    ]


def follow_up(evening: Evening, party: Party) -> list[Event]:
    if isinstance(evening.phase, Curtain):
        return [] if tellers(evening, party) else [CurtainFell()]
    closing = evening.phase == Lull() and (acts.next_act(evening, party) or final_form.is_next(evening, party))
    return [CurtainHeld()] if closing and tellers(evening, party) else []
