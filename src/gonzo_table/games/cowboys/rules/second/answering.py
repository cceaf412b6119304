"""The enemies answer a miss, or attack when nobody took them on, and each cowboy resists only once: C33."""

from ... import seating
from ...scene import Foe
from ...state import Evening
from .. import defence, foes
from ..base import Event, Now
from ..contests import ContestCalled
from ..scenes import ActivityCalledOff

# Under some rulesets nobody can hurt anybody. The Countdown ends a finale, and a GM must end the rest.
STALEMATE = 20


def attackers(now: Now) -> dict[int, list[Foe]]:
    """By the seat that they go for."""
    evening = now.state.evening
    found: dict[int, list[Foe]] = {}
    # Those who have a miss to answer pick first, so that the rest can spread out.
    for foe in sorted(evening.fight.standing, key=lambda foe: not _misses(evening, foe)):
        reach = [each.seat for each in defence.reachable(evening, now.party, foe)]
        if foe.misses_next or not foe.attacks or not reach:
            continue
        missed = [seat for seat in _misses(evening, foe) if seat in reach]
        for seat in missed:
            found.setdefault(seat, []).append(foe)
        for _ in range(0 if missed else min(len(reach), _unprovoked(evening, foe))):
            found.setdefault(min(reach, key=lambda seat: len(found.get(seat, ()))), []).append(foe)
    return found


def _misses(evening: Evening, foe: Foe) -> list[int]:
    return [each.seat for each in evening.fight.engagements if each.foe == foe.id and each.missed]


def _unprovoked(evening: Evening, foe: Foe) -> int:
    """The attacks of a foe who cannot reach anyone that missed them."""
    if all(each.foe != foe.id for each in evening.fight.engagements):
        return foes.attacks(foe, foe.health, evening.ruleset.enemies)
    # A gunner's miss is answered on the ship.
    return int(foe.kind == "villain" or (foe.kind == "ship" and bool(_misses(evening, foe))))


def follow_up(now: Now) -> list[Event]:
    evening = now.state.evening
    if not defence.due(evening) or not seating.standing(evening, now.party):
        return []
    unjudged = seating.runner(now.party) not in now.party.people
    if evening.fight.round > STALEMATE and unjudged and not evening.fight.finale:
        return [ActivityCalledOff()]
    reach: dict[int, tuple[int, ...]] = {}
    called: list[Event] = []
    for seat, crowd in attackers(now).items():
        cowboy = evening.cowboys[seat]
        worst = max(crowd, key=lambda foe: (defence.damage(evening, foe, cowboy), foe.rating))
        reach[worst.id] = (*reach.get(worst.id, ()), seat)
        called.append(ContestCalled(defence.contest(evening, cowboy, worst, len(called)).call))
    return [defence.EnemiesActed("", reach), *called]
