"""From a pack with gaps to one that can be played: every name is looked up, and every gap filled."""

from collections.abc import Iterator

from msgspec import convert, json

from gonzo_table.kit.files import shortened
from gonzo_table.kit.packs.faults import Faults
from gonzo_table.kit.packs.gaps import drawn, each_of, name_key, own_id, require_distinct
from gonzo_table.kit.packs.layout import Document, Path

from ..content import Content
from ..content.material import ReadyCowboy
from ..rules import points
from ..rules.cowboys import WriteCowboy
from ..ruleset import STANDARD
from .roster import THE_TYRANT, Roster
from .scenes import Scenes

# Riding on takes a tick, so any more scenes than these each bring one.
USUAL_SCENES = 5
# Its GM is sent the whole of it at every move. Ours are about an eighth of this.
LONGEST_ADVENTURE = 100 * 1024
# With more, an evening of stalemates would take thousands of moves.
MOST_FIGHTS = 10
TRIAL_SHAPES = {"lock": "heist", "race": "drive", "loop": "loop"}


def finish(draft: Document, content: Content, faults: Faults) -> Document:
    for section, key in (("adventures", "title"), ("people", "name"), ("eras", "name"), ("cowboys", "name")):
        require_distinct(each_of(draft, section), key, faults)
    roster = Roster(draft, content, faults)
    scenes = Scenes(draft, content, roster, faults)
    eras = zip(each_of(draft, "eras"), roster.of_eras, strict=True)
    finished = draft | {
        "people": [scenes.person(each) for each in draft.get("people", ())],
        "eras": [_era(*era, enemies, scenes) for era, enemies in eras],
        "plots": [_plot(*each, scenes) for each in each_of(draft, "plots")],
        "ties": {kind: [scenes.person(each) for each in parts] for kind, parts in draft.get("ties", {}).items()},
        "cowboys": [_cowboy(*each, faults) for each in each_of(draft, "cowboys")],
        "sidekicks": [{"quirk": "", "ability": "pilot"} | each for each in draft.get("sidekicks", ())],
    }
    adventures = [_adventure(*each, draft, scenes) for each in each_of(draft, "adventures")]
    return finished | {"adventures": adventures, "enemies": roster.own}


def _adventure(given: Document, path: Path, draft: Document, scenes: Scenes) -> Document:
    content, title = scenes.content, given.get("title", "")
    scenes.tyrant = _tyrant(given, path, scenes)
    eras = [era["name"] for era in draft.get("eras", ()) if "name" in era] or [
        each.name for each in content.built_in.eras
    ]
    usual = {
        "underdog": drawn(content.adventures.underdogs, 1, title)[0],
        "tyrant": scenes.tyrant["name"],
        "device": drawn(content.adventures.devices, 1, title)[0],
        "hook": scenes.stock("hook"),
    }
    given_scenes = list(each_of(given, "scenes", path)) or [({}, path)]
    planned = [scenes.scene(*each, finale=each is given_scenes[-1]) for each in given_scenes]
    for scene, (_, where) in zip(planned, given_scenes, strict=True):
        _check_optional(scene, where, planned, scenes.faults)
        _check_clues(scene, where, planned, scenes)
    _name_the_culprits(planned, title)
    # An adventure that was borrowed has its own way of bringing on its villain.
    if all(each.name != scenes.tyrant["name"] for each in content.built_in.villains):
        _announce_the_tyrant(planned, scenes)
    roads = [road for step in _steps(planned, "fork") for road in step["roads"]]
    if (fights := len(list(_steps([*planned, *roads], "fight")))) > MOST_FIGHTS:
        scenes.faults.error(path, f"It has {fights} fights. Keep it to {MOST_FIGHTS}, or split it into two adventures.")
    if len(json.encode(planned)) > LONGEST_ADVENTURE:
        scenes.faults.error(path, f"It is over {LONGEST_ADVENTURE // 1024} KB long. Split it into two adventures.")
    usual["shape"] = _shape(planned[-1])
    if (extra := sum(not each.get("optional") for each in planned) - USUAL_SCENES) > 0 and "id" not in given:
        usual["ticks"] = STANDARD.time.ticks + extra
    era = scenes.era(given.get("era") or drawn(eras, 1, title)[0])
    return usual | given | {"era": era, "scenes": planned, "villain": scenes.tyrant["id"], "id": own_id(title)}


def _tyrant(adventure: Document, path: Path, scenes: Scenes) -> Document:
    """The villain that it names, or the one in its last fight, or a new one with the tyrant's name."""
    roster, name = scenes.roster, adventure.get("tyrant", "")
    last = (adventure.get("scenes") or [{}])[-1].get("steps", [{}])[-1]
    fought = [each for foe in last.get("foes", ()) if (each := roster.known(foe)) and each["kind"] == "villain"]
    field = "villain" if "villain" in adventure else "tyrant"
    named = roster.find(adventure["villain"], (*path, field)) if field == "villain" else roster.known(name)
    if named and named["kind"] != "villain":
        cure = "Make its kind villain, or name somebody else."
        scenes.faults.error((*path, field), f"“{shortened(named['name'])}” cannot be the tyrant. {cure}")
    elif named and fought and named not in fought and not {*map(name_key, last["foes"])} & {*THE_TYRANT}:
        told = f"The last fight’s villain, {shortened(fought[0]['name'])}, will go by the tyrant’s name."
        scenes.faults.warn((*path, field), f"{told} Add the tyrant to that fight.")
    if named or (fought and name_key(name) not in map(name_key, last["foes"])):
        return named or fought[0]
    ours = [each["id"] for each in roster.own if each["kind"] == "villain"]
    theirs = drawn(ours or [each.id for each in scenes.content.built_in.villains], 1, adventure.get("title"))
    return roster.villain_called(name, (*path, field)) if name else roster.by_name[name_key(theirs[0])]


def _check_optional(scene: Document, path: Path, planned: list[Document], faults: Faults) -> None:
    if not scene.get("optional"):
        return
    if scene is planned[0] or scene is planned[-1]:
        faults.error((*path, "optional"), "The first and last scenes are always played. Leave out optional.")
    elif not any(scene.get("era") in (step["era"], step["or_era"] or None) for step in _steps(planned, "jump")):
        faults.error((*path, "optional"), "An optional scene needs an era that one of the adventure’s jumps leads to.")


def _check_clues(scene: Document, path: Path, planned: list[Document], scenes: Scenes) -> None:
    suspects = [each["name"] for step in _steps(planned, "accusation") for each in step["suspects"]]
    for person, where in each_of(scene, "people", path):
        if "clears" in person:
            person["clears"] = scenes.suspect_called(person["clears"], suspects, (*where, "clears"))


def _name_the_culprits(planned: list[Document], salt: str) -> None:
    cleared = {person.get("clears") for scene in planned for person in scene["people"]}
    for step in _steps(planned, "accusation"):
        names = [each["name"] for each in step["suspects"]]
        step["culprit"] = step["culprit"] or drawn([name for name in names if name not in cleared] or names, 1, salt)[0]


def _announce_the_tyrant(planned: list[Document], scenes: Scenes) -> None:
    """The first fight with them has whatever entrance and gimmick their writer gave them."""
    written = scenes.roster.as_written.get(scenes.tyrant["id"], {})
    if first := next((step for step in _steps(planned, "fight") if scenes.tyrant["id"] in step["foes"]), None):
        lines = (*written.get("entrances", ())[:1], written.get("trick", ""))
        first["text"] = " ".join([first["text"], *(each for each in lines if each not in first["text"])]).strip()


def _steps(planned: list[Document], kind: str) -> Iterator[Document]:
    return (step for scene in planned for step in scene["steps"] if step["type"] == kind)


def _shape(finale: Document) -> str:
    last = finale["steps"][-1]
    if any(_steps([finale], "accusation")):
        return "mystery"
    return "siege" if last.get("siege") else TRIAL_SHAPES.get(last.get("trial"), "raid")


def _era(given: Document, path: Path, enemies: list[Document], scenes: Scenes) -> Document:
    locals = [each["id"] for each in enemies if each["kind"] != "ship"]
    places = []
    for place, where in each_of(given, "places", path):
        fight = {"type": "fight", "foes": drawn(locals, 1, where)} | place.get("fight", {})
        steps = {"fight": fight, "obstacle": place.get("obstacle", {"type": "obstacle"})}
        person = {"person": scenes.person(place["person"])} if "person" in place else {}
        finished = {kind: scenes.step(step, (*where, kind)) for kind, step in steps.items()}
        places.append(scenes.setting(place) | person | finished)
    forks = [scenes.step(*each) for each in each_of(given, "forks", path)]
    return given | {"enemies": enemies, "places": places, "forks": forks}


def _plot(given: Document, path: Path, scenes: Scenes) -> Document:
    finale = scenes.scene(given.get("finale", {}), (*path, "finale"), finale=True)
    del finale["people"]
    beats = [{"text": scenes.stock("beat")} | each for each in given.get("beats", [{"steps": ["fight"]}])]
    if sum("jump" in each.get("steps", ()) for each in beats) > 1:
        scenes.faults.error((*path, "beats"), "A plot has at most one jump. Remove the others.")
    usual = {"titles": [scenes.stock("titles")], "hook": scenes.stock("hook"), "jump": scenes.stock("jump")}
    return {"shape": _shape(finale), **usual} | given | {"beats": beats, "finale": finale}


def _cowboy(given: Document, path: Path, faults: Faults) -> Document:
    cowboy = given | ({"tie": {"kind": "rival"} | given["tie"]} if "tie" in given else {})
    # Its name and its tie's have been checked already.
    ready = convert({key: each for key, each in cowboy.items() if key != "tie"} | {"name": "-"}, ReadyCowboy)
    sheet, found = WriteCowboy.ready(ready).read()
    for fault in (*found, *points.appraise(sheet, STANDARD).faults):
        faults.error((*path, fault.field), fault.message)
    return cowboy
