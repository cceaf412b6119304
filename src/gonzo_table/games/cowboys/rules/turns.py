"""Who is in the posse, who can act, and whom the game is waiting for."""

from collections.abc import Sequence

from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys import virtues
from gonzo_table.games.cowboys.state import OURS, THEIRS, Contest, Cowboy, Evening, State
from gonzo_table.kit import HOUSE, Party, require
from gonzo_table.kit.values import remembered


def runner(party: Party) -> int:
    """The GM or, while that chair is empty, the house."""
    return party.gm if party.gm is not None and party.gm in party.present else HOUSE


def posse(evening: Evening, party: Party) -> list[Cowboy]:
    """The cowboys at the table, Down or not, longest-waiting first (C15)."""
    cowboys, present, gm = evening.cowboys, party.present, party.gm
    return [cowboys[seat] for seat in evening.queue if seat in present and seat != gm and not cowboys[seat].dead]


def standing(evening: Evening, party: Party) -> list[Cowboy]:
    return [cowboy for cowboy in posse(evening, party) if cowboy.health]


def is_standing(evening: Evening, party: Party, seat: int | None) -> bool:
    cowboy = None if seat is None else evening.cowboys.get(seat)
    return bool(cowboy and cowboy.health and seat in party.present and seat != party.gm)


def holding_out(evening: Evening, party: Party) -> list[Cowboy]:
    """With everyone here Down, the cowboys of away seats who are not. The table says whether that is a beating."""
    if not party.people or standing(evening, party):
        return []
    return [cowboy for seat in party.players if (cowboy := evening.cowboys.get(seat)) and cowboy.health]


def adrift(evening: Evening, party: Party) -> bool:
    """Free scenes, with nobody to think of the next one. It is for a person, and not a bot, to call it a night."""
    return not evening.premise and evening.scene.quiet and bool(party.people) and runner(party) not in party.people


def needs_cowboy(evening: Evening, seat: int) -> bool:
    cowboy = evening.cowboys.get(seat)
    return (cowboy is None or cowboy.dead) and not isinstance(evening.phase, s.Ending)


def has_sidekick(evening: Evening, party: Party) -> bool:
    return len(party.players) <= evening.ruleset.posse.sidekick_up_to


def sidekick_ready(evening: Evening, party: Party) -> bool:
    return bool(evening.sidekick) and not evening.scene.sidekick_used and has_sidekick(evening, party)


def busy(scene: s.Scene, seat: int) -> bool:
    return any(seat in contest.seats or seat == contest.helper for contest in scene.contests)


def up_next(scene: s.Scene) -> list[Contest]:
    """A cowboy with several contests takes them in order, since one may change the next."""
    if len(scene.contests) < 2:
        return list(scene.contests)
    found: list[Contest] = []
    taken: list[int] = []
    for contest in scene.contests:
        if contest.seat not in taken and not (contest.rival and contest.rival.seat in taken):
            found.append(contest)
        taken += contest.seats
    return found


def thrower(evening: Evening, party: Party, contest: Contest, side: int) -> int:
    if side == OURS or contest.rival:
        return contest.seats[side]
    return party.gm if evening.gm_throws and party.gm is not None and party.gm in party.people else HOUSE


def spare_arms(cowboy: Cowboy) -> int:
    """Extra arms that have neither attacked nor stood in for a tentacle this round."""
    stance, build = cowboy.stance, cowboy.build
    borrowed = max(0, stance.free_handles - virtues.total(build, "tentacles"))
    return 0 if stance.holding_fire else virtues.total(build, "arms") - stance.arm_attacks - borrowed


def yet_to_act(evening: Evening, party: Party) -> list[Cowboy]:
    return [each for each in standing(evening, party) if not each.stance.acted or arm_attack_left(evening, each)]


def arm_attack_left(evening: Evening, cowboy: Cowboy) -> bool:
    return not at_the_guns(evening, cowboy) and spare_arms(cowboy) > 0


def at_the_guns(evening: Evening, cowboy: Cowboy) -> bool:
    fight = evening.scene.fight
    return fight is not None and fight.in_space and cowboy.stance.boarded is None


def proposals(evening: Evening, party: Party) -> list[s.Proposal]:
    """Those whose makers could still act on them."""
    fit = (each for each in evening.scene.proposals if is_standing(evening, party, each.seat))
    return [each for each in fit if not evening.cowboys[each.seat].stance.acted]


def leads(party: Party) -> int:
    """Between scenes a bot GM leaves the pace, and the campfire, to a person."""
    return party.people[0] if party.people and runner(party) not in party.people else runner(party)


def may_lead(party: Party, seat: int | None) -> bool:
    return seat == runner(party) or (seat in party.players and runner(party) not in party.people)


def require_leg(evening: Evening, leg: int | None) -> None:
    """With a bot GM anyone may set the pace, and two who tap together must not set it twice."""
    require(leg in (None, evening.leg), "Somebody has just moved the posse on.", "C28", code="too_late")


def open_loops(evening: Evening, seat: int | None) -> list[int]:
    return [
        index
        for index, stop in enumerate(evening.timeline)
        if stop.kind == "loop" and stop.seat == seat and stop.closed is None
    ]


def may_tell(evening: Evening, party: Party, seat: int | None) -> bool:
    phase = evening.phase
    has_a_tale = seat == party.gm or seat in evening.cowboys
    return isinstance(phase, s.Ending) and has_a_tale and all(each.seat != seat for each in phase.epilogues)


def untold(evening: Evening, party: Party) -> list[int]:
    return [seat for seat in party.present if may_tell(evening, party, seat) or open_loops(evening, seat)]


@remembered
def writers(evening: Evening, party: Party) -> list[int]:
    return [seat for seat in party.present if seat != party.gm and needs_cowboy(evening, seat)]


def waiting(state: State, party: Party) -> Sequence[int]:
    if state.stage() == "over":
        return ()
    return list(dict.fromkeys([*spotlight(state.evening, party), *writers(state.evening, party)]))


@remembered
def spotlight(evening: Evening, party: Party) -> Sequence[int]:
    phase = evening.phase
    if isinstance(phase, s.Scene) and phase.contests:
        return (
            [seat for contest in up_next(phase) for seat in owing(evening, party, contest)]
            if posse(evening, party)
            else ()
        )
    if isinstance(phase, s.Ending):
        return untold(evening, party)
    if isinstance(phase, s.Lobby):
        return [party.host] if party.host is not None and party.present and not writers(evening, party) else ()
    if not (here := posse(evening, party)):
        return ()
    if isinstance(phase, s.Prologue):
        if not evening.ship or (not evening.sidekick and has_sidekick(evening, party)):
            return [next((each.seat for each in here if each.seat in party.people), here[0].seat)]
        return [] if any(seat not in party.people for seat in writers(evening, party)) else [runner(party)]
    if holding_out(evening, party) or (adrift(evening, party) and not proposals(evening, party)):
        return [leads(party)]
    match activity := phase.activity:
        case s.Fight(turn="posse"):
            return [runner(party)] if proposals(evening, party) else [yet_to_act(evening, party)[0].seat]
        case s.Fight():
            return [runner(party)]
        case s.Obstacle():
            return [cowboy.seat for cowboy in here if cowboy.health and cowboy.seat not in activity.tried]
    # A scene's opening words wait until they have been read.
    resting = not phase.results if phase.steps_left else evening.scenes_left
    return [leads(party) if resting and not proposals(evening, party) else runner(party)]


def owing(evening: Evening, party: Party, contest: Contest) -> list[int]:
    if (winner := contest.winner) is not None:
        return [contest.seats[1 - winner]]
    other = thrower(evening, party, contest, THEIRS)
    if OURS in contest.sealed:
        return [other]
    # The house throws second, so no hand of its own lies in the log while a person thinks.
    return [contest.seat] if other == HOUSE or THEIRS in contest.sealed else [contest.seat, other]
