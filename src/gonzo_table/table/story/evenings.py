"""The log as a game's show takes it: an evening at a time, and each event with the public views around it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gonzo_table.kit import Line, Party
from gonzo_table.kit.show import Happening
from gonzo_table.table.model import events as e
from gonzo_table.table.model.history import History
from gonzo_table.table.model.rewording import mentions
from gonzo_table.table.model.step import Step


class Evening(NamedTuple):
    number: int
    steps: Sequence[Step]
    # As anyone may see it, after the last of them.
    view: Any
    over: bool


def shown(history: History, state: Any, party: Party) -> Any:
    """The public view, as a show is given it."""
    game = history.game
    view = game.rules.view(state, party, None)
    return game.show.present(view) if game.show else view


def as_it_stands(history: History) -> Any:
    return shown(history, history.state, history.table.party)


def evening(history: History, number: int) -> Evening:
    in_force, rules = history.in_force, history.game.rules
    bounds = [0, *history.sequels, history.seq + 1][number - 1 : number + 1]
    first, next_first = map(in_force.position, bounds)
    steps = in_force[first:next_first]
    state, party = history.state, history.table.party
    if number < history.evening:
        state, party = in_force[next_first].before, steps[-1].table.party
    return Evening(number, steps, shown(history, state, party), rules.status(state) == "over")


def ended_by(history: History, steps: Sequence[Step]) -> Step:
    """The entry that ended an evening which is over. Others may follow it, such as a change of settings."""
    return next(step for step in reversed(steps) if history.game.rules.status(step.before) != "over")


def happenings(history: History, step: Step) -> list[Happening[Any, Any]]:
    game, party, seat, state = history.game, step.table.party, step.entry.seat, step.before
    teller, claps = _teller(step), len(history.crowd.claps.get(step.seq, ()))
    before, found = shown(history, state, party), []
    for event in step.events:
        line = None if step.veiled else game.narrate(game.rules.view(state, party, None), event)
        state = game.apply(state, event)
        after = shown(history, state, party)
        found.append(Happening(event, before, after, game.content, line, seat, teller, claps, step.veiled))
        before = after
    for added in step.entry.table:
        if isinstance(added, e.Narrated) and is_fit_to_show(history, step, added.text):
            found.append(Happening(None, before, before, game.content, Line("", added.text), seat, teller, claps))
    return found


def _teller(step: Step) -> str:
    """A plan's words are its player's own, and an order's are a bot's."""
    party, seat = step.table.party, step.entry.seat
    return party.name(seat) if seat in party.people and step.proxy in (None, "plan") else ""


def is_fit_to_show(history: History, step: Step, text: str) -> bool:
    """A veil rewords the game's events and not the table's, so one of these may still name what was veiled."""
    return not step.veiled and not mentions(text, history.unwanted)
