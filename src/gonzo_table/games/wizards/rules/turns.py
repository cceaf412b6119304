"""Who is fit to play, who plays the opposition (W19, W44), and whom the game is waiting for."""

from collections.abc import Sequence

from gonzo_table.games.wizards import state as s
from gonzo_table.games.wizards.state import HERO, TRANSFORMED, Conflict, Evening, Reckoning, State
from gonzo_table.kit import HOUSE, Party
from gonzo_table.kit.values import remembered


def ready(evening: Evening, party: Party, seat: int) -> bool:
    """At the table, with a hero who has placed their tokens and needs no rewriting."""
    hero = evening.heroes.get(seat)
    return hero is not None and hero.harm < TRANSFORMED and seat in evening.placed and seat in party.present


def needs_hero(evening: Evening, seat: int) -> bool:
    """W32, W42, W44: heroes are made and replaced until the Showdown, and then only for a conflict still owed."""
    hero = evening.heroes.get(seat)
    if (hero and not hero.destroyed) or isinstance(evening.phase, s.Verdict | s.Ending):
        return False
    if isinstance(evening.phase, Reckoning) and seat in evening.phase.conflict.seats:
        return False
    return evening.showdown is None or seat in evening.showdown.contenders


@remembered
def placers(evening: Evening, party: Party) -> Sequence[int]:
    """W4: one after another. W44: a late joiner waits for nobody."""
    if not evening.antagonist or evening.showdown or isinstance(evening.phase, s.Ending):
        return []
    due = [seat for seat in party.present if seat in evening.heroes and seat not in evening.placed]
    return due[:1] if isinstance(evening.phase, s.Plotting) else due


def prompted(evening: Evening, party: Party, outside: int | None, rota: int) -> int:
    """Anyone outside a conflict may play the opposition, but one is asked: a free person, in rotation, or a bot."""
    people = [seat for seat in party.people if seat != outside and ready(evening, party, seat)]
    able = people or [seat for seat in party.present if seat not in party.people and seat != outside] or [HOUSE]
    return able[rota % len(able)]


def plays(conflict: Conflict, side: int, seat: int | None) -> bool:
    owner = conflict.sides[side].seat
    return seat == owner if owner is not None else seat not in conflict.seats


def voters(exchange: s.Exchange, party: Party) -> list[int]:
    """W22: every other person present."""
    author = exchange.proposed.seat if exchange.proposed else None
    return [seat for seat in party.people if seat != author and seat not in exchange.agreed]


def owes_condition(reckoning: Reckoning) -> int | None:
    """W24, W33: the side, if any, that has yet to say its "yes, but"."""
    conflict = reckoning.conflict
    if conflict.winner is None or reckoning.condition:
        return None
    loser = 1 - conflict.winner
    return loser if abs(conflict.margin) == 1 or conflict.sides[loser].gonzo else None


def untold(evening: Evening, ending: s.Ending, party: Party) -> list[int]:
    told = [epilogue.seat for epilogue in ending.epilogues]
    return [seat for seat in party.present if seat in evening.heroes and seat not in told]


def waiting(state: State, party: Party) -> Sequence[int]:
    evening = state.evening
    if state.stage() == "over":
        return ()
    leads, busy = spotlight(evening, party), chores(evening, party)
    # Play goes on around a person who is writing. A bot takes no time, so its news comes before the next scene.
    bots = [seat for seat in busy if seat not in party.people]
    return list(dict.fromkeys([*bots, *leads, *busy])) if busy else leads


@remembered
def chores(evening: Evening, party: Party) -> Sequence[int]:
    return [*writers(evening, party), *placers(evening, party)]


@remembered
def writers(evening: Evening, party: Party) -> Sequence[int]:
    return [seat for seat in party.present if has_writing_to_do(evening, seat)]


def has_writing_to_do(evening: Evening, seat: int) -> bool:
    hero = evening.heroes.get(seat)
    if hero and hero.harm < TRANSFORMED:
        return False
    return bool(hero and hero.transforming) or needs_hero(evening, seat)


@remembered
def spotlight(evening: Evening, party: Party) -> Sequence[int]:
    """The seats that the phase itself is waiting for. Play goes on around anyone who is rewriting a hero."""
    match phase := evening.phase:
        case s.Exchange(proposed=None, conflict=conflict):
            if phase.sent_back and phase.sent_back.seat in party.present:
                return [phase.sent_back.seat]
            return [_voice(evening, party, conflict, phase.to_move, phase.beat // 2)]
        case s.Exchange():
            return voters(phase, party)
        case s.Risking():
            return [seat for seat in phase.conflict.seats if seat not in phase.sealed]
        case Reckoning():
            if (loser := owes_condition(phase)) is not None:
                return [_voice(evening, party, phase.conflict, loser, 0)]
            return [seat for seat in phase.conflict.seats if seat not in phase.accepted]
        case s.Turn() | s.Challenged():
            return [phase.seat]
        case s.Framing():
            return [prompted(evening, party, phase.scene.line[0].seat, evening.conflicts)]
        case s.Meanwhile() | s.Verdict():
            return [prompted(evening, party, None, evening.scheme)]
        case s.Lineup():
            # Bots go first, which leaves the last conflict to a person.
            able = contenders(evening, party)
            return [seat for seat in able if seat not in party.people][:1] or able
        case s.Ending():
            return untold(evening, phase, party)
        case s.Plotting() if not evening.antagonist:
            written = all(seat in evening.heroes for seat in party.present if seat not in party.people)
            return (party.people or party.present)[:1] if written else ()
        case s.Lobby() if party.host is not None:
            written = bool(party.present) and all(seat in evening.heroes for seat in party.present)
            return [party.host] if written else ()
        case _:
            return ()


def contenders(evening: Evening, party: Party) -> list[int]:
    return [seat for seat in (evening.showdown.contenders if evening.showdown else ()) if ready(evening, party, seat)]


def _voice(evening: Evening, party: Party, conflict: Conflict, side: int, rota: int) -> int:
    owner = conflict.sides[side].seat
    return owner if owner is not None else prompted(evening, party, conflict.sides[HERO].seat, conflict.id + rota)
