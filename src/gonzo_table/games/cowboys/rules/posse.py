"""Getting the posse together: C1 to C5, the sidekick of C23 and the ship of C24."""

from msgspec.structs import asdict

from gonzo_table.games.cowboys import builder, virtues
from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys.rules import turns
from gonzo_table.games.cowboys.ruleset import Ruleset, overridden, read_override
from gonzo_table.games.cowboys.sheet import ABILITIES, WEAPONS, Build, CowboySheet, Feature, SidekickSheet, Weapon
from gonzo_table.games.cowboys.state import Evening, Lobby, Prologue, Ship, State
from gonzo_table.kit import Party, Refusal, Role, require
from gonzo_table.kit.files import read_toml

SHIP_FEATURES = 2
BOTS_FOR_A_LONE_GM = 3


def between_adventures(evening: Evening) -> bool:
    return isinstance(evening.phase, Lobby | Prologue)


def configure(evening: Evening, move: m.Configure) -> list[e.Event]:
    require(between_adventures(evening), "Settings change between adventures.", "C5")
    limit = evening.flaw_limit if move.flaw_limit is None else None if move.flaw_limit == "none" else move.flaw_limit
    events: list[e.Event] = [e.Configured(limit)]
    ruleset = evening.ruleset
    if move.ruleset is not None:
        try:
            override = read_override(read_toml(move.ruleset) if isinstance(move.ruleset, str) else move.ruleset)
        except Refusal as refusal:
            raise Refusal(refusal.code, refusal.message, field="ruleset") from refusal
        ruleset = overridden(override)
        events.append(e.RulesetLoaded(override))
        events += [_written(cowboy.seat, cowboy.sheet, ruleset) for cowboy in evening.cowboys.values()]
        events += [e.ShipNamed(_ship(evening.ship.name, evening.ship.features, ruleset))] if evening.ship else []
    for cowboy in evening.cowboys.values():
        for fault in builder.appraise(cowboy.sheet, ruleset, limit).faults:
            message = f"That would make {cowboy.name} illegal. {fault.message}"
            raise Refusal("illegal", message, fault.rule, "flaw_limit" if move.ruleset is None else "ruleset")
    return events


def drafted(move: m.WriteCowboy, earned: int) -> tuple[CowboySheet, list[builder.Fault]]:
    ranks = asdict(move.abilities)
    build, faults = builder.assemble({ability: ranks[ability] for ability in ABILITIES}, move.virtues)
    if move.weapon == "unarmed":
        faults.append(builder.Fault("Bare hands come free, so choose a weapon.", "C14", "weapon"))
    return CowboySheet(move.name, build, move.looks, move.personality, move.weapon, earned), faults


def veteran(evening: Evening, seat: int | None) -> CowboySheet | None:
    """A cowboy who has been out on an adventure, and so can only grow."""
    cowboy = None if seat is None else evening.cowboys.get(seat)
    fresh = evening.number == 1 and between_adventures(evening)
    return cowboy.sheet if cowboy and not cowboy.dead and not fresh else None


def judge(evening: Evening, seat: int | None, move: m.WriteCowboy) -> tuple[CowboySheet, builder.Appraisal]:
    old = veteran(evening, seat)
    sheet, faults = drafted(move, old.earned if old else move.earned)
    appraisal = builder.appraise(sheet, evening.ruleset, evening.flaw_limit)
    if old and not _grew(old.build, sheet.build):
        faults.append(builder.Fault("Points that are spent stay spent: keep all that this cowboy has.", "C31"))
    if sheet.earned and not old:
        appraisal.warnings.append(f"Points brought from earlier evenings: {sheet.earned}.")
    appraisal.faults[:0] = faults
    return sheet, appraisal


def _grew(old: Build, new: Build) -> bool:
    kept = all(new.copies(each.virtue, each.choice) >= each.copies for each in old.virtues)
    return kept and all(new.abilities[ability] >= rating for ability, rating in old.abilities.items())


def may_write(evening: Evening, seat: int) -> bool:
    over = State(evening).stage() == "over" and veteran(evening, seat) is not None
    return between_adventures(evening) or over or turns.needs_cowboy(evening, seat)


def write_cowboy(state: State, party: Party, seat: int, move: m.WriteCowboy) -> list[e.Event]:
    require(seat in party.players, "The GM has no cowboy.", "C1")
    require(may_write(state.evening, seat), "Sheets change between adventures.", "C31")
    sheet, appraisal = judge(state.evening, seat, move)
    if faults := appraisal.faults:
        raise Refusal("illegal", " ".join(fault.message for fault in faults), faults[0].rule or "C3", faults[0].field)
    return [_written(seat, sheet, state.evening.ruleset)]


def limbs(build: Build) -> int:
    return 2 + virtues.total(build, "arms") + virtues.total(build, "tentacles")


def _written(seat: int, sheet: CowboySheet, ruleset: Ruleset) -> e.CowboyWritten:
    """Both weapons are in hand if there are hands enough, and otherwise the chosen one."""
    both = WEAPONS[sheet.weapon].hands < limbs(sheet.build) and sheet.weapon != "lazon"
    held: tuple[Weapon, ...] = (sheet.weapon, "lazon") if both else (sheet.weapon,)
    return e.CowboyWritten(seat, sheet, builder.health(sheet.build, ruleset), virtues.total(sheet.build, "luck"), held)


def vacancies(state: State, party: Party) -> list[Role]:
    if not isinstance(state.evening.phase, Lobby) or not party.seats:
        return []
    return ["gm"] if party.gm is None else [] if party.players else ["player"] * BOTS_FOR_A_LONE_GM


def start(evening: Evening, party: Party) -> list[e.Event]:
    require(isinstance(evening.phase, Lobby), "The evening has already begun.", "C28")
    require(party.players, "The posse needs at least one player.", "C1")
    return [e.Started()]


def name_ship(evening: Evening, move: m.NameShip) -> list[e.Event]:
    require(isinstance(evening.phase, Prologue), "The ship is fitted out before an adventure.", "C24")
    two = len(move.features) == len(set(move.features)) == SHIP_FEATURES
    require(two, "Choose two different features.", "C24", field="features")
    return [e.ShipNamed(_ship(move.name, move.features, evening.ruleset))]


def _ship(name: str, features: tuple[Feature, ...], ruleset: Ruleset) -> Ship:
    hull = ruleset.posse.hull + ruleset.posse.armoured * ("armoured" in features)
    return Ship(name, features, hull, hull)


def name_sidekick(evening: Evening, party: Party, move: m.NameSidekick) -> list[e.Event]:
    require(isinstance(evening.phase, Prologue), "The sidekick signs on before an adventure.", "C23")
    require(turns.has_sidekick(evening, party), "A posse of this size has no sidekick.", "C23")
    return [e.SidekickNamed(SidekickSheet(move.name, move.quirk, move.ability))]
