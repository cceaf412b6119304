"""What a choice would mean, in a sentence. People get these, and never a best move."""

from .phases import HERO, Conflict, Reckoning
from .rules import harm
from .rules.ending import got_want
from .rules.result import harm_due
from .state import Evening


class Forecast:
    def __init__(self, evening: Evening, seat: int | None) -> None:
        self.evening = evening
        self.seat = seat

    fate = staticmethod(harm.fate)
    if_hurt = staticmethod(harm.if_hurt)

    def harm(self, phase: Reckoning, side: int) -> int:
        return harm_due(phase, phase.conflict.seats[side])

    def got_want(self, seat: int) -> bool:
        return got_want(self.evening, seat)

    def stopping_now(self, conflict: Conflict) -> str:
        """From this seat's side if it has a hero in the conflict, and otherwise from the hero's."""
        mine = self.seat in conflict.seats
        index = conflict.side_of(self.seat) if mine else HERO
        side, other = conflict.sides[index], conflict.sides[1 - index]
        name = self.evening.fighter(conflict, index).name
        who, whom, s = ("you", "you", "") if mine else (name, name, "s")
        lead = side.threat - other.threat
        if lead == 0:
            return f"Stop now and it is a draw: nobody gets their way, and {who} mark{s} one box."
        if lead > 0:
            catch = f"the loser may hurt {whom} for {side.risk}" if lead == 1 or other.gonzo else "a total win"
            return f"Stop now and {who} win{s} by {lead}: {catch}."
        harm = f"take{s} {side.risk if other.hurts else 'no'} harm"
        solace = f" and get{s} a “yes, but”" if lead == -1 or side.gonzo else ""
        return f"Stop now and {who} lose{s} by {-lead}{',' if solace else ' and'} {harm}{solace}."
