"""What makes each villain hard to beat, until an idea uses their weakness: C37."""

from collections.abc import Iterator
from math import ceil
from typing import Literal

from gonzo_table.kit import Line, replace
from gonzo_table.kit.values import put

from ...adventure import GimmickKind
from ...content import Content
from ...records import Gimmick, Modifier
from ...scene import Foe
from ...sheet import Ability
from ...state import Cowboy, Evening
from ...view import View
from .. import countdown, harm
from ..base import Event
from ..telling import line, premise_names

# What is left of a blow that a gimmick blunts, and what a villain who mends gets back.
GRAZE = 1
MENDING = 2

RULES: dict[GimmickKind, str] = {
    "shielded": "Takes no harm while any of the gang stands.",
    "mends": "Gets two health back each round.",
    "armoured": "Takes 1 from a plain attack, and all from an idea.",
    "only": "Takes 1 from anything but {Detail}.",
    "reinforced": "The gang comes back each round.",
    "clock_thief": "The first hit steals a tick too.",
    "second_life": "Gets up again, once.",
    "learns": "Whichever ability hurt last is one harder.",
    "shroud": "Brings the {detail} each round, which spoils all aim.",
    "unbowed": "Only an idea can take the last health.",
    "prickly": "A miss costs you 1 health.",
    "drains": "Heals by as much as each hit takes.",
    "wrecker": "Takes away a prop each round.",
}


def rule(gimmick: Gimmick) -> str:
    return RULES[gimmick.kind].format(detail=gimmick.detail, Detail=gimmick.detail.title())


def of(evening: Evening, foe: Foe) -> Gimmick | None:
    """If it still works. A weakness undoes the tyrant's, and nobody else's."""
    fight = evening.scene.fight
    broken = evening.lore.gimmick_broken and fight and fight.tyrant and fight.tyrant.id == foe.id
    return None if broken else foe.gimmick


def _has(evening: Evening, foe: Foe, kind: GimmickKind) -> bool:
    return (gimmick := of(evening, foe)) is not None and gimmick.kind == kind


def blunted(evening: Evening, foe: Foe, levels: int, ability: Ability, by_idea: bool = False) -> int:
    match of(evening, foe):
        case Gimmick("shielded") if any(each.extras for each in evening.fight.standing):
            return 0
        case Gimmick("armoured") if not by_idea:
            return min(levels, GRAZE)
        case Gimmick("only", detail) if detail != ability:
            return min(levels, GRAZE)
        case Gimmick("unbowed") if not by_idea:
            return min(levels, max(0, foe.health - 1))
    return levels


def hampering(evening: Evening, foe: Foe, ability: Ability) -> Iterator[Modifier]:
    if _has(evening, foe, "learns") and foe.wise_to == ability:
        yield Modifier("gimmick", -1, "dc", name=foe.name)


def after_a_hit(evening: Evening, foe: Foe, ability: Ability) -> list[Event]:
    """`foe` is as the hit has left them."""
    if _has(evening, foe, "second_life") and not foe.health and not foe.gimmick_spent:
        return [GimmickWorked(foe.id, "rose"), FoeRestored(foe.id, ceil(foe.full_health / 2))]
    return [FoeLearnt(foe.id, ability)] if _has(evening, foe, "learns") else []


def after_a_miss(evening: Evening, foe: Foe, cowboy: Cowboy) -> list[Event]:
    if not _has(evening, foe, "prickly"):
        return []
    return [GimmickWorked(foe.id, "pricked", cowboy.name), *harm.wound(cowboy, GRAZE)]


def after_striking(evening: Evening, foe: Foe, levels: int) -> list[Event]:
    if _has(evening, foe, "clock_thief") and not foe.gimmick_spent and countdown.running(evening):
        return [GimmickWorked(foe.id, "stole"), *countdown.lose_ticks(evening, 1)]
    return _mended(foe, levels) if _has(evening, foe, "drains") else []


def _mended(foe: Foe, levels: int) -> list[Event]:
    health = min(foe.full_health, foe.health + levels)
    return [GimmickWorked(foe.id, "mended"), FoeRestored(foe.id, health)] if health > foe.health else []


def after_a_round(evening: Evening) -> Iterator[Event]:
    scene = evening.scene
    unused = [index for index, prop in enumerate(scene.props) if not prop.used]
    for foe in evening.fight.standing:
        match of(evening, foe):
            case Gimmick("mends"):
                yield from _mended(foe, MENDING)
            case Gimmick("reinforced") if fresh := reinforcements(evening):
                yield from (GimmickWorked(foe.id, "reinforced"), *fresh)
            case Gimmick("shroud", tag) if tag not in scene.tags:
                yield from (GimmickWorked(foe.id, "shroud"), Shrouded(tag))
            case Gimmick("wrecker") if unused:
                yield from (GimmickWorked(foe.id, "wrecked", scene.props[unused[0]].name), PropWrecked(unused[0]))


def reinforcements(evening: Evening) -> list[Event]:
    thinned = (foe for foe in evening.fight.foes if foe.extras and foe.health < foe.full_health)
    return [FoeRestored(foe.id, foe.full_health) for foe in thinned]


class GimmickWorked(Event):
    foe: int
    how: Literal["blocked", "mended", "reinforced", "rose", "wrecked", "pricked", "stole", "shroud"]
    # The cowboy or the prop.
    on: str = ""

    def change(self, evening: Evening) -> Evening:
        foe = evening.fight.foes[self.foe]
        return evening.with_foe(replace(foe, gimmick_spent=True)) if self.how in ("rose", "stole") else evening

    def motif(self, before: Evening) -> str:
        return f"gimmick_{self.how}"

    def narrate(self, before: View, content: Content) -> Line:
        foe = before.evening.fight.foes[self.foe].name
        return line(self.worded(before, content, foe=foe, me=self.on, thing=self.on), rule="C37")


class FoeRestored(Event):
    foe: int
    health: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_foe(replace(evening.fight.foes[self.foe], health=self.health))


class FoeLearnt(Event):
    incidental = True
    foe: int
    ability: Ability

    def change(self, evening: Evening) -> Evening:
        return evening.with_foe(replace(evening.fight.foes[self.foe], wise_to=self.ability))


class Shrouded(Event):
    tag: str

    def change(self, evening: Evening) -> Evening:
        return evening.with_scene(replace(evening.scene, tags=(*evening.scene.tags, self.tag)))


class PropWrecked(Event):
    prop: int

    def change(self, evening: Evening) -> Evening:
        props = evening.scene.props
        return evening.with_scene(
            replace(evening.scene, props=put(props, self.prop, replace(props[self.prop], used=True)))
        )


class GimmickBroken(Event):
    weakness: str
    by: str

    def change(self, evening: Evening) -> Evening:
        return evening.with_lore(replace(evening.lore, gimmick_broken=True))

    def motif(self, before: Evening) -> str:
        return "weakness_used"

    def narrate(self, before: View, content: Content) -> Line:
        tyrant = premise_names(before.evening)["tyrant"]
        return line(
            self.worded(before, content, me=self.by, foe=tyrant, thing=self.weakness), kind="weakness", rule="C37"
        )
