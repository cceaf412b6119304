"""Everything on a sheet should come up in an evening: C31."""

from .. import virtues
from ..sheet import Taken
from ..state import Cowboy, Evening
from .base import Event

# These work without being called on.
ALWAYS_ON = ("small", "large", "ability_cap", "cosmetic_mutations")


class VirtuesShown(Event):
    """They mattered, outside the odds of a contest."""

    incidental = True
    seat: int
    keys: tuple[str, ...]

    def change(self, evening: Evening) -> Evening:
        return evening.with_cowboy(evening.cowboys[self.seat].calling_on(self.keys))


def shown(cowboy: Cowboy, virtue: str, choice: str = "") -> Event:
    return VirtuesShown(cowboy.seat, (Taken(virtue, choice).key,))


def uncalled(cowboy: Cowboy) -> list[str]:
    """What has not come up yet."""
    abilities = [name for name, rating in cowboy.build.abilities.items() if rating and name not in cowboy.called_on]
    unseen = [
        each for each in cowboy.build.virtues if each.key not in cowboy.called_on and each.virtue not in ALWAYS_ON
    ]
    return [*map(str.title, abilities), *map(virtues.title, unseen)]
