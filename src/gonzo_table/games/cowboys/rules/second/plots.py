"""The second edition's adventures: a written one, or a plot of some shape laid over three eras' places (C37, C38)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from gonzo_table.kit import replace
from gonzo_table.kit.blanks import fill
from gonzo_table.kit.seats import listed
from gonzo_table.kit.wording import capital

from ...adventure import AccusationStep, Adventure, Approach, FightStep, JumpStep, Person, PlannedScene, Premise, Step
from ...content import Content
from ...content.material import Beat, Era, Material, Place, Villain
from ...names import shortened
from ...state import Cowboy
from ...tagging import fear_tag
from ..generator import Order, Tailor

T = TypeVar("T")
# In a plot's fights, it stands for whoever the tyrant turns out to be.
ANY_TYRANT = "villain"


def filled(value: T, blanks: Mapping[str, str], tyrant: str = ANY_TYRANT) -> T:
    """With the blanks in all of its writing filled in, and that enemy as the tyrant of its fights."""
    result: Any = value
    if isinstance(value, str):
        result = capital(fill(value, blanks)) if value.startswith("{") else fill(value, blanks)
    elif isinstance(value, tuple):
        result = tuple(filled(each, blanks, tyrant) for each in value)
    elif isinstance(value, Struct):
        result = type(value)(*filled(astuple(value), blanks, tyrant))
    if isinstance(result, Approach):
        result = replace(result, label=shortened(result.label))
    elif isinstance(result, FightStep):
        result = replace(result, foes=tuple(tyrant if foe == ANY_TYRANT else foe for foe in result.foes))
    return result  # type: ignore[no-any-return]


def blanks_of(told: Premise, ship: str) -> dict[str, str]:
    return {"tyrant": told.tyrant, "underdog": told.underdog, "device": told.device, "ship": ship}


def with_the_weakness(
    adventure: Adventure, villain: Villain, blanks: Mapping[str, str], *, anew: bool = False
) -> Adventure:
    """Whoever knows it tells it in the villain's own words, unless they have theirs and it has not changed."""

    def knowing(person: Person) -> Person:
        if person.gain != "weakness":
            return person
        own = Person() if anew else person
        return replace(person, secret=own.secret or filled(villain.secret, blanks), prop=own.prop or villain.weakness)

    scenes = (replace(scene, people=tuple(map(knowing, scene.people))) for scene in adventure.scenes)
    return replace(adventure, scenes=tuple(scenes))


def written(key: str, ship: str, content: Content) -> Adventure:
    adventure = content.written[key]
    villain, blanks = content.villain(adventure.villain), blanks_of(adventure, ship)
    assert villain, "a written adventure's tyrant is in the bestiary"
    return with_the_weakness(filled(adventure, blanks), villain, blanks)


class Plotter(Tailor):
    """It draws everything before it looks at what was ordered, so that a name given changes nothing else."""

    def __init__(self, posse: Sequence[Cowboy], ship: str, order: Order, content: Content) -> None:
        super().__init__(posse, order, content)
        self.content, self.stale = content, order.stale
        self.ships = [each for each in content.bestiary.values() if each.kind == "ship" and (each.rating or 0) < 2]
        arc = order.arc and not order.shape
        self.plot = self.draw(
            lambda pack: [each for each in pack.plots if each.arc == arc and order.shape in (None, each.shape)],
            lambda plot: self.stale.isdisjoint(plot.titles),
        )
        drawn = self.draw(attrgetter("villains"), lambda villain: villain.name not in self.stale)
        named = (each for pack in content.packs for each in pack.villains if each.name == order.tyrant)
        self.villain = content.villain(order.villain) or next(named, drawn)
        drawn_era = self.draw(attrgetter("eras"), self._unvisited)
        self.home = content.era(order.era) or drawn_era
        first = self.draw(lambda pack: [era for era in pack.eras if era.name != self.home.name], self._unvisited)
        taken = (self.home.name, first.name)
        second = self.draw(lambda pack: [era for era in pack.eras if era.name not in taken], self._unvisited)
        self.away = first, second
        underdog, device = self.pick(self.parts.underdogs), self.pick(self.parts.devices)
        names = order.underdog or underdog, order.tyrant or self.villain.name, order.device or device
        self.premise = Premise("", *names, order.era or self.home.name)
        self.blanks = blanks_of(self.premise, ship) | {"ally": order.ally, "old_foe": order.old_foe}
        self.visited: list[Place] = []
        self.finale, self.innocent = self._finale()

    def draw(self, options: Callable[[Material], Sequence[T]], fresh: Callable[[T], bool]) -> T:
        """From the table's own packs as often as not, for as long as they have anything that is `fresh`."""
        own, ours = (
            [each for pack in self.content.own for each in options(pack) if fresh(each)],
            options(self.content.built_in),
        )
        decks = (own, list(filter(fresh, ours)) or ours)
        return self.pick(self.pick(decks) if own else decks[1])

    def _new(self, place: Place) -> bool:
        return place.title not in self.stale and not (place.person and place.person.name in self.stale)

    def _unvisited(self, era: Era) -> bool:
        return all(map(self._new, era.places))

    def told(self, value: T) -> T:
        return filled(value, self.blanks, self.villain.id)

    def _finale(self) -> tuple[PlannedScene, list[str]]:
        steps: list[Step] = list(self.plot.finale.steps)
        innocent: list[str] = []
        for index, step in enumerate(steps):
            if isinstance(step, AccusationStep):
                culprit = step.guilty if step.culprit else self.pick(step.suspects)
                innocent = [each.name for each in step.suspects if each != culprit]
                steps[index] = replace(step, culprit=culprit.name)
        return self.told(replace(self.plot.finale, steps=tuple(steps))), innocent

    def scenes(self) -> Iterator[PlannedScene]:
        beats = self.plot.beats
        jump = next((index for index, beat in enumerate(beats) if "jump" in beat.steps), len(beats))
        for index, beat in enumerate(beats):
            for era in self.away if index > jump else [self.home]:
                scene = self.scene(index, beat, era)
                # The first person after the jump knows the weakness. A mystery's alibis go to the earliest three.
                person = replace(scene.people[0], clears=self.innocent[index] if index < len(self.innocent) else "")
                if index == min(jump + 1, len(beats) - 1):
                    person = replace(person, gain="weakness", secret="", prop="")
                yield replace(scene, people=(person,), optional=index > jump)
        yield self.finale

    def scene(self, index: int, beat: Beat, era: Era) -> PlannedScene:
        def cues(place: Place) -> set[str]:
            ways = place.obstacle.approaches if "obstacle" in beat.steps else ()
            lit = place.tags if {"fight", "villain"} & set(beat.steps) else ()
            return {*lit, *(cue for way in ways for cue in (way.ability, *way.tags))}

        # An era that has too few places of its own borrows some.
        unvisited = ([each for each in one.places if each not in self.visited] for one in self._lenders(era))
        places = next(filter(None, unvisited))
        self.visited.append(place := self.fitting(list(filter(self._new, places)) or places, cues))
        # Each phobia comes up in one scene, of those in which something is thrown.
        busy = [at for at, each in enumerate(self.plot.beats) if set(each.steps) - {"fork", "jump"}]
        fears = self.fears[busy.index(index) :: len(busy)] if index in busy else []
        dreads = [capital(fill(self.fear_line(), self.blanks | {"fear": listed(fears)}))] if fears else []
        steps = tuple(self.step(kind, place, era) for kind in beat.steps)
        name, notes = self.premise.era if era == self.home else era.name, f"{beat.notes} {place.notes}".strip()
        scene = PlannedScene(place.title, place.place, "", "", notes, place.tags, steps, place.named_place)
        person = self._person(index, place)
        scene = self.told(
            replace(scene, backdrop=place.backdrop or "", props=place.props, people=(person,), loop=place.loop)
        )
        told = " ".join(filter(None, [self.told(place.text), self.told(beat.text), *dreads]))
        return replace(scene, era=name, text=told, tags=(*scene.tags, *map(fear_tag, fears)))

    def _lenders(self, era: Era) -> list[Era]:
        eras, start = self.content.built_in.eras, self.variation % len(self.content.built_in.eras)
        return [era, *eras[start:], *eras[:start]]

    def _person(self, index: int, place: Place) -> Person:
        """The first scene has one of the table's own people, if it has any."""
        regulars = [each for pack in self.content.own for each in pack.people if each.name not in self.stale]
        local = place.person if place.person and place.person.name not in self.stale else None
        if regulars and (index == 0 or not local):
            return self.pick(regulars)
        others = [each.person for era in self.content.built_in.eras for each in era.places if each.person]
        return local or self.pick([each for each in others if each.name not in self.stale] or others)

    def step(self, kind: str, place: Place, era: Era) -> Step:
        match kind:
            case "fork":
                return self.pick(next(each.forks for each in self._lenders(era) if each.forks))
            case "jump":
                return JumpStep(self.plot.jump, self.away[0].name, self.pick((0, 1)), self.away[1].name)
            case "villain":
                return FightStep(self.pick(self.villain.entrances), (self.villain.id,))
            case "ship":
                ship = self.pick(self.ships)
                return FightStep(fill(self.pick(self.parts.ship_lines), {"foe": f"the {ship.name}"}), (ship.id,))
        return place.fight if kind == "fight" else place.obstacle


def generate(posse: Sequence[Cowboy], ship: str, order: Order, content: Content) -> Adventure:
    plotter = Plotter(sorted(posse, key=lambda cowboy: cowboy.seat), ship, order, content)
    plot, told, villain, scenes = plotter.plot, plotter.premise, plotter.villain, tuple(plotter.scenes())
    names = plotter.pick(plot.titles), told.underdog, told.tyrant, told.device, told.era
    adventure = Adventure(*names, plotter.told(plot.hook), scenes, plot.shape, villain.id)
    return with_the_weakness(adventure, villain, plotter.blanks)
