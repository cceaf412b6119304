"""Applause: W33 and W34."""

from gonzo_table.games.wizards import events as e
from gonzo_table.games.wizards import moves as m
from gonzo_table.games.wizards.state import Conflict, Evening, Exchange, Reckoning, Side
from gonzo_table.kit import Party, Refusal, require


def on_show(evening: Evening) -> Conflict | None:
    """The conflict that can be applauded: from its first blow until a hero accepts the result."""
    match evening.phase:
        case Exchange(conflict=conflict) | Reckoning(conflict=conflict, accepted=()):
            return conflict
    return None


def may_applaud(evening: Evening, party: Party, seat: int | None, side: Side) -> bool:
    if side.gonzo or seat not in party.people or seat in side.applause:
        return False
    return seat != side.author or (party.people == (seat,) and not evening.self_applauded)


def applaud(evening: Evening, party: Party, seat: int, move: m.Applaud) -> list[e.Event]:
    conflict = on_show(evening)
    if not conflict or conflict.id != move.conflict:
        raise Refusal("too_late", "The moment for applause has passed.", "W34")
    require(move.side in (0, 1), "A conflict has two sides, 0 and 1.", "W6", field="side")
    side = conflict.sides[move.side]
    require(not side.gonzo, "That side has already gone Gonzo.", "W34", code="too_late")
    require(may_applaud(evening, party, seat, side), "It takes other people's applause, once each.", "W34")
    applauded = e.Applauded(seat, move.side, own=seat == side.author)
    return [applauded, e.GonzoEarned(move.side)] if applauded.own else [applauded]


def follow_up(evening: Evening, party: Party) -> list[e.Event]:
    """Applause is counted after every move, since it can also become half when somebody leaves."""
    conflict = on_show(evening)
    sides = conflict.sides if conflict else ()
    return [e.GonzoEarned(index) for index, side in enumerate(sides) if not side.gonzo and _admired(party, side)]


def _admired(party: Party, side: Side) -> bool:
    clapping = [person in side.applause for person in party.people if person != side.author]
    return any(clapping) and 2 * sum(clapping) >= len(clapping)
