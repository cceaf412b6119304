"""What a finished contest brings about, by what it was for."""

from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys import virtues
from gonzo_table.games.cowboys.rules import harm, time_travel
from gonzo_table.games.cowboys.sheet import WEAPONS, Build, Weapon
from gonzo_table.games.cowboys.state import OURS, Contest, Cowboy, Evening, Foe


def settle(evening: Evening, contest: Contest) -> list[e.Event]:
    won = contest.winner == OURS
    return [e.ContestEnded(contest.id, won), *(_success if won else _failure)(evening, contest)]


def _success(evening: Evening, contest: Contest) -> list[e.Event]:
    cowboy = evening.cowboys[contest.seat]
    match purpose := contest.purpose:
        case s.Attacking():
            return _strike(evening, cowboy, evening.fight.foes[purpose.foe], purpose.weapon, contest.showboat)
        case s.Defending() if evening.fight.foes[purpose.foe].weapon == "plasma":
            return [e.FoeOverheated(purpose.foe)]
        case s.Covering():
            return [e.CoverTaken(cowboy.seat, aloft=harm.can_fly(evening, cowboy))]
        case s.Roping():
            both = contest.showboat > 0
            return [e.FoeLassoed(purpose.foe, tied=both or not purpose.disarm, disarmed=both or purpose.disarm)]
        case s.Boarding():
            return [e.Boarded(cowboy.seat, purpose.foe)]
        case s.QuickDraw():
            foe = evening.fight.foes[purpose.foe]
            drawn: Weapon = "lazon" if "lazon" in cowboy.held else cowboy.held[0] if cowboy.held else "unarmed"
            return [e.DrawDecided(posse_first=True), *(_strike(evening, cowboy, foe, drawn) if purpose.duel else ())]
        case s.Ambush(raid=True):
            return [e.FoeSurprised(purpose.foe)]
        case s.Check() if contest.rival:
            return _mishap(evening, evening.cowboys[contest.rival.seat], contest, purpose.harm)
        case s.Jumping():
            return [e.Jumped(purpose.era, on_time=True)]
        case s.Looping():
            return time_travel.looped(evening, contest.seat, purpose, won=True)
    return []


def _failure(evening: Evening, contest: Contest) -> list[e.Event]:
    cowboy, hazards = evening.cowboys[contest.seat], evening.ruleset.hazards
    match purpose := contest.purpose:
        case s.Attacking(weapon="plasma"):
            return [e.Overheated(None if purpose.from_ship else cowboy.seat)]
        case s.Defending(of_ship=True):
            levels = evening.ruleset.damage[evening.fight.foes[purpose.foe].weapon]
            return [e.ShipHit(levels, max(0, evening.skimmer.hull - levels))]
        case s.Defending():
            return _be_struck(evening, cowboy, evening.fight.foes[purpose.foe])
        case s.QuickDraw():
            hit = _be_struck(evening, cowboy, evening.fight.foes[purpose.foe]) if purpose.duel else []
            return [e.DrawDecided(posse_first=False), *hit]
        case s.Ambush(raid=False):
            return [e.CowboySurprised(cowboy.seat)]
        case s.Check():
            return _mishap(evening, cowboy, contest, purpose.harm)
        case s.Attempt():
            return _mishap(evening, cowboy, contest, hazards.dangerous_approach * purpose.dangerous)
        case s.Exposure():
            return harm.wound(cowboy, hazards.vacuum)
        case s.Jumping():
            return [e.Jumped(purpose.era, on_time=False), *time_travel.lose_ticks(evening, 1)]
        case s.Looping():
            return time_travel.looped(evening, contest.seat, purpose, won=False)
    return []


def _mishap(evening: Evening, loser: Cowboy, contest: Contest, levels: int) -> list[e.Event]:
    if not {"fall", "gap"}.isdisjoint(contest.tags) and harm.can_fly(evening, loser):
        return [e.VirtuesShown(loser.seat, ("wings:",))]
    return harm.wound(loser, levels)


def damage(evening: Evening, attacker: Build, target: Build, weapon: Weapon, showboat: int = 0) -> int:
    return virtues.damage(attacker, target, WEAPONS[weapon].type, evening.ruleset.damage[weapon] + showboat)


def hit_coming(evening: Evening, contest: Contest) -> int:
    """The levels that an enemy's weapon would take from this cowboy, if they lost."""
    match contest.purpose:
        case s.Defending(of_ship=False, foe=id) | s.QuickDraw(duel=True, foe=id):
            foe = evening.fight.foes[id]
            return damage(evening, foe.build, evening.cowboys[contest.seat].build, foe.weapon)
    return 0


def _strike(evening: Evening, cowboy: Cowboy, foe: Foe, weapon: Weapon, showboat: int = 0) -> list[e.Event]:
    levels = damage(evening, cowboy.build, foe.build, weapon, showboat)
    claws = [e.VirtuesShown(cowboy.seat, ("claws:",))] if weapon == "unarmed" and cowboy.build.copies("claws") else []
    return [*claws, e.FoeHit(foe.id, min(levels, foe.health), max(0, foe.health - levels))]


def _be_struck(evening: Evening, cowboy: Cowboy, foe: Foe) -> list[e.Event]:
    levels, kind = damage(evening, foe.build, cowboy.build, foe.weapon), WEAPONS[foe.weapon].type
    keys = tuple(
        f"{virtue}:{kind}" for virtue in ("vulnerability", "invulnerability") if cowboy.build.copies(virtue, kind)
    )
    shown = [e.VirtuesShown(cowboy.seat, keys)] if keys else []
    return [*shown, e.Wounded(cowboy.seat, levels, max(0, cowboy.health - levels), struck=True)]
