"""The one line that says whose move it is, and what they are deciding."""

from gonzo_table.games.wizards import state as s
from gonzo_table.games.wizards.rules import turns
from gonzo_table.games.wizards.view import View
from gonzo_table.kit import Party
from gonzo_table.kit.values import remembered

ENDINGS = {"won": "The heroes won!", "drawn": "Nobody won.", "lost": "The Antagonist won."}


def headline(view: View) -> str:
    evening, party, phase = view.evening, view.party, view.evening.phase
    if isinstance(phase, s.Ending) and phase.over:
        return f"The end. {ENDINGS[phase.outcome]}"
    if view.seat in turns.writers(evening, party):
        return f"Your move: {'rewrite' if view.hero and view.hero.transforming else 'make'} your hero"
    if view.seat in turns.placers(evening, party):
        return "Your move: place two tokens"
    if view.seat in turns.spotlight(evening, party):
        return f"Your move: {_task(evening)}"
    return _waiting_for(evening, party)


@remembered
def _waiting_for(evening: s.Evening, party: Party) -> str:
    tasks = (turns.spotlight, _task(evening)), (turns.placers, "place two tokens"), (turns.writers, "write a hero")
    for owing, task in tasks:
        if seats := owing(evening, party):
            return f"Waiting for {party.names(seats)} to {task}"
    return "Waiting for a player to come to the table"


def _task(evening: s.Evening) -> str:
    match phase := evening.phase:
        case s.Exchange(proposed=None):
            return f"act for {evening.fighter(phase.conflict, phase.to_move).name}"
        case s.Exchange():
            return "agree, or say “hang on”"
        case s.Reckoning() if turns.owes_condition(phase) is not None:
            return "say “yes, but”"
        case _:
            return _TASKS.get(type(phase), "")


_TASKS: dict[type, str] = {
    s.Lobby: "start the evening",
    s.Plotting: "name the Antagonist",
    s.Turn: "choose a scene",
    s.Framing: "choose the opposition",
    s.Challenged: "answer the challenge",
    s.Risking: "choose a risk",
    s.Reckoning: "accept the result",
    s.Meanwhile: "tell the Meanwhile",
    s.Lineup: "face the Antagonist",
    s.Verdict: "add the last “yes, but”",
    s.Ending: "tell an epilogue",
}
