"""Each adventure brings somebody from a cowboy's past on stage: C41."""

from collections.abc import Sequence
from zlib import crc32

from gonzo_table.kit import replace
from gonzo_table.kit.values import put

from ... import names
from ...adventure import Adventure
from ...content import Content
from ...state import Cowboy
from .plots import blanks_of, filled


def brought_on(adventure: Adventure, posse: Sequence[Cowboy], turn: int, ship: str, content: Content) -> Adventure:
    """`turn` decides whose, so that a posse's ties come round in order."""
    tied = [(each, each.sheet.tie) for each in sorted(posse, key=lambda each: each.seat) if each.sheet.tie]
    if not tied:
        return adventure
    cowboy, tie = tied[turn % len(tied)]
    parts = [part for pack in content.packs for part in pack.ties.get(tie.kind, ())]
    blanks = blanks_of(adventure, ship)
    part = filled(parts[turn // len(tied) % len(parts)], blanks | {"cowboy": cowboy.name, "name": tie.name})
    # Whatever part they play, they keep their face.
    look = parts[crc32(tie.name.encode()) % len(parts)].look
    person = replace(part, name=tie.name, look=look, about=f"{names.TIES[tie.kind]} of {cowboy.name}", tie=cowboy.seat)
    scene = adventure.scenes[adventure.early_scene]
    entrance = f"And who should be there but {tie.name}, {names.uncapital(person.about)}?"
    scene = replace(scene, text=f"{scene.text} {entrance}", people=(person, *scene.people))
    return replace(adventure, scenes=put(adventure.scenes, adventure.early_scene, scene))
