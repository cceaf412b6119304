"""The result of a conflict, and the harm that follows: W23 to W32."""

from gonzo_table.games.wizards import events as e
from gonzo_table.games.wizards import moves as m
from gonzo_table.games.wizards.rules.turns import owes_condition, plays
from gonzo_table.games.wizards.state import (
    DESTROYED,
    HERO,
    TRANSFORMED,
    Bout,
    Condition,
    Conflict,
    Evening,
    Reckoning,
    Trait,
)
from gonzo_table.kit import Party, Refusal, require

RUNNING_SCORE = -4
GONZO_SCORE = -1


def harm_due(conflict: Conflict, side: int, condition: Condition | None) -> int:
    """W23, W25: before any Collateral."""
    if conflict.winner is None:
        return 1
    hurt = bool(condition and condition.hurts) if conflict.winner == side else conflict.sides[1 - side].hurts
    return conflict.sides[side].risk if hurt else 0


def set_condition(evening: Evening, seat: int, move: m.SetCondition) -> list[e.Event]:
    phase = _reckoning(evening, move.conflict)
    loser = owes_condition(phase)
    if loser is None:
        raise Refusal("illegal", "This result takes no further condition.", "W24")
    require(plays(phase.conflict, loser, seat), "It is the loser who says “yes, but”.", "W24")
    return [e.ConditionSet(move.words, move.hurts)]


def accept(evening: Evening, seat: int, move: m.AcceptResult) -> list[e.Event]:
    phase = _reckoning(evening, move.conflict)
    require(seat in phase.conflict.seats and seat not in phase.accepted, "You have no result to accept.", "W25")
    require(owes_condition(phase) is None, "The loser has yet to say “yes, but”.", "W24")
    harm = harm_due(phase.conflict, phase.conflict.side_of(seat), phase.condition)
    events: list[e.Event] = []
    if move.collateral:
        require(harm, "There is no harm for Collateral to take.", "W28", field="collateral")
        harm -= 1
        events.append(e.PreciousThingRuined(seat, move.ruined or "something precious"))
    if harm:
        events.append(e.HarmTaken(seat, harm))
        if evening.heroes[seat].harm + harm >= DESTROYED and not evening.showdown:
            events.append(e.SchemeGrew())
    return [*events, e.ResultAccepted(seat)]


def transform(evening: Evening, seat: int, move: m.Transform) -> list[e.Event]:
    hero = evening.heroes.get(seat)
    if not hero or not hero.transforming:
        raise Refusal("illegal", "Only a Transformed hero rewrites their traits.", "W29")
    changed = [index for index, trait in enumerate(hero.traits) if trait.name != move.traits[index]]
    require(len(changed) >= 2, "Rewrite at least two traits.", "W29", field="traits")
    each, extra = divmod(sum(hero.traits[index].tokens for index in changed), len(changed))
    new = {index: Trait(move.traits[index], each + (nth < extra)) for nth, index in enumerate(changed)}
    return [e.Transformed(seat, tuple(new.get(index, old) for index, old in enumerate(hero.traits)), move.words)]


def follow_up(evening: Evening, phase: Reckoning, party: Party) -> list[e.Event]:
    conflict = phase.conflict
    if (loser := owes_condition(phase)) is not None:
        absent = conflict.sides[loser].seat not in (None, *party.present)
        return [e.ConditionSet("", hurts=False)] if absent else []
    for seat in conflict.seats:
        if seat not in phase.accepted and seat not in party.present:
            # An absent player's hero gets Collateral wherever the harm would otherwise change them.
            harm = harm_due(conflict, conflict.side_of(seat), phase.condition)
            spare = harm > 0 and evening.heroes[seat].harm + harm >= TRANSFORMED
            return accept(evening, seat, m.AcceptResult(conflict.id, collateral=spare))
    if len(phase.accepted) < len(conflict.seats):
        return []
    shielded = conflict.margin < 0 and conflict.sides[HERO].gonzo
    return _aftermath(evening, conflict, GONZO_SCORE if shielded else conflict.margin)


def after_running(evening: Evening, conflict: Conflict) -> list[e.Event]:
    return _aftermath(evening, conflict, RUNNING_SCORE)


def _aftermath(evening: Evening, conflict: Conflict, score: int) -> list[e.Event]:
    """What a finished conflict does to the evening: W37, W38, W40, W41 and W43."""
    scene, hero = conflict.scene, evening.heroes[conflict.seats[HERO]]
    if scene.kind == "duel":
        return [e.ConflictEnded(was_scene=False)]
    if scene.kind == "showdown":
        return [e.BoutScored(Bout(hero.seat, hero.name, score)), e.ConflictEnded(was_scene=False)]
    events: list[e.Event] = [e.FreeTokenEarned(hero.seat)] if score > 0 and scene.kind == "chase" else []
    staked = [scene.target, conflict.meddling] if score > 0 else []
    # The host may have adjusted a staked token away in mid-conflict.
    fallen = [kind for kind, left in evening.tokens.items() for _ in range(min(left, staked.count(kind)))]
    events += map(e.TokenFell, fallen) if fallen else [e.SchemeGrew()]
    return [*events, e.ConflictEnded(was_scene=True)]


def _reckoning(evening: Evening, conflict: int) -> Reckoning:
    if not isinstance(evening.phase, Reckoning) or evening.phase.conflict.id != conflict:
        raise Refusal("too_late", "That conflict has no result waiting.", "W20")
    return evening.phase
