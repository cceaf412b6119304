"""What a cowboy can do with their action: C14, C16, C17 and the boarding of C25."""

from typing import Literal

from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys import virtues
from gonzo_table.games.cowboys.rules import turns
from gonzo_table.games.cowboys.rules.posse import limbs
from gonzo_table.games.cowboys.rules.turns import at_the_guns
from gonzo_table.games.cowboys.sheet import WEAPONS, Weapon
from gonzo_table.games.cowboys.state import Contest, Cowboy, Evening, Foe
from gonzo_table.kit import Party, Refusal, require


def on_turn(evening: Evening, party: Party, seat: int) -> bool:
    fight = evening.scene.fight
    if not fight or fight.turn != "posse" or turns.busy(evening.scene, seat):
        return False
    cowboy = evening.cowboys[seat]
    return turns.is_standing(evening, party, seat) and (
        not cowboy.stance.acted or turns.arm_attack_left(evening, cowboy)
    )


def aboard(evening: Evening, cowboy: Cowboy) -> Foe | None:
    """The ship that a cowboy has boarded, while it is still in the fight."""
    foe = None if cowboy.stance.boarded is None else evening.fight.foes[cowboy.stance.boarded]
    return foe if foe and foe.health else None


def weapons(evening: Evening, cowboy: Cowboy) -> list[Weapon]:
    if at_the_guns(evening, cowboy):
        ship = evening.skimmer
        return ["plasma", "lazon"] if "plasma_cannon" in ship.features and not ship.overheated else ["lazon"]
    ready: list[Weapon] = [weapon for weapon in cowboy.held if not (weapon == "plasma" and cowboy.overheated)]
    ready.append("unarmed")
    if evening.fight.in_space:
        ready = [weapon for weapon in ready if WEAPONS[weapon].ability == "brawl"]
    return [weapon for weapon in ready if not cowboy.stance.acted or WEAPONS[weapon].hands == 1]


def targets(evening: Evening, cowboy: Cowboy) -> list[Foe]:
    if cowboy.stance.boarded is None:
        return evening.fight.standing
    return [foe] if (foe := aboard(evening, cowboy)) else []


def ropeable(evening: Evening, cowboy: Cowboy) -> list[Foe]:
    fight = evening.fight
    if fight.in_space and not (at_the_guns(evening, cowboy) and "electromagnetic_lasso" in evening.skimmer.features):
        return []
    return [foe for foe in fight.standing if foe.kind != "device" and foe.lassoed_in != fight.round - 1]


def boardable(evening: Evening, cowboy: Cowboy) -> list[Foe]:
    return [foe for foe in evening.fight.standing if foe.kind == "ship" and foe.id != cowboy.stance.boarded]


def attack_contest(evening: Evening, cowboy: Cowboy, foe: int, weapon: Weapon) -> Contest:
    arm = cowboy.stance.arm_attacks + 1 if cowboy.stance.acted else 0
    purpose = s.Attacking(foe, weapon, at_the_guns(evening, cowboy), arm)
    tags = (weapon,) if WEAPONS[weapon].ability == "brawl" else ()
    return Contest(evening.contests + 1, cowboy.seat, purpose, WEAPONS[weapon].ability, tags=tags)


def stunt_contest(evening: Evening, seat: int, purpose: s.Covering | s.Roping | s.Boarding) -> Contest:
    difficulty = evening.ruleset.modifiers["take_cover"] if isinstance(purpose, s.Covering) else 0
    tags = ("jump",) if isinstance(purpose, s.Boarding) else ()
    return Contest(evening.contests + 1, seat, purpose, "stunts", difficulty, tags)


def act(evening: Evening, party: Party, seat: int, move: m.Action) -> list[e.Event]:
    require(on_turn(evening, party, seat), "You have no action to take just now.", "C15")
    cowboy = evening.cowboys[seat]
    if isinstance(move, m.HoldFire):
        return [e.ActionSpent(seat, "nothing")]
    if isinstance(move, m.Attack):
        require(_among(targets(evening, cowboy), move.foe), "That is no target for you.", "C16", field="foe")
        require(move.weapon in weapons(evening, cowboy), "That weapon is not ready to hand.", "C14", field="weapon")
        contest = attack_contest(evening, cowboy, move.foe, move.weapon)
        return [
            e.ActionSpent(seat, "arm_attack" if cowboy.stance.acted else "action"),
            e.ContestCalled(contest, move.words),
        ]
    require(not cowboy.stance.acted, "An extra arm can attack or Handle, and that is all.", "V21")
    purpose: s.Covering | s.Roping | s.Boarding
    match move:
        case m.TakeCover():
            require(not at_the_guns(evening, cowboy), "There is nothing to duck behind at the guns.", "C25")
            purpose = s.Covering()
        case m.Lasso():
            why = "That cannot be roped: not two rounds running, and no ship without an Electromagnetic Lasso."
            require(_among(ropeable(evening, cowboy), move.foe), why, "C17", field="foe")
            purpose = s.Roping(move.foe, move.disarm)
        case m.Board():
            require(_among(boardable(evening, cowboy), move.foe), "That is no ship to board.", "C25", field="foe")
            purpose = s.Boarding(move.foe)
    return [e.ActionSpent(seat, "action"), e.ContestCalled(stunt_contest(evening, seat, purpose), move.words)]


def _among(foes: list[Foe], id: int) -> bool:
    return any(foe.id == id for foe in foes)


def handling_cost(evening: Evening, party: Party, seat: int) -> Literal["none", "free_handle", "action"] | None:
    """None if the cowboy cannot Handle anything now. Outside a fight there is time for it."""
    cowboy, fight = evening.cowboys[seat], evening.scene.fight
    if not turns.is_standing(evening, party, seat) or turns.busy(evening.scene, seat):
        return None
    if not fight:
        return "none"
    if fight.turn == "opening":
        return None
    if cowboy.stance.free_handles < virtues.total(cowboy.build, "tentacles") or turns.spare_arms(cowboy) > 0:
        return "free_handle"
    return "action" if fight.turn == "posse" and not cowboy.stance.acted else None


def too_hot(evening: Evening, cowboy: Cowboy) -> bool:
    return evening.skimmer.overheated if at_the_guns(evening, cowboy) else cowboy.overheated


def owned(cowboy: Cowboy) -> list[Weapon]:
    return list(dict.fromkeys(("lazon", cowboy.sheet.weapon)))


def handle(evening: Evening, party: Party, seat: int, move: m.Handle) -> list[e.Event]:
    if (cost := handling_cost(evening, party, seat)) is None:
        raise Refusal("illegal", "Handling something takes an action, and you have none just now.", "C17")
    cowboy = evening.cowboys[seat]
    action: e.Handling = move.action
    held, burden = cowboy.held, cowboy.burden
    match move.action:
        case "swap":
            held = tuple(dict.fromkeys(move.hold))
            require(set(held) <= set(owned(cowboy)), "You do not have that weapon.", "C14", field="hold")
            held = held[: limbs(cowboy.build) - bool(burden)]
        case "vent":
            require(too_hot(evening, cowboy), "Nothing has overheated.", "C14")
            action = "vent_cannon" if at_the_guns(evening, cowboy) else action
        case "grab":
            burden, held = move.thing or "something", held[: limbs(cowboy.build) - 1]
        case "drop":
            require(burden, "You are carrying nothing.", "C17")
            burden = ""
    handled = e.Handled(seat, action, held, burden, move.words)
    if cost == "none":
        return [handled]
    shown = [e.VirtuesShown(seat, ("tentacle:",))] if cost == "free_handle" else []
    return [e.ActionSpent(seat, cost), *shown, handled]
