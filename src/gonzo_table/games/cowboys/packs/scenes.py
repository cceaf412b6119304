"""Finishing scenes, their people and their steps, so that a bot GM can run every one to its end."""

from gonzo_table.kit.blanks import fill
from gonzo_table.kit.files import shortened, unknown
from gonzo_table.kit.packs.faults import Faults
from gonzo_table.kit.packs.gaps import drawn, each_of, name_key, require_distinct
from gonzo_table.kit.packs.layout import Document, Path

from ..content import Content
from ..listening import Hearing
from ..rules.second.plots import ANY_TYRANT
from ..sheet import ABILITIES, Ability
from ..tagging import without_article
from .layout import MOST_STEPS
from .roster import THE_TYRANT, Roster, gives_away

USUAL_ABILITY: Ability = "stunts"
USUAL_PROPS = 2
USUAL_APPROACHES = 3
FEWEST_WAYS = 2


class Scenes:
    def __init__(self, draft: Document, content: Content, roster: Roster, faults: Faults) -> None:
        self.content, self.roster, self.faults = content, roster, faults
        self.regulars = {name_key(each.get("name", "")): each for each in draft.get("people", ())}
        eras = [*(era.name for era in content.built_in.eras), *(era.get("name", "") for era in draft.get("eras", ()))]
        self.eras = {name_key(era): era for era in eras}
        # Whom these scenes are against. A plot's or an era's tyrant is not known until it is played.
        self.tyrant: Document = {"id": ANY_TYRANT, "name": "", "kind": "villain"}

    def stock(self, topic: str, salt: object = "") -> str:
        return drawn(self.content.gaps.lines[topic], 1, salt)[0]

    def era(self, typed: str) -> str:
        """Any name will do, but only one that is known brings a rule and a sky."""
        return self.eras.get(name_key(typed), typed)

    def setting(self, given: Document) -> Document:
        title = given.get("title", self.stock("showdown"))
        usual: Document = {
            "props": drawn(self.content.gaps.lines["props"], USUAL_PROPS, title),
            "loop": self.stock("loop", title),
        }
        if (place := given.get("place")) and without_article(place) == place:
            usual["named_place"] = True
        return {"title": title} | usual | given | _lowered_tags(given)

    def scene(self, given: Document, path: Path, *, finale: bool) -> Document:
        steps = list(each_of(given, "steps", path))
        if finale and not (steps and steps[-1][0]["type"] in ("fight", "obstacle")):
            if len(steps) >= MOST_STEPS:
                self.faults.error(
                    (*path, "steps"), "The last scene must end in a fight or an obstacle. Move one there."
                )
            self.faults.warn(path, "The last scene ends in no fight or obstacle, so a fight with the tyrant is added.")
            steps.append(({"type": "fight"}, path))
        scene = self.setting(given) | {
            "people": [self.person(each) for each in given.get("people", ())],
            "steps": [self.step(*each, last=finale and each is steps[-1]) for each in steps],
        }
        return scene | ({"era": self.era(given["era"])} if "era" in given else {})

    def person(self, given: Document) -> Document:
        person: Document = self.regulars.get(name_key(given.get("name", "")), {}) | given
        salt, secret = person.get("name", ""), person.get("secret", "")
        about_the_tyrant = gives_away(person, self.tyrant["name"]) or gives_away(person, "{tyrant}")
        gain = person.get("gain", "weakness" if about_the_tyrant else "prop" if "prop" in person else "short_cut")
        usual = {"says": self.stock("says", salt), "wants": self.stock("wants", salt), "gain": gain}
        # Whoever knows the weakness is given the villain's own words for it when the adventure begins.
        usual |= {"secret": self.stock(gain)} if gain != "weakness" and not secret else {}
        return usual | ({"prop": self.stock("keepsake", salt)} if gain == "prop" else {}) | person

    def step(self, given: Document, path: Path, *, last: bool = False) -> Document:
        kind = given["type"]
        step = {"text": "" if kind == "fight" else self.stock(kind)} | given
        match kind:
            case "fight":
                return self._fight(step, path, last)
            case "obstacle":
                return ({"trial": "lock"} if last else {}) | step | {"approaches": self._approaches(step)}
            case "fork":
                return step | {"roads": self._roads(step, path)}
            case "jump":
                return self._jump(step, path)
        return self._accusation(step, path)

    def _fight(self, step: Document, path: Path, last: bool) -> Document:
        gangs = [each.name for each in self.content.bestiary.values() if each.kind == "gang"]
        names = step.get("foes") or ([ANY_TYRANT] if last else drawn(gangs, 1, path))
        found = (
            self.tyrant if name_key(name) in THE_TYRANT else self.roster.find(name, (*path, "foes")) for name in names
        )
        foes = list(filter(None, found))
        kinds = {each["kind"] for each in foes}
        if "ship" in kinds and len(kinds) > 1:
            self.faults.error((*path, "foes"), "A fight is against ships or on foot, and not both. Make it two fights.")
        if "ship" in kinds and step.get("opening") in ("duel", "raid"):
            self.faults.error((*path, "opening"), "A ship fight opens as a draw or an ambush. Choose one of those.")
        if step.get("siege") and not (last and "villain" in kinds):
            cure = "Make it the last step of the last scene, with a villain in it."
            self.faults.error((*path, "siege"), f"Only a finale can be a siege. {cure}")
        return step | {"foes": [each["id"] for each in foes]}

    def _approaches(self, step: Document) -> list[Document]:
        labels, found = self.content.gaps.approaches, []
        usual = [{"ability": each} for each in drawn(ABILITIES, USUAL_APPROACHES, step["text"])]
        for given in step.get("approaches", usual):
            heard = Hearing(given.get("label", ""), self.content.cues)
            cued = (each for each in ABILITIES if heard.find(heard.cues.abilities[each]) is not None)
            ability: Ability = given["ability"] if "ability" in given else next(cued, USUAL_ABILITY)
            found.append({"label": labels[ability], "ability": ability} | given | _lowered_tags(given))
        return found

    def _roads(self, step: Document, path: Path) -> list[Document]:
        roads = list(each_of(step, "roads", path))
        roads += [(cost, path) for cost in ({"health": 1}, {"ticks": 1})[len(roads) : FEWEST_WAYS]]
        return [
            {"label": label, "text": self.stock("road")}
            | road
            | {"steps": [self.step(*each) for each in each_of(road, "steps", where)]}
            for (road, where), label in zip(roads, self.content.gaps.lines["roads"], strict=False)
        ]

    def _jump(self, step: Document, path: Path) -> Document:
        eras = [self.era(step[key]) for key in ("era", "or_era") if key in step]
        eras = list(dict.fromkeys(eras)) or drawn([era.name for era in self.content.built_in.eras], 1, path)
        return step | dict(zip(("era", "or_era"), [*eras, ""], strict=False))

    def _accusation(self, step: Document, path: Path) -> Document:
        require_distinct(each_of(step, "suspects", path), "name", self.faults)
        given = step.get("suspects") or [{"name": name} for name in self.content.gaps.lines["suspects"]]
        if len(given) < FEWEST_WAYS:
            self.faults.error((*path, "suspects"), "One suspect is no mystery. Add another.")
        suspects = [self._suspect(each) for each in given]
        names = [each["name"] for each in suspects]
        culprit = self.suspect_called(step["culprit"], names, (*path, "culprit")) if "culprit" in step else ""
        return step | {"suspects": suspects, "culprit": culprit}

    def _suspect(self, given: Document) -> Document:
        name = given.get("name", "")
        told = {topic: fill(self.stock(topic), {"name": name}) for topic in ("alibi", "unmasked")}
        return {"name": name, "about": self.stock("suspect", name), **told} | given

    def suspect_called(self, typed: str, suspects: list[str], path: Path) -> str:
        if not (found := next((each for each in suspects if name_key(each) == name_key(typed)), "")):
            nobody = f"“{shortened(typed)}” is not a suspect. Add an accusation that has them, or leave this out."
            self.faults.error(path, unknown(typed, "a suspect", suspects) if suspects else nobody)
        return found


def _lowered_tags(given: Document) -> Document:
    return {"tags": [tag.lower() for tag in given["tags"]]} if "tags" in given else {}
