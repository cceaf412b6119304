"""What the events of log format 1 meant, where today's hold more. Every number here is frozen as it was in 0.1.0."""

from typing import Literal

from gonzo_table import kit
from gonzo_table.kit import Tagged, Value

from . import records
from .phases import Challenged, Exchange, Reckoning
from .records import Effect, Figure
from .rules import (
    adjustments,
    aftermath,
    agreement,
    conflicts,
    exchange,
    harm,
    heroes,
    opposition,
    risk,
    scheme,
    sequel,
    showdown,
)
from .rules.base import Event
from .state import State

OldEvent = kit.OldEvent[State]
ElementKind = Literal["power", "fortress", "minions"]

ELEMENTS: dict[str, ElementKind] = {"power": "power", "fortress": "fortress", "minions": "minions"}
HARM_TRACK: tuple[records.Fate, ...] = ("deterred", "halted", "transformed", "destroyed")
DESTROYED = 4


class HeroSheet(Value):
    name: str
    want: str
    traits: tuple[str, ...]


class HeroWritten(OldEvent):
    seat: int
    sheet: HeroSheet
    free: int

    def upgrade(self, before: State) -> list[Event]:
        old = before.evening.heroes.get(self.seat)
        sheet = records.HeroSheet(self.sheet.name, self.sheet.want, self.sheet.traits)
        succeeds = old is not None and old.harm >= DESTROYED
        return [heroes.HeroWritten(self.seat, sheet, self.free, tokens_per_trait=1, succeeds=succeeds)]


class ConflictBegan(OldEvent):
    enemy_free: int

    def upgrade(self, before: State) -> list[Event]:
        return [opposition.ConflictBegan(self.enemy_free, tokens_per_trait=1)]


class ConflictAbandoned(OldEvent):
    def upgrade(self, before: State) -> list[Event]:
        evening = before.evening
        between_heroes = isinstance(evening.phase, Challenged) or not evening.conflict.enemy
        return [conflicts.ConflictAbandoned(turns_back=() if between_heroes else evening.conflict.seats)]


class RisksTaken(OldEvent):
    risks: tuple[int, ...]

    def upgrade(self, before: State) -> list[Event]:
        return [risk.RisksTaken(self.risks, threats=self.risks)]


class Exploitation(Tagged):
    using: int
    target: int
    paid_free: bool


class Fortune(Tagged):
    pass


class Interference(Tagged):
    element: ElementKind


class Advantage(Value):
    beat: int
    side: int
    seat: int
    by_person: bool
    after_pass: bool
    how: Exploitation | Fortune | Interference
    words: str = ""

    def upgraded(self, before: State) -> records.Advantage:
        how: records.How
        match self.how:
            case Exploitation(using, target, paid_free):
                how = records.Exploitation(using, target, paid_free)
                ours = Effect(1, free=-1, out=(using,)) if paid_free else Effect(1, spent=(using,), out=(using,))
                against_hero = before.evening.conflict.sides[1 - self.side].seat is not None
                theirs = Effect(free=1 if against_hero else 0, out=(target,))
            case Fortune():
                how, ours, theirs = records.Fortune(), Effect(1, free=-1), Effect()
            case Interference(element):
                how, ours, theirs = records.Interference(element), Effect(1), Effect()
        return records.Advantage(
            self.beat, self.side, self.seat, self.by_person, self.after_pass, how, self.words, ours, theirs
        )


class AdvantageProposed(OldEvent):
    advantage: Advantage

    def upgrade(self, before: State) -> list[Event]:
        return [agreement.AdvantageProposed(self.advantage.upgraded(before))]


class AdvantageGained(OldEvent):
    advantage: Advantage

    def upgrade(self, before: State) -> list[Event]:
        voted_for = before.evening.phase_as(Exchange).proposed
        still_open = () if voted_for else (*_left_open(before, self.advantage.by_person), self.advantage.beat)
        return [exchange.AdvantageGained(self.advantage.upgraded(before), still_open)]


class Passed(OldEvent):
    side: int
    by_person: bool

    def upgrade(self, before: State) -> list[Event]:
        return [exchange.Passed(self.side, self.by_person, _left_open(before, self.by_person))]


def _left_open(before: State, by_person: bool) -> tuple[int, ...]:
    return () if by_person else tuple(advantage.beat for advantage in before.evening.phase_as(Exchange).landed)


class ExchangeEnded(OldEvent):
    def upgrade(self, before: State) -> list[Event]:
        gap = abs(before.evening.conflict.margin)
        return [exchange.ExchangeEnded("draw" if gap == 0 else "narrow_win" if gap == 1 else "total_win")]


class PreciousThingRuined(OldEvent):
    seat: int
    what: str

    def upgrade(self, before: State) -> list[Event]:
        return [harm.PreciousThingRuined(self.seat, "" if self.what == "something precious" else self.what)]


class HarmTaken(OldEvent):
    seat: int
    boxes: int

    def upgrade(self, before: State) -> list[Event]:
        marked = min(before.evening.heroes[self.seat].harm + self.boxes, DESTROYED)
        return [harm.HarmTaken(self.seat, self.boxes, HARM_TRACK[marked - 1])]


class Trait(Value):
    name: str
    tokens: int = 1


class Transformed(OldEvent):
    seat: int
    traits: tuple[Trait, ...]
    words: str

    def upgrade(self, before: State) -> list[Event]:
        traits = tuple(records.Trait(trait.name, trait.tokens) for trait in self.traits)
        return [harm.Transformed(self.seat, traits, self.words, harm=0)]


class FreeTokenEarned(OldEvent):
    seat: int

    def upgrade(self, before: State) -> list[Event]:
        return [aftermath.FreeTokenEarned(self.seat, tokens=1)]


class SchemeGrew(OldEvent):
    def upgrade(self, before: State) -> list[Event]:
        return [scheme.SchemeGrew(by=1, meanwhile_owed=True)]


class EnemyCard(Value):
    name: str
    threat: int
    traits: tuple[str, ...]
    aim: str = ""
    hurts: bool = False


class SteppedUp(OldEvent):
    seat: int
    card: EnemyCard

    def upgrade(self, before: State) -> list[Event]:
        old = self.card
        card = records.EnemyCard(old.name, old.threat, old.traits, old.aim, old.hurts)
        return [showdown.SteppedUp(self.seat, card, aim=before.evening.heroes[self.seat].want)]


class SequelBegan(OldEvent):
    free: int

    def upgrade(self, before: State) -> list[Event]:
        survivors = {seat: hero.harm for seat, hero in before.evening.heroes.items() if hero.harm < DESTROYED}
        return [sequel.SequelBegan(self.free, tokens_per_trait=1, survivors=survivors)]


class Adjusted(OldEvent):
    seat: int
    dial: str
    label: str
    was: int
    value: int

    def upgrade(self, before: State) -> list[Event]:
        new_score = self.dial.endswith(".threat") and self.value != self.was
        drops_condition = new_score and isinstance(before.evening.phase, Reckoning)
        return [adjustments.Adjusted(self.seat, _figure(self.dial), self.was, self.value, drops_condition)]


def _figure(key: str) -> Figure:
    match key.split("."):
        case ["side", side, "threat"]:
            return records.SideFigure(int(side), "threat")
        case ["side", side, "risk"]:
            return records.SideFigure(int(side), "risk")
        case ["hero", seat, "harm"]:
            return records.HarmFigure(int(seat))
        case ["hero", seat, "free"]:
            return records.TokensFigure(int(seat), None)
        case ["hero", seat, "trait", index]:
            return records.TokensFigure(int(seat), int(index))
        case ["enemy", "free"]:
            return records.TokensFigure(None, None)
        case ["enemy", "trait", index]:
            return records.TokensFigure(None, int(index))
        case ["scheme"]:
            return records.SchemeFigure("scheme")
        case ["scheme_limit"]:
            return records.SchemeFigure("scheme_limit")
        case ["element", kind]:
            return records.ElementFigure(ELEMENTS[kind])
        case ["bout", index]:
            return records.BoutFigure(int(index))
    raise ValueError(f"Log format 1 had no number called {key}.")
