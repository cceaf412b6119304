"""Turns, scenes and the Scheme: W6 to W10, W36 to W39 and W41."""

from gonzo_table.games.wizards import events as e
from gonzo_table.games.wizards import moves as m
from gonzo_table.games.wizards.rules import showdown
from gonzo_table.games.wizards.rules.turns import placers, ready
from gonzo_table.games.wizards.sheet import EnemyCard
from gonzo_table.games.wizards.state import (
    Challenged,
    Evening,
    Framing,
    Lull,
    Meanwhile,
    Plotting,
    Risking,
    Scene,
    Turn,
)
from gonzo_table.kit import Party, Refusal, require

STRIKE_THREAT = 3
STRIKE_TRAITS = 3
ENEMY_FREE_TOKENS = 1


def frame(evening: Evening, seat: int, move: m.Chase | m.Strike) -> list[e.Event]:
    _require_turn(evening, seat)
    if isinstance(move, m.Chase):
        return [e.SceneFramed(seat, "chase", None, move.aim)]
    require(move.element in evening.defences, "That element has no token left to take.", "W38", field="element")
    return [e.SceneFramed(seat, "strike", move.element, move.aim)]


def montage(evening: Evening, seat: int, move: m.Montage) -> list[e.Event]:
    _require_turn(evening, seat)
    empty = tuple(index for index, trait in enumerate(evening.heroes[seat].traits) if not trait.tokens)
    return [e.MontageTaken(seat, empty, move.words), e.SchemeGrew()]


def _require_turn(evening: Evening, seat: int) -> None:
    require(evening.phase == Turn(seat), "It is not your turn to frame a scene.", "W36")


def open_scene(evening: Evening) -> Scene | None:
    """The Chase or Strike that is being set up, until its hero chooses a risk."""
    match evening.phase:
        case Framing(scene=scene):
            return scene
        case Risking(conflict=conflict) if conflict.scene.kind in ("chase", "strike"):
            return conflict.scene
    return None


def may_join(evening: Evening, party: Party, seat: int) -> bool:
    scene = open_scene(evening)
    if scene is None or seat in scene.cast:
        return False
    return ready(evening, party, seat) and evening.had_turn.count(seat) < 2


def join(evening: Evening, party: Party, seat: int, move: m.JoinScene) -> list[e.Event]:
    require(not evening.showdown, "Nobody joins a conflict in the Showdown.", "W42")
    require(open_scene(evening), "There is no scene to join just now.", "W36")
    require(may_join(evening, party, seat), "Joining uses your turn, and you have none to use just now.", "W36")
    return [e.SceneJoined(seat, move.aim)]


def may_declare(evening: Evening, seat: int) -> bool:
    if isinstance(evening.phase, Risking) and seat in evening.phase.conflict.seats:
        return not evening.phase.sealed
    scene = open_scene(evening)
    return scene is not None and any(entrant.seat == seat for entrant in scene.line)


def declare_aim(evening: Evening, seat: int, move: m.DeclareAim) -> list[e.Event]:
    require(may_declare(evening, seat), "Aims are for those in a conflict, before the risk is chosen.", "W10")
    return [e.AimDeclared(seat, move.aim)]


def oppose(evening: Evening, seat: int, move: m.Oppose) -> list[e.Event]:
    if not isinstance(evening.phase, Framing):
        raise Refusal("too_late", "No scene is waiting for its opposition.", "W37")
    scene = evening.phase.scene
    require(seat != scene.line[0].seat, "The others choose your opposition.", "W37")
    if scene.kind == "strike":
        require(move.threat == STRIKE_THREAT, "An element is always faced at threat 3.", "W38", field="threat")
        require(len(move.traits) == STRIKE_TRAITS, "An element has three traits.", "W38", field="traits")
    return [e.OppositionChosen(seat, EnemyCard(move.name, move.threat, move.traits, move.aim, move.hurts))]


def rivals(evening: Evening, party: Party, seat: int) -> list[int]:
    if not isinstance(evening.phase, Turn) or not ready(evening, party, seat):
        return []
    return [other for other in party.present if other != seat and ready(evening, party, other)]


def challenge(evening: Evening, party: Party, seat: int, move: m.Challenge) -> list[e.Event]:
    require(isinstance(evening.phase, Turn), "Heroes settle their quarrels between scenes.", "W36")
    require(move.seat in rivals(evening, party, seat), "That takes two heroes fit to play.", "W6", field="seat")
    return [e.ChallengeMade(seat, move.seat, move.aim, move.hurts)]


def answer_challenge(evening: Evening, seat: int, move: m.AnswerChallenge) -> list[e.Event]:
    require(isinstance(evening.phase, Challenged) and evening.phase.seat == seat, "Nobody has challenged you.", "W10")
    return [e.ChallengeAnswered(move.aim, move.hurts)]


def tell_meanwhile(evening: Evening, move: m.TellMeanwhile) -> list[e.Event]:
    require(isinstance(evening.phase, Meanwhile), "There is no Meanwhile to tell just now.", "W41", code="too_late")
    return [e.MeanwhileTold(move.words)]


def follow_up(evening: Evening, party: Party) -> list[e.Event]:
    match phase := evening.phase:
        case Plotting():
            writing = any(seat not in evening.heroes for seat in party.present if seat not in party.people)
            return _next_turn(evening, party) if not writing and not placers(evening, party) else []
        case Turn():
            return [e.TurnLapsed()] if _decided(evening) or not ready(evening, party, phase.seat) else []
        case Framing():
            return _call_off(evening, party, phase.scene)
        case Lull() if evening.meanwhile_owed:
            return [e.MeanwhileBegan()]
        case Lull(scene=Scene() as scene):
            return _call_off(evening, party, scene) or [e.ConflictBegan(ENEMY_FREE_TOKENS)]
    # W41: the fall of the last token beats a Scheme that filled in the same scene.
    if not evening.defences:
        return showdown.begin(evening, party)
    return [e.EveningDecided("lost")] if _decided(evening) else _next_turn(evening, party)


def _decided(evening: Evening) -> bool:
    return not evening.defences or evening.scheme >= evening.scheme_limit


def _call_off(evening: Evening, party: Party, scene: Scene) -> list[e.Event]:
    pointless = _decided(evening) or (scene.target is not None and scene.target not in evening.defences)
    leaving = tuple(each.seat for each in scene.line if pointless or not ready(evening, party, each.seat))
    return [e.CalledOff(leaving)] if leaving else []


def _next_turn(evening: Evening, party: Party) -> list[e.Event]:
    able = [seat for seat in party.present if ready(evening, party, seat)]
    if not able:
        return []
    seat = min(able, key=evening.had_turn.count)
    return [e.TurnBegan(seat, new_round=seat in evening.had_turn)]
