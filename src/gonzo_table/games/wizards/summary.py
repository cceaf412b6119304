"""The cast of an evening, and what is worth remembering of it."""

from collections.abc import Sequence

from gonzo_table.kit import Item, Line, Summary

from .presenters.sheets import supporting_cast
from .records import ELEMENTS
from .state import Hero
from .view import View

ADVANTAGES = ("W13", "W15", "W40", "W50")


def summary(view: View, story: Sequence[Line]) -> Summary:
    evening, villain = view.evening, view.evening.antagonist
    cast = [Item(hero.name, _traits(hero), hero.want) for hero in evening.heroes.values()]
    if villain:
        elements = " · ".join(villain.element(kind).name for kind in ELEMENTS)
        cast.append(Item(villain.name, f"The Antagonist: {elements}", villain.want))
    lists = {
        "Epilogues": [Item(line.text, words=line.words) for line in story if line.kind == "epilogue"],
        "Gonzo moments": _gonzo_moments(story),
        "Prizes": [Item(hero.name, words=hero.prize.name) for hero in evening.heroes.values() if hero.prize],
        "Also starring": [Item("", words=name) for name in supporting_cast(evening)],
        "What was ruined": [Item("", words=thing) for thing in evening.ruined],
        "Former selves": [
            Item(hero.name, f"{'Destroyed' if hero.destroyed else 'Transformed'}: {_traits(hero)}")
            for hero in evening.former_selves
        ],
    }
    return Summary(f"Against {villain.name}" if villain else "The heroes gather", cast, lists)


def _traits(hero: Hero) -> str:
    return " · ".join(trait.name for trait in hero.traits)


def _gonzo_moments(story: Sequence[Line]) -> list[Item]:
    """Each Gonzo that stands, with the move that the table was cheering unless that is veiled."""
    moves = {line.key: line for line in story if line.rule in ADVANTAGES}
    withdrawn = {line.key for line in story if line.rule == "W34"}
    cheers = [(line, moves.get(line.key, Line(""))) for line in story if line.kind == "gonzo"]
    return [Item(cheer.text, move.text, move.words) for cheer, move in cheers if cheer.key not in withdrawn]
