"""Enemies: how they are sized to the posse, and what can befall them (C22 and C30)."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil

from gonzo_table.kit import Line, Refusal, replace, require
from gonzo_table.kit.files import unknown
from gonzo_table.kit.values import put

from .. import names, virtues
from ..content import Content
from ..content.material import Beast, Villain
from ..records import Breed, FoeKind, FoeSheet, Gimmick
from ..ruleset import Enemies
from ..scene import Foe
from ..sheet import Ability, Build
from ..state import Cowboy, Evening
from ..view import View
from . import modifiers, typed_virtues
from .base import Event
from .second import gimmicks
from .telling import figures, levels_lost, line

# For one that was written with none.
SHIP_RATING = 1
FELLED: dict[FoeKind, str] = {"gang": "felled_gang", "ship": "felled_ship", "device": "felled_device"}


def beasts(evening: Evening, content: Content, ids: Sequence[str]) -> list[Beast]:
    bestiary = content.enemies(evening.edition)
    if strangers := [id for id in ids if id not in bestiary]:
        raise Refusal("illegal", unknown(strangers[0], "in the bestiary", bestiary), "C22", "foes")
    tyrant = content.villain(evening.villain, evening.comeback)
    found = [tyrant if tyrant and id == tyrant.id else bestiary[id] for id in ids]
    mixed = len({beast.kind == "ship" for beast in found}) > 1
    require(not mixed, "A fight is against ships or on foot, and not both.", "C25", field="foes")
    return found


def sized(
    beast: Beast, posse: Sequence[Cowboy], sizes: Enemies, content: Content, renown: int = 0
) -> Iterator[FoeSheet]:
    count = len(posse)

    def foe(kind: FoeKind, rating: int, health: int) -> FoeSheet:
        rating = rating + renown if beast.rating is None else beast.rating
        build = Build.rated(rating, typed_virtues.assemble({}, beast.virtues)[0].virtues)
        health = beast.health or max(1, health + virtues.total(build, "health"))
        return FoeSheet(beast.name, kind, build, health, beast.weapon, look=beast.look or "")

    match beast.kind:
        case "gang":
            yield foe("gang", sizes.gang_rating, sizes.gang_heads * count)
        case "toughs":
            tough = foe("tough", sizes.tough_rating, sizes.tough_health)
            many = beast.count or count
            for number in range(1, many + 1) if many > 1 else [0]:
                name = f"{beast.name} {number}" if number else beast.name
                yield replace(tough, name=name, breed=Breed(beast.name, beast.plural, number))
        case "ship":
            yield foe("ship", SHIP_RATING, sizes.ship_hull * count)
        case "villain":
            rating = max(sizes.villain_least, min(sizes.villain_most, max(map(_best_attack, posse))))
            villain = foe("villain", rating, sizes.villain_health * count + sizes.villain_spare)
            heads = sizes.villain_extras * count
            gang = FoeSheet(
                content.adventures.extras,
                "gang",
                Build.rated(sizes.gang_rating + renown),
                heads,
                "unarmed",
                extras=True,
            )
            if isinstance(beast, Villain):
                villain = replace(villain, gimmick=Gimmick(beast.gimmick, beast.detail))
                gang = replace(gang, name=beast.gang, look=beast.gang_look)
            yield replace(villain, attacks=ceil(count / sizes.cowboys_per_attack))
            if heads:
                yield gang


def _best_attack(cowboy: Cowboy) -> int:
    abilities = cowboy.build.abilities
    return max(abilities["pistols"], abilities["brawl"] + cowboy.build.copies("martial_artist"))


def for_the_showdown(evening: Evening, foes: Sequence[FoeSheet], cowboys: int) -> list[FoeSheet]:
    """C30: the first villain is the adventure's tyrant, and the device is a target too."""
    assert evening.premise, "only an adventure has a finale"
    premise, sizes = evening.premise, evening.ruleset.enemies
    health = sizes.device_health + sizes.device_each * cowboys
    device = FoeSheet(premise.device, "device", Build.rated(sizes.device_rating + evening.renown), health, "unarmed", 0)
    return [*with_the_tyrant(foes, lambda villain: replace(villain, name=premise.tyrant)), device]


def with_the_tyrant(foes: Sequence[FoeSheet], changed: Callable[[FoeSheet], FoeSheet]) -> list[FoeSheet]:
    tyrant = next(index for index, foe in enumerate(foes) if foe.kind == "villain")
    return list(put(tuple(foes), tyrant, changed(foes[tyrant])))


def told_apart(foes: Iterable[FoeSheet]) -> Iterator[FoeSheet]:
    """Two villains bring two lots of extras, and a GM may call on one enemy twice."""
    seen: Counter[str] = Counter()
    for foe in foes:
        seen[foe.name] += 1
        yield replace(foe, name=f"{foe.name} ({seen[foe.name]})") if seen[foe.name] > 1 else foe


def attacks(foe: Foe, health: int, sizes: Enemies) -> int:
    if not health:
        return 0
    return ceil(health / sizes.heads_per_attack) if foe.kind == "gang" else foe.attacks


def rating(evening: Evening, foe: Foe, ability: Ability, tag: str) -> int:
    """With whatever its virtues do to it."""
    return modifiers.totted(modifiers.own(foe.build, ability, frozenset((tag,)), 0, evening.ruleset)).edge


class FoeHit(Event):
    foe: int
    levels: int
    health: int
    # C35: it was done with words.
    talked: bool = False

    @property
    def harm(self) -> int:
        return self.levels

    def change(self, evening: Evening) -> Evening:
        return evening.with_foe(replace(evening.fight.foes[self.foe], health=self.health))

    def motif(self, before: Evening) -> str:
        foe = before.fight.foes[self.foe]
        if not self.levels:
            return "harmless"
        # The end of the fight tells of a villain who has a part to play.
        if self.health or (foe.gimmick and (before.fight.brush or before.fight.finale)):
            return ""
        return "gave_up" if self.talked else FELLED.get(foe.kind, "felled")

    def narrate(self, before: View, content: Content) -> Line | None:
        foe = before.evening.fight.foes[self.foe]
        if told := self.worded(before, content, name=names.called(foe), foe=names.called(foe)):
            return line(told, rule="C16")
        if foe.kind == "gang":
            return figures(before.evening, f"Down went {self.levels} of the {foe.name}, leaving {self.health}.", "C16")
        return levels_lost(before.evening, foe.name, self.levels, self.health, "C16")


def hurt(evening: Evening, foe: Foe, levels: int, ability: Ability, by_idea: bool = False) -> list[Event]:
    taken = min(foe.health, gimmicks.blunted(evening, foe, levels, ability, by_idea))
    hit = FoeHit(foe.id, taken, foe.health - taken)
    if taken < min(foe.health, levels):
        return [gimmicks.GimmickWorked(foe.id, "blocked"), *[hit] * bool(taken)]
    return [hit, *gimmicks.after_a_hit(evening, replace(foe, health=hit.health), ability)]


class Ricocheted(Event):
    foe: int

    def change(self, evening: Evening) -> Evening:
        return evening

    def motif(self, before: Evening) -> str:
        return "ricochet"

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.worded(before, content, foe=names.called(before.evening.fight.foes[self.foe])), rule="C38")


def ricochet(evening: Evening, foe: Foe) -> list[Event]:
    levels = evening.scene.law.ricochet
    return [Ricocheted(foe.id), *hurt(evening, foe, levels, "pistols")] if levels and foe.health else []


class FoeStalled(Event):
    """It loses its next action."""

    foe: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_foe(replace(evening.fight.foes[self.foe], misses_next=True))
