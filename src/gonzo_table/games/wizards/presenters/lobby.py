"""The lobby, and the host's settings."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value
from gonzo_table.kit.presenters import LobbyTools

from ..phases import Lobby
from ..records import Length, Settings
from ..rules import lobby
from ..state import Hero
from .base import Viewer
from .heroes import Rewrite
from .portraits import Portrait


class LengthSwitch(Presenter):
    template = "parts/length.html"
    configure: Offer
    current: Length

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening, configure = viewer.view.evening, viewer.offer(lobby.Configure)
        asks = configure and configure.blank("length") and evening.second_edition
        return cls(configure, evening.settings.length) if configure and asks else None


class SettingsForm(Presenter):
    template = "settings.html"
    configure: Offer
    current: Settings
    difficulties: list[tuple[int | str, str]]
    difficulty_delay: str
    asks_agreement: bool
    asks_edition: bool
    # The lobby asks that in plain sight.
    length: LengthSwitch | None
    # Empty unless it matters.
    companions: list[tuple[int, str]]

    @classmethod
    def of(cls, viewer: Viewer, form: str) -> Self | None:
        if not (configure := viewer.offer(lobby.Configure)):
            return None
        evening = viewer.view.evening
        counts = range(lobby.MOST_COMPANIONS + 1) if lobby.starting_alone(evening, viewer.view.party) else ()
        return cls(
            configure,
            evening.settings,
            difficulties=[(choice.value, choice.label) for choice in lobby.DIFFICULTY.choices],
            difficulty_delay=lobby.difficulty_delay(evening),
            asks_agreement=configure.blank("agreement") is not None,
            asks_edition=configure.blank("edition") is not None,
            length=None if isinstance(evening.phase, Lobby) else LengthSwitch.of(viewer),
            companions=[(count, str(count)) for count in counts],
        )


class Arrival(Value):
    seat: int
    player: str
    badges: list[str]
    hero: Hero | None
    portrait: Portrait | None


class LobbyPanel(Presenter):
    template = "phases/lobby.html"
    heading: str
    arrivals: list[Arrival]
    length: LengthSwitch | None
    tools: LobbyTools
    start: Offer | None
    start_label: str
    all_ready: bool

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening, party = viewer.view.evening, viewer.view.party
        arrivals = []
        for seat in party.seats:
            hero = evening.heroes.get(seat.id)
            portrait = Portrait.of_hero(hero) if hero else None
            arrivals.append(Arrival(seat.id, seat.name, viewer.badges(seat), hero, portrait))
        if lobby.starting_alone(evening, party) and evening.settings.companions:
            start_label = "Start with bots"
        else:
            start_label = "Start the evening" if viewer.my_move else "Start without waiting"
        return cls(
            "The heroes" if len(party.players) > 1 else "Bring your friends",
            arrivals,
            LengthSwitch.of(viewer),
            LobbyTools.of(viewer, Rewrite.of(viewer), SettingsForm.of),
            viewer.offer(lobby.Start),
            start_label,
            all_ready=viewer.my_move,
        )
