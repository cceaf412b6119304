"""The second edition's adventures: a written one, or a plot of some shape laid over three eras' places (C37, C38)."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from gonzo_table.kit import replace
from gonzo_table.kit.seats import listed
from gonzo_table.kit.values import NAME_LIMIT

from ...adventure import AccusationStep, Adventure, Approach, FightStep, JumpStep, Person, PlannedScene, Step
from ...content import Content
from ...content.material import Beat, Era, Place, Villain
from ...names import capital
from ...state import Cowboy
from ...tagging import fear_tag
from ..generator import Order, Tailor

T = TypeVar("T")


def filled(value: T, blanks: Mapping[str, str]) -> T:
    """With the blanks in all of its writing filled in."""
    result: Any = value
    if isinstance(value, str):
        result = capital(value.format_map(blanks)) if value.startswith("{") else value.format_map(blanks)
    elif isinstance(value, tuple):
        result = tuple(filled(each, blanks) for each in value)
    elif isinstance(value, Struct):
        result = type(value)(*filled(astuple(value), blanks))
    if isinstance(result, Approach):
        result = replace(result, label=result.label[:NAME_LIMIT])
    return result  # type: ignore[no-any-return]


def _literal(typed: str) -> str:
    """A player's braces are no blanks."""
    return typed.replace("{", "{{").replace("}", "}}")


def _knowing_the_weakness(person: Person, villain: Villain) -> Person:
    return replace(person, gain="weakness", secret=villain.secret, prop=villain.weakness)


def written(key: str, ship: str, content: Content) -> Adventure:
    adventure = content.second.adventures[key]
    villain = content.villain(adventure.villain)
    assert villain, "a written adventure's villain is one of ours"

    def cast(scene: PlannedScene) -> PlannedScene:
        people = (_knowing_the_weakness(each, villain) if each.gain == "weakness" else each for each in scene.people)
        return replace(scene, people=tuple(people))

    blanks = {"tyrant": adventure.tyrant, "underdog": adventure.underdog, "device": adventure.device, "ship": ship}
    return filled(replace(adventure, scenes=tuple(map(cast, adventure.scenes))), blanks)


class Plotter(Tailor):
    """It draws everything before it looks at what was ordered, so that a name given changes nothing else."""

    def __init__(self, posse: Sequence[Cowboy], order: Order, content: Content) -> None:
        super().__init__(posse, order, content)
        material = content.second
        self.ships = [each for each in content.bestiary.values() if each.kind == "ship" and each.rating < 2]
        self.plot = self.pick([each for each in material.plots if order.shape in (None, each.shape)])
        drawn = self.pick(material.villains)
        self.villain = next((each for each in material.villains if each.name == order.tyrant), drawn)
        drawn_era = self.pick(material.eras)
        self.home = content.era(order.era) or drawn_era
        first = self.pick([era for era in material.eras if era != self.home])
        self.away = first, self.pick([era for era in material.eras if era not in (self.home, first)])
        underdog, device = self.pick(self.parts.underdogs), self.pick(self.parts.devices)
        self.premise = order.underdog or underdog, order.tyrant or self.villain.name, order.device or device
        self.visited: list[Place] = []
        self.finale, self.innocent = self._finale()

    def _finale(self) -> tuple[PlannedScene, list[str]]:
        steps: list[Step] = []
        innocent: list[str] = []
        for step in self.plot.finale.steps:
            if isinstance(step, AccusationStep):
                culprit = self.pick(step.suspects)
                innocent = [each.name for each in step.suspects if each != culprit]
                steps.append(replace(step, culprit=culprit.name))
            else:
                steps.append(replace(step, foes=(self.villain.id,)) if isinstance(step, FightStep) else step)
        return replace(self.plot.finale, steps=tuple(steps)), innocent

    def scenes(self) -> Iterator[PlannedScene]:
        beats = self.plot.beats
        jump = next(index for index, beat in enumerate(beats) if "jump" in beat.steps)
        for index, beat in enumerate(beats):
            for era in self.away if index > jump else [self.home]:
                scene = self.scene(index, beat, era)
                # The first person after the jump knows the weakness. A mystery's alibis go to the earliest three.
                [person] = scene.people
                person = _knowing_the_weakness(person, self.villain) if index == jump + 1 else person
                person = replace(person, clears=self.innocent[index] if index < len(self.innocent) else "")
                yield replace(scene, people=(person,), optional=index > jump)
        yield self.finale

    def scene(self, index: int, beat: Beat, era: Era) -> PlannedScene:
        def cues(place: Place) -> set[str]:
            ways = place.obstacle.approaches if "obstacle" in beat.steps else ()
            lit = place.tags if {"fight", "villain"} & set(beat.steps) else ()
            return {*lit, *(cue for way in ways for cue in (way.ability, *way.tags))}

        place = self.fitting([each for each in era.places if each not in self.visited], cues)
        self.visited.append(place)
        # Each phobia comes up in one scene, of those in which something is thrown.
        busy = [at for at, each in enumerate(self.plot.beats) if set(each.steps) - {"fork", "jump"}]
        fears = self.fears[busy.index(index) :: len(busy)] if index in busy else []
        dreads = [self.fear_line().replace("{fear}", _literal(listed(fears)))] if fears else []
        tags = (*place.tags, *(_literal(fear_tag(fear)) for fear in fears))
        steps = tuple(self.step(kind, place, era) for kind in beat.steps)
        told, notes = " ".join([place.text, beat.text, *dreads]), f"{beat.notes} {place.notes}"
        scene = PlannedScene(place.title, place.place, era.name, told, notes, tags, steps, place.named_place)
        return replace(scene, backdrop=place.backdrop, props=place.props, people=(place.person,), loop=place.loop)

    def step(self, kind: str, place: Place, era: Era) -> Step:
        match kind:
            case "fork":
                return self.pick(era.forks)
            case "jump":
                return JumpStep(self.plot.jump, self.away[0].name, self.pick((0, 1)), self.away[1].name)
            case "villain":
                return FightStep(self.pick(self.villain.entrances), (self.villain.id,))
            case "ship":
                ship = self.pick(self.ships)
                return FightStep(self.pick(self.parts.ship_lines).replace("{foe}", f"the {ship.name}"), (ship.id,))
        return place.fight if kind == "fight" else place.obstacle


def generate(posse: Sequence[Cowboy], ship: str, order: Order, content: Content) -> Adventure:
    plotter = Plotter(sorted(posse, key=lambda cowboy: cowboy.seat), order, content)
    plot, (underdog, tyrant, device) = plotter.plot, plotter.premise
    blanks = {"underdog": underdog, "tyrant": tyrant, "device": device, "ship": ship}
    scenes, era = filled(tuple(plotter.scenes()), blanks), order.era or plotter.home.name
    scenes = tuple(replace(scene, era=era) if scene.era == plotter.home.name else scene for scene in scenes)
    title, hook = plotter.pick(plot.titles), filled(plot.hook, blanks)
    return Adventure(title, underdog, tyrant, device, era, hook, scenes, plot.shape, plotter.villain.id)
