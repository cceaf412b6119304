"""The Sheet drawer: the posse, its ship and its timeline."""

from typing import Self

from gonzo_table.kit import Presenter, Value
from gonzo_table.kit.wording import capital

from .. import names, virtues
from ..equipment import FEATURES, GEAR, WEAPONS
from ..rules import cowboys
from ..sheet import Build
from ..state import Cowboy, Evening, Ship
from .board import Rider
from .parts import Entry, HouseNumbers, Meter, Viewer
from .portrait import Portrait
from .timeline import Timeline

CARRIED = {
    "keepsake": "It adds 1 to an idea, once",
    "weakness": "An idea that uses it on the villain breaks their gimmick",
    "stash": "Left by a Loop: any idea that uses it needs no throw",
}


def virtue_entries(build: Build) -> list[Entry]:
    return [
        Entry(virtues.title(each), virtues.VIRTUES[each.virtue].effect, virtues.RULE_IDS[each.virtue])
        for each in build.virtues
    ]


def ratings(build: Build) -> dict[str, int]:
    return {ability.title(): rating for ability, rating in build.abilities.items()}


def luck_left(cowboy: Cowboy) -> int | None:
    """None for a cowboy who never had any."""
    return cowboy.luck if virtues.total(cowboy.build, "luck") else None


class WantedPoster(Presenter):
    template = "wanted.html"
    rider: Rider
    portrait: Portrait
    player: str
    badges: list[str]
    dead: bool
    looks: str
    personality: str
    tie: str
    ratings: dict[str, int]
    virtues: list[Entry]
    weapons: list[str]
    burden: str
    gear: tuple[str, ...]
    luck: int | None
    points_left: int
    earned: str
    warnings: list[str]

    @classmethod
    def of(cls, viewer: Viewer, cowboy: Cowboy) -> Self:
        seat, appraisal = viewer.seats[cowboy.seat], cowboys.appraise(viewer.view.evening, cowboy.sheet)
        return cls(
            rider=Rider.of(viewer, cowboy),
            portrait=Portrait.of(cowboy.sheet),
            player=seat.name,
            badges=viewer.badges(seat),
            dead=cowboy.dead,
            looks=cowboy.sheet.looks,
            personality=cowboy.sheet.personality,
            tie=f"{names.TIES[tie.kind]}: {tie.name}" if (tie := cowboy.sheet.tie) else "",
            ratings=ratings(cowboy.build),
            virtues=virtue_entries(cowboy.build),
            weapons=[WEAPONS[weapon].name for weapon in cowboy.held],
            burden=names.burden(cowboy.burden) if cowboy.carrying else "",
            gear=GEAR,
            luck=luck_left(cowboy),
            points_left=appraisal.points_left,
            earned=names.earned(cowboy.sheet),
            warnings=appraisal.warnings,
        )


class Sidekick(Value):
    name: str
    ability: str
    quirk: str

    @classmethod
    def of(cls, evening: Evening) -> Self | None:
        sheet = evening.sidekick
        return cls(sheet.name, sheet.ability.title(), sheet.quirk) if sheet else None


class ShipSheet(Value):
    name: str
    hull: Meter
    features: list[Entry]

    @classmethod
    def of(cls, ship: Ship) -> Self:
        return cls(
            ship.name, Meter.hull(ship), [Entry(FEATURES[each].name, FEATURES[each].effect) for each in ship.features]
        )


def loose_ends(evening: Evening) -> list[Entry]:
    return [
        Entry(f"{each.by} owes {each.whom}" if each.whom else f"{each.by} left a Loop open", each.text)
        for each in evening.threads
    ]


def _lists(evening: Evening) -> dict[str, list[Entry]]:
    lore, carried = evening.lore, (each for each in evening.saddlebag if not each.used)
    saddlebag = [Entry(capital(names.stash(each.name)), CARRIED[each.kind]) for each in carried]
    saddlebag += [Entry("A short cut", "It saves the next tick that you would lose")] * lore.short_cuts
    facts = [Entry(each.question, each.answer or capital(each.verdict or "")) for each in lore.facts if each.question]
    alibis = [Entry(name, alibi) for name, alibi in lore.alibis.items()]
    return {"The saddlebag": saddlebag, "What you know": [*alibis, *facts], "Loose ends": loose_ends(evening)}


class Sheets(Presenter):
    template = "sheets.html"
    mine: WantedPoster | None
    others: list[WantedPoster]
    ship: ShipSheet | None
    sidekick: Sidekick | None
    stashes: list[str]
    # By heading.
    lists: dict[str, list[Entry]]
    paradox: int
    timeline: Timeline | None
    boot_hill: list[str]
    house_numbers: HouseNumbers | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        view, evening = viewer.view, viewer.view.evening
        return cls(
            mine=WantedPoster.of(viewer, view.cowboy) if view.cowboy else None,
            others=[WantedPoster.of(viewer, each) for each in view.cowboys if each.seat != view.seat],
            ship=ShipSheet.of(evening.ship) if evening.ship else None,
            sidekick=Sidekick.of(evening),
            stashes=[names.stash(each) for each in evening.stashes],
            lists={heading: entries for heading, entries in _lists(evening).items() if entries},
            paradox=evening.paradox,
            timeline=Timeline.of(evening) if evening.timeline else None,
            boot_hill=[each.name for each in (*evening.buried, *evening.fallen)],
            house_numbers=HouseNumbers.of(evening),
        )
