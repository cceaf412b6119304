"""Calling, throwing and settling contests: C6 to C12, with Luck and the sidekick."""

from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.rules import edge, results, turns
from gonzo_table.games.cowboys.state import OURS, THEIRS, Contest, Evening, Hand, Reveal, State
from gonzo_table.kit import Party, Refusal, require

BEATS: dict[Hand, Hand] = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
MOST_OPEN = 60
NEEDS_A_FOE = (s.Defending, s.Attacking, s.Roping, s.Boarding)


def call(evening: Evening, party: Party, move: m.CallContest | m.CallRivalry) -> list[e.Event]:
    require(len(evening.scene.contests) < MOST_OPEN, "Finish some of the open contests first.", "C6")
    tags = tuple(tag.lower() for tag in move.tags)
    # Resisting a fall is resisting damage, but nobody is shooting.
    tags += ("damage",) if "fall" in tags else ()
    check, first = s.Check(move.what, move.harm), evening.contests + 1
    if isinstance(move, m.CallRivalry):
        require(move.seat != move.rival, "That takes two cowboys.", "C7", field="rival")
        rival = s.Rival(move.rival, move.rival_ability or move.ability)
        contests = [Contest(first, move.seat, check, move.ability, tags=tags, rival=rival)]
    else:
        require(move.seats, "Choose at least one cowboy.", "C6", field="seats")
        seats = enumerate(dict.fromkeys(move.seats), first)
        contests = [Contest(id, seat, check, move.ability, move.difficulty, tags) for id, seat in seats]
    fit = all(turns.is_standing(evening, party, seat) for contest in contests for seat in contest.seats)
    require(fit, "Only a cowboy who is here and on their feet can contest.", "C13", field="seats")
    fight = evening.scene.fight
    # C17: in a fight, whatever the GM sets a DC for is that cowboy's action.
    acting = fight and fight.turn == "posse" and not move.harm
    spent = [e.ActionSpent(each.seat, "action") for each in contests if acting]
    return [*spent, *map(e.ContestCalled, contests)]


def take_the_hand(move: m.TakeTheHand) -> list[e.Event]:
    return [e.HandTaken(move.taken)]


def find(evening: Evening, id: int) -> Contest:
    for contest in turns.up_next(evening.scene):
        if contest.id == id:
            return contest
    raise Refusal("too_late", "That contest is over, or has yet to come up.", "C6")


def _unthrown(evening: Evening, id: int, rule: str) -> Contest:
    contest = find(evening, id)
    require(is_unthrown(contest), "That comes before the throw.", rule, code="too_late")
    return contest


def is_unthrown(contest: Contest) -> bool:
    return contest.odds is None and not contest.luck


def switch_modifier(evening: Evening, move: m.SwitchModifier) -> list[e.Event]:
    contest = _unthrown(evening, move.contest, "C10")
    known = move.key in contest.switched_off or any(line.key == move.key for line in edge.switchable(evening, contest))
    require(known, "This contest has no such modifier.", "C10", field="key")
    return [e.ModifierSwitched(contest.id, move.key, move.on)]


def most_showboat(evening: Evening, contest: Contest) -> int:
    purpose = contest.purpose
    showy = not purpose.arm if isinstance(purpose, s.Attacking) else contest.ability == "stunts"
    return max(0, edge.before_showboat(evening, contest).edge) if showy and is_unthrown(contest) else 0


def showboat(evening: Evening, seat: int, move: m.Showboat) -> list[e.Event]:
    contest = _unthrown(evening, move.contest, "C12")
    require(seat == contest.seat, "It is not your contest.", "C12")
    allowed = move.points <= most_showboat(evening, contest)
    require(allowed, "Only positive edge, on an attack or a stunt, can be given up.", "C12", field="points")
    return [e.Showboated(contest.id, move.points)]


def may_help(evening: Evening, party: Party, seat: int, contest: Contest) -> bool:
    scene = evening.scene
    if contest.helper is not None or not is_unthrown(contest) or turns.busy(scene, seat):
        return False
    if not turns.is_standing(evening, party, seat):
        return False
    if isinstance(scene.activity, s.Obstacle):
        return seat not in scene.activity.tried
    stance = evening.cowboys[seat].stance
    return not scene.fight or not (stance.acted if scene.fight.turn == "posse" else stance.misses_next)


def help_(evening: Evening, party: Party, seat: int, move: m.Help) -> list[e.Event]:
    contest = _unthrown(evening, move.contest, "C11")
    require(contest.helper is None, "Only one friend can help.", "C11")
    require(may_help(evening, party, seat, contest), "Helping takes an action, and you have none to give.", "C11")
    if fight := evening.scene.fight:
        return [e.ActionSpent(seat, "action" if fight.turn == "posse" else "next_action"), e.Helped(contest.id, seat)]
    return [e.Helped(contest.id, seat)]


def sidekick_can(evening: Evening, party: Party, contest: Contest) -> bool:
    if not evening.sidekick or not turns.sidekick_ready(evening, party):
        return False
    if is_unthrown(contest):
        return evening.sidekick.ability == contest.ability
    return contest.winner == THEIRS and results.hit_coming(evening, contest) > 0


def call_sidekick(evening: Evening, party: Party, move: m.CallSidekick) -> list[e.Event]:
    contest = find(evening, move.contest)
    why = "Once a scene, the sidekick adds to its one ability or takes a hit."
    require(sidekick_can(evening, party, contest), why, "C23")
    if is_unthrown(contest):
        return [e.SidekickHelped(contest.id)]
    # Only the wound is spared: a lost duel is still a lost draw.
    lost = [event for event in results.settle(evening, contest) if not isinstance(event, e.Wounded | e.VirtuesShown)]
    return [*lost, e.SidekickHit(contest.seat)]


def throw(state: State, party: Party, seat: int, move: m.Throw) -> list[e.Event]:
    evening = state.evening
    contest = find(evening, move.contest)
    require(move.throw == contest.throw and contest.winner is None, "That throw is over.", "C9", code="too_late")
    side = OURS if seat == contest.seat else THEIRS
    require(seat == turns.thrower(evening, party, contest, side), "It is not your throw.", "C9")
    require(side not in contest.sealed, "Your hand is already sealed.", "C9", code="too_late")
    events: list[e.Event] = []
    # The odds stay open to Showboat and help until the cowboy commits.
    odds = contest.odds
    if odds is None and (side == OURS or contest.rival):
        odds = edge.odds_of(evening, contest)
        events.append(
            e.OddsFixed(contest.id, odds, -sum(line.amount for line in odds.modifiers if line.key == "showboat"))
        )
    other = state.sealed_hands.get((contest.id, 1 - side))
    if other is None or odds is None:
        return [*events, e.ThrowSealed(contest.id, side, seat, move.hand)]
    hands = (move.hand, other.hand) if side == OURS else (other.hand, move.hand)
    pool = contest.pool if contest.odds else abs(odds.edge)
    return [*events, e.HandsRevealed(contest.id, reveal(hands, OURS if odds.edge > 0 else THEIRS, pool))]


def reveal(hands: tuple[Hand, Hand], holder: int, pool: int) -> Reveal:
    """C8: spending a point is never wrong, so the table does it."""
    if hands[OURS] == hands[THEIRS]:
        return Reveal(hands, "tiebreak", holder) if pool else Reveal(hands, "tie", None)
    winner = OURS if BEATS[hands[OURS]] == hands[THEIRS] else THEIRS
    return Reveal(hands, "retry", None) if pool and winner != holder else Reveal(hands, "plain", winner)


def may_use_luck(evening: Evening, seat: int | None, contest: Contest) -> bool:
    return seat in contest.seats and evening.cowboys[seat].luck > 0 and contest.winner != contest.seats.index(seat)


def use_luck(evening: Evening, seat: int, move: m.UseLuck) -> list[e.Event]:
    contest = find(evening, move.contest)
    require(may_use_luck(evening, seat, contest), "That takes unspent Luck, and a contest you have not won.", "V24")
    return [e.LuckUsed(contest.id, contest.seats.index(seat))]


def loser(contest: Contest) -> int | None:
    """The seat of the cowboy who stands to lose, if there is one."""
    winner = contest.winner
    return None if winner is None or (winner == OURS and not contest.rival) else contest.seats[1 - winner]


def accept(evening: Evening, seat: int, move: m.AcceptResult) -> list[e.Event]:
    contest = find(evening, move.contest)
    require(seat == loser(contest), "You have no loss to accept.", "C11")
    return results.settle(evening, contest)


def follow_up(evening: Evening, party: Party) -> list[e.Event]:
    for contest in evening.scene.contests:
        if _moot(evening, party, contest):
            return [e.ContestDropped(contest.id)]
        if contest.winner is not None:
            # A loss waits only while something could still be done about it.
            seat = loser(contest)
            if seat is None or not (evening.cowboys[seat].luck or sidekick_can(evening, party, contest)):
                return results.settle(evening, contest)
    return []


def _moot(evening: Evening, party: Party, contest: Contest) -> bool:
    purpose = contest.purpose
    if type(purpose) is s.Looping:
        return contest.seat not in party.present or contest.seat == party.gm or evening.cowboys[contest.seat].dead
    if type(purpose) is s.Exposure and "vacuum" not in evening.scene.tags:
        return True
    if isinstance(purpose, NEEDS_A_FOE) and not evening.fight.foes[purpose.foe].health:
        return True
    if contest.rival and not turns.is_standing(evening, party, contest.rival.seat):
        return True
    return not turns.is_standing(evening, party, contest.seat)
