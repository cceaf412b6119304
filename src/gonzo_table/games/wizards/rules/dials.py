"""Every number that the host can adjust. `evolve` reads the keys."""

from collections.abc import Iterator

from gonzo_table.games.wizards.events import Event
from gonzo_table.games.wizards.shared_moves import Adjust, adjust
from gonzo_table.games.wizards.state import DESTROYED, Ending, Evening, Fighter, InConflict, Risking, Verdict
from gonzo_table.kit import Party
from gonzo_table.kit.adjusting import HIGHEST, Adjustable


def turn_dial(evening: Evening, party: Party, seat: int, move: Adjust) -> list[Event]:
    return [adjust(dials(evening, party), seat, move)]


def dials(evening: Evening, party: Party) -> Iterator[Adjustable]:
    phase = evening.phase
    if isinstance(phase, InConflict):
        conflict = phase.conflict
        for index, side in enumerate(conflict.sides):
            name = evening.fighter(conflict, index).name
            chosen = not isinstance(phase, Risking)
            if side.seat is None or chosen:
                yield Adjustable(f"side.{index}.threat", f"the threat of {name}", side.threat)
            if side.seat is not None and chosen:
                yield Adjustable(f"side.{index}.risk", f"the risk of {name}", side.risk, most=DESTROYED)
        if conflict.enemy:
            yield from _tokens("enemy", conflict.enemy)
    if evening.placed:
        yield Adjustable("scheme", "the Scheme", evening.scheme)
        yield Adjustable("scheme_limit", "the Scheme’s limit", evening.scheme_limit)
        for kind, tokens in evening.tokens.items():
            yield Adjustable(f"element.{kind}", f"the tokens on {evening.villain.element(kind).name}", tokens)
    if evening.showdown and not isinstance(phase, Verdict | Ending):
        for index, bout in enumerate(evening.showdown.bouts):
            yield Adjustable(f"bout.{index}", f"the Showdown margin of {bout.name}", bout.score, least=-HIGHEST)
    for seat in party.players:
        if hero := evening.heroes.get(seat):
            yield Adjustable(f"hero.{seat}.harm", f"the harm of {hero.name}", hero.harm, most=DESTROYED)
            yield from _tokens(f"hero.{seat}", hero)


def _tokens(key: str, fighter: Fighter) -> Iterator[Adjustable]:
    yield Adjustable(f"{key}.free", f"the free tokens of {fighter.name}", fighter.free)
    for index, trait in enumerate(fighter.traits):
        yield Adjustable(f"{key}.trait.{index}", f"the tokens of {fighter.name} on “{trait.name}”", trait.tokens)
