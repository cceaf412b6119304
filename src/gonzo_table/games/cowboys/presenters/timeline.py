"""A lane for each era, side by side. The posse's path runs down them, and leaps across with each jump."""

from typing import Self

from gonzo_table.kit import Presenter, Value

from .. import names
from ..state import Evening, Stop

MOST_STOPS = 30
MOST_LANES = 4


class Station(Value):
    kind: str
    title: str
    detail: str
    lane: int
    # The lane that the path comes from.
    came_from: int
    leaps: bool


class Timeline(Presenter):
    template = "timeline.html"
    lanes: int
    stations: list[Station]

    @classmethod
    def of(cls, evening: Evening) -> Self:
        eras = list(dict.fromkeys(names.era(stop.era) for stop in evening.stops))
        lanes, stations = min(len(eras), MOST_LANES), list[Station]()
        for stop in evening.stops[-MOST_STOPS:]:
            lane = eras.index(names.era(stop.era)) % lanes
            came_from = stations[-1].lane if stations else lane
            stations.append(
                Station(stop.kind, *_words(stop), lane, came_from, came_from != lane or stop.kind == "jump")
            )
        return cls(lanes, stations)


def _words(stop: Stop) -> tuple[str, str]:
    match stop.kind:
        case "scene":
            return names.scene_title(stop.text), names.era(stop.era)
        case "jump":
            return f"Jump, {'on time' if stop.won else 'late'}", f"to {stop.era}"
        case "loop" if stop.frayed:
            return "Loop, left open", stop.text
        case "loop":
            return f"Loop, {'closed' if stop.closed is not None else 'held' if stop.won else 'snarled'}", stop.text
