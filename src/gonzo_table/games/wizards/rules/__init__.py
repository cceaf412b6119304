"""The table of contents: the chapters of the rules, and the order in which they are asked what happens next."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import UnionType
from typing import Any, TypeVar, get_args

from gonzo_table.kit import HOUSE, Offer, Party, Value, replace
from gonzo_table.kit.remembering import remembering_the_last

from ..content import Content
from ..phases import (
    Challenged,
    Curtain,
    Ending,
    Exchange,
    FinalForm,
    Framing,
    Interval,
    Lineup,
    Lobby,
    Lull,
    Meanwhile,
    Phase,
    Plotting,
    Reckoning,
    Risking,
    Turn,
    Verdict,
)
from ..state import Evening, State
from ..view import View
from . import (
    adjustments,
    advantages,
    aftermath,
    agreement,
    aims,
    antagonist,
    challenges,
    conflicts,
    ending,
    exchange,
    gonzo,
    harm,
    heroes,
    interference,
    joining,
    lineup,
    lobby,
    opposition,
    result,
    risk,
    scenes,
    scheme,
    second,
    sequel,
    showdown,
    turns,
)
from .base import Event, Wait
from .second import (
    acts,
    cast,
    curtain,
    dealing,
    empty_taps,
    encores,
    final_form,
    gifts,
    last_stand,
    places,
    prizes,
    saga,
    style,
    twists,
    upshots,
    victories,
)

CHAPTERS = (
    *(lobby, heroes, antagonist),
    *(conflicts, opposition, challenges, aims, risk, exchange, advantages, agreement),
    *(result, harm, gonzo),
    *(turns, scenes, joining, interference, aftermath, scheme, showdown, lineup, ending, sequel),
    adjustments,
    *(acts, places, dealing, twists, style, prizes, upshots, victories, curtain, encores, cast),
    *(gifts, final_form, last_stand, saga),
)

Offers = Callable[[View, int], Iterable[Offer]]
FollowUp = Callable[[Evening, Party], Sequence[Event]]
Waits = Callable[[Evening, Party], Wait | None]
Phases = type[Phase] | UnionType
T = TypeVar("T", bound=Callable[..., Any])

# Each list below gives the phases in which a chapter may have something to say. It is asked in no other.
ALWAYS = Phase

# A seat gets the offers of every chapter, in this order. Its chores come first while the game waits for one.

# For a player: the moves of scenes and conflicts. Most rules belong here.
PLAY_OFFERS: Mapping[Offers, Phases] = {
    antagonist.offers: Plotting,
    scenes.offers: Turn,
    acts.offers: Turn | Interval,
    dealing.offers: Framing,
    twists.offers: Exchange,
    final_form.offers: FinalForm,
    last_stand.offers: FinalForm,
    challenges.offers: Turn | Challenged,
    risk.offers: Risking,
    opposition.offers: Framing | Risking,
    places.offers: Risking,
    advantages.offers: Exchange,
    prizes.offers: Exchange,
    interference.offers: Exchange,
    exchange.offers: Exchange,
    agreement.offers: Exchange,
    result.offers: Reckoning,
    scheme.offers: Meanwhile,
    lineup.offers: Lineup,
    ending.offers: Verdict | Ending,
    aims.offers: Framing | Risking,
    joining.offers: Framing | Risking,
}
# What a player owes on their own while play goes on, such as writing a hero.
CHORE_OFFERS: Mapping[Offers, Phases] = {
    antagonist.chore_offers: ALWAYS,
    heroes.chore_offers: ALWAYS,
    harm.chore_offers: ALWAYS,
    prizes.chore_offers: ALWAYS,
    victories.chore_offers: ALWAYS,
}
# The chores that can be done while the game is not waiting for one.
OPTIONAL_CHORE_OFFERS: Mapping[Offers, Phases] = {heroes.chore_offers: Lobby | Plotting, victories.chore_offers: ALWAYS}
# What a player may do while watching others. These are listed last.
SIDELINE_OFFERS: Mapping[Offers, Phases] = {
    gonzo.offers: ALWAYS,
    gifts.offers: Exchange,
    twists.sideline_offers: ALWAYS,
    saga.offers: ALWAYS,
}
HOST_OFFERS: Mapping[Offers, Phases] = {
    lobby.start_offers: Lobby,
    sequel.host_offers: Ending,
    agreement.host_offers: Exchange,
    lobby.settings_offers: ALWAYS,
}

# The first chapter with something to add is heard, and then they are all asked again.
FOLLOW_UPS: Mapping[FollowUp, Phases] = {
    gonzo.follow_up: ALWAYS,
    encores.follow_up: ALWAYS,
    prizes.follow_up: ALWAYS,
    conflicts.follow_up: Challenged | Risking | Exchange,
    agreement.follow_up: Exchange,
    empty_taps.follow_up: Exchange | Reckoning,
    exchange.follow_up: Exchange,
    result.follow_up: Reckoning,
    aftermath.follow_up: Reckoning,
    scheme.follow_up: Lull,
    joining.follow_up: Framing | Lull,
    opposition.follow_up: Lull,
    curtain.follow_up: Curtain | Lull,
    acts.follow_up: Plotting | Interval | Lull,
    final_form.follow_up: FinalForm | Lull | Lineup,
    showdown.follow_up: Lull | Lineup,
    turns.follow_up: Turn | Lull | Plotting,
    ending.follow_up: Ending,
}

# The first chapter that is waiting for something has the spotlight.
WAITS: Mapping[Waits, Phases] = {
    agreement.waits: Exchange,
    twists.waits: Exchange,
    gifts.waits: Exchange,
    exchange.waits: Exchange,
    result.waits: Reckoning,
    risk.waits: Risking,
    turns.waits: Turn,
    dealing.waits: Framing,
    opposition.waits: Framing,
    acts.waits: Interval,
    final_form.waits: FinalForm,
    last_stand.waits: FinalForm,
    challenges.waits: Challenged,
    scheme.waits: Meanwhile,
    lineup.waits: Lineup,
    ending.waits: Verdict | Ending,
    antagonist.waits: Plotting,
    lobby.waits: Lobby,
}
# Play goes on around these, so all of them count.
CHORES: Mapping[Waits, Phases] = dict.fromkeys((heroes.chore, antagonist.chore, prizes.chore, victories.chore), ALWAYS)


class Agenda:
    """The chapters that are asked in one phase of one edition."""

    def __init__(self, phase: type[Phase], edition: int) -> None:
        def asked(chapters: Mapping[T, Phases]) -> list[T]:
            now = (each for each, phases in chapters.items() if issubclass(phase, phases))
            return [each for each in now if edition == 2 or not each.__module__.startswith(second.__name__)]

        self.busy_offers = asked(CHORE_OFFERS) + asked(PLAY_OFFERS) + asked(SIDELINE_OFFERS)
        self.free_offers = asked(PLAY_OFFERS) + asked(OPTIONAL_CHORE_OFFERS) + asked(SIDELINE_OFFERS)
        self.host_offers = asked(HOST_OFFERS)
        self.follow_ups = asked(FOLLOW_UPS)
        self.waits = asked(WAITS)
        self.chores = asked(CHORES)


AGENDAS = {(phase, edition): Agenda(phase, edition) for phase in get_args(Phase) for edition in (1, 2)}


class Owed(Value):
    """All that the game is waiting for."""

    chores: list[Wait]
    # The seats that have a chore.
    busy: list[int]
    spotlight: Wait
    # For anyone who owes nothing.
    headline: str


def offers(view: View, content: Content) -> list[Offer]:
    seat, party, agenda = view.seat, view.party, _agenda(view.evening)
    sources: list[Offers] = []
    found: list[Offer] = []
    if seat is not None:
        if seat in party.players or seat == HOUSE:
            sources += agenda.busy_offers if seat in _owed(view.evening, party).busy else agenda.free_offers
        if seat == party.host:
            sources += agenda.host_offers
        for source in sources:
            found += source(view, seat)
    return found


def follow_up(state: State, party: Party, content: Content) -> Sequence[Event]:
    if party.present:
        for source in _agenda(state.evening).follow_ups:
            if events := source(state.evening, party):
                return events
    return ()


def waiting(state: State, party: Party) -> Sequence[int]:
    if state.evening.status == "over":
        return ()
    owed = _owed(state.evening, party)
    if owed.busy:
        # A bot takes no time over a chore, so its news comes before the next scene.
        bots = [seat for seat in owed.busy if seat not in party.people]
        return list(dict.fromkeys([*bots, *owed.spotlight.seats, *owed.busy]))
    return owed.spotlight.seats


def headline(view: View) -> str:
    evening, seat = view.evening, view.seat
    if isinstance(evening.phase, Ending) and evening.phase.over:
        return ending.HEADLINES[evening.phase.outcome]
    owed = _owed(evening, view.party)
    # A seat hears first of its own chores.
    for wait in (*owed.chores, owed.spotlight):
        if seat is not None and seat in wait.seats:
            return f"Your move: {wait.own_tasks.get(seat, wait.task)}"
    return owed.headline


def _agenda(evening: Evening) -> Agenda:
    return AGENDAS[type(evening.phase), evening.settings.edition]


@remembering_the_last
def _owed(evening: Evening, party: Party) -> Owed:
    chores = [wait for source in _agenda(evening).chores if (wait := source(evening, party))]
    busy = [seat for chore in chores for seat in chore.seats]
    spotlight = _spotlight(evening, party, busy)
    # An onlooker hears of what is holding up play.
    for wait in (spotlight, *reversed(chores)):
        if wait.seats:
            return Owed(chores, busy, spotlight, f"Waiting for {party.names(wait.seats)} to {wait.task}")
    return Owed(chores, busy, spotlight, "Waiting for a player to come to the table")


def _spotlight(evening: Evening, party: Party, busy: Sequence[int]) -> Wait:
    # With no player there, the game stands where the last one left it, and asks nothing of them.
    for source in _agenda(evening).waits if party.present else ():
        if wait := source(evening, party):
            if busy and party.people and all(person in busy for person in party.people):
                # W44: bots are quick, and would play the evening out before anybody looked up from their form.
                return replace(wait, seats=[seat for seat in wait.seats if seat in party.people])
            return wait
    return Wait((), "")
