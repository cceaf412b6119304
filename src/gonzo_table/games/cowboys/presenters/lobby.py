"""Rounding up a posse: who is here, who rides in, and who takes the GM's chair."""

from collections.abc import Mapping
from typing import Any, Self

import tomli_w
from msgspec import convert

from gonzo_table.kit import Offer, Presenter, Seat, Value, replace
from gonzo_table.kit.presenters import BringFile, LobbyTools
from gonzo_table.kit.values import tag

from .. import names, ruleset, state, virtues
from ..rules import cowboys
from ..rules.cowboys import WriteCowboy
from ..rules.lobby import EXAMPLE_RULESET, FLAW_LIMIT, Configure, Start
from .builder import Builder, Rewrite
from .parts import Button, HouseNumbers, Viewer, blank, values
from .portrait import Portrait

READY_MADE_ON_SHOW = 6


class Chair(Presenter):
    """To take the GM's chair, or leave it."""

    template = "chair.html"
    take: Offer | None
    leave: Offer | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        own = next((each for each in viewer.offers if each.type == "change_role" and "seat" in each.fixed), None)
        roles = values(own, "role")
        if own and viewer.me.role == "gm":
            return cls(take=None, leave=own if "player" in roles else None)
        return cls(take=own, leave=None) if "gm" in roles else None


class ReadyMade(Value):
    move: dict[str, Any]
    name: str
    portrait: Portrait
    ranks: list[str]
    virtues: tuple[str, ...]
    # Those that are more than looks.
    useful_virtues: list[str]

    @classmethod
    def of(cls, idea: Mapping[str, Any]) -> Self:
        move = convert(idea, WriteCowboy)
        sheet, _ = move.read()
        useful = [virtues.title(each) for each in sheet.build.virtues if each.virtue != "cosmetic_mutations"]
        return cls(dict(idea), sheet.name, Portrait.of(sheet), names.ranks(sheet.build), move.virtues, useful)


class WhoRidesIn(Presenter):
    template = "cowboy/who_rides_in.html"
    offer: Offer
    chair: Chair | None
    builder: Builder
    ready: list[ReadyMade]
    bring: BringFile

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening, cowboy, offer = viewer.view.evening, viewer.view.cowboy, viewer.offer(WriteCowboy)
        if not offer or (cowboy and not cowboy.dead):
            return None
        ready = viewer.ideas({"type": tag(WriteCowboy)}, "cowboys")["ready"]
        return cls(
            offer=offer,
            chair=Chair.of(viewer) if isinstance(evening.phase, state.Lobby) else None,
            builder=Builder.of(viewer, offer, f"cowboy-{evening.number}-{len(evening.fallen)}"),
            ready=[ReadyMade.of(each) for each in ready[:READY_MADE_ON_SHOW]],
            bring=BringFile(),
        )


class Arrival(Presenter):
    """A seat in the roll call, and its cowboy if it has one yet."""

    template = "arrival.html"
    seat: Seat
    badges: list[str]
    writing: bool
    name: str = ""
    portrait: Portrait | None = None
    virtues: list[str] = []
    warnings: list[str] = []

    @classmethod
    def of(cls, viewer: Viewer, seat: Seat) -> Self:
        evening, playing = viewer.view.evening, seat.role == "player"
        if not playing or not (cowboy := evening.cowboys.get(seat.id)):
            return cls(seat, viewer.badges(seat), writing=playing)
        titles = [
            each.choice if each.virtue == "cosmetic_mutations" else virtues.title(each) for each in cowboy.build.virtues
        ]
        concerned = viewer.me.role == "gm" or viewer.seat == seat.id
        warnings = cowboys.appraise(evening, cowboy.sheet).warnings if concerned else []
        titles += filter(None, [names.earned(cowboy.sheet)])
        return cls(seat, viewer.badges(seat), False, cowboy.name, Portrait.of(cowboy.sheet), titles, warnings)


def roll_call(viewer: Viewer) -> list[Arrival]:
    return [Arrival.of(viewer, seat) for seat in viewer.view.party.seats]


class Request(Presenter):
    """Which adventure a bot GM is to run."""

    template = "request.html"
    offer: Offer
    titles: list[tuple[int | str, str]]
    requested: str

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        offer, party = viewer.offer(Configure), viewer.view.party
        if not offer or not (asked := offer.blank("adventure")) or party.gm in party.people:
            return None
        titles = [(each.value, each.label) for each in asked.choices]
        return cls(replace(offer, blanks=(asked,)), titles, viewer.view.evening.requested)


class Settings(Presenter):
    template = "settings.html"
    form: str
    # Each asks for one setting, so that none undoes another.
    set_limit: Offer
    load: Offer
    set_edition: Offer
    edition: int
    legend: str
    flaw_limits: list[tuple[int | str, str]]
    flaw_limit: int | str
    # The one in force, as a file.
    ruleset: str
    request: Request | None
    example: str = EXAMPLE_RULESET

    @classmethod
    def of(cls, viewer: Viewer, form: str) -> Self | None:
        if not (offer := viewer.offer(Configure)):
            return None
        evening, limits = viewer.view.evening, {each.value: each.label for each in FLAW_LIMIT.choices}
        current = "none" if evening.flaw_limit is None else evening.flaw_limit
        if isinstance(current, int):
            limits.setdefault(current, names.counted(current, "point"))
        asks = (replace(offer, blanks=(blank(offer, name),)) for name in ("flaw_limit", "ruleset", "edition"))
        set_limit, load, set_edition = asks
        in_force = tomli_w.dumps(ruleset.changes(evening.ruleset, evening.edition))
        return cls(
            form,
            set_limit,
            load,
            set_edition,
            evening.edition,
            FLAW_LIMIT.label,
            list(limits.items()),
            current,
            in_force,
            Request.of(viewer),
        )


class Lobby(Presenter):
    template = "lobby.html"
    alone: bool
    roll_call: list[Arrival]
    house_numbers: HouseNumbers | None
    chair: Chair | None
    tools: LobbyTools
    start: Button | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        # Somebody who has yet to make their cowboy is asked nothing else.
        settled = viewer.view.cowboy or viewer.me.role != "player"
        return cls(
            alone=len(viewer.view.party.seats) < 2,
            roll_call=roll_call(viewer),
            house_numbers=HouseNumbers.of(viewer.view.evening),
            chair=Chair.of(viewer) if settled else None,
            tools=LobbyTools.of(viewer, Rewrite.of(viewer), Settings.of),
            start=_start(viewer) if settled else None,
        )


def _start(viewer: Viewer) -> Button | None:
    if not (offer := viewer.offer(Start)):
        return None
    if not viewer.my_move:
        return Button(offer, "Start without waiting")
    party = viewer.view.party
    company = ", with a bot GM" if party.gm is None else "" if party.players else ", with bots"
    return Button(offer, f"Saddle up{company}", look="main")
