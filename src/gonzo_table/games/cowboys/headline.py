"""The one line that says whose move it is, and what they are deciding."""

from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.forecast import stakes
from gonzo_table.games.cowboys.rules import turns
from gonzo_table.games.cowboys.view import View
from gonzo_table.kit import HOUSE

ENDINGS = {"won": "The posse saved the day!", "lost": "The posse lost the day."}


def headline(view: View) -> str:
    evening, party, phase = view.evening, view.party, view.evening.phase
    if isinstance(phase, s.Ending) and phase.over:
        return f"The end. {ENDINGS[phase.outcome]}"
    writers, leads = turns.writers(evening, party), list(dict.fromkeys(turns.spotlight(evening, party)))
    if view.seat in writers:
        return "Your move: make your cowboy"
    if view.seat is not None and view.seat in leads:
        return f"Your move: {_task(view, view.seat, mine=True)}"
    if leads == [HOUSE] and isinstance(phase, s.Scene) and phase.contests:
        return "One, two, three…"
    if leads:
        return f"Waiting for {party.names(leads)} to {_task(view, leads[0], mine=False)}"
    return (
        f"Waiting for {party.names(writers)} to make a cowboy"
        if writers
        else "Waiting for a player to come to the table"
    )


def _task(view: View, seat: int, mine: bool) -> str:
    evening = view.evening
    match phase := evening.phase:
        case s.Lobby():
            return "start the evening"
        case s.Prologue() if not evening.ship:
            return "name the ship"
        case s.Prologue():
            return "choose an adventure" if seat == turns.runner(view.party) else "sign on a sidekick"
        case s.Ending():
            return "close a Loop" if turns.open_loops(evening, seat) else "have the last word"
        case s.Scene(contests=()):
            return _scene_task(view, seat, phase)
    own = next((contest for contest in turns.up_next(evening.scene) if seat in contest.seats), None)
    if own and own.winner is not None:
        return "take the loss, or not"
    return f"throw to {stakes(evening, own)}" if own and mine and seat == own.seat else "throw"


def _scene_task(view: View, seat: int, scene: s.Scene) -> str:
    if seat == turns.runner(view.party) and turns.proposals(view.evening, view.party):
        return "rule on a proposal"
    if turns.holding_out(view.evening, view.party):
        return "send in a bot, or give in"
    if turns.adrift(view.evening, view.party) and seat != turns.runner(view.party):
        return "find a GM, or call it a night"
    match scene.activity:
        case s.Fight(turn="posse"):
            return "take an action"
        case s.Fight():
            return "move the enemies"
        case s.Obstacle():
            return "pick an approach"
    return "ride on" if scene.steps_left or view.evening.scenes_left else "say what happens next"
