"""The cast of an evening, and what is worth remembering of it."""

from collections.abc import Sequence

from gonzo_table.games.cowboys import virtues
from gonzo_table.games.cowboys.sheet import FEATURES, CowboySheet
from gonzo_table.games.cowboys.state import Ending, Stop
from gonzo_table.games.cowboys.view import View
from gonzo_table.kit import Item, Line, Summary


def keepsake(view: View, story: Sequence[Line]) -> Summary:
    evening, phase = view.evening, view.evening.phase
    cast = [_cowboy(cowboy.sheet) for cowboy in evening.cowboys.values()]
    if sidekick := evening.sidekick:
        cast.append(Item(sidekick.name, "The sidekick", sidekick.quirk))
    if ship := evening.ship:
        cast.append(Item(ship.name, f"The Chronoskimmer: {' · '.join(FEATURES[each][0] for each in ship.features)}"))
    lists = {
        "Epilogues": [
            Item("Next time…" if each.seat == view.party.gm or not cowboy else cowboy.name, words=each.words)
            for each in (phase.epilogues if isinstance(phase, Ending) else ())
            if (cowboy := evening.cowboys.get(each.seat)) or each.words
        ],
        "The timeline": [_stop(stop) for stop in evening.timeline],
        "Boot Hill": [_cowboy(sheet) for sheet in evening.fallen],
    }
    return Summary(evening.premise.title if evening.premise else "The posse rides", cast, lists)


def _cowboy(sheet: CowboySheet) -> Item:
    ranks = (f"{ability.title()} {rating}" for ability, rating in sheet.build.abilities.items() if rating)
    return Item(sheet.name, " · ".join([*ranks, *map(virtues.title, sheet.build.virtues)]), sheet.looks)


def _stop(stop: Stop) -> Item:
    match stop.kind:
        case "scene":
            return Item(stop.text, stop.era)
        case "jump":
            return Item(f"A jump, {'on time' if stop.won else 'late'}", f"to {stop.era}")
        case "loop":
            return Item(f"A Loop, which {'held' if stop.won else 'snarled'}", stop.era, stop.text)
