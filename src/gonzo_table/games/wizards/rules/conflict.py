"""Risk and the exchange: W11 to W22, and the interference of W40."""

from typing import TypeVar

from gonzo_table.games.wizards import events as e
from gonzo_table.games.wizards import moves as m
from gonzo_table.games.wizards.rules import result
from gonzo_table.games.wizards.rules.turns import plays, ready, voters
from gonzo_table.games.wizards.sheet import ELEMENTS, ElementKind
from gonzo_table.games.wizards.state import (
    HERO,
    OPPOSITION,
    Advantage,
    Challenged,
    Conflict,
    Evening,
    Exchange,
    Exploitation,
    Fortune,
    Interference,
    Risking,
    State,
)
from gonzo_table.kit import Party, Refusal, require

P = TypeVar("P", Risking, Exchange)
Beat = m.Exploit | m.UseLuck | m.Interfere | m.Pass

RUN, HIGHEST_RISK = 0, 4


def risk_harm(state: State, seat: int, move: m.RiskHarm) -> list[e.Event]:
    phase = _current(state.evening, Risking, move.conflict, "W11")
    conflict = phase.conflict
    require(seat in conflict.seats, "Only a hero in the conflict risks harm.", "W11")
    require(seat not in phase.sealed, "Your risk is already sealed.", "W12")
    require(RUN <= move.risk <= HIGHEST_RISK, "Risk 1 to 4 harm, or 0 to run away.", "W11", field="risk")
    chosen = {**state.sealed_risks, seat: move.risk}
    if len(chosen) < len(conflict.seats):
        return [e.RiskSealed(seat, move.risk)]
    risks = tuple(chosen[each] for each in conflict.seats)
    if RUN in risks:
        return [e.RisksTaken(risks), *result.after_running(state.evening, conflict)]
    against = risks[OPPOSITION] if conflict.enemy is None else conflict.sides[OPPOSITION].threat
    return [e.RisksTaken(risks), e.ExchangeBegan(first=OPPOSITION if against < risks[HERO] else HERO)]


def in_play(evening: Evening, conflict: Conflict, side: int) -> list[int]:
    """The traits that no advantage has taken out yet. An empty one can still be exploited (W14)."""
    out = conflict.sides[side].out
    return [index for index in range(len(evening.fighter(conflict, side).traits)) if index not in out]


def usable(evening: Evening, conflict: Conflict, side: int) -> list[int]:
    fighter = evening.fighter(conflict, side)
    return [index for index in in_play(evening, conflict, side) if fighter.free or fighter.traits[index].tokens]


def exploit(evening: Evening, party: Party, seat: int, move: m.Exploit) -> list[e.Event]:
    phase = _my_beat(evening, seat, move)
    conflict, side = phase.conflict, phase.to_move
    fighter = evening.fighter(conflict, side)
    gone = "That trait is not in this conflict."
    require(move.using in in_play(evening, conflict, side), gone, "W13", field="using")
    require(move.target in in_play(evening, conflict, 1 - side), gone, "W13", field="target")
    paid_free = move.pay_free or not fighter.traits[move.using].tokens
    require(fighter.free or not paid_free, "That needs a free token, and there is none.", "W14", field="using")
    return _advantage(evening, party, seat, phase, Exploitation(move.using, move.target, paid_free), move.words)


def use_luck(evening: Evening, party: Party, seat: int, move: m.UseLuck) -> list[e.Event]:
    phase = _my_beat(evening, seat, move)
    require(evening.fighter(phase.conflict, phase.to_move).free, "Luck costs a free token, and there is none.", "W15")
    return _advantage(evening, party, seat, phase, Fortune(), move.words)


def meddlers(evening: Evening, conflict: Conflict, side: int) -> list[ElementKind]:
    if conflict.sides[side].seat is not None or conflict.meddling or evening.showdown:
        return []
    return [kind for kind in ELEMENTS if evening.tokens[kind] > (kind == conflict.scene.target)]


def interfere(evening: Evening, party: Party, seat: int, move: m.Interfere) -> list[e.Event]:
    phase = _my_beat(evening, seat, move)
    require(phase.conflict.sides[phase.to_move].seat is None, "The Antagonist never helps a hero.", "W40")
    require(not phase.conflict.meddling, "The Antagonist interferes only once in a conflict.", "W40")
    spare = meddlers(evening, phase.conflict, phase.to_move)
    require(move.element in spare, "That element has no token to spare.", "W40", field="element")
    return _advantage(evening, party, seat, phase, Interference(move.element), move.words)


def _advantage(
    evening: Evening, party: Party, seat: int, phase: Exchange, how: Exploitation | Fortune | Interference, words: str
) -> list[e.Event]:
    advantage = Advantage(phase.beat, phase.to_move, seat, seat in party.people, phase.passes > 0, how, words)
    to_a_vote = evening.settings.agreement == "vote" and any(person != seat for person in party.people)
    return [e.AdvantageProposed(advantage) if to_a_vote else e.AdvantageGained(advantage)]


def may_pass(phase: Exchange) -> bool:
    conflict = phase.conflict
    relentless = conflict.scene.kind == "showdown" and phase.to_move == OPPOSITION
    return not (relentless and conflict.enemy and conflict.enemy.free and not phase.sent_back)


def pass_(evening: Evening, party: Party, seat: int, move: m.Pass) -> list[e.Event]:
    phase = _my_beat(evening, seat, move)
    require(may_pass(phase), "The Antagonist does not pass while it holds a free token.", "W42")
    return [e.Passed(phase.to_move, seat in party.people)]


def agree(evening: Evening, party: Party, seat: int, move: m.Agree) -> list[e.Event]:
    phase = _current(evening, Exchange, move.conflict, "W22")
    if not phase.proposed or phase.proposed.beat != move.beat:
        raise Refusal("too_late", "That move is not waiting for agreement.", "W22")
    if move.for_everyone:
        require(seat == party.host, "Only the host can settle it for everyone.", "W22", code="forbidden")
        return [e.AdvantageAgreed(seat), e.AdvantageGained(phase.proposed)]
    require(seat in voters(phase, party), "It is the others who have yet to agree.", "W22")
    return [e.AdvantageAgreed(seat)]


def questionable(phase: Exchange, seat: int) -> list[Advantage]:
    return [each for each in ((phase.proposed,) if phase.proposed else phase.landed) if each.seat != seat]


def hang_on(evening: Evening, seat: int, move: m.HangOn) -> list[e.Event]:
    phase = _current(evening, Exchange, move.conflict, "W22")
    still_open = any(advantage.beat == move.beat for advantage in questionable(phase, seat))
    require(still_open, "Only another player's latest move can be sent back.", "W22", code="too_late")
    return [e.AdvantageSentBack(seat, move.beat, move.words)]


def follow_up(evening: Evening, party: Party) -> list[e.Event]:
    phase = evening.phase
    assert isinstance(phase, Challenged | Risking | Exchange)
    seats = (phase.challenger.seat, phase.seat) if isinstance(phase, Challenged) else phase.conflict.seats
    if not all(seat is not None and ready(evening, party, seat) for seat in seats):
        return [e.ConflictAbandoned()]
    if not isinstance(phase, Exchange):
        return []
    if phase.proposed:
        return [] if voters(phase, party) else [e.AdvantageGained(phase.proposed)]
    return [e.ExchangeEnded()] if phase.passes >= 2 else []


def _current(evening: Evening, kind: type[P], conflict: int, rule: str) -> P:
    phase = evening.phase
    if not isinstance(phase, kind) or phase.conflict.id != conflict:
        raise Refusal("too_late", "The conflict is not at that point.", rule)
    return phase


def _my_beat(evening: Evening, seat: int, move: Beat) -> Exchange:
    phase = _current(evening, Exchange, move.conflict, "W20")
    require(move.beat == phase.beat, "Somebody has already made that move.", "W20", code="too_late")
    require(not phase.proposed, "A move is waiting for everyone to agree.", "W22")
    require(plays(phase.conflict, phase.to_move, seat), "It is the other side's move.", "W21")
    return phase
