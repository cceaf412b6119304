"""Whole pages."""

from collections.abc import Mapping, Sequence
from typing import Self

from markupsafe import Markup

from gonzo_table.kit import AnyGame, Parts, Presenter, Refusal, Rulebook, Seat, Value
from gonzo_table.kit.files import PACK, Limits
from gonzo_table.kit.packs import Sample
from gonzo_table.kit.packs.layout import Key, Part, lead


class Problem(Presenter):
    template = "web/pages/problem.html"
    field: str
    message: str


class Field(Value):
    """A box of a plain form, with what was typed into it and what was wrong with that."""

    typed: str
    problem: Problem | None

    @classmethod
    def of(cls, name: str, typed: Mapping[str, str], refusal: Refusal | None) -> Self:
        # A refusal that belongs to no box is shown beside the name, which every form has.
        at_fault = refusal and (refusal.field if refusal.field in ("code", "key") else "name")
        return cls(typed.get(name, ""), Problem(name, refusal.message) if refusal and at_fault == name else None)


class HeldSeat(Value):
    code: str
    id: int
    name: str
    game: str
    headline: str
    to_move: bool


class KeptTable(Value):
    code: str
    game: str
    people: str


class FrontPage(Presenter):
    template = "web/pages/front.html"
    # Tells a second table from a second tap.
    visit: str
    games: list[AnyGame]
    seats: list[HeldSeat]
    code: Field
    name: Field
    key: Field | None
    # Why this device cannot start a table, if it cannot.
    closed: str
    # For the operator of a shared server, those at which this device has no seat.
    kept: list[KeptTable]


class JoinPage(Presenter):
    template = "web/pages/join.html"
    code: str
    name: Field
    seated: list[str]
    host: str
    held: list[Seat]
    # Those that a way back leads to.
    unclaimed: list[Seat]
    came_back: bool
    # Why seats that this device once held are gone.
    lapsed: list[str]
    locked: bool
    can_play: bool
    can_run: bool


class RejoinPage(Presenter):
    """Posts what follows the `#` of its address."""

    template = "web/pages/rejoin.html"
    code: str = ""


class ErrorPage(Presenter):
    template = "web/pages/error.html"
    message: str


class RulebookPage(Presenter):
    template = "web/pages/rulebook.html"
    book: Rulebook
    blank_sheets: Mapping[str, str]


class OddsPage(Presenter):
    template = "web/pages/odds.html"
    charts: Parts


class Starter(Value):
    """A sample, without its document."""

    index: int
    section: str
    title: str
    about: str


class WorkshopPage(Presenter):
    template = "web/pages/workshop.html"
    layout: Part
    lead: Key
    outlines: list[Starter]
    ready: list[Starter]
    # Of every section.
    stock: list[Starter]
    # The numbers of players that a trial may be for. There are none if the game has no trials.
    sizes: range
    keyed: bool
    visit: str
    limits: Limits = PACK

    @classmethod
    def of(cls, game: AnyGame, samples: Sequence[Sample], keyed: bool, visit: str) -> Self:
        assert game.packs
        first = lead(game.packs.layout)
        starters = [
            (each.outline, Starter(index, each.section, each.title, each.about)) for index, each in enumerate(samples)
        ]
        stock = [each for outline, each in starters if not outline]
        return cls(
            game.packs.layout,
            first,
            outlines=[each for outline, each in starters if outline],
            ready=[each for each in stock if each.section == first.name],
            stock=stock,
            sizes=range(1, game.most_players + 1 if game.packs.appraise else 1),
            keyed=keyed,
            visit=visit,
        )


class SeatPage(Presenter):
    template = "web/pages/seat.html"
    code: str
    seat: int
    seq: int
    panels: Mapping[str, Markup]
    passages: Markup
    last_move: int


class CoverPage(Presenter):
    template = "web/pages/cover.html"
    code: str
    seat: int
    seq: int
    panels: Mapping[str, Markup]


class StagePage(Presenter):
    template = "web/pages/stage.html"
    code: str
    seat: int
    seq: int
    panels: Mapping[str, Markup]
    cues: Markup
    status: str
    mood: str
