"""Who is at the table: who runs the game, who rides in the posse, and who sets its pace."""

from gonzo_table.kit import HOUSE, Party

from .state import Cowboy, Evening


def runner(party: Party) -> int:
    """The GM or, while that chair is empty, the house."""
    return party.gm if party.gm is not None and party.gm in party.present else HOUSE


def plays(party: Party, seat: int) -> bool:
    return seat in party.players or seat in (party.gm, HOUSE)


def posse(evening: Evening, party: Party) -> list[Cowboy]:
    """The cowboys at the table, Down or not, longest-waiting first (C15)."""
    cowboys, present, gm = evening.cowboys, party.present, party.gm
    return [cowboys[seat] for seat in evening.queue if seat in present and seat != gm and not cowboys[seat].dead]


def standing(evening: Evening, party: Party) -> list[Cowboy]:
    return [cowboy for cowboy in posse(evening, party) if cowboy.standing]


def is_standing(evening: Evening, party: Party, seat: int) -> bool:
    cowboy = evening.cowboys.get(seat)
    return bool(cowboy and cowboy.standing and seat in party.present and seat != party.gm)


def deciders(evening: Evening, party: Party) -> list[Cowboy]:
    """Bots leave the posse's choices to any people who ride in it."""
    here = posse(evening, party)
    return [each for each in here if each.seat in party.people] or here


def leader(evening: Evening, party: Party) -> int:
    """Between scenes a bot GM leaves the pace, and the campfire, to a person."""
    if runner(party) in party.people:
        return runner(party)
    # In the second edition there are people to meet, so each scene has another cowboy in front.
    seats = sorted(each.seat for each in deciders(evening, party) if each.seat in party.people or not party.people)
    if evening.second_edition and seats:
        return seats[(evening.scenes_played - 1) % len(seats)]
    return party.people[0] if party.people else runner(party)


def may_lead(party: Party, seat: int) -> bool:
    return seat == runner(party) or (seat in party.players and runner(party) not in party.people)
