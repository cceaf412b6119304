"""The exact search of a conflict. Every trait is taken to fit, and a token to buy one threat, so only counts matter."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from ..phases import HERO, OPPOSITION, Conflict
from ..rules import advantages, exchange, heroes, interference, opposition, showdown
from ..state import Evening


class Hand(NamedTuple):
    """What one side has left to play."""

    # Traits in play, with a token and without. A trait is used once, so its second token counts for nothing.
    backed: int
    empty: int
    free: int
    # W17: the free tokens that it gains when exploited.
    reward: int = 0
    may_interfere: bool = False
    # W42: the Antagonist does not pass while it holds a free token.
    relentless: bool = False
    # W46: the place's, which can be exploited and never used.
    features: int = 0


class Play(NamedTuple):
    kind: Literal["pass", "exploit", "luck", "interfere"]
    using_backed: bool = False
    target_backed: bool = False
    target_feature: bool = False


def hero_hand(backed: int, free: int) -> Hand:
    """At the start of a conflict."""
    return Hand(backed, heroes.TRAIT_COUNT - backed, free, advantages.TOKENS_FOR_BEING_EXPLOITED)


def margin(risk: int, threat: int, traits: int, trait_tokens: int, free: int, features: int = 0) -> int:
    """A hero against W7's opposition, which has `traits` traits, with best play on both sides and no interference."""
    enemy = Hand(traits, 0, opposition.FREE_TOKENS, features=features)
    return foreseen(risk - threat, hero_hand(trait_tokens, free), enemy)


def hands(evening: Evening, conflict: Conflict) -> tuple[Hand, Hand]:
    def hand(side: int) -> Hand:
        fighter, traits = evening.fighter(conflict, side), advantages.in_play(evening, conflict, side)
        backed = sum(bool(fighter.traits[index].tokens) for index in traits)
        return Hand(
            backed,
            empty=len(traits) - backed,
            free=fighter.free,
            reward=advantages.reward(fighter),
            may_interfere=bool(interference.meddlers(evening, conflict, side)),
            relentless=showdown.relentless(conflict, side),
            features=len(advantages.exposed(evening, conflict, side)) - len(traits),
        )

    return hand(HERO), hand(OPPOSITION)


def foreseen(lead: int, hero: Hand, enemy: Hand) -> int:
    """The margin of a conflict that opens with the hero `lead` ahead."""
    return lead + gain(hero, enemy) if exchange.first_to_move(lead) == HERO else lead - gain(enemy, hero)


def gain(mine: Hand, theirs: Hand) -> int:
    """How much the side to move will add to its lead, with best play on both sides."""
    # Free tokens beyond one for each empty trait can only go on luck. Counting them at once keeps the search the
    # same size however many there are, and saves 98% of one with 99 free tokens.
    my_spare, their_spare = (max(0, hand.free - hand.empty) for hand in (mine, theirs))
    mine, theirs = mine._replace(free=mine.free - my_spare), theirs._replace(free=theirs.free - their_spare)
    return my_spare - their_spare + _best(mine, theirs, False)


# Saves 95% of an evening of ruthless bots.
@cache
def _best(mine: Hand, theirs: Hand, after_pass: bool) -> int:
    return max(gains(mine, theirs, after_pass).values())


def gains(mine: Hand, theirs: Hand, after_pass: bool) -> dict[Play, int]:
    """The `gain` that follows each play open to the side to move."""
    found = {play: 1 - gain(rival, left) for play, left, rival in _advantages(mine, theirs)}
    if not (mine.relentless and mine.free):
        found[Play("pass")] = 0 if after_pass else -_best(theirs, mine, True)
    return found


def _advantages(mine: Hand, theirs: Hand) -> Iterator[tuple[Play, Hand, Hand]]:
    """Paying a free token for a trait that has its own is left out, since it is never better."""
    users, targets, refund = {}, {}, theirs.free + theirs.reward
    if mine.backed:
        users[True] = mine._replace(backed=mine.backed - 1)
    if mine.empty and mine.free:
        users[False] = mine._replace(empty=mine.empty - 1, free=mine.free - 1)
    if theirs.backed:
        targets[True] = theirs._replace(backed=theirs.backed - 1, free=refund)
    if theirs.empty:
        targets[False] = theirs._replace(empty=theirs.empty - 1, free=refund)
    for using, left in users.items():
        for target, rival in targets.items():
            yield Play("exploit", using, target), left, rival
        if theirs.features:
            yield Play("exploit", using, target_feature=True), left, theirs._replace(features=theirs.features - 1)
    if mine.free:
        yield Play("luck"), mine._replace(free=mine.free - 1), theirs
    if mine.may_interfere:
        yield Play("interfere"), mine._replace(may_interfere=False), theirs
