"""Being on a roll, which adds to the next throw that a cowboy makes of their own accord: C35."""

from gonzo_table.kit import replace

from ...state import Evening
from ..base import Event


class Boosted(Event):
    seat: int
    amount: int

    def change(self, evening: Evening) -> Evening:
        cowboy = evening.cowboys[self.seat]
        return evening.with_cowboy(replace(cowboy, boost=cowboy.boost + self.amount))
