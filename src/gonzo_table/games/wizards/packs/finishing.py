"""From a pack with gaps to one that can be played."""

from collections.abc import Iterator, Sequence

from gonzo_table.kit.files import shortened
from gonzo_table.kit.packs.faults import Faults
from gonzo_table.kit.packs.gaps import drawn, each_of, name_key, require_distinct
from gonzo_table.kit.packs.layout import Document, Path, entries
from gonzo_table.kit.values import NAME_LIMIT
from gonzo_table.kit.writing import SEPARATOR

from ..content import Content
from ..listening import words_of
from ..records import ELEMENTS
from ..rules.heroes import TRAIT_COUNT
from ..rules.opposition import FEWEST_TRAITS
from .layout import LAYOUT

USUAL_THREAT = 2
USUAL_TWIST = 1


def finish(draft: Document, content: Content, faults: Faults) -> Document:
    for section in ("antagonists", "places", "enemies", "heroes"):
        require_distinct(each_of(draft, section), "name", faults)
    finished = _with_twists(draft) | {
        "antagonists": [_antagonist(each, content) for each in draft.get("antagonists", ())],
        "places": [_place(each, content) for each in draft.get("places", ())],
        "enemies": [_enemy(each, content) for each in draft.get("enemies", ())],
        "heroes": [_hero(*each, content, faults) for each in each_of(draft, "heroes")],
    }
    known = {name_key(name): name for name in traits_in(finished)}
    return finished | {
        "phrases": {known.get(name_key(name), name): each for name, each in draft.get("phrases", {}).items()}
    }


def traits_in(pack: Document) -> Iterator[str]:
    """All that may have phrases."""
    for _, part, entry in entries(LAYOUT, pack):
        yield from entry.get("traits", ())
        yield from [entry["feature"]] if "feature" in entry else ()
        if part.noun in ELEMENTS:
            yield from filter(None, (entry.get("name"), *SEPARATOR.split(entry.get("notes", ""))[::2]))


def _with_twists(given: Document) -> Document:
    """One that says nothing is left out."""
    lists = (name for name in ("twists", "final_form") if name in given)
    return given | {name: [{"value": USUAL_TWIST} | each for each in given[name] if "text" in each] for name in lists}


def _antagonist(given: Document, content: Content) -> Document:
    name = given.get("name", "")
    usual = {kind: {"name": f"The {kind.title()} of {name}"[:NAME_LIMIT]} | given.get(kind, {}) for kind in ELEMENTS}
    return {"want": drawn([each.want for each in content.antagonists], 1, name)[0]} | _with_twists(given) | usual


def _place(given: Document, content: Content) -> Document:
    name, said = given.get("name", ""), words_of(given.get("name", ""))
    pictures = (picture for picture, cues in content.cues.backdrops.items() if said.intersection((picture, *cues)))
    usual = {
        "feature": drawn(content.features, 1, name)[0],
        "question": drawn(content.lines["own_question"], 1, name)[0],
    }
    cues = [cue.lower() for cue in given.get("cues", ())]
    return usual | {"backdrop": next(pictures, "street")} | _with_twists(given) | {"cues": cues}


def _enemy(given: Document, content: Content) -> Document:
    name, kind = given.get("name", ""), given.get("kind", "fight" if given.get("hurts", True) else "contest")
    traits = _topped_up(given.get("traits", []), FEWEST_TRAITS, content.genre_traits[kind], name)
    usual = {
        "threat": USUAL_THREAT,
        "aim": drawn(content.lines[f"{kind}_foe_aim"], 1, name)[0],
        "hurts": kind == "fight",
    }
    return usual | given | {"traits": traits}


def _hero(given: Document, path: Path, content: Content, faults: Faults) -> Document:
    name, traits = given.get("name", ""), given.get("traits", [])
    if twice := next((each for nth, each in enumerate(traits) if name_key(each) in map(name_key, traits[:nth])), None):
        faults.error((*path, "traits"), f"“{shortened(twice)}” is there twice. A hero’s traits are all different.")
    pursuits = [{"kind": "fight", "against": ""} | each for each in given.get("pursuits", ()) if "aim" in each]
    prizes = [{"kind": "thing"} | each for each in given.get("prizes", ())]
    filled = {"traits": _topped_up(traits, TRAIT_COUNT, content.traits, name), "pursuits": pursuits, "prizes": prizes}
    return {"want": drawn(content.wants, 1, name)[0]} | given | filled


def _topped_up(traits: list[str], count: int, stock: Sequence[str], salt: str) -> list[str]:
    return [*traits, *drawn([each for each in stock if each not in traits], max(0, count - len(traits)), salt)]
