"""The host can set any number by hand, in the open."""

from gonzo_table.kit import Line, Name, Offer, Party, adjusting, replace
from gonzo_table.kit.adjusting import HIGHEST, Adjustable, Amount
from gonzo_table.kit.values import put

from ..content import Content
from ..phases import OPPOSITION, Ending, InConflict, Reckoning, Risking, Verdict
from ..records import BoutFigure, ElementFigure, Figure, HarmFigure, SchemeFigure, SideFigure, TokensFigure
from ..state import DESTROYED, Evening, Fighter, Hero, plus_trait_tokens
from ..view import View
from .base import Event, HostMove, Now
from .conflicts import name_of
from .risk import HIGHEST_RISK

# A number as the host is shown it, and as an event names it.
Dial = tuple[Adjustable, Figure]


class Adjust(HostMove):
    dial: Name
    value: Amount

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        figures = dict(_in_play(evening, now.party))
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
        label = _label(before.evening, self.figure)
        return adjusting.adjusted(before.party.name(self.seat), label, self.was, self.value)


def tools(view: View) -> list[Offer]:
    hosting = view.seat is not None and view.seat == view.party.host
    numbers = [number for number, _ in _in_play(view.evening, view.party)] if hosting else []
    return [adjusting.adjustment(Adjust, numbers)] if numbers else []


def _in_play(evening: Evening, party: Party) -> list[Dial]:
    phase, dials = evening.phase, list[Dial]()
    if isinstance(phase, InConflict):
        for index, side in enumerate(phase.conflict.sides):
            if side.seat is None:
                dials += _side(evening, index)[:1]
            elif not isinstance(phase, Risking):
                dials += _side(evening, index)
        if phase.conflict.enemy:
            dials += _tokens(None, phase.conflict.enemy)
    if evening.placed:
        dials += _scheme(evening) + _elements(evening)
    if evening.showdown and not isinstance(phase, Verdict | Ending):
        dials += _bouts(evening)
    for seat in party.players:
        if hero := evening.heroes.get(seat):
            dials += _harm(hero), *_tokens(seat, hero)
    return dials


def _label(evening: Evening, figure: Figure) -> str:
    """It need not be in play by today's rules."""
    match figure:
        case TokensFigure(seat):
            dials = _tokens(seat, _owner(evening, seat))
        case HarmFigure(seat):
            dials = [_harm(evening.heroes[seat])]
        case SideFigure(index):
            dials = _side(evening, index)
        case _:
            dials = _scheme(evening) + _elements(evening) + _bouts(evening)
    return next(number.label for number, each in dials if each == figure)


def _owner(evening: Evening, seat: int | None) -> Fighter:
    return evening.fighter(evening.conflict, OPPOSITION) if seat is None else evening.heroes[seat]


def _tokens(seat: int | None, owner: Fighter) -> list[Dial]:
    key, name = "enemy" if seat is None else f"hero.{seat}", owner.name
    dials: list[Dial] = [
        (Adjustable(f"{key}.free", f"the free tokens of {name}", owner.free), TokensFigure(seat, None))
    ]
    for index, trait in enumerate(owner.traits):
        number = Adjustable(f"{key}.trait.{index}", f"the tokens of {name} on “{trait.name}”", trait.tokens)
        dials.append((number, TokensFigure(seat, index)))
    return dials


def _harm(hero: Hero) -> Dial:
    number = Adjustable(f"hero.{hero.seat}.harm", f"the harm of {hero.name}", hero.harm, most=DESTROYED)
    return number, HarmFigure(hero.seat)


def _side(evening: Evening, index: int) -> list[Dial]:
    side, whose = evening.conflict.sides[index], name_of(evening, index)
    threat = Adjustable(f"side.{index}.threat", f"the threat of {whose}", side.threat)
    risk = Adjustable(f"side.{index}.risk", f"the risk of {whose}", side.risk, most=HIGHEST_RISK)
    return [(threat, SideFigure(index, "threat")), (risk, SideFigure(index, "risk"))]


def _scheme(evening: Evening) -> list[Dial]:
    return [
        (Adjustable("scheme", "the Scheme", evening.scheme), SchemeFigure("scheme")),
        (Adjustable("scheme_limit", "the Scheme’s limit", evening.scheme_limit), SchemeFigure("scheme_limit")),
    ]


def _elements(evening: Evening) -> list[Dial]:
    element = evening.villain.element
    return [
        (Adjustable(f"element.{kind}", f"the tokens on {element(kind).name}", tokens), ElementFigure(kind))
        for kind, tokens in evening.tokens.items()
    ]


def _bouts(evening: Evening) -> list[Dial]:
    return [
        (Adjustable(f"bout.{nth}", f"the Showdown margin of {bout.name}", bout.score, least=-HIGHEST), BoutFigure(nth))
        for nth, bout in enumerate(evening.showdown.bouts if evening.showdown else ())
    ]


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
