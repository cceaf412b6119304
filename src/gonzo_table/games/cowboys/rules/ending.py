"""Epilogues, closing Loops, and going on to the next adventure: C27, C28 and C31."""

from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys import virtues
from gonzo_table.games.cowboys.rules import turns
from gonzo_table.games.cowboys.state import Ending, Evening, State
from gonzo_table.kit import Party, require


def may_end(evening: Evening, party: Party, seat: int | None) -> bool:
    return seat == turns.runner(party) or (seat in party.people and turns.adrift(evening, party))


def end_evening(evening: Evening, party: Party, seat: int, move: m.EndEvening) -> list[e.Event]:
    require(may_end(evening, party, seat), "Only the GM can do that.", code="forbidden")
    return [e.EveningDecided(move.outcome)]


def close_loop(evening: Evening, seat: int, move: m.CloseLoop) -> list[e.Event]:
    owed = isinstance(evening.phase, Ending) and move.stop in turns.open_loops(evening, seat)
    require(owed, "Each Loop is closed in the epilogue, by whoever made it.", "C27")
    return [e.LoopClosed(move.stop, move.words)]


def tell_epilogue(evening: Evening, party: Party, seat: int, move: m.TellEpilogue) -> list[e.Event]:
    require(turns.may_tell(evening, party, seat), "Everyone has one epilogue, at the end of the evening.", "C28")
    return [e.EpilogueTold(seat, move.words)]


def close(evening: Evening, ending: Ending, party: Party) -> list[e.Event]:
    if ending.over or not party.present or turns.untold(evening, party):
        return []
    return [e.EveningEnded(evening.ruleset.cowboy.points_per_evening)]


def next_adventure(state: State) -> list[e.Event]:
    require(state.stage() == "over", "The next adventure comes after the epilogues.", "C31")
    return [
        e.CampaignContinued({seat: virtues.total(each.build, "luck") for seat, each in state.evening.cowboys.items()})
    ]
