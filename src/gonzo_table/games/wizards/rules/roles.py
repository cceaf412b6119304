"""Who is fit to play, and who plays the opposition (W19, W44). Many chapters ask."""

from gonzo_table.kit import HOUSE, Party

from ..phases import HERO, Conflict
from ..state import TRANSFORMED, Evening


def fit(evening: Evening, seat: int) -> bool:
    """With a hero who has placed their tokens and needs no rewriting."""
    hero = evening.heroes.get(seat)
    return hero is not None and hero.harm < TRANSFORMED and seat in evening.placed


def ready(evening: Evening, party: Party, seat: int) -> bool:
    return seat in party.present and fit(evening, seat)


def must_transform(evening: Evening, seat: int) -> bool:
    hero = evening.heroes.get(seat)
    return hero is not None and hero.transforming and not done_for_tonight(evening, seat)


def done_for_tonight(evening: Evening, seat: int) -> bool:
    """W52: a hero with no conflict to come sees the evening out, and any rewriting waits for a sequel."""
    over = seat not in evening.showdown.contenders if evening.showdown else evening.scheme_succeeded
    return evening.second_edition and over


def _free(evening: Evening, seat: int) -> bool:
    """With nothing to write. Whoever has no conflict to come in the Showdown needs no hero (W42)."""
    if done_for_tonight(evening, seat) or (evening.showdown and seat not in evening.showdown.contenders):
        return not must_transform(evening, seat)
    return fit(evening, seat) and not evening.heroes[seat].prize_owed


def only_bots_oppose(party: Party, seat: int) -> bool:
    return party.people == (seat,)


def plays(conflict: Conflict, side: int, seat: int) -> bool:
    owner = conflict.sides[side].seat
    return seat == owner if owner is not None else seat not in conflict.seats


def absent(conflict: Conflict, side: int, party: Party) -> bool:
    """The side is a hero whose player has gone."""
    return conflict.sides[side].seat not in (None, *party.present)


def prompted(evening: Evening, party: Party, outside: int | None, rota: int) -> int:
    """Anyone outside a conflict may play the opposition, but one is asked: a free person, in rotation, or a bot."""
    people = [seat for seat in party.people if seat != outside and _free(evening, seat)]
    able = people or [seat for seat in party.present if seat not in party.people and seat != outside] or [HOUSE]
    return able[rota % len(able)]


def voice(evening: Evening, party: Party, conflict: Conflict, side: int, rota: int = 0) -> int:
    """The seat that is asked to act for a side."""
    owner = conflict.sides[side].seat
    return owner if owner is not None else prompted(evening, party, conflict.sides[HERO].seat, conflict.id + rota)
