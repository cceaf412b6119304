"""The table's settings, the bots that keep a lone player company (W44), and the start."""

from collections.abc import Iterator
from typing import get_args

from msgspec import UNSET, UnsetType

from gonzo_table.kit import Line, Offer, Party, Role, replace, require
from gonzo_table.kit.offers import choice, number, offer

from ..content import Content
from ..phases import Ending, Exchange, InConflict, Lobby, Plotting, Verdict
from ..records import Agreement, Companions, Difficulty, Edition, Length, Settings
from ..state import Evening, State
from ..view import View
from .base import Event, HostMove, Now, Wait

MOST_COMPANIONS = 5

DIFFICULTY = choice(
    "difficulty", "Difficulty", [(level, level.title()) for level in get_args(Difficulty)], required=False
)
COMPANIONS = number("companions", "Bot heroes for a person alone", 0, MOST_COMPANIONS, required=False)
AGREEMENT = choice("agreement", "Advantages", [("trust", "Land at once"), ("vote", "Go to a vote")], required=False)
EDITION = choice("edition", "Edition", [(2, "Second"), (1, "First")], required=False)
LENGTH = choice("length", "Length of a second-edition evening", [("full", "Full"), ("short", "Short")], required=False)


class Configure(HostMove):
    agreement: Agreement | None = None
    difficulty: Difficulty | None = None
    companions: Companions | None = None
    edition: Edition | UnsetType = UNSET
    length: Length | UnsetType = UNSET

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        old = evening.settings
        new = Settings(
            agreement=self.agreement or old.agreement,
            difficulty=self.difficulty or old.difficulty,
            companions=old.companions if self.companions is None else self.companions,
            edition=self.edition or old.edition,
            length=self.length or old.length,
        )
        if (new.edition, new.length) != (old.edition, old.length):
            field = "length" if new.edition == old.edition else "edition"
            require(_may_reshape(evening), "That is settled once the first tokens are placed.", "W45", field=field)
        if new.agreement != old.agreement:
            require(_may_change_agreement(evening), "Change that between conflicts.", "W22", field="agreement")
        return [Configured(new)]


class Configured(Event):
    settings: Settings

    def change(self, evening: Evening) -> Evening:
        return replace(evening, settings=self.settings)

    def narrate(self, before: View, content: Content) -> Line | None:
        evening, old, new = before.evening, before.evening.settings, self.settings
        told = []
        if new.edition != old.edition:
            told.append(f"This table plays the {'second' if new.edition == 2 else 'first'} edition.")
        if new.length != old.length:
            told.append(f"It will be a {new.length} evening.")
        if new.difficulty != old.difficulty:
            when = difficulty_delay(evening)
            told.append(f"The difficulty is {new.difficulty}{f', {when}' if when else ''}.")
        if new.agreement != old.agreement:
            told.append("Advantages land at once." if new.agreement == "trust" else "Advantages go to a vote.")
        if new.companions != old.companions:
            late = "" if isinstance(evening.phase, Lobby) else " Play has begun, so it is for the host to add any."
            told.append(f"Bot heroes for a person who starts alone: {new.companions}.{late}")
        return Line(" ".join(told), kind="aside") if told else None


class Start(HostMove):
    """The host's move in every game. The table fills the game's vacancies with bots first."""

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(isinstance(evening.phase, Lobby), "The evening has already begun.", "W3")
        require(_any_hero(evening, now.party), "Somebody needs a hero first.", "W1")
        return [Started()]


class Started(Event):
    def change(self, evening: Evening) -> Evening:
        return replace(evening, phase=Plotting())

    def narrate(self, before: View, content: Content) -> Line:
        return Line("The evening began.", kind="aside")


def difficulty_delay(evening: Evening) -> str:
    """When a new difficulty would first be felt, if that is not at once."""
    if evening.showdown and isinstance(evening.phase, InConflict):
        return "from the next hero’s conflict" if len(evening.showdown.contenders) > 1 else "from the sequel"
    return "from the sequel" if isinstance(evening.phase, Verdict | Ending) else ""


def starting_alone(evening: Evening, party: Party) -> bool:
    return len(party.players) == 1 and isinstance(evening.phase, Lobby)


def vacancies(state: State, party: Party) -> list[Role]:
    return ["player"] * state.evening.settings.companions if starting_alone(state.evening, party) else []


def start_offers(view: View, seat: int) -> Iterator[Offer]:
    if isinstance(view.evening.phase, Lobby) and _any_hero(view.evening, view.party):
        yield offer(Start, "Start the evening", "W3")


def settings_offers(view: View, seat: int) -> Iterator[Offer]:
    agreement = [AGREEMENT] if _may_change_agreement(view.evening) else []
    shape = [EDITION, LENGTH] if _may_reshape(view.evening) else []
    yield offer(Configure, "Change the settings", "", DIFFICULTY, COMPANIONS, *agreement, *shape)


def waits(evening: Evening, party: Party) -> Wait | None:
    if not isinstance(evening.phase, Lobby) or party.host is None:
        return None
    all_written = party.present and all(seat in evening.heroes for seat in party.present)
    return Wait([party.host], "start the evening") if all_written else None


def _any_hero(evening: Evening, party: Party) -> bool:
    return any(seat in evening.heroes for seat in party.present)


def _may_change_agreement(evening: Evening) -> bool:
    return not isinstance(evening.phase, Exchange)


def _may_reshape(evening: Evening) -> bool:
    return isinstance(evening.phase, Lobby | Plotting) and not evening.placed
