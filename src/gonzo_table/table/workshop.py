"""What the workshop knows about writing a pack: what to start from, what to put in a blank, and how it would play."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

from gonzo_table.kit import AnyGame, Picker, Refusal, require
from gonzo_table.kit.blanks import fill
from gonzo_table.kit.packs import Finding, Sample
from gonzo_table.kit.packs.layout import Document, Part, Path, entries, lead
from gonzo_table.table import packs
from gonzo_table.table.simulation import Setup, Simulation

# A page asks for one batch after another, and stops as soon as the draft changes.
EVENINGS_IN_A_BATCH = 20
MOVES_IN_A_BATCH = 4000


@cache
def samples(game: AnyGame) -> Sequence[Sample]:
    return packs.support(game).samples(game.content)


@cache
def _stock(game: AnyGame) -> Mapping[str, list[tuple[str, Document]]]:
    """By noun, every built-in entry, with the list of the pack that it is somewhere in."""
    found = defaultdict(list)
    for path, part, entry in entries(packs.support(game).layout, packs.everything(game)):
        found[part.noun].append((str(path[0]) if path else "", entry))
    return found


def suggestion(game: AnyGame, draft: Document, path: Path, wanted: str, rng: Random) -> Document:
    """The simple keys of a built-in entry that is like the one at `path`, and has the `wanted` key if one is named."""
    support = packs.support(game)
    around = {where: entry for where, _, entry in entries(support.layout, draft) if where == path[: len(where)]}
    part, entry = _part_at(support.layout, draft, path), around.get(path, {})
    chosen = rng.choice(_likeliest(game, part, entry, wanted) or [{}])
    given = {name: value for outer in around.values() for name, value in outer.items() if isinstance(value, str)}
    names, found = support.names(draft, game.content), dict[str, Any]()
    for key in (each for each in part.keys if not each.parts):
        value = chosen.get(key.name)
        if key.kind == "text" and key.refers_to and not key.required and value not in names[key.refers_to]:
            value = rng.choice(names[key.refers_to]) if names[key.refers_to] and (value or key.name == wanted) else None
        elif isinstance(value, str):
            value = fill(value, {blank: given[blank] for blank in key.blanks if blank in given})
        found |= {} if value is None else {key.name: value}
    return found


def _likeliest(game: AnyGame, part: Part, entry: Document, wanted: str) -> list[Document]:
    """Each test narrows the field, unless it would leave nothing."""
    stock = _stock(game)
    alike, anything = (
        [each for noun in nouns for each in stock.get(noun, ())] for nouns in ((part.like, part.noun), stock)
    )
    pool = [each for each in alike if not wanted or wanted in each[1]] or [
        each for each in anything if wanted in each[1]
    ]
    # What a written adventure says is full of its own names.
    leading = lead(packs.support(game).layout).name
    found = [each for section, each in pool if section != leading] or [each for _, each in pool]
    typed, picked = (
        [key.name for key in part.keys if key.kind == kind and key.name in entry] for kind in ("text", "choice")
    )
    tests: list[Callable[[Document], bool]] = [
        lambda each: wanted not in entry or each[wanted] != entry[wanted],
        # An entry that was begun from a built-in one goes on with it.
        lambda each: wanted not in entry and any(each.get(name) == entry[name] for name in typed),
    ]
    for test in tests:
        found = list(filter(test, found)) or found
    for name in picked:
        found = [each for each in found if each.get(name) == entry[name]] or found
    return found


def _part_at(layout: Part, draft: Document, path: Path) -> Part:
    """It may not be in the draft yet, if nothing has been typed into it."""
    found = {where: part for where, part, _ in entries(layout, draft)}
    if path in found:
        return found[path]
    key = _part_at(layout, draft, path[:-1]).key(path[-1]) if path else None
    if not key or key.kind != "part":
        raise Refusal("malformed", "The pack has no such part.", field="path")
    return key.parts[0]


def featuring(game: AnyGame, finished: Document, index: int) -> Mapping[str, Any]:
    """The settings that put the pack's adventure, or the like, with this index into play."""
    support = packs.support(game)
    leads = finished.get(lead(support.layout).name, [])
    require(0 <= index < max(1, len(leads)), "The pack has no such part.", code="malformed", field="lead")
    return support.featuring(leads[index]) if leads else {}


def findings(game: AnyGame, finished: Document, index: int, players: int) -> Iterator[Finding]:
    appraise = packs.support(game).appraise
    return appraise(game.with_pack(finished).content, index, players, Picker(Random(0))) if appraise else iter(())


def outcomes(simulation: Simulation, batch: int) -> Iterator[bool | None]:
    """None after each move, and after each evening whether it was won. Long evenings make a small batch."""
    moves = 0
    for nth in range(EVENINGS_IN_A_BATCH):
        for tally in simulation.playing(f"{batch}/{nth}") if moves < MOVES_IN_A_BATCH else ():
            moves += 1
            yield tally.won if tally else None


def trial(game: AnyGame, finished: Document, index: int, players: int) -> Simulation:
    support = packs.support(game)
    require(support.appraise and finished.get(lead(support.layout).name), "There is nothing here to try out.")
    settings = {**game.settings_for_people, **featuring(game, finished, index)}
    return Simulation(game, Setup(players, game.bots.styles[0], settings, finished))
