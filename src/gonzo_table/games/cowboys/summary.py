"""The cast of an evening, and what is worth remembering of it."""

from collections.abc import Sequence

from gonzo_table.kit import Item, Line, Summary

from . import names
from .equipment import FEATURES
from .sheet import CowboySheet
from .state import Stop
from .view import View


def summary(view: View, story: Sequence[Line]) -> Summary:
    evening = view.evening
    cast = [_cowboy(cowboy.sheet) for cowboy in evening.cowboys.values()]
    if sidekick := evening.sidekick:
        cast.append(Item(sidekick.name, "The sidekick", sidekick.quirk))
    if ship := evening.ship:
        cast.append(Item(ship.name, f"The Chronoskimmer: {' · '.join(FEATURES[each].name for each in ship.features)}"))
    lists = {
        "Epilogues": [Item(line.text, words=line.words) for line in story if line.kind == "epilogue"],
        "The timeline": [_stop(stop) for stop in evening.stops],
        "Boot Hill": [_cowboy(sheet) for sheet in evening.fallen],
    }
    return Summary(evening.premise.title if evening.premise else "The posse rides", cast, lists)


def _cowboy(sheet: CowboySheet) -> Item:
    return Item(sheet.name, " · ".join(names.traits(sheet.build)), sheet.looks)


def _stop(stop: Stop) -> Item:
    era = names.era(stop.era)
    match stop.kind:
        case "scene":
            return Item(names.scene_title(stop.text), era)
        case "jump":
            return Item(f"A jump, {'on time' if stop.won else 'late'}", f"to {era}")
        case "loop":
            return Item(f"A Loop, which {'held' if stop.won else 'snarled'}", era, stop.text)
