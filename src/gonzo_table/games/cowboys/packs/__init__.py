"""A group's own adventures, enemies, people and eras. docs/packs.md describes the file."""

from gonzo_table.kit import require
from gonzo_table.kit.packs import Packs
from gonzo_table.kit.packs.layout import Document, entries

from .. import virtues
from ..content import Content
from ..state import State
from .appraisal import appraise
from .finishing import finish
from .layout import LAYOUT, SUSPECT
from .samples import samples


def _require_usable(state: State) -> None:
    require(state.evening.second_edition, "Packs are for the second edition. Choose that in the settings first.")


def _names(draft: Document, content: Content) -> dict[str, list[str]]:
    def own(section: str, kind: str | None = None) -> list[str]:
        return [each["name"] for each in draft.get(section, ()) if "name" in each and kind in (None, each.get("kind"))]

    tyrants = [each["tyrant"] for each in draft.get("adventures", ()) if "tyrant" in each]
    beasts = [each.name for each in content.second_bestiary.values() if each != content.gaps.villain]
    return {
        "enemies": list(dict.fromkeys([*own("enemies"), *tyrants, *beasts])),
        "villains": [*own("enemies", "villain"), *(each.name for each in content.built_in.villains)],
        "eras": [*own("eras"), *(each.name for each in content.built_in.eras)],
        "people": own("people"),
        "suspects": [each["name"] for _, part, each in entries(LAYOUT, draft) if part is SUSPECT and "name" in each],
        "virtues": [each.name for each in virtues.VIRTUES.values()],
    }


PACKS = Packs(
    layout=LAYOUT,
    finish=finish,
    added=Content.with_pack,
    removed=Content.without_pack,
    samples=samples,
    names=_names,
    require_usable=_require_usable,
    featuring=lambda adventure: {"adventure": adventure["title"]},
    appraise=appraise,
)
