"""Adventures made to measure (C28, C31). The same posse and variation always give the same adventure."""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import TypeVar

from gonzo_table.kit import Value, replace
from gonzo_table.kit.wording import capital

from ..adventure import Adventure, FightStep, JumpStep, ObstacleStep, Opening, PlannedScene, Shape, Step
from ..content import Act, Content, Hindrance, Setting
from ..content.material import Beast
from ..equipment import WEAPONS
from ..names import shortened
from ..state import Cowboy
from ..tagging import fear_tag
from ..virtues import VIRTUES
from .modifiers import VISIBILITY

T = TypeVar("T")

# The tags and abilities that put a virtue to work. One that has a choice is also put to work by that.
CALLED_ON_BY = {
    "night_vision": ("dim", "dark"),
    "night_blindness": ("dim", "dark"),
    "sonar": ("dim", "dark", "smoke"),
    "spring_legs": ("jump",),
    "wings": ("gap",),
    "martial_artist": ("unarmed",),
    "weapon_ineptitude": ("melee",),
}
# These two have parts to play elsewhere.
RESERVED = ("herr_grodz", "doubles")


class Order(Value):
    """What the GM asks for. Any name left out is chosen for them."""

    variation: int
    underdog: str = ""
    tyrant: str = ""
    device: str = ""
    era: str = ""
    shape: Shape | None = None
    # The rest come from the trail (C42). The `villain` is an id in the bestiary.
    villain: str = ""
    arc: bool = False
    ally: str = "an old friend"
    old_foe: str = "an old enemy"
    # The names of the adventures, scenes and people that the table has had already.
    stale: frozenset[str] = frozenset()


class Tailor:
    """Makes the choices that fit an adventure to a posse."""

    def __init__(self, posse: Sequence[Cowboy], order: Order, content: Content) -> None:
        self.parts = content.adventures
        self.variation = order.variation
        self.draws = 0
        self.fear_lines: list[str] = []
        self.virtues = [taken for cowboy in posse for taken in cowboy.build.virtues]
        # What has yet to be worked in. People's own words are no cue, even when they happen to be a tag's name.
        cued = [each for each in self.virtues if VIRTUES[each.virtue].choice != "text"]
        self.wanted = {cue for each in cued for cue in CALLED_ON_BY.get(each.virtue, (each.choice,)) if cue}
        self.fears = list(dict.fromkeys(each.choice for each in self.virtues if each.virtue == "phobia"))

    def pick(self, options: Sequence[T]) -> T:
        self.draws += 1
        hashed = blake2b(f"{self.variation}/{self.draws}".encode(), digest_size=4).digest()
        return options[int.from_bytes(hashed) % len(options)]

    def fitting(self, options: Sequence[T], cues: Callable[[T], set[str]]) -> T:
        """An option that calls on something not yet called on, if any does."""
        chosen = self.pick([option for option in options if cues(option) & self.wanted] or options)
        self.wanted -= cues(chosen)
        return chosen

    def fear_line(self) -> str:
        self.fear_lines = self.fear_lines or list(self.parts.fear_lines)
        self.fear_lines.remove(line := self.pick(self.fear_lines))
        return line


class Generator(Tailor):
    def __init__(self, posse: Sequence[Cowboy], ship: str, order: Order, content: Content) -> None:
        super().__init__(posse, order, content)
        self.bestiary = content.bestiary
        self.alone = len(posse) == 1
        self.villain = self.beast("villain")
        self.era = order.era or self.pick(self.parts.eras)
        self.names = {
            "underdog": order.underdog or self.pick(self.parts.underdogs),
            "tyrant": order.tyrant or self.villain.name,
            "device": order.device or self.pick(self.parts.devices),
            "era": self.era,
            "ship": ship,
        }

    def tell(self, template: str, **more: str) -> str:
        return capital(template.format(**self.names, **more))

    def beast(self, kind: str) -> Beast:
        beasts = [each for each in self.bestiary.values() if each.kind == kind and each.id not in RESERVED]
        return self.fitting(beasts, lambda beast: {WEAPONS[beast.weapon].type} if kind != "ship" else set())

    def fight(self, beast: Beast, opening: Opening, lines: Sequence[str]) -> FightStep:
        toughs = f"a lone {beast.name}" if self.alone else beast.plural
        name = {"villain": self.names["tyrant"], "toughs": toughs}.get(beast.kind, f"the {beast.name}")
        return FightStep(self.tell(self.pick(lines), foe=name), (beast.id,), opening)

    def obstacle(self, act: Act) -> ObstacleStep:
        def cues(obstacle: Hindrance) -> set[str]:
            return {cue for each in obstacle.approaches for cue in (each.ability, *each.tags)}

        chosen = self.fitting([each for each in self.parts.obstacles if each.act == act], cues)
        approaches = tuple(replace(each, label=shortened(self.tell(each.label))) for each in chosen.approaches)
        return ObstacleStep(self.tell(chosen.text), approaches, self.tell(chosen.through))

    def scene(self, act: Act, era: str, fears: Sequence[str], *steps: Step) -> PlannedScene:
        def cues(setting: Setting) -> set[str]:
            # Poor light only tells where somebody is shooting.
            return set(setting.tags) if act in ("trouble", "trail") else set()

        settings = [each for each in self.parts.settings if each.act == act]
        if any(isinstance(step, FightStep) and (self.bestiary[step.foes[0]].rating or 0) > 1 for step in steps):
            # Against a nimble ship in bad light, both sides would miss for round after round.
            settings = [each for each in settings if VISIBILITY.isdisjoint(each.tags)]
        setting = self.fitting(settings, cues)
        tags, told = [*setting.tags, *map(fear_tag, fears)], [self.tell(setting.text)]
        told += [self.tell(self.fear_line(), fear=fear) for fear in fears]
        if act == "way_in" and any(each.virtue == "vacuum_adaptation" for each in self.virtues):
            tags.append("vacuum")
            told.append(self.tell(self.pick(self.parts.vacuum_lines)))
        title, place, notes = map(self.tell, (setting.title, setting.place, setting.notes))
        return PlannedScene(title, place, era, " ".join(told), notes, tuple(tags), steps, setting.named_place)

    def adventure(self) -> Adventure:
        lines, fears = self.parts, self.fears
        home = self.pick([era for era in lines.eras if era != self.era])
        jump = JumpStep(self.tell(self.pick(lines.jump_lines)), self.era, self.pick((0, 0, 1)))
        ambush = self.fight(self.beast("toughs"), "ambush", lines.ambush_lines)
        scenes = (
            self.scene("trouble", home, fears[0::3], self.fight(self.beast("gang"), "draw", lines.draw_lines)),
            self.scene("trail", home, fears[2::3], self.obstacle("trail"), ambush),
            self.scene("ship", home, (), jump, self.fight(self.beast("ship"), "draw", lines.ship_lines)),
            self.scene("way_in", self.era, fears[1::3], self.obstacle("way_in")),
            self.scene("showdown", self.era, (), self.fight(self.villain, "draw", lines.showdown_lines)),
        )
        names, hook = self.names, self.tell(self.pick(lines.hooks))
        return Adventure(
            self.pick(lines.titles), names["underdog"], names["tyrant"], names["device"], self.era, hook, scenes
        )


def generate(posse: Sequence[Cowboy], ship: str, order: Order, content: Content) -> Adventure:
    return Generator(sorted(posse, key=lambda cowboy: cowboy.seat), ship, order, content).adventure()
