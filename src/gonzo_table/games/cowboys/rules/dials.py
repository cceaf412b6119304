"""Every number that the GM or the host can adjust. `evolve` reads the keys."""

from collections.abc import Iterator

from gonzo_table.games.cowboys.events import Event
from gonzo_table.games.cowboys.shared_moves import Adjust, adjust
from gonzo_table.games.cowboys.state import Evening, Scene
from gonzo_table.kit import Party
from gonzo_table.kit.adjusting import Adjustable


def turn_dial(evening: Evening, party: Party, seat: int, move: Adjust) -> list[Event]:
    return [adjust(dials(evening, party), seat, move)]


def dials(evening: Evening, party: Party) -> Iterator[Adjustable]:
    scene = evening.phase if isinstance(evening.phase, Scene) else None
    if scene:
        if evening.ticks is not None:
            yield Adjustable("ticks", "the ticks left", evening.ticks, most=evening.ruleset.time.ticks)
        yield Adjustable("paradox", "Paradox", evening.paradox)
        yield Adjustable("hull", f"the hull of {evening.skimmer.name}", evening.skimmer.hull)
        for contest in scene.contests:
            if contest.odds is None:
                label = f"the difficulty for {evening.cowboys[contest.seat].name}"
                yield Adjustable(f"contest.{contest.id}", label, contest.difficulty)
        for foe in scene.fight.foes if scene.fight else ():
            yield Adjustable(f"foe.{foe.id}.health", f"the health of {foe.name}", foe.health)
            yield Adjustable(f"foe.{foe.id}.rating", f"the rating of {foe.name}", foe.rating)
    for seat in party.players:
        if (cowboy := evening.cowboys.get(seat)) and not cowboy.dead:
            if scene:
                yield Adjustable(f"cowboy.{seat}.health", f"the health of {cowboy.name}", cowboy.health)
            yield Adjustable(f"cowboy.{seat}.luck", f"the Luck of {cowboy.name}", cowboy.luck)
            yield Adjustable(f"cowboy.{seat}.earned", f"the earned points of {cowboy.name}", cowboy.sheet.earned)
