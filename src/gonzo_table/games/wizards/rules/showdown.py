"""The Showdown and the epilogues: W35, W42 and W43."""

from gonzo_table.games.wizards import events as e
from gonzo_table.games.wizards import moves as m
from gonzo_table.games.wizards.rules.turns import contenders, untold
from gonzo_table.games.wizards.sheet import ELEMENTS, Difficulty, EnemyCard
from gonzo_table.games.wizards.state import Ending, Evening, Lineup, Outcome, Showdown, Verdict
from gonzo_table.kit import Party, Refusal, require

THREAT = 4
FREE_TOKENS: dict[Difficulty, int] = {"easy": 0, "normal": 1, "turbo": 2, "vampire": 3}


def begin(evening: Evening, party: Party) -> list[e.Event]:
    seats = tuple(seat for seat in party.present if seat in evening.placed)
    if not seats:
        return []
    each, extra = divmod(evening.scheme, len(seats))
    purses = (FREE_TOKENS[evening.settings.difficulty] + each + (nth < extra) for nth in range(len(seats)))
    return [e.ShowdownBegan(seats, tuple(purses))]


def step_up(evening: Evening, party: Party, seat: int) -> list[e.Event]:
    if not evening.showdown:
        raise Refusal("illegal", "The Antagonist cannot be hurt until its last token has fallen.", "W35")
    require(isinstance(evening.phase, Lineup), "The heroes face the Antagonist one at a time.", "W42")
    require(seat in contenders(evening, party), "Each hero gets exactly one conflict, once fit for it.", "W42")
    villain = evening.villain
    traits = tuple(villain.element(kind).name for kind in ELEMENTS)
    card = EnemyCard(villain.name, THREAT, traits, villain.want, hurts=True)
    return [e.SteppedUp(seat, card), e.ConflictBegan(evening.showdown.purses[0])]


def follow_up(evening: Evening, showdown: Showdown, party: Party) -> list[e.Event]:
    if any(seat in party.present for seat in showdown.contenders):
        return [] if isinstance(evening.phase, Lineup) else [e.LineupFormed()]
    # Away seats are not waited for, but a Showdown needs at least one conflict.
    if not showdown.bouts:
        return [e.ShowdownPutOff()]
    outcome: Outcome = "won" if showdown.total > 0 else "lost" if showdown.total < 0 else "drawn"
    return [e.VerdictReached(outcome) if abs(showdown.total) == 1 else e.EveningDecided(outcome)]


def colour_verdict(evening: Evening, move: m.ColourVerdict) -> list[e.Event]:
    if not isinstance(evening.phase, Verdict):
        raise Refusal("too_late", "The evening is not waiting for a “yes, but”.", "W43")
    return [e.EveningDecided(evening.phase.outcome, move.words)]


def got_want(evening: Evening, seat: int) -> bool:
    return any(bout.seat == seat and bout.score > 0 for bout in (evening.showdown.bouts if evening.showdown else ()))


def may_tell_epilogue(evening: Evening, seat: int) -> bool:
    phase = evening.phase
    return isinstance(phase, Ending) and seat in evening.heroes and all(each.seat != seat for each in phase.epilogues)


def tell_epilogue(evening: Evening, seat: int, move: m.TellEpilogue) -> list[e.Event]:
    require(may_tell_epilogue(evening, seat), "Each hero has one epilogue, at the end of the evening.", "W43")
    return [e.EpilogueTold(seat, move.words)]


def close(evening: Evening, ending: Ending, party: Party) -> list[e.Event]:
    return [] if ending.over or untold(evening, ending, party) else [e.EveningEnded()]
