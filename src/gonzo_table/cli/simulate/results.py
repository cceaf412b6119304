"""What many evenings add up to."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean
from typing import Any

from gonzo_table.kit import Tally
from gonzo_table.table.simulation import Setup

Z = NormalDist().inv_cdf(0.975)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval, which unlike the textbook one holds up near 0 and 1."""
    centre = (wins + Z**2 / 2) / (games + Z**2)
    spread = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return (centre - spread if wins else 0.0), (centre + spread if wins < games else 1.0)


@dataclass
class Result:
    label: str
    setup: Setup
    tallies: list[Tally]

    def figures(self) -> dict[str, Any]:
        games, wins = len(self.tallies), sum(tally.won for tally in self.tallies)
        endings = Counter(tally.ending for tally in self.tallies)
        return {
            "label": self.label,
            "players": self.setup.players,
            "bots": self.setup.bots,
            "settings": self.setup.settings,
            "games": games,
            "wins": wins,
            "win_rate": wins / games,
            "interval": wilson(wins, games),
            "endings": {ending: count / games for ending, count in endings.most_common()},
            "means": {name: fmean(self.each(name)) for name in self.tallies[0].counts},
        }

    def each(self, name: str) -> list[int]:
        return [tally.counts[name] for tally in self.tallies]
