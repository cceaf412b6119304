"""Each event as a line of the story. Figures go in asides, which the story that people take home leaves out."""

from gonzo_table.games.cowboys.events import Event
from gonzo_table.games.cowboys.narrate import combat, contests, posse, scenes, time
from gonzo_table.games.cowboys.state import Scene
from gonzo_table.games.cowboys.view import View
from gonzo_table.kit import Line, replace


def narrate(before: View, event: Event) -> Line | None:
    line = posse.narrate(before, event) or time.narrate(before, event)
    if not line and isinstance(before.evening.phase, Scene):
        line = contests.narrate(before, event) or scenes.narrate(before, event) or combat.narrate(before, event)
    return line and replace(line, text=line.text[:1].upper() + line.text[1:])
