"""Health, being Down, campfires and vacuum: C13, C20 and C21."""

from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys.rules import time_travel, turns
from gonzo_table.games.cowboys.state import Contest, Cowboy, Evening, Exposure
from gonzo_table.kit import Party, require


def wound(cowboy: Cowboy, levels: int) -> list[e.Event]:
    return [e.Wounded(cowboy.seat, levels, max(0, cowboy.health - levels))] if levels else []


def can_fly(evening: Evening, cowboy: Cowboy) -> bool:
    return bool(cowboy.build.copies("wings")) and "vacuum" not in evening.scene.tags


def get_up(evening: Evening) -> list[e.Event]:
    health = evening.ruleset.cowboy.health_after_down
    down = (cowboy for cowboy in evening.cowboys.values() if not cowboy.health and not cowboy.dead)
    return [e.Recovered(cowboy.seat, min(health, cowboy.full_health)) for cowboy in down]


def die(evening: Evening, seat: int, move: m.Die) -> list[e.Event]:
    cowboy = evening.cowboys[seat]
    require(not cowboy.health and not cowboy.dead, "Only a cowboy who is Down can die.", "C13")
    return [e.CowboyDied(seat, move.words)]


def may_camp(evening: Evening) -> bool:
    ticks_to_spare = not time_travel.counting(evening) or (evening.ticks or 0) > evening.ruleset.time.campfire
    return evening.scene.quiet and ticks_to_spare


def make_camp(evening: Evening, party: Party, seat: int, move: m.MakeCamp) -> list[e.Event]:
    turns.require_leg(evening, move.leg)
    require(turns.may_lead(party, seat), "Ask the GM for a campfire.", "C13", code="forbidden")
    require(evening.scene.quiet, "There is no camping in the thick of it.", "C13")
    require(may_camp(evening), "A campfire cannot take the last tick.", "C13")
    return [e.Camped(move.words), *time_travel.lose_ticks(evening, evening.ruleset.time.campfire)]


def in_vacuum(evening: Evening, cowboy: Cowboy) -> bool:
    tags = evening.scene.tags
    return "vacuum" in tags and cowboy.health > 0 and ("suits" not in tags or cowboy.suit_holed)


def pass_round(evening: Evening, party: Party) -> list[e.Event]:
    require("vacuum" in evening.scene.tags, "Rounds are counted only in a fight or a vacuum.", "C21")
    require(evening.scene.quiet, "Finish what is happening first.", "C21")
    return round_of_vacuum(evening, party)


def round_of_vacuum(evening: Evening, party: Party) -> list[e.Event]:
    hazards, id = evening.ruleset.hazards, evening.contests
    events: list[e.Event] = []
    for cowboy in turns.posse(evening, party):
        if not in_vacuum(evening, cowboy):
            continue
        rounds = (cowboy.exposed or 0) + 1
        events.append(e.ExposureCounted(cowboy.seat, rounds))
        if not cowboy.build.copies("vacuum_adaptation"):
            events += wound(cowboy, hazards.vacuum)
        elif rounds % hazards.rounds_per_minute == 0:
            events.append(_exposure(id := id + 1, cowboy, rounds // hazards.rounds_per_minute))
    return events


def _exposure(id: int, cowboy: Cowboy, minutes: int) -> e.ContestCalled:
    return e.ContestCalled(Contest(id, cowboy.seat, Exposure(), "survival", minutes))


def may_give_in(evening: Evening, party: Party, seat: int | None) -> bool:
    return seat in party.people and not evening.scene.contests and bool(turns.holding_out(evening, party))


def give_in(evening: Evening, party: Party, seat: int) -> list[e.Event]:
    require(may_give_in(evening, party, seat), "The posse gives in only with everyone here Down.", "C13")
    return _beaten(evening)


def follow_up(evening: Evening, party: Party, here: list[Cowboy]) -> list[e.Event]:
    scene = evening.scene
    if not any(cowboy.health for cowboy in here):
        return [] if turns.holding_out(evening, party) else _beaten(evening)
    if not evening.skimmer.hull:
        lost = time_travel.lose_ticks(evening, evening.ruleset.time.crash)
        ended = [*drop_contests(evening), e.FightEnded(won=False)] if scene.fight and scene.fight.in_space else []
        return [e.ShipCrashed(hull=1), *ended, *lost]
    airless = "vacuum" in scene.tags
    for cowboy in here:
        exposed = airless and in_vacuum(evening, cowboy)
        if cowboy.exposed is not None and not exposed:
            return [e.ExposureCounted(cowboy.seat, None)]
        if cowboy.exposed is None and exposed and cowboy.build.copies("vacuum_adaptation"):
            shown = e.VirtuesShown(cowboy.seat, ("vacuum_adaptation:",))
            return [e.ExposureCounted(cowboy.seat, 0), shown, _exposure(evening.contests + 1, cowboy, 0)]
    return []


def _beaten(evening: Evening) -> list[e.Event]:
    events = [*drop_contests(evening), e.PosseBeaten()]
    if evening.scene.finale:
        return [*events, e.EveningDecided("lost")]
    return [*events, *get_up(evening), *time_travel.lose_ticks(evening, evening.ruleset.time.beaten)]


def drop_contests(evening: Evening) -> list[e.Event]:
    return [e.ContestDropped(contest.id) for contest in evening.scene.contests]
