"""How a fight opens, turns and ends: C15, C16, C18, C19, C25 and C30."""

from collections.abc import Sequence

from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.adventure import Opening
from gonzo_table.games.cowboys.material import BESTIARY
from gonzo_table.games.cowboys.rules import edge, foes, harm, time_travel, turns
from gonzo_table.games.cowboys.sheet import WEAPONS
from gonzo_table.games.cowboys.state import Contest, Cowboy, Evening, Fight, Foe
from gonzo_table.kit import Party, Refusal, replace, require


def staged(evening: Evening, party: Party, ids: Sequence[str], opening: Opening) -> Evening:
    """The evening as it would stand with this fight just begun."""
    scene, crew = evening.scene, turns.standing(evening, party)
    require(scene.quiet and crew, "A fight needs a quiet moment, and somebody on their feet.", "C15")
    finale = scene.finale and any(id in BESTIARY and BESTIARY[id].kind == "villain" for id in ids)
    fight = Fight(
        foes.muster(evening, turns.posse(evening, party), ids, finale), opening, finale, posse_first=opening != "ambush"
    )
    if fight.in_space:
        muffled = "muffled_field" in evening.skimmer.features
        require(opening != "raid" or muffled, "Only a Muffled Field can creep up on a ship.", "C24", field="opening")
        require(opening != "duel", "Ships do not fight duels.", "C25", field="opening")
    return replace(evening, phase=replace(scene, activity=fight))


def start(evening: Evening, party: Party, ids: Sequence[str], opening: Opening, text: str) -> list[e.Event]:
    evening = staged(evening, party, ids, opening)
    return [e.FightBegan(evening.fight, text), *map(e.ContestCalled, openers(evening, party))]


def openers(evening: Evening, party: Party) -> list[Contest]:
    fight, crew, first = evening.fight, turns.standing(evening, party), evening.contests + 1
    fighters = [foe for foe in fight.foes if foe.kind != "device"]
    if fight.opening == "ambush":
        purpose = s.Ambush(max(fighters, key=lambda foe: foe.rating).id, raid=False)
        return [Contest(id, each.seat, purpose, "survival", tags=("ambush",)) for id, each in enumerate(crew, first)]
    if fight.opening == "raid":
        return [
            edge.best(evening, (Contest(id, each.seat, s.Ambush(foe.id, raid=True), "survival") for each in crew))
            for id, foe in enumerate(fighters, first)
        ]
    slow = 0 if fight.in_space else evening.ruleset.modifiers["slow_draw"]
    quickest = max(fighters, key=lambda foe: (foe.rating - slow * (foe.weapon != "lazon"), foe.rating))
    draw = s.QuickDraw(quickest.id, duel=fight.opening == "duel")
    return [edge.best(evening, (Contest(first, each.seat, draw, "pistols") for each in crew))]


def reachable(evening: Evening, party: Party, foe: Foe) -> list[Cowboy]:
    """Whom a foe can attack. Aiming at anyone still aboard the Chronoskimmer is aiming at the ship."""
    crew = turns.standing(evening, party)
    if not evening.fight.in_space:
        return [each for each in crew if not (each.stance.aloft and WEAPONS[foe.weapon].ability == "brawl")]
    # A ship with its guns roped off has only its crew's fists, for boarders.
    helm = [defence(evening, 0, each, foe) for each in crew if each.stance.boarded is None and foe.weapon != "unarmed"]
    pilot = [evening.cowboys[edge.best(evening, helm).seat]] if helm else []
    return pilot + [each for each in crew if each.stance.boarded == foe.id]


def volley(evening: Evening, party: Party) -> list[tuple[Foe, list[Cowboy]]]:
    """Each attack that the enemies have now, with its possible targets, the suggested one first."""
    fight = evening.fight
    found: list[tuple[Foe, list[Cowboy]]] = []
    for foe in fight.foes:
        if foe.health and not foe.misses_next and (targets := reachable(evening, party, foe)):
            for _ in range(foes.attacks(foe, foe.health, evening.ruleset.enemies)):
                turn = len(found) % len(targets)
                found.append((foe, targets[turn:] + targets[:turn]))
    return found


def defence(evening: Evening, id: int, cowboy: Cowboy, foe: Foe) -> Contest:
    if turns.at_the_guns(evening, cowboy):
        return Contest(id, cowboy.seat, s.Defending(foe.id, of_ship=True), "pilot", tags=("spacecraft",))
    resist = Contest(id, cowboy.seat, s.Defending(foe.id), "survival", tags=("damage",))
    if WEAPONS[foe.weapon].ability != "brawl":
        return resist
    return edge.best(evening, (resist, replace(resist, ability="brawl", tags=("unarmed",))))


def enemies_act(evening: Evening, party: Party, move: m.EnemiesAct) -> list[e.Event]:
    fight = evening.scene.fight
    if not fight or fight.turn != "enemies" or fight.round != move.round or evening.scene.contests:
        raise Refusal("too_late", "It is not the enemies’ turn.", "C15")
    events: list[e.Event] = [e.EnemiesActed(move.words)]
    for index, (foe, targets) in enumerate(volley(evening, party)):
        seat = move.targets[index] if index < len(move.targets) else targets[0].seat
        require(
            any(each.seat == seat for each in targets), f"{foe.name} cannot reach that target.", "C16", field="targets"
        )
        events.append(e.ContestCalled(defence(evening, evening.contests + 1 + index, evening.cowboys[seat], foe)))
    return events


def decided(evening: Evening, fight: Fight) -> list[e.Event]:
    if fight.finale and any(not foe.health and foe.kind in ("villain", "device") for foe in fight.foes):
        return [e.FightEnded(won=True), e.EveningDecided("won")]
    if any(foe.health for foe in fight.foes):
        return []
    moot = (each for each in evening.scene.contests if not isinstance(each.purpose, s.Looping | s.Check | s.Exposure))
    return [*(e.ContestDropped(each.id) for each in moot), e.FightEnded(won=True)]


def next_turn(evening: Evening, party: Party, fight: Fight) -> list[e.Event]:
    """With no contest open."""
    first: s.Turn = "posse" if fight.posse_first else "enemies"
    if fight.turn == "opening":
        return [e.TurnBegan(first, fight.round)]
    if fight.turn == "enemies" or (fight.turn == "posse" and turns.yet_to_act(evening, party)):
        return []
    if (fight.turn == "posse") == fight.posse_first:
        return [e.TurnBegan("enemies" if fight.posse_first else "posse", fight.round)]
    tick = time_travel.lose_ticks(evening, fight.finale)
    return [*harm.round_of_vacuum(evening, party), *tick, e.TurnBegan(first, fight.round + 1)]
