"""Every number that the GM or the host can set by hand."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gonzo_table.kit import Line, Name, Offer, Party, adjusting, replace
from gonzo_table.kit.adjusting import HIGHEST, Adjustable, Amount

from ..content import Content
from ..scene import Scene
from ..sheet import Build
from ..state import Evening
from ..view import View
from .base import Event, GmOrHostMove, Now
from .telling import aside

Figure = Literal["ticks", "paradox", "hull", "difficulty", "foe_health", "foe_rating", "health", "luck", "earned"]


class Names(NamedTuple):
    # What a move names it by, given its owner's id.
    key: str
    # What people are shown, given its owner's name.
    label: str


FIGURES: dict[Figure, Names] = {
    "ticks": Names("ticks", "the ticks left"),
    "paradox": Names("paradox", "Paradox"),
    "hull": Names("hull", "the hull of {}"),
    "difficulty": Names("contest.{}", "the difficulty for {}"),
    "foe_health": Names("foe.{}.health", "the health of {}"),
    "foe_rating": Names("foe.{}.rating", "the rating of {}"),
    "health": Names("cowboy.{}.health", "the health of {}"),
    "luck": Names("cowboy.{}.luck", "the Luck of {}"),
    "earned": Names("cowboy.{}.earned", "the earned points of {}"),
}


class Adjust(GmOrHostMove):
    dial: Name
    value: Amount

    def decide(self, now: Now) -> list[Event]:
        numbers = _numbers(now.state.evening, now.party)
        number = adjusting.chosen(numbers, self.dial, self.value)
        return [Adjusted(now.seat, *numbers[number], number.value, self.value)]


class Adjusted(Event):
    seat: int
    figure: Figure
    # The id of the contest or the foe, or the seat of the cowboy. It is 0 for what the posse shares.
    owner: int
    was: int
    value: int

    def change(self, evening: Evening) -> Evening:
        owner, value = self.owner, self.value
        match self.figure:
            case "ticks":
                return replace(evening, ticks=value)
            case "paradox":
                return replace(evening, paradox=value)
            case "hull":
                return evening.with_ship(replace(evening.skimmer, hull=value))
            case "difficulty":
                return evening.with_contest(replace(evening.scene.contest(owner), difficulty=value))
            case "foe_health":
                return evening.with_foe(replace(evening.fight.foes[owner], health=value))
            case "foe_rating":
                foe = evening.fight.foes[owner]
                return evening.with_foe(replace(foe, build=Build.rated(value, foe.build.virtues)))
            case "health":
                return evening.with_cowboy(replace(evening.cowboys[owner], health=value))
            case "luck":
                return evening.with_cowboy(replace(evening.cowboys[owner], luck=value))
            case "earned":
                cowboy = evening.cowboys[owner]
                return evening.with_cowboy(replace(cowboy, sheet=replace(cowboy.sheet, earned=value)))

    def narrate(self, before: View, content: Content) -> Line:
        label = _label(before.evening, self.figure, self.owner)
        return aside(adjusting.adjusted(before.party.name(self.seat), label, self.was, self.value).text)


def _in_play(evening: Evening, party: Party) -> Iterator[tuple[Figure, int, int]]:
    """Each figure, with its owner and its value."""
    scene = evening.phase if isinstance(evening.phase, Scene) else None
    if scene:
        if evening.ticks is not None:
            yield "ticks", 0, evening.ticks
        yield "paradox", 0, evening.paradox
        yield "hull", 0, evening.skimmer.hull
        for contest in scene.contests:
            if contest.odds is None:
                yield "difficulty", contest.id, contest.difficulty
        for foe in scene.fight.foes if scene.fight else ():
            yield "foe_health", foe.id, foe.health
            yield "foe_rating", foe.id, foe.rating
    for seat in party.players:
        if (cowboy := evening.cowboys.get(seat)) and not cowboy.dead:
            if scene:
                yield "health", seat, cowboy.health
            yield "luck", seat, cowboy.luck
            yield "earned", seat, cowboy.sheet.earned


def _numbers(evening: Evening, party: Party) -> dict[Adjustable, tuple[Figure, int]]:
    found = {}
    for figure, owner, value in _in_play(evening, party):
        most = evening.full_ticks if figure == "ticks" else HIGHEST
        key, label = FIGURES[figure].key.format(owner), _label(evening, figure, owner)
        found[Adjustable(key, label, value, most=most)] = figure, owner
    return found


def _label(evening: Evening, figure: Figure, owner: int) -> str:
    match figure:
        case "ticks" | "paradox" | "hull":
            name = evening.skimmer.name
        case "difficulty":
            name = evening.cowboys[evening.scene.contest(owner).seat].name
        case "foe_health" | "foe_rating":
            name = evening.fight.foes[owner].name
        case "health" | "luck" | "earned":
            name = evening.cowboys[owner].name
    return FIGURES[figure].label.format(name)


def tools(view: View) -> list[Offer]:
    hosting = view.seat is not None and view.seat in (view.party.host, view.party.gm)
    numbers = _numbers(view.evening, view.party) if hosting else {}
    return [adjusting.adjustment(Adjust, numbers)] if numbers else []
