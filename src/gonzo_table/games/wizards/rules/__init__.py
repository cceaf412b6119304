"""Every rule of the game, a chapter to a file. This one sends each move and each phase to its chapter."""

from collections.abc import Sequence

from gonzo_table.games.wizards import moves as m
from gonzo_table.games.wizards import state as s
from gonzo_table.games.wizards.events import Event
from gonzo_table.games.wizards.rules import conflict, dials, gonzo, heroes, result, scenes, showdown
from gonzo_table.games.wizards.shared_moves import Adjust, Start
from gonzo_table.games.wizards.state import State
from gonzo_table.kit import HOUSE, Party, require

HOSTS_MOVES = (m.Configure, Start, m.BeginSequel, Adjust)


def decide(state: State, party: Party, seat: int, move: m.Move) -> Sequence[Event]:
    evening = state.evening
    if isinstance(move, HOSTS_MOVES):
        require(seat == party.host, "Only the host can do that.", code="forbidden")
    elif not (isinstance(move, m.Agree) and move.for_everyone):
        require(seat in party.players or seat == HOUSE, "The audience can talk, but not play.", code="forbidden")
    match move:
        case m.Exploit():
            return conflict.exploit(evening, party, seat, move)
        case m.UseLuck():
            return conflict.use_luck(evening, party, seat, move)
        case m.Interfere():
            return conflict.interfere(evening, party, seat, move)
        case m.Pass():
            return conflict.pass_(evening, party, seat, move)
        case m.RiskHarm():
            return conflict.risk_harm(state, seat, move)
        case m.Agree():
            return conflict.agree(evening, party, seat, move)
        case m.HangOn():
            return conflict.hang_on(evening, seat, move)
        case m.Applaud():
            return gonzo.applaud(evening, party, seat, move)
        case m.SetCondition():
            return result.set_condition(evening, seat, move)
        case m.AcceptResult():
            return result.accept(evening, seat, move)
        case m.Transform():
            return result.transform(evening, seat, move)
        case m.Chase() | m.Strike():
            return scenes.frame(evening, seat, move)
        case m.Montage():
            return scenes.montage(evening, seat, move)
        case m.JoinScene():
            return scenes.join(evening, party, seat, move)
        case m.DeclareAim():
            return scenes.declare_aim(evening, seat, move)
        case m.Oppose():
            return scenes.oppose(evening, seat, move)
        case m.Challenge():
            return scenes.challenge(evening, party, seat, move)
        case m.AnswerChallenge():
            return scenes.answer_challenge(evening, seat, move)
        case m.TellMeanwhile():
            return scenes.tell_meanwhile(evening, move)
        case m.StepUp():
            return showdown.step_up(evening, party, seat)
        case m.ColourVerdict():
            return showdown.colour_verdict(evening, move)
        case m.TellEpilogue():
            return showdown.tell_epilogue(evening, seat, move)
        case m.BeginSequel():
            return heroes.begin_sequel(state)
        case m.Configure():
            return heroes.configure(evening, move)
        case m.WriteHero():
            return heroes.write_hero(evening, seat, move)
        case Start():
            return heroes.start(evening, party)
        case m.NameAntagonist():
            return heroes.name_antagonist(evening, move)
        case m.PlaceTokens():
            return heroes.place_tokens(evening, party, seat, move)
        case Adjust():
            return dials.turn_dial(evening, party, seat, move)


def follow_up(state: State, party: Party) -> Sequence[Event]:
    evening = state.evening
    if not party.present:
        return ()
    if earned := gonzo.follow_up(evening, party):
        return earned
    match evening.phase:
        case s.Exchange() | s.Risking() | s.Challenged():
            return conflict.follow_up(evening, party)
        case s.Reckoning():
            return result.follow_up(evening, evening.phase, party)
        case s.Ending():
            return showdown.close(evening, evening.phase, party)
        case s.Lull() | s.Lineup() if evening.showdown:
            return showdown.follow_up(evening, evening.showdown, party)
        case s.Plotting() | s.Lull() | s.Turn() | s.Framing():
            return scenes.follow_up(evening, party)
        case _:
            return ()
