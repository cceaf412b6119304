"""Sheets to print, blank or filled in. A table may change the house figures, so they come from its ruleset."""

from collections.abc import Callable, Mapping
from typing import Self

from rich.cells import cell_len

from gonzo_table.kit import Presenter, Value, replace
from gonzo_table.kit.presenters import Printout
from gonzo_table.kit.seats import listed
from gonzo_table.kit.wording import capital

from .. import names, virtues
from ..equipment import FEATURES, GEAR, SIDEARM, WEAPONS
from ..records import Edition
from ..rules import countdown, cowboys, modifiers
from ..rules.second import props
from ..ruleset import STANDARDS, Ruleset
from ..sheet import ABILITIES, Weapon
from ..state import Cowboy, Evening
from .parts import Entry, Viewer, signed
from .portrait import Portrait
from .sheets import Sidekick, luck_left, ratings, virtue_entries

# Any more virtues than these, or any wider, and there is room only for their names.
MOST_EXPLAINED = 8
WIDEST_EXPLAINED = 240
EDGES = range(-3, 4)
HINDRANCES = "Added to the DC of a shot"


class Levels(Value):
    lost: int
    full: int

    @classmethod
    def of(cls, left: int, full: int) -> Self:
        return cls(max(0, full - left), full)


def _armed_with(weapon: Weapon, ruleset: Ruleset) -> Entry:
    kind = WEAPONS[weapon]
    return Entry(kind.name.capitalize(), f"{kind.ability.title()}, damage {ruleset.damage[weapon]}")


def _price(key: str, ruleset: Ruleset) -> Entry:
    virtue, cost = virtues.VIRTUES[key], virtues.cost(key, ruleset)
    return Entry(virtue.name + ":" * bool(virtue.choice), f"pays {-cost}" if cost < 0 else str(cost or "free"))


class CowboyOnPaper(Presenter):
    template = "paper/cowboy.html"
    health: Levels
    ratings: dict[str, int | str]
    weapons: list[Entry]
    gear: str
    # A blank sheet has these, and none of the rest.
    prices: list[Entry] = []
    name: str = ""
    player: str = ""
    portrait: Portrait | None = None
    looks: str = ""
    personality: str = ""
    dead: bool = False
    luck: int | None = None
    points_left: int = 0
    virtues: list[Entry] = []
    room_to_explain: bool = True
    # A blank one is room for a pencil.
    tie: Entry | None = None

    @classmethod
    def blank(cls, evening: Evening) -> Self:
        ruleset = evening.ruleset
        return cls(
            health=Levels(0, ruleset.cowboy.health),
            ratings={ability.title(): "" for ability in ABILITIES},
            weapons=[_armed_with(SIDEARM, ruleset)],
            gear=capital("".join(f"a {thing}, " for thing in GEAR) + "and"),
            prices=[_price(key, ruleset) for key in virtues.VIRTUES],
            tie=Entry("", " / ".join(names.TIES.values())) if evening.second_edition else None,
        )

    @classmethod
    def of(cls, viewer: Viewer, cowboy: Cowboy) -> Self:
        evening, sheet, taken = viewer.view.evening, cowboy.sheet, virtue_entries(cowboy.build)
        width = cell_len("".join(each.name for each in taken))
        return cls(
            health=Levels.of(cowboy.health, cowboy.full_health),
            ratings={**ratings(sheet.build)},
            weapons=[_armed_with(weapon, evening.ruleset) for weapon in (SIDEARM, sheet.weapon)],
            gear=capital(listed(f"a {thing}" for thing in GEAR)),
            name=sheet.name,
            player=viewer.seats[cowboy.seat].name,
            portrait=Portrait.of(sheet),
            looks=sheet.looks,
            personality=sheet.personality,
            dead=cowboy.dead,
            luck=luck_left(cowboy),
            points_left=cowboys.appraise(evening, sheet).points_left,
            virtues=taken,
            room_to_explain=len(taken) <= MOST_EXPLAINED and width <= WIDEST_EXPLAINED,
            tie=Entry(sheet.tie.name, names.TIES[sheet.tie.kind]) if sheet.tie else None,
        )


class ShipOnPaper(Presenter):
    template = "paper/ship.html"
    # Empty on a blank sheet.
    name: str
    # Each with whether it is fitted.
    features: list[tuple[Entry, bool]]
    hull: Levels
    armour: int
    crash: int
    paradox: int
    doubles_at: int
    # Each time on the clock, with whether it has gone.
    countdown: list[tuple[str, bool]]
    sidekick: Sidekick | None
    stashes: list[str]
    # The first edition has none.
    saddlebag: list[str] | None

    @classmethod
    def of(cls, evening: Evening) -> Self:
        ship, posse, time = evening.ship, evening.ruleset.posse, evening.ruleset.time
        fitted, left = ship.features if ship else (), time.ticks if evening.ticks is None else evening.ticks
        return cls(
            name=ship.name if ship else "",
            features=[(Entry(each.name, each.effect), key in fitted) for key, each in FEATURES.items()],
            hull=Levels.of(ship.hull, ship.full_hull) if ship else Levels(0, posse.hull),
            armour=posse.armoured,
            crash=time.crash,
            paradox=evening.paradox,
            doubles_at=time.doubles_at,
            countdown=[(countdown.clock(ticks), ticks > left) for ticks in range(evening.full_ticks, -1, -1)],
            sidekick=Sidekick.of(evening),
            stashes=[names.stash(each) for each in evening.stashes],
            saddlebag=_saddlebag(evening) if evening.second_edition else None,
        )


def _saddlebag(evening: Evening) -> list[str]:
    notes = {"stash": " (no throw)", "weakness": " (the weakness)"}
    things = [
        f"{each.name or props.SOMETHING_USEFUL}{notes.get(each.kind, '')}"
        for each in evening.saddlebag
        if not each.used
    ]
    short_cuts = evening.lore.short_cuts
    return [*things, *[names.some(short_cuts, "short cut")] * bool(short_cuts)]


def _health(fixed: int, each: int) -> str:
    return " + ".join([str(fixed)] * bool(fixed) + [f"{each} per cowboy"] * bool(each))


class Reference(Presenter):
    template = "paper/reference.html"
    # Each of these is some small tables, by their captions.
    contests: dict[str, Mapping[str, int | str]]
    time: dict[str, Mapping[str, int]]
    damage: dict[str, int]
    # The rating and the health of each kind.
    enemies: dict[str, tuple[int | str, int | str]]
    down: str

    @classmethod
    def of(cls, ruleset: Ruleset) -> Self:
        figure, time, foes = ruleset.modifiers, ruleset.time, ruleset.enemies
        span = f"{foes.villain_least} to {foes.villain_most}"
        return cls(
            contests={
                "The chance at each edge": {signed(edge): modifiers.percent_at(edge) for edge in EDGES},
                "The GM’s DC": {name: dc for dc, name in enumerate(modifiers.DIFFICULTIES)},
                HINDRANCES: {
                    **{tag: figure[tag] for tag in ("dim", "dark", "smoke", "cover")},
                    "a hand short": figure["hand_short"],
                },
                "Added to your edge": {
                    "a friend’s help": figure["help"],
                    "the sidekick": figure["sidekick"],
                    "attacking from cover": figure["aim"],
                },
            },
            time={
                "The DC of a jump": {
                    "the right day": time.jump_day,
                    "hour": time.jump_hour,
                    "second": time.jump_second,
                },
                f"Ticks lost, of {time.ticks} on the Countdown": {
                    "a campfire": time.campfire,
                    "everyone Down": time.beaten,
                    "a crash": time.crash,
                    "a late jump": time.late_jump,
                    "a lost Loop": time.lost_loop,
                    "a slow obstacle": time.slow_obstacle,
                    "a showdown’s round": time.showdown_round,
                },
            },
            damage=ruleset.damage,
            enemies={
                "a gang": (foes.gang_rating, f"{foes.gang_heads} per cowboy"),
                "toughs, one each": (foes.tough_rating, foes.tough_health),
                "a villain": (
                    span if foes.villain_least < foes.villain_most else foes.villain_least,
                    _health(foes.villain_spare, foes.villain_health),
                ),
                "the device": (foes.device_rating, _health(foes.device_health, foes.device_each)),
            },
            down=(
                "Lose all your health and you are out of the scene, then get up with "
                f"{ruleset.cowboy.health_after_down}. You die only if you say so. A campfire heals everyone."
            ),
        )


class SecondReference(Presenter):
    template = "paper/second_reference.html"
    # By edge, the chance as it is and with a tell read right.
    chances: dict[str, tuple[str, str]]
    # What each payoff of an idea, and each finale, comes to.
    payoffs: dict[str, str]
    ideas: str
    finales: dict[str, str]
    ticks: tuple[str, dict[str, int]]
    hindrances: tuple[str, Mapping[str, int | str]]
    damage: dict[str, int]
    enemies: dict[str, tuple[int | str, int | str]]
    down: str

    @classmethod
    def of(cls, ruleset: Ruleset) -> Self:
        first, idea, time = Reference.of(ruleset), ruleset.ideas, ruleset.time
        return cls(
            chances={
                signed(edge): (modifiers.percent_at(edge), modifiers.percent(modifiers.chance_if_read(edge)))
                for edge in EDGES
            },
            payoffs={
                "Hurt, Talk down": "your best weapon’s damage",
                "Trip, Disarm": "they lose an attack, or their weapon",
                "Scare off": "at half health or less, and no villain",
                "Set up": f"+{idea.set_up} on a friend’s next throw",
                "Patch up": f"{idea.patch} health, even from Down",
                "Change the scene": f"a tag: +{idea.own_ground} to resist and at obstacles",
                "Buy time": "a tick, once, at 1 more DC",
                "Make it so": "out of danger: a thing for the saddlebag",
                "A third way, a clue": "at 1 more DC, risking a tick",
            },
            ideas=(
                f"It is as hard as an attack, or DC {idea.difficulty} with no target. A prop or a mutation adds "
                f"{idea.prop} to the edge and {idea.hurt} to the damage. A win that changes nothing else adds "
                f"{idea.roll} to your next throw."
            ),
            finales=_finales(ruleset),
            ticks=(
                f"Ticks lost, of {time.ticks} on the Countdown",
                {
                    "riding on": time.ride,
                    "a camp": time.campfire,
                    "all Down": time.beaten,
                    "a crash": time.crash,
                    "a late jump": time.late_jump,
                    "a lost Loop": time.lost_loop,
                    "a slow obstacle": time.slow_obstacle,
                    "a missed bridge": idea.bridge_missed,
                },
            ),
            hindrances=(HINDRANCES, first.contests[HINDRANCES]),
            damage=first.damage,
            enemies=first.enemies,
            down=first.down,
        )


def _finales(ruleset: Ruleset) -> dict[str, str]:
    def ticks(count: int) -> str:
        return names.counted(count, "tick")

    figure = ruleset.finales
    return {
        "Raid": f"down the villain or the device, at {ticks(ruleset.time.showdown_round)} a round",
        "Mystery": f"the same, and a wrong suspect costs {ticks(figure.wrong_suspect)}",
        "Siege": f"last {names.counted(figure.siege_rounds, 'round')}; any gang left costs {ticks(figure.overrun)}",
        "Heist": f"two thirds pass each lock, or lose {ticks(figure.short_lock)}",
        "Drive": f"{figure.race_each} wins a cowboy; a short round costs {ticks(figure.short_race)}",
        "Time loop": f"all succeed at once, or lose {ticks(figure.short_loop)}",
    }


def _evening(viewer: Viewer) -> Evening:
    """A blank sheet is for the edition that people get."""
    evening = viewer.view.evening
    return evening if viewer.seats else replace(evening, edition=2, ruleset=STANDARDS[2])


def _reference(edition: Edition, ruleset: Ruleset) -> Printout:
    return Printout("Reference", SecondReference.of(ruleset) if edition == 2 else Reference.of(ruleset))


def _cowboys(title: str, viewer: Viewer, posse: list[Cowboy]) -> Printout:
    sheets = [CowboyOnPaper.of(viewer, cowboy) for cowboy in posse]
    return Printout(title, sheets or CowboyOnPaper.blank(_evening(viewer)))


PRINTOUTS: dict[str, Callable[[Viewer], Printout]] = {
    "cowboy": lambda viewer: _cowboys("Cowboy sheet", viewer, [viewer.view.cowboy] if viewer.view.cowboy else []),
    "posse": lambda viewer: _cowboys("Cowboy sheets", viewer, viewer.view.cowboys),
    "ship": lambda viewer: Printout("The ship", ShipOnPaper.of(_evening(viewer))),
    "reference": lambda viewer: _reference(_evening(viewer).edition, _evening(viewer).ruleset),
    "first-edition": lambda _: _reference(1, STANDARDS[1]),
}
BLANK = {
    "reference": "One-page reference",
    "first-edition": "First-edition reference",
    "cowboy": "Blank cowboy",
    "ship": "Blank ship",
}
FILLED = {"cowboy": "a cowboy sheet", "posse": "the posse", "ship": "the ship", "reference": "a reference"}
