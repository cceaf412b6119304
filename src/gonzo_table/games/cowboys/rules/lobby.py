"""A table's settings (C5), its empty chairs, and the start of its first evening."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType

from gonzo_table.kit import Line, Offer, Party, Refusal, Role, replace, require
from gonzo_table.kit.files import lookup, read_toml, unknown
from gonzo_table.kit.offers import choice, offer, words
from gonzo_table.kit.wording import in_quotes

from ..content import Content
from ..records import Edition
from ..ruleset import Override, changes, in_brief, overridden, read_override, with_room_for_villains
from ..sheet import Count
from ..state import Evening, Lobby, Prologue, State
from ..view import View
from . import cowboys, points, ship
from .base import Asker, Event, HostMove, Ideas, Label, Now, Wait
from .telling import aside
from .voice import Draft

BOTS_FOR_A_LONE_GM = 3
FLAW_LIMIT = choice(
    "flaw_limit", "The most that flaws may pay", [("none", "No limit"), (5, "5 points")], required=False
)
EDITION = choice("edition", "Edition", [(2, "Second"), (1, "First")], required=False)
EXAMPLE_RULESET = "[time]\nticks = 7"


class Configure(HostMove):
    flaw_limit: Count | Literal["none"] | None = None
    # The text of a ruleset file, or the same as an object.
    ruleset: Annotated[str, Meta(max_length=32_000)] | dict[str, Any] | None = None
    edition: Edition | UnsetType = UNSET
    # The title of the adventure that a bot GM is to run next, or nothing to leave it the choice.
    adventure: Label | UnsetType = UNSET

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(evening.between_adventures, "Settings change between adventures.", "C5")
        limit = (
            evening.flaw_limit if self.flaw_limit is None else None if self.flaw_limit == "none" else self.flaw_limit
        )
        events: list[Event] = [Configured(limit)]
        ruleset, edition = evening.ruleset, self.edition or evening.edition
        if edition != evening.edition:
            events.append(EditionChosen(edition, changes(ruleset, evening.edition)))
        if self.ruleset is not None:
            override = with_room_for_villains(_read(self.ruleset), edition)
            ruleset = overridden(override, edition)
            events.append(RulesetLoaded(override))
            events += [cowboys.written(each.seat, each.sheet, ruleset) for each in evening.cowboys.values()]
            events += ship.rebuilt(evening, ruleset)
        for cowboy in evening.cowboys.values():
            if faults := points.appraise(cowboy.sheet, ruleset, limit).faults:
                message = f"That would make {cowboy.name} illegal. {faults[0].message}"
                raise Refusal("illegal", message, faults[0].rule, "flaw_limit" if self.ruleset is None else "ruleset")
        # A form that goes back to the first edition still has the second's choice of adventure in it.
        if isinstance(self.adventure, UnsetType) or edition < evening.edition:
            return events
        return [*events, _request(self.adventure, edition, now.content)]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return {"ruleset": EXAMPLE_RULESET}


def _request(typed: str, edition: Edition, content: Content) -> Event:
    titles = [each.title for each in content.written.values()]
    require(edition == 2 or not typed, "Only the second edition has a choice of adventures.", field="adventure")
    title = typed if typed in titles else lookup(typed, titles)
    require(title or not typed, unknown(typed, "an adventure here", titles), field="adventure")
    return AdventureRequested(title if typed and title else "")


class AdventureRequested(Event):
    title: str

    def change(self, evening: Evening) -> Evening:
        return replace(evening, requested=self.title)

    def narrate(self, before: View, content: Content) -> Line:
        return aside(
            f"Tonight’s adventure is {in_quotes(self.title)}." if self.title else "The GM will choose the adventure."
        )


def _read(ruleset: str | dict[str, Any]) -> Override:
    try:
        return read_override(read_toml(ruleset) if isinstance(ruleset, str) else ruleset)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message, field="ruleset") from refusal


class Configured(Event):
    flaw_limit: int | None

    def change(self, evening: Evening) -> Evening:
        return replace(evening, flaw_limit=self.flaw_limit)

    def narrate(self, before: View, content: Content) -> Line | None:
        limit = "any number of" if self.flaw_limit is None else f"at most {self.flaw_limit}"
        return aside(f"Flaws may pay {limit} points.", "C5") if self.flaw_limit != before.evening.flaw_limit else None


class RulesetLoaded(Event):
    """Any number that it leaves out follows the standard ruleset, which only moves yet to be made consult."""

    override: Override

    def change(self, evening: Evening) -> Evening:
        return replace(evening, ruleset=overridden(self.override, evening.edition))

    def narrate(self, before: View, content: Content) -> Line:
        own = in_brief(self.override)
        return aside(f"The table’s ruleset is {f'now: {own}' if own else 'the standard one'}.")


class EditionChosen(Event):
    edition: Edition
    # The table's own numbers, which go with it.
    override: Override

    def change(self, evening: Evening) -> Evening:
        return replace(evening, edition=self.edition, ruleset=overridden(self.override, self.edition))

    def narrate(self, before: View, content: Content) -> Line:
        return aside(f"This table plays the {'second' if self.edition == 2 else 'first'} edition.")


class Start(HostMove):
    """The host's move in every game. The table fills the game's vacancies with bots first."""

    def decide(self, now: Now) -> list[Event]:
        require(isinstance(now.state.evening.phase, Lobby), "The evening has already begun.", "C28")
        require(now.party.players, "The posse needs at least one player.", "C1")
        return [Started()]


class Started(Event):
    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Prologue())

    def narrate(self, before: View, content: Content) -> Line:
        return aside("The posse saddled up.")


def vacancies(state: State, party: Party) -> list[Role]:
    if not isinstance(state.evening.phase, Lobby) or not party.seats:
        return []
    return ["gm"] if party.gm is None else [] if party.players else ["player"] * BOTS_FOR_A_LONE_GM


def offers(asker: Asker) -> Iterator[Offer]:
    if asker.seat == asker.party.host and asker.evening.between_adventures:
        if isinstance(asker.evening.phase, Lobby) and asker.party.seats:
            yield offer(Start, "Saddle up", "C28")
        blanks = [FLAW_LIMIT, EDITION, words("A ruleset file’s text", "ruleset")]
        if asker.evening.second_edition:
            titles = dict.fromkeys(each.title for each in asker.content.written.values())
            ways = [("", "Whichever the GM likes"), *zip(titles, titles, strict=True)]
            blanks.append(choice("adventure", "Tonight’s adventure", ways, required=False))
        yield offer(Configure, "Change the settings", "C5", *blanks)


def wait(evening: Evening, party: Party) -> Wait | None:
    if party.host is None or not party.present or cowboys.writers(evening, party):
        return None
    return Wait([party.host], "start the evening")
