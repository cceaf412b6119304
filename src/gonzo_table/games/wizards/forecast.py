"""What a choice would mean, in a sentence. People get these, and never a best move."""

from gonzo_table.games.wizards.rules.result import harm_due
from gonzo_table.games.wizards.rules.showdown import got_want
from gonzo_table.games.wizards.rules.turns import plays
from gonzo_table.games.wizards.state import DESTROYED, HARM_TRACK, HERO, Conflict, Evening, Hero, Reckoning


def fate(hero: Hero, harm: int) -> str:
    """W26: the last box marked decides."""
    return HARM_TRACK[min(hero.harm + harm, DESTROYED) - 1] if harm else "unhurt"


class Forecast:
    def __init__(self, evening: Evening, seat: int | None) -> None:
        self.evening = evening
        self.seat = seat

    fate = staticmethod(fate)

    def if_hurt(self, hero: Hero, harm: int) -> str:
        worst, spared = fate(hero, harm), fate(hero, harm - 1)
        return f"{worst}, even with Collateral" if worst == spared else f"{worst}, or {spared} with Collateral"

    def harm(self, phase: Reckoning, side: int) -> int:
        return harm_due(phase.conflict, side, phase.condition)

    def got_want(self, seat: int) -> bool:
        return got_want(self.evening, seat)

    def plays(self, conflict: Conflict, side: int) -> bool:
        return plays(conflict, side, self.seat)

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
