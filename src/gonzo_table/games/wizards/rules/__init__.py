"""The table of contents: the chapters of the rules, and the order in which they are asked what happens next."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from gonzo_table.kit import HOUSE, Offer, Party, replace

from ..content import Content
from ..phases import Ending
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

# A seat gets the offers of every chapter, in this order. Its chores come first while the game waits for one.

# For a player: the moves of scenes and conflicts. Most rules belong here.
PLAY_OFFERS: Sequence[Offers] = (
    antagonist.offers,
    scenes.offers,
    acts.offers,
    dealing.offers,
    twists.offers,
    final_form.offers,
    last_stand.offers,
    challenges.offers,
    risk.offers,
    opposition.offers,
    places.offers,
    advantages.offers,
    prizes.offers,
    interference.offers,
    exchange.offers,
    agreement.offers,
    result.offers,
    scheme.offers,
    lineup.offers,
    ending.offers,
    aims.offers,
    joining.offers,
)
# What a player owes on their own while play goes on, such as writing a hero.
CHORE_OFFERS: Sequence[Offers] = (
    antagonist.chore_offers,
    heroes.chore_offers,
    harm.chore_offers,
    prizes.chore_offers,
    victories.chore_offers,
)
# What a player may do while watching others. These are listed last.
SIDELINE_OFFERS: Sequence[Offers] = (gonzo.offers, gifts.offers, twists.sideline_offers, saga.offers)
HOST_OFFERS: Sequence[Offers] = (
    lobby.start_offers,
    sequel.host_offers,
    agreement.host_offers,
    lobby.settings_offers,
    adjustments.host_offers,
)

# The first chapter with something to add is heard, and then they are all asked again.
FOLLOW_UPS: Sequence[FollowUp] = (
    gonzo.follow_up,
    conflicts.follow_up,
    agreement.follow_up,
    exchange.follow_up,
    result.follow_up,
    aftermath.follow_up,
    scheme.follow_up,
    joining.follow_up,
    opposition.follow_up,
    showdown.follow_up,
    turns.follow_up,
    ending.follow_up,
)

# The second edition hears each of its own chapters just before one of those.
HEARD_BEFORE: Mapping[FollowUp, Sequence[FollowUp]] = {
    conflicts.follow_up: (encores.follow_up, prizes.follow_up),
    exchange.follow_up: (empty_taps.follow_up,),
    showdown.follow_up: (curtain.follow_up, acts.follow_up, final_form.follow_up),
}
SECOND_FOLLOW_UPS = [each for source in FOLLOW_UPS for each in (*HEARD_BEFORE.get(source, ()), source)]

# The first chapter that is waiting for something has the spotlight.
WAITS: Sequence[Waits] = (
    agreement.waits,
    twists.waits,
    gifts.waits,
    exchange.waits,
    result.waits,
    risk.waits,
    turns.waits,
    dealing.waits,
    opposition.waits,
    acts.waits,
    final_form.waits,
    last_stand.waits,
    challenges.waits,
    scheme.waits,
    lineup.waits,
    ending.waits,
    antagonist.waits,
    lobby.waits,
)
# Play goes on around these, so all of them count.
CHORES: Sequence[Waits] = (heroes.chore, antagonist.chore, prizes.chore, victories.chore)


def offers(view: View, content: Content) -> list[Offer]:
    seat, party = view.seat, view.party
    if seat is None:
        return []
    sources: list[Offers] = []
    if seat in party.players or seat == HOUSE:
        busy = seat in _busy(view.evening, party)
        sources += (*CHORE_OFFERS, *PLAY_OFFERS) if busy else (*PLAY_OFFERS, *CHORE_OFFERS)
        sources += SIDELINE_OFFERS
    if seat == party.host:
        sources += HOST_OFFERS
    return [offer for source in sources for offer in source(view, seat)]


def follow_up(state: State, party: Party, content: Content) -> Sequence[Event]:
    if party.present:
        for source in SECOND_FOLLOW_UPS if state.evening.second_edition else FOLLOW_UPS:
            if events := source(state.evening, party):
                return events
    return ()


def waiting(state: State, party: Party) -> Sequence[int]:
    evening = state.evening
    if evening.status == "over":
        return ()
    busy = _busy(evening, party)
    leads = _spotlight(evening, party, busy).seats
    if busy:
        # A bot takes no time over a chore, so its news comes before the next scene.
        bots = [seat for seat in busy if seat not in party.people]
        return list(dict.fromkeys([*bots, *leads, *busy]))
    return leads


def headline(view: View) -> str:
    evening, party, seat = view.evening, view.party, view.seat
    if isinstance(evening.phase, Ending) and evening.phase.over:
        return ending.HEADLINES[evening.phase.outcome]
    waits = [*_chores(evening, party), _spotlight(evening, party, _busy(evening, party))]
    # A seat hears first of its own chores, and an onlooker of what is holding up play.
    for wait in waits:
        if seat is not None and seat in wait.seats:
            return f"Your move: {wait.own_tasks.get(seat, wait.task)}"
    for wait in reversed(waits):
        if wait.seats:
            return f"Waiting for {party.names(wait.seats)} to {wait.task}"
    return "Waiting for a player to come to the table"


def _spotlight(evening: Evening, party: Party, busy: Sequence[int]) -> Wait:
    # With no player there, the game stands where the last one left it, and asks nothing of them.
    for source in WAITS if party.present else ():
        if wait := source(evening, party):
            if party.people and all(person in busy for person in party.people):
                # W44: bots are quick, and would play the evening out before anybody looked up from their form.
                return replace(wait, seats=[seat for seat in wait.seats if seat in party.people])
            return wait
    return Wait((), "")


def _busy(evening: Evening, party: Party) -> list[int]:
    return [seat for chore in _chores(evening, party) for seat in chore.seats]


def _chores(evening: Evening, party: Party) -> list[Wait]:
    return [wait for source in CHORES if (wait := source(evening, party))]
