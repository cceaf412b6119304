"""The host can set any number by hand, in the open."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Name, Offer, Party, adjusting, replace
from gonzo_table.kit.adjusting import HIGHEST, Adjustable, Amount
from gonzo_table.kit.values import put

from ..content import Content
from ..phases import OPPOSITION, Ending, InConflict, Reckoning, Risking, Verdict
from ..records import BoutFigure, ElementFigure, Figure, HarmFigure, SchemeFigure, SideFigure, TokensFigure
from ..state import DESTROYED, Evening, Fighter, plus_trait_tokens
from ..view import View
from .base import Event, HostMove, Now
from .conflicts import name_of
from .risk import HIGHEST_RISK


class Adjust(HostMove):
    dial: Name
    value: Amount

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        figures = {_described(evening, figure): figure for figure in _in_play(evening, now.party)}
        number = adjusting.chosen(figures, self.dial, self.value)
        figure = figures[number]
        # A "yes, but" belongs to the result that it answered.
        new_score = isinstance(figure, SideFigure) and figure.name == "threat" and self.value != number.value
        drops_condition = new_score and isinstance(evening.phase, Reckoning)
        return [Adjusted(now.seat, figure, number.value, self.value, drops_condition)]


class Adjusted(Event):
    seat: int
    figure: Figure
    was: int
    value: int
    drops_condition: bool

    def change(self, evening: Evening) -> Evening:
        if self.drops_condition:
            evening = replace(evening, phase=replace(evening.phase_as(Reckoning), condition=None))
        return _with_figure(evening, self.figure, self.value)

    def narrate(self, before: View, content: Content) -> Line:
        label = _described(before.evening, self.figure).label
        return adjusting.adjusted(before.party.name(self.seat), label, self.was, self.value)


def host_offers(view: View, seat: int) -> Iterator[Offer]:
    if numbers := [_described(view.evening, figure) for figure in _in_play(view.evening, view.party)]:
        yield adjusting.adjustment(Adjust, numbers)


def _in_play(evening: Evening, party: Party) -> Iterator[Figure]:
    phase = evening.phase
    if isinstance(phase, InConflict):
        for index, side in enumerate(phase.conflict.sides):
            if side.seat is None:
                yield SideFigure(index, "threat")
            elif not isinstance(phase, Risking):
                yield from (SideFigure(index, "threat"), SideFigure(index, "risk"))
        if phase.conflict.enemy:
            yield from _tokens(None, phase.conflict.enemy)
    if evening.placed:
        yield from (SchemeFigure("scheme"), SchemeFigure("scheme_limit"))
        yield from map(ElementFigure, evening.tokens)
    if evening.showdown and not isinstance(phase, Verdict | Ending):
        yield from map(BoutFigure, range(len(evening.showdown.bouts)))
    for seat in party.players:
        if hero := evening.heroes.get(seat):
            yield HarmFigure(seat)
            yield from _tokens(seat, hero)


def _tokens(seat: int | None, fighter: Fighter) -> list[Figure]:
    return [TokensFigure(seat, trait) for trait in (None, *range(len(fighter.traits)))]


def _owner(evening: Evening, seat: int | None) -> Fighter:
    return evening.fighter(evening.conflict, OPPOSITION) if seat is None else evening.heroes[seat]


def _described(evening: Evening, figure: Figure) -> Adjustable:
    match figure:
        case TokensFigure(seat, index):
            owner, key = _owner(evening, seat), "enemy" if seat is None else f"hero.{seat}"
            if index is None:
                return Adjustable(f"{key}.free", f"the free tokens of {owner.name}", owner.free)
            trait = owner.traits[index]
            return Adjustable(f"{key}.trait.{index}", f"the tokens of {owner.name} on “{trait.name}”", trait.tokens)
        case HarmFigure(seat):
            hero = evening.heroes[seat]
            return Adjustable(f"hero.{seat}.harm", f"the harm of {hero.name}", hero.harm, most=DESTROYED)
        case SideFigure(index, name):
            side, whose = evening.conflict.sides[index], name_of(evening, index)
            if name == "threat":
                return Adjustable(f"side.{index}.threat", f"the threat of {whose}", side.threat)
            return Adjustable(f"side.{index}.risk", f"the risk of {whose}", side.risk, most=HIGHEST_RISK)
        case SchemeFigure(name):
            if name == "scheme":
                return Adjustable(name, "the Scheme", evening.scheme)
            return Adjustable(name, "the Scheme’s limit", evening.scheme_limit)
        case ElementFigure(kind):
            element = evening.villain.element(kind)
            return Adjustable(f"element.{kind}", f"the tokens on {element.name}", evening.tokens[kind])
        case BoutFigure(index):
            assert evening.showdown
            bout = evening.showdown.bouts[index]
            return Adjustable(f"bout.{index}", f"the Showdown margin of {bout.name}", bout.score, least=-HIGHEST)


def _with_figure(evening: Evening, figure: Figure, value: int) -> Evening:
    match figure:
        case TokensFigure(seat, index):
            owner = _owner(evening, seat)
            if index is None:
                return evening.with_fighter(replace(owner, free=value))
            return evening.with_fighter(plus_trait_tokens(owner, index, value - owner.traits[index].tokens))
        case HarmFigure(seat):
            return evening.with_fighter(replace(evening.heroes[seat], harm=value))
        case SideFigure(index, name):
            side = evening.conflict.sides[index]
            side = replace(side, threat=value) if name == "threat" else replace(side, risk=value)
            return evening.with_side(index, side)
        case SchemeFigure(name):
            return replace(evening, scheme=value) if name == "scheme" else replace(evening, scheme_limit=value)
        case ElementFigure(kind):
            return replace(evening, tokens={**evening.tokens, kind: value})
        case BoutFigure(index):
            assert evening.showdown
            bouts = evening.showdown.bouts
            bouts = put(bouts, index, replace(bouts[index], score=value))
            return replace(evening, showdown=replace(evening.showdown, bouts=bouts))
