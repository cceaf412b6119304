# mypy: ignore-errors
"""Bookkeeping: how each event changes the evening. No rule is checked here."""

from collections import Counter
from functools import cache, singledispatch
from typing import TypeVar

from gonzo_table.games.wizards import beats
from gonzo_table.games.wizards import events as e
from gonzo_table.games.wizards.shared_moves import Adjusted
from gonzo_table.games.wizards.sheet import ELEMENTS
from gonzo_table.games.wizards.state import (
    OPPOSITION,
    Advantage,
    Challenged,
    Condition,
    Conflict,
    Ending,
    Enemy,
    Entrant,
    Epilogue,
    Evening,
    Exchange,
    Exploitation,
    Fighter,
    Framing,
    Hero,
    InConflict,
    Interference,
    Lineup,
    Lull,
    Meanwhile,
    Plotting,
    Reckoning,
    Risking,
    Scene,
    Showdown,
    Side,
    State,
    Trait,
    Turn,
    Verdict,
)
from gonzo_table.kit import replace
from gonzo_table.kit.motifs import counted
from gonzo_table.kit.values import put, without

P = TypeVar("P")


def evolve(state: State, event: e.Event) -> State:
    sealed = state.sealed_risks
    if isinstance(event, e.RiskSealed):
        sealed = {**sealed, event.seat: event.risk}
    elif isinstance(event, e.RisksTaken | e.ConflictAbandoned):
        sealed = {}
    evening = _applier(type(event))(event, state.evening)
    if type(event) in beats.COUNTED and (beat := beats.of(state.evening, event)):
        evening = replace(evening, beats=counted(evening.beats, beat))
    return State(evening, sealed)


@singledispatch
def _apply(event: e.Event, evening: Evening) -> Evening:
    raise NotImplementedError(event)


# singledispatch's own cache is a weak one, and several times slower.
_applier = cache(_apply.dispatch)


# Heroes and the Antagonist


@_apply.register
def _(event: e.Configured, evening: Evening) -> Evening:
    return replace(evening, settings=event.settings)


@_apply.register
def _(event: e.HeroWritten, evening: Evening) -> Evening:
    sheet, old = event.sheet, evening.heroes.get(event.seat)
    if old and old.destroyed:
        evening = replace(evening, former_selves=(*evening.former_selves, old))
    hero = Hero(event.seat, sheet.name, sheet.want, tuple(map(Trait, sheet.traits)), event.free)
    return replace(evening, heroes={**evening.heroes, event.seat: hero})


@_apply.register
def _(event: e.LastWordsSpoken, evening: Evening) -> Evening:
    return evening


@_apply.register
def _(event: e.Started, evening: Evening) -> Evening:
    return replace(evening, phase=Plotting())


@_apply.register
def _(event: e.AntagonistNamed, evening: Evening) -> Evening:
    return replace(evening, antagonist=event.sheet, tokens=dict.fromkeys(ELEMENTS, 0))


@_apply.register
def _(event: e.TokensPlaced, evening: Evening) -> Evening:
    tokens = {kind: count + (kind in event.elements) for kind, count in evening.tokens.items()}
    return replace(evening, tokens=tokens, placed=(*evening.placed, event.seat), scheme_limit=event.scheme_limit)


# Scenes


@_apply.register
def _(event: e.TurnBegan, evening: Evening) -> Evening:
    had_turn = _one_fewer(evening.had_turn, evening.had_turn) if event.new_round else evening.had_turn
    return replace(evening, phase=Turn(event.seat), had_turn=had_turn)


def _one_fewer(turns: tuple[int, ...], seats: tuple[int, ...]) -> tuple[int, ...]:
    return tuple((Counter(turns) - Counter(set(seats))).elements())


@_apply.register
def _(event: e.TurnLapsed, evening: Evening) -> Evening:
    return replace(evening, phase=Lull())


@_apply.register
def _(event: e.SceneFramed, evening: Evening) -> Evening:
    scene = Scene(event.kind, event.target, line=(Entrant(event.seat, event.aim),), cast=(event.seat,))
    return replace(evening, phase=Framing(scene), had_turn=(*evening.had_turn, event.seat))


@_apply.register
def _(event: e.MontageTaken, evening: Evening) -> Evening:
    hero = evening.heroes[event.seat]
    for index in event.refilled:
        hero = _add_trait_tokens(hero, index, 1)
    evening = replace(evening, phase=Lull(), had_turn=(*evening.had_turn, event.seat), scenes=evening.scenes + 1)
    return _with_fighter(evening, hero)


@_apply.register
def _(event: e.SceneJoined, evening: Evening) -> Evening:
    scene = _scene(evening)
    evening = _with_scene(evening, line=(*scene.line, Entrant(event.seat, event.aim)), cast=(*scene.cast, event.seat))
    return replace(evening, had_turn=(*evening.had_turn, event.seat))


@_apply.register
def _(event: e.AimDeclared, evening: Evening) -> Evening:
    if isinstance(evening.phase, Risking) and event.seat in evening.phase.conflict.seats:
        return _with_side(evening, evening.phase.conflict.side_of(event.seat), aim=event.aim)
    line = (Entrant(event.seat, event.aim) if each.seat == event.seat else each for each in _scene(evening).line)
    return _with_scene(evening, line=tuple(line))


@_apply.register
def _(event: e.OppositionChosen, evening: Evening) -> Evening:
    return replace(evening, phase=Lull(replace(_scene(evening), card=event.card, chosen_by=event.seat)))


@_apply.register
def _(event: e.CalledOff, evening: Evening) -> Evening:
    line = tuple(entrant for entrant in _scene(evening).line if entrant.seat not in event.seats)
    evening = replace(_with_scene(evening, line=line), had_turn=_one_fewer(evening.had_turn, event.seats))
    return evening if line else replace(evening, phase=Lull())


@_apply.register
def _(event: e.ConflictBegan, evening: Evening) -> Evening:
    scene = _scene(evening)
    card, entrant = scene.card, scene.line[0]
    assert card
    sides = (
        Side(entrant.seat, entrant.aim, author=entrant.seat),
        Side(None, card.aim, card.hurts, threat=card.threat, author=scene.chosen_by),
    )
    enemy = Enemy(card.name, tuple(map(Trait, card.traits)), event.enemy_free)
    return _begin(evening, replace(scene, line=scene.line[1:]), sides, enemy)


@_apply.register
def _(event: e.ChallengeMade, evening: Evening) -> Evening:
    return replace(evening, phase=Challenged(Side(event.seat, event.aim, event.hurts, author=event.seat), event.rival))


@_apply.register
def _(event: e.ChallengeAnswered, evening: Evening) -> Evening:
    phase = _phase(evening, Challenged)
    sides = (phase.challenger, Side(phase.seat, event.aim, event.hurts, author=phase.seat))
    return _begin(evening, Scene("duel"), sides, None)


def _begin(evening: Evening, scene: Scene, sides: tuple[Side, Side], enemy: Enemy | None) -> Evening:
    conflict = Conflict(evening.conflicts + 1, scene, sides, enemy)
    return replace(evening, phase=Risking(conflict), conflicts=conflict.id)


# A conflict


@_apply.register
def _(event: e.RiskSealed, evening: Evening) -> Evening:
    return _with_phase(evening, sealed=(*_phase(evening, Risking).sealed, event.seat))


@_apply.register
def _(event: e.RisksTaken, evening: Evening) -> Evening:
    for side, risk in enumerate(event.risks):
        evening = _with_side(evening, side, risk=risk, threat=risk)
    return evening


@_apply.register
def _(event: e.ExchangeBegan, evening: Evening) -> Evening:
    return replace(evening, phase=Exchange(_conflict(evening), event.first))


@_apply.register
def _(event: e.AdvantageProposed, evening: Evening) -> Evening:
    evening = _with_side(evening, event.advantage.side, author=event.advantage.seat)
    return _with_phase(evening, proposed=event.advantage, agreed=())


@_apply.register
def _(event: e.AdvantageAgreed, evening: Evening) -> Evening:
    return _with_phase(evening, agreed=(*_phase(evening, Exchange).agreed, event.seat))


@_apply.register
def _(event: e.AdvantageGained, evening: Evening) -> Evening:
    phase, advantage = _phase(evening, Exchange), event.advantage
    still_open = () if advantage.by_person else phase.landed
    landed = () if phase.proposed else (*still_open, advantage)
    evening = _land(evening, advantage, +1)
    return replace(evening, phase=Exchange(_conflict(evening), 1 - advantage.side, phase.beat + 1, landed=landed))


@_apply.register
def _(event: e.AdvantageSentBack, evening: Evening) -> Evening:
    phase = _phase(evening, Exchange)
    # Whatever bots played on top of it goes back too.
    taken_back = [advantage for advantage in phase.landed if advantage.beat >= event.beat]
    for advantage in reversed(taken_back):
        evening = _land(evening, advantage, -1)
    refused = phase.proposed or taken_back[0]
    again = Exchange(
        _conflict(evening),
        to_move=refused.side,
        beat=phase.beat + 1,
        passes=int(refused.after_pass),
        landed=without(phase.landed, *taken_back),
        sent_back=refused,
    )
    return replace(evening, phase=again)


def _land(evening: Evening, advantage: Advantage, sign: int) -> Evening:
    """Move the tokens, traits and threat of an advantage; or, with a sign of -1, move them back."""
    conflict, how = _conflict(evening), advantage.how
    ours, theirs = advantage.side, 1 - advantage.side
    fighter, rival = evening.fighter(conflict, ours), evening.fighter(conflict, theirs)
    threat = max(0, conflict.sides[ours].threat + sign)
    evening = _with_side(evening, ours, threat=threat, author=advantage.seat)
    if isinstance(how, Interference):
        return _with_conflict(evening, meddling=how.element if sign > 0 else None)
    if not isinstance(how, Exploitation):
        return _with_fighter(evening, _add_free(fighter, -sign))
    for side, trait in ((ours, how.using), (theirs, how.target)):
        out = conflict.sides[side].out
        evening = _with_side(evening, side, out=(*out, trait) if sign > 0 else without(out, trait))
    if isinstance(rival, Hero):
        evening = _with_fighter(evening, _add_free(rival, sign))
    paid = _add_free(fighter, -sign) if how.paid_free else _add_trait_tokens(fighter, how.using, -sign)
    return _with_fighter(evening, paid)


@_apply.register
def _(event: e.Passed, evening: Evening) -> Evening:
    phase = _phase(evening, Exchange)
    landed = () if event.by_person else phase.landed
    return replace(evening, phase=Exchange(phase.conflict, 1 - event.side, phase.beat + 1, phase.passes + 1, landed))


@_apply.register
def _(event: e.ExchangeEnded, evening: Evening) -> Evening:
    return replace(evening, phase=Reckoning(_conflict(evening)))


@_apply.register
def _(event: e.Applauded, evening: Evening) -> Evening:
    applause = (*_conflict(evening).sides[event.side].applause, event.seat)
    evening = _with_side(evening, event.side, applause=applause)
    return replace(evening, self_applauded=evening.self_applauded or event.own)


@_apply.register
def _(event: e.GonzoEarned, evening: Evening) -> Evening:
    return _with_side(evening, event.side, gonzo=True)


# The result


@_apply.register
def _(event: e.ConditionSet, evening: Evening) -> Evening:
    return _with_phase(evening, condition=Condition(event.words, event.hurts))


@_apply.register
def _(event: e.PreciousThingRuined, evening: Evening) -> Evening:
    return replace(evening, ruined=(*evening.ruined, event.what))


@_apply.register
def _(event: e.HarmTaken, evening: Evening) -> Evening:
    hero = evening.heroes[event.seat]
    return _with_fighter(evening, replace(hero, harm=hero.harm + event.boxes))


@_apply.register
def _(event: e.ResultAccepted, evening: Evening) -> Evening:
    return _with_phase(evening, accepted=(*_phase(evening, Reckoning).accepted, event.seat))


@_apply.register
def _(event: e.FreeTokenEarned, evening: Evening) -> Evening:
    return _with_fighter(evening, _add_free(evening.heroes[event.seat], 1))


@_apply.register
def _(event: e.TokenFell, evening: Evening) -> Evening:
    return replace(evening, tokens={**evening.tokens, event.element: evening.tokens[event.element] - 1})


@_apply.register
def _(event: e.ConflictEnded, evening: Evening) -> Evening:
    scene = _scene(evening)
    return replace(evening, phase=Lull(scene if scene.line else None), scenes=evening.scenes + event.was_scene)


@_apply.register
def _(event: e.ConflictAbandoned, evening: Evening) -> Evening:
    if isinstance(evening.phase, Challenged):
        return replace(evening, phase=Lull())
    conflict = _conflict(evening)
    had_turn = _one_fewer(evening.had_turn, conflict.seats) if conflict.enemy else evening.had_turn
    return replace(evening, phase=Lull(conflict.scene if conflict.scene.line else None), had_turn=had_turn)


@_apply.register
def _(event: e.Transformed, evening: Evening) -> Evening:
    old = evening.heroes[event.seat]
    evening = replace(evening, former_selves=(*evening.former_selves, old))
    return _with_fighter(evening, replace(old, traits=event.traits, harm=0))


# The evening


@_apply.register
def _(event: e.SchemeGrew, evening: Evening) -> Evening:
    return replace(evening, scheme=evening.scheme + 1, meanwhile_owed=True)


@_apply.register
def _(event: e.MeanwhileBegan, evening: Evening) -> Evening:
    return replace(evening, phase=Meanwhile(_phase(evening, Lull).scene), meanwhile_owed=False)


@_apply.register
def _(event: e.MeanwhileTold, evening: Evening) -> Evening:
    return replace(evening, phase=Lull(_phase(evening, Meanwhile).scene))


@_apply.register
def _(event: e.ShowdownBegan, evening: Evening) -> Evening:
    return replace(evening, showdown=Showdown(event.contenders, event.purses))


@_apply.register
def _(event: e.ShowdownPutOff, evening: Evening) -> Evening:
    return replace(evening, phase=Lull(), showdown=None)


@_apply.register
def _(event: e.LineupFormed, evening: Evening) -> Evening:
    return replace(evening, phase=Lineup())


@_apply.register
def _(event: e.SteppedUp, evening: Evening) -> Evening:
    entrant = Entrant(event.seat, evening.heroes[event.seat].want)
    return replace(evening, phase=Lull(Scene("showdown", card=event.card, line=(entrant,))))


@_apply.register
def _(event: e.BoutScored, evening: Evening) -> Evening:
    showdown = evening.showdown
    assert showdown
    contenders = without(showdown.contenders, event.bout.seat)
    return replace(evening, showdown=Showdown(contenders, showdown.purses[1:], (*showdown.bouts, event.bout)))


@_apply.register
def _(event: e.VerdictReached, evening: Evening) -> Evening:
    return replace(evening, phase=Verdict(event.outcome))


@_apply.register
def _(event: e.EveningDecided, evening: Evening) -> Evening:
    return replace(evening, phase=Ending(event.outcome, event.condition))


@_apply.register
def _(event: e.EpilogueTold, evening: Evening) -> Evening:
    return _with_phase(evening, epilogues=(*_phase(evening, Ending).epilogues, Epilogue(event.seat, event.words)))


@_apply.register
def _(event: e.EveningEnded, evening: Evening) -> Evening:
    return _with_phase(evening, over=True)


@_apply.register
def _(event: e.SequelBegan, evening: Evening) -> Evening:
    survivors = {
        seat: replace(hero, traits=tuple(Trait(trait.name) for trait in hero.traits), free=event.free)
        for seat, hero in evening.heroes.items()
        if not hero.destroyed
    }
    return Evening(evening.settings, Plotting(), evening.number + 1, survivors, conflicts=evening.conflicts)


@_apply.register
def _(event: Adjusted, evening: Evening) -> Evening:
    match event.dial.split("."):
        case ["element", kind]:
            return replace(evening, tokens={**evening.tokens, kind: event.value})
        case ["side", side, "threat"] if isinstance(evening.phase, Reckoning) and event.value != event.was:
            # A "yes, but" belongs to the result that it answered.
            return _with_side(_with_phase(evening, condition=None), int(side), threat=event.value)
        case ["side", side, figure]:
            return _with_side(evening, int(side), **{figure: event.value})
        case ["hero", seat, *figure]:
            return _with_fighter(evening, _set(evening.heroes[int(seat)], figure, event))
        case ["enemy", *figure]:
            return _with_fighter(evening, _set(evening.fighter(_conflict(evening), OPPOSITION), figure, event))
        case ["bout", index]:
            assert evening.showdown
            bouts = evening.showdown.bouts
            bouts = put(bouts, int(index), replace(bouts[int(index)], score=event.value))
            return replace(evening, showdown=replace(evening.showdown, bouts=bouts))
        case _:
            return replace(evening, **{event.dial: event.value})


def _set(fighter: Fighter, figure: list[str], event: Adjusted) -> Fighter:
    if figure[0] == "trait":
        return _add_trait_tokens(fighter, int(figure[1]), event.value - event.was)
    return replace(fighter, **{figure[0]: event.value})


# Reaching into the evening

F = TypeVar("F", bound=Fighter)


def _add_free(fighter: F, count: int) -> F:
    return replace(fighter, free=max(0, fighter.free + count))


def _add_trait_tokens(fighter: F, index: int, count: int) -> F:
    trait = fighter.traits[index]
    return replace(fighter, traits=put(fighter.traits, index, Trait(trait.name, max(0, trait.tokens + count))))


def _phase(evening: Evening, kind: type[P]) -> P:
    assert isinstance(evening.phase, kind)
    return evening.phase


def _conflict(evening: Evening) -> Conflict:
    assert isinstance(evening.phase, InConflict)
    return evening.phase.conflict


def _scene(evening: Evening) -> Scene:
    scene = evening.phase.scene if isinstance(evening.phase, Framing | Lull) else _conflict(evening).scene
    assert scene
    return scene


def _with_phase(evening: Evening, **changes: object) -> Evening:
    return replace(evening, phase=replace(evening.phase, **changes))


def _with_conflict(evening: Evening, **changes: object) -> Evening:
    return _with_phase(evening, conflict=replace(_conflict(evening), **changes))


def _with_side(evening: Evening, side: int, **changes: object) -> Evening:
    sides = _conflict(evening).sides
    return _with_conflict(evening, sides=put(sides, side, replace(sides[side], **changes)))


def _with_scene(evening: Evening, **changes: object) -> Evening:
    change = _with_conflict if isinstance(evening.phase, InConflict) else _with_phase
    return change(evening, scene=replace(_scene(evening), **changes))


def _with_fighter(evening: Evening, fighter: Fighter) -> Evening:
    if isinstance(fighter, Hero):
        return replace(evening, heroes={**evening.heroes, fighter.seat: fighter})
    return _with_conflict(evening, enemy=fighter)
