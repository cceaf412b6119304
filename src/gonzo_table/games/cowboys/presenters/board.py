"""What is always in sight during a scene: where and when the posse is, and how it is faring."""

from typing import Self

from gonzo_table.kit import Presenter, Value
from gonzo_table.kit.values import without

from .. import names
from ..rules import countdown
from ..scene import Scene
from ..state import Cowboy, Evening
from ..tagging import fear_tag
from .parts import Meter, Viewer


class Countdown(Value):
    clock: str
    left: str
    last: bool
    ticks: Meter
    short_cut: bool

    @classmethod
    def of(cls, evening: Evening) -> Self | None:
        if (ticks := countdown.running(evening)) is None:
            return None
        full = evening.full_ticks
        meter = Meter(ticks, full, full, "Ticks left on the Countdown")
        return cls(
            countdown.clock(ticks),
            names.counted(ticks, "tick"),
            ticks <= countdown.LAST_TICK,
            meter,
            evening.lore.short_cuts > 0,
        )


class Whereabouts(Presenter):
    template = "whereabouts.html"
    title: str
    era: str
    tags: tuple[str, ...]
    countdown: Countdown | None

    @classmethod
    def of(cls, evening: Evening, cowboy: Cowboy | None = None) -> Self:
        """A cowboy is spared the tags that only frighten somebody else."""
        scene, others = evening.scene, (each for each in evening.cowboys.values() if cowboy and each is not cowboy)
        spared = {
            fear_tag(fear) for each in others for fear in each.build.fears if cowboy and fear not in cowboy.build.fears
        }
        if evening.closing_loops:
            return cls("The Loops come due", "All over time", (), None)
        return cls(
            names.scene_title(scene.title), names.era(scene.era), without(scene.tags, *spared), Countdown.of(evening)
        )


class Rider(Value):
    name: str
    mine: bool
    health: Meter
    luck: int
    # The one thing that a phone has room to say of them, and all that there is to say.
    flag: str
    conditions: list[str]

    @classmethod
    def of(cls, viewer: Viewer, cowboy: Cowboy) -> Self:
        conditions = {
            "dead": cowboy.dead,
            "Down": cowboy.down,
            "on the way": cowboy.on_the_way,
            "in cover": cowboy.stance.covered,
            "overheated": cowboy.overheated,
            "suit holed": cowboy.suit_holed,
            f"carrying {names.burden(cowboy.burden)}": cowboy.carrying,
        }
        flags = {"Down": cowboy.down, "On the way": cowboy.on_the_way, "Cover": cowboy.stance.covered}
        return cls(
            name=cowboy.name,
            mine=cowboy.seat == viewer.view.seat,
            health=Meter.health(cowboy),
            luck=cowboy.luck,
            flag=next((flag for flag, holds in flags.items() if holds), ""),
            conditions=[condition for condition, holds in conditions.items() if holds],
        )


class ShipInAFight(Value):
    name: str
    hull: Meter


class Board(Presenter):
    template = "board.html"
    whereabouts: Whereabouts
    riders: list[Rider]
    ship: ShipInAFight | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening = viewer.view.evening
        if not isinstance(evening.phase, Scene):
            return None
        riders = [Rider.of(viewer, cowboy) for cowboy in viewer.view.cowboys if not cowboy.dead]
        fight, ship = evening.phase.fight, evening.skimmer
        in_space = ShipInAFight(ship.name, Meter.hull(ship, "hull")) if fight and fight.in_space else None
        return cls(Whereabouts.of(evening, viewer.view.cowboy), riders, in_space)
