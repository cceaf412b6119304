"""Every rule of the game, a chapter to a file. This one sends each move and each phase to its chapter."""

from collections.abc import Sequence
from typing import get_args

from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys.events import Event
from gonzo_table.games.cowboys.rules import (
    actions,
    contests,
    dials,
    ending,
    fights,
    harm,
    obstacles,
    posse,
    scenes,
    time_travel,
    turns,
)
from gonzo_table.games.cowboys.shared_moves import Adjust, Start
from gonzo_table.games.cowboys.state import Ending, Evening, Fight, Scene, State
from gonzo_table.kit import HOUSE, Party, Refusal, require

GM_MOVES = frozenset(get_args(m.GmMove))
COWBOY_MOVES = frozenset(get_args(m.Action | m.CowboyMove))


def decide(state: State, party: Party, seat: int, move: m.Move) -> Sequence[Event]:
    evening = state.evening
    _require_standing(evening, party, seat, move)
    match move:
        case m.Throw() if isinstance(evening.phase, Scene):
            return contests.throw(state, party, seat, move)
        case m.Configure():
            return posse.configure(evening, move)
        case m.WriteCowboy():
            return posse.write_cowboy(state, party, seat, move)
        case Start():
            return posse.start(evening, party)
        case m.NameShip():
            return posse.name_ship(evening, move)
        case m.NameSidekick():
            return posse.name_sidekick(evening, party, move)
        case m.BeginAdventure():
            return scenes.begin_adventure(evening, party, move)
        case m.CloseLoop():
            return ending.close_loop(evening, seat, move)
        case m.TellEpilogue():
            return ending.tell_epilogue(evening, party, seat, move)
        case m.NextAdventure():
            return ending.next_adventure(state)
        case Adjust():
            return dials.turn_dial(evening, party, seat, move)
    if not isinstance(evening.phase, Scene):
        raise Refusal("illegal", "That needs a scene to be under way.", "C28")
    return _in_scene(state, party, seat, move)


def _require_standing(evening: Evening, party: Party, seat: int, move: m.Move) -> None:
    kind = type(move)
    if kind in (m.Configure, Start):
        require(seat == party.host, "Only the host can do that.", code="forbidden")
    elif kind in (m.NextAdventure, Adjust):
        require(seat in (party.host, party.gm), "Only the GM or the host can do that.", code="forbidden")
    elif kind in GM_MOVES:
        require(seat == turns.runner(party), "Only the GM can do that.", code="forbidden")
    elif kind in COWBOY_MOVES:
        require(seat in party.players and seat in evening.cowboys, "That takes a cowboy.", "C1", code="forbidden")
    else:
        playing = seat in party.players or seat in (party.gm, HOUSE)
        require(playing, "The audience can talk, but not play.", code="forbidden")


def _in_scene(state: State, party: Party, seat: int, move: m.Move) -> Sequence[Event]:
    evening = state.evening
    match move:
        case m.Attack() | m.TakeCover() | m.Lasso() | m.Board() | m.HoldFire():
            return actions.act(evening, party, seat, move)
        case m.Handle():
            return actions.handle(evening, party, seat, move)
        case m.EnemiesAct():
            return fights.enemies_act(evening, party, move)
        case m.StartFight():
            return fights.start(evening, party, move.foes, move.opening, move.text)
        case m.RideOn():
            return scenes.ride_on(state, party, seat, move)
        case m.TryApproach() | m.TrySomethingElse():
            return obstacles.attempt(evening, party, seat, move)
        case m.SetObstacle():
            return obstacles.improvise(evening, party, move)
        case m.CallContest() | m.CallRivalry():
            return contests.call(evening, party, move)
        case m.SwitchModifier():
            return contests.switch_modifier(evening, move)
        case m.Showboat():
            return contests.showboat(evening, seat, move)
        case m.Help():
            return contests.help_(evening, party, seat, move)
        case m.CallSidekick():
            return contests.call_sidekick(evening, party, move)
        case m.UseLuck():
            return contests.use_luck(evening, seat, move)
        case m.AcceptResult():
            return contests.accept(evening, seat, move)
        case m.TakeTheHand():
            return contests.take_the_hand(move)
        case m.CallJump():
            return time_travel.jump(evening, party, move.era, move.precision)
        case m.Loop():
            return time_travel.loop(evening, seat, move)
        case m.SetScene():
            return scenes.set_scene(evening, move)
        case m.SwitchTag():
            return scenes.switch_tag(evening, move)
        case m.Propose():
            return scenes.propose(evening, party, seat, move)
        case m.AnswerProposal():
            return scenes.answer_proposal(evening, party, move)
        case m.CallOff():
            return scenes.call_off(evening)
        case m.MakeCamp():
            return harm.make_camp(evening, party, seat, move)
        case m.PassRound():
            return harm.pass_round(evening, party)
        case m.Die():
            return harm.die(evening, seat, move)
        case m.GiveIn():
            return harm.give_in(evening, party, seat)
        case m.EndEvening():
            return ending.end_evening(evening, party, seat, move)
    raise AssertionError(move)


def follow_up(state: State, party: Party) -> Sequence[Event]:
    evening, phase = state.evening, state.evening.phase
    if not isinstance(phase, Scene):
        return ending.close(evening, phase, party) if isinstance(phase, Ending) else ()
    fight, here = phase.fight, turns.posse(evening, party)
    # A winning blow counts, whatever else falls in the same instant.
    if decisive := (fight and fights.decided(evening, fight)) or time_travel.run_out(evening):
        return decisive
    if not here:
        return ()
    if urgent := harm.follow_up(evening, party, here):
        return urgent
    if phase.contests:
        return contests.follow_up(evening, party)
    if not any(cowboy.health for cowboy in here):
        return ()
    if isinstance(phase.activity, Fight):
        return fights.next_turn(evening, party, phase.activity)
    return obstacles.follow_up(evening, party, phase.activity) if phase.activity else ()
