"""The table of contents: every chapter of the rules, and the order in which they have their say.

A chapter holds its own moves, events, numbers, offers, follow-ups and narration. Any module here that is not in
CHAPTERS has no move or event of its own, and serves those that do.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from gonzo_table.kit import HOUSE, Offer, Party, replace
from gonzo_table.kit.chapters import defined_in

from .. import seating
from ..content import Content
from ..scene import Contest, Scene
from ..state import Cowboy, Ending, Evening, Lobby, Prologue, State
from ..view import View
from . import (
    actions,
    adjusting,
    adventures,
    attacks,
    campaign,
    campfire,
    checks,
    contests,
    countdown,
    cover,
    cowboys,
    defeat,
    defence,
    endings,
    fights,
    foes,
    goes,
    handling,
    harm,
    headlines,
    helping,
    jumps,
    lasso,
    lobby,
    loops,
    luck,
    obstacles,
    openings,
    proposals,
    results,
    rounds,
    scenes,
    ship,
    ship_fights,
    showboat,
    sidekick,
    spotlight,
    stakes,
    tags,
    throws,
    vacuum,
    weapons,
)
from .base import Act, Asker, Event, Move, Now, Wait
from .second import (
    answering,
    boosts,
    breakthroughs,
    bridge,
    crossroads,
    engagements,
    eras,
    gimmicks,
    growing,
    ideas,
    loose_ends,
    made_up,
    payoffs,
    people,
    planning,
    props,
    questions,
    rulings,
    showing,
    sieges,
    tells,
    threads,
    trail,
    trials,
)

CHAPTERS = (
    # A cowboy
    *(lobby, cowboys),
    # Contests
    *(contests, checks, throws, tags, helping, proposals, showboat, luck, results),
    # Combat
    *(harm, defeat, campfire, weapons, actions, goes, rounds, attacks, defence, cover, lasso, handling),
    *(openings, vacuum, foes, fights, sidekick),
    # Chronoskimmers and time
    *(ship, ship_fights, jumps, loops),
    # Running the game
    *(adventures, scenes, countdown, obstacles, endings, spotlight, campaign, adjusting),
    # The second edition
    *(showing, engagements, tells, ideas, payoffs, props, boosts, rulings, people, questions),
    *(breakthroughs, crossroads, trials, sieges, gimmicks, eras, bridge, loose_ends, planning, made_up),
    *(trail, threads, growing),
)
stakes.check_every_purpose_has_stakes()

T = TypeVar("T")
Offering = Callable[[Asker], Iterable[Offer]]
OfferingFor = Callable[[Asker, T], Iterable[Offer]]
FollowUp = Callable[[Evening, Party], Sequence[Event]]
Waiting = Callable[[Evening, Party], Wait | None]

# Offers are listed in these orders, so that the move that the game is waiting for comes first.

PROLOGUE_OFFERS: Sequence[Offering] = (
    growing.offers,
    adventures.beginning_offers,
    threads.offers,
    ship.offers,
    sidekick.naming_offers,
)
# For each contest that is up next.
CONTEST_OFFERS: Sequence[OfferingFor[Contest]] = (
    throws.offers,
    tags.modifier_offers,
    results.offers,
    showboat.offers,
    luck.offers,
    sidekick.offers,
    helping.offers,
)
# For a cowboy whose turn it is in a fight.
ACTION_OFFERS: Sequence[OfferingFor[Cowboy]] = (
    attacks.offers,
    cover.offers,
    lasso.offers,
    ship_fights.offers,
    actions.offers,
)
SCENE_OFFERS: Sequence[Offering] = (defeat.offers, obstacles.offers, adventures.offers, campfire.offers)
GM_OFFERS: Sequence[Offering] = (
    defence.offers,
    checks.offers,
    proposals.answer_offers,
    tags.offers,
    scenes.call_off_offers,
)
# For the GM, in a quiet moment.
IMPROVISING_OFFERS: Sequence[Offering] = (
    fights.offers,
    obstacles.gm_offers,
    jumps.offers,
    scenes.offers,
    vacuum.offers,
)
WRAP_UP_OFFERS: Sequence[Offering] = (throws.hand_offers, endings.offers)
# For a cowboy, at any time in a scene.
COWBOY_OFFERS: Sequence[OfferingFor[Cowboy]] = (handling.offers, loops.offers, proposals.offers, harm.offers)
ENDING_OFFERS: Sequence[Offering] = (loops.closing_offers, endings.epilogue_offers)
# For the host and the GM.
HOSTING_OFFERS: Sequence[Offering] = (campaign.offers, lobby.offers)

# What the second edition adds: for anyone, for a cowboy, and for the GM.
SECOND_OFFERS: Sequence[Offering] = (showing.offers, crossroads.offers)
SECOND_COWBOY_OFFERS: Sequence[OfferingFor[Cowboy]] = (ideas.offers, people.offers, questions.offers, bridge.offers)
SECOND_GM_OFFERS: Sequence[Offering] = (people.gm_offers, props.offers, made_up.offers, planning.offers)
# The GM is being waited for.
SECOND_URGENT_OFFERS: Sequence[Offering] = (rulings.offers, questions.answer_offers)
# In the second edition these bring their hand with them (C33).
ACTS = {name for name, move in defined_in(CHAPTERS, Move).items() if issubclass(move, Act)}

# By phase. The first that has any events goes next, and then they are all asked again.
FOLLOW_UPS: dict[type, Sequence[FollowUp]] = {
    Scene: (
        # A winning blow counts, whatever else falls in the same instant.
        fights.follow_up,
        endings.follow_up,
        defeat.follow_up,
        ship_fights.follow_up,
        vacuum.follow_up,
        results.follow_up,
        rounds.follow_up,
        obstacles.follow_up,
    ),
    Ending: (loose_ends.begin, campaign.follow_up),
}
# In a scene of the second edition, once those have none.
SECOND_FOLLOW_UPS: Sequence[Callable[[Now], Sequence[Event]]] = (
    eras.follow_up,
    tells.follow_up,
    answering.follow_up,
    trials.follow_up,
    crossroads.follow_up,
    bridge.follow_up,
    adventures.press_on,
    eras.settle_the_route,
)
# In place of them all, while Loops are being closed.
CLOSING_FOLLOW_UPS: Sequence[FollowUp] = (results.follow_up, loose_ends.follow_up)

# By phase. The first that has an answer says whom the game is waiting for.
WAITS: dict[type, Sequence[Waiting]] = {
    Lobby: (lobby.wait,),
    Prologue: (growing.wait, ship.wait, sidekick.wait, threads.wait, adventures.beginning_wait),
    Scene: (
        throws.wait,
        defeat.wait,
        proposals.wait,
        endings.adrift_wait,
        rounds.wait,
        obstacles.wait,
        people.wait,
        adventures.wait,
    ),
    Ending: (endings.epilogue_wait,),
}
# In a scene of the second edition the game waits for all of these at once, and for the rest only if there are none.
AT_ONCE: Sequence[Waiting] = (
    showing.house_wait,
    throws.wait,
    rulings.wait,
    questions.wait,
    proposals.wait,
    showing.wait,
    crossroads.wait,
)
NOBODY = Wait((), "")


def offers(view: View, content: Content) -> list[Offer]:
    if view.seat is None:
        return []
    party = view.party
    asker = Asker(view.evening, party, view.seat, content, view.cowboy, view.running, view.plan)
    found = list(cowboys.offers(asker))
    if seating.plays(party, view.seat):
        found += _phase_offers(asker)
    found += cowboys.rewriting_offers(asker)
    if seating.plays(party, view.seat):
        found += trail.offers(asker)
    if view.seat in (party.host, party.gm):
        found += _gathered(HOSTING_OFFERS, asker)
    return found


def _phase_offers(asker: Asker) -> Iterable[Offer]:
    match asker.evening.phase:
        case Lobby():
            return ()
        case Prologue():
            return _gathered(PROLOGUE_OFFERS, asker)
        case Scene() if asker.evening.second_edition:
            return map(_with_a_hand, _scene_offers(asker))
        case Scene():
            return _scene_offers(asker)
        case Ending():
            return _gathered(ENDING_OFFERS, asker)


def _scene_offers(asker: Asker) -> Iterator[Offer]:
    evening, party, cowboy, second = asker.evening, asker.party, asker.cowboy, asker.evening.second_edition
    for contest in contests.up_next(evening):
        yield from _gathered_for(CONTEST_OFFERS, asker, contest)
    if evening.closing_loops:
        yield from _gathered((showing.offers, loops.closing_offers), asker)
        return
    if second:
        yield from _gathered((*SECOND_URGENT_OFFERS, *SECOND_OFFERS) if asker.running else SECOND_OFFERS, asker)
    if cowboy and actions.on_turn(evening, party, cowboy.seat):
        yield from _gathered_for(ACTION_OFFERS, asker, cowboy)
    yield from _gathered(SCENE_OFFERS, asker)
    if cowboy and second:
        yield from _gathered_for(SECOND_COWBOY_OFFERS, asker, cowboy)
    if asker.running:
        yield from _gathered(GM_OFFERS, asker)
        yield from _gathered(SECOND_GM_OFFERS if second else (), asker)
        if evening.scene.quiet and seating.standing(evening, party):
            yield from _gathered(IMPROVISING_OFFERS, asker)
    yield from _gathered(WRAP_UP_OFFERS, asker)
    if cowboy:
        yield from _gathered_for((*COWBOY_OFFERS, showing.retry_offers) if second else COWBOY_OFFERS, asker, cowboy)


def _with_a_hand(offer: Offer) -> Offer:
    return replace(offer, blanks=(*offer.blanks, throws.HAND)) if offer.type in ACTS else offer


def _gathered(offerings: Sequence[Offering], asker: Asker) -> list[Offer]:
    return [offer for offering in offerings for offer in offering(asker)]


def _gathered_for(offerings: Sequence[OfferingFor[T]], asker: Asker, subject: T) -> list[Offer]:
    return [offer for offering in offerings for offer in offering(asker, subject)]


def follow_up(state: State, party: Party, content: Content) -> Sequence[Event]:
    evening = state.evening
    for rule in CLOSING_FOLLOW_UPS if evening.closing_loops else FOLLOW_UPS.get(type(evening.phase), ()):
        if events := rule(evening, party):
            return events
    if evening.second_edition and isinstance(evening.phase, Scene) and not evening.closing_loops:
        now = Now(state, party, HOUSE, content)
        return next(filter(None, (rule(now) for rule in SECOND_FOLLOW_UPS)), ())
    return ()


def _wait(evening: Evening, party: Party) -> Wait:
    if isinstance(evening.phase, (Prologue, Scene)) and not seating.posse(evening, party):
        return NOBODY
    at_once = AT_ONCE if evening.second_edition and isinstance(evening.phase, Scene) else ()
    if waits := [wait for rule in at_once if (wait := rule(evening, party)) and wait.seats]:
        return headlines.all_at_once(waits)
    for rule in WAITS[type(evening.phase)]:
        if wait := rule(evening, party):
            return wait
    return NOBODY


def waiting(state: State, party: Party) -> list[int]:
    evening = state.evening
    if evening.status == "over":
        return []
    return list(dict.fromkeys([*_wait(evening, party).seats, *cowboys.writers(evening, party)]))


def headline(view: View) -> str:
    return headlines.worded(view, _wait(view.evening, view.party))
