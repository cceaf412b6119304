"""Enemies, sized to the posse: C22 and C30."""

from collections.abc import Iterator, Sequence
from math import ceil

from gonzo_table.games.cowboys import builder, virtues
from gonzo_table.games.cowboys.material import BESTIARY, Beast
from gonzo_table.games.cowboys.odds import rated
from gonzo_table.games.cowboys.ruleset import Enemies
from gonzo_table.games.cowboys.sheet import Build
from gonzo_table.games.cowboys.state import Cowboy, Evening, Foe, FoeKind
from gonzo_table.kit import Refusal, replace, require
from gonzo_table.kit.files import unknown

EXTRAS = "Hired Fists"


def muster(evening: Evening, posse: Sequence[Cowboy], ids: Sequence[str], finale: bool = False) -> tuple[Foe, ...]:
    if strangers := [id for id in ids if id not in BESTIARY]:
        raise Refusal("illegal", unknown(strangers[0], "in the bestiary", BESTIARY), "C22", "foes")
    beasts = [BESTIARY[id] for id in ids]
    mixed = len({beast.kind == "ship" for beast in beasts}) > 1
    require(not mixed, "A fight is against ships or on foot, and not both.", "C25", field="foes")
    sizes = evening.ruleset.enemies
    foes = [foe for beast in beasts for foe in _sized(beast, posse, sizes)]
    if finale and (premise := evening.premise):
        foes = [replace(foe, name=premise.tyrant) if foe.kind == "villain" else foe for foe in foes]
        health = sizes.device_health
        foes.append(Foe(0, premise.device, "device", rated(sizes.device_rating), health, health, "unarmed", attacks=0))
    return tuple(replace(foe, id=id) for id, foe in enumerate(foes))


def _sized(beast: Beast, posse: Sequence[Cowboy], sizes: Enemies) -> Iterator[Foe]:
    count = len(posse)

    def foe(name: str, kind: FoeKind, rating: int, health: int, attacks: int = 1) -> Foe:
        build = Build(rated(rating).abilities, builder.assemble({}, beast.virtues)[0].virtues)
        health = max(1, health + virtues.total(build, "health"))
        return Foe(0, name, kind, build, health, health, beast.weapon, attacks)

    match beast.kind:
        case "gang":
            yield foe(beast.name, "gang", sizes.gang_rating, sizes.gang_heads * count)
        case "toughs":
            for number in range(1, count + 1):
                name = f"{beast.name} {number}" if count > 1 else beast.name
                yield foe(name, "tough", sizes.tough_rating, sizes.tough_health)
        case "ship":
            yield foe(beast.name, "ship", beast.rating, sizes.ship_hull * count)
        case "villain":
            rating = max(sizes.villain_least, min(sizes.villain_most, max(map(_best_attack, posse))))
            yield foe(
                beast.name, "villain", rating, sizes.villain_health * count, ceil(count / sizes.cowboys_per_attack)
            )
            if heads := sizes.villain_extras * count:
                yield Foe(0, EXTRAS, "gang", rated(sizes.gang_rating), heads, heads, "unarmed")


def _best_attack(cowboy: Cowboy) -> int:
    abilities = cowboy.build.abilities
    return max(abilities["pistols"], abilities["brawl"] + cowboy.build.copies("martial_artist"))


def attacks(foe: Foe, health: int, sizes: Enemies) -> int:
    if not health:
        return 0
    return ceil(health / sizes.heads_per_attack) if foe.kind == "gang" else foe.attacks
