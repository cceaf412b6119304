"""How far a hero's tokens would take them, at a glance: what a player would count on their fingers."""

from ..phases import HERO, OPPOSITION, Conflict
from ..records import ELEMENTS
from ..rules import lineup
from ..rules.second import prizes
from ..state import Evening, Hero


def gain(evening: Evening, conflict: Conflict) -> int:
    """What a hero would add to their risk by spending everything, less what the opposition has and can add."""
    hero, enemy = evening.heroes[conflict.seats[HERO]], evening.fighter(conflict, OPPOSITION)
    prize = prizes.WORTH * bool(prizes.in_hand(evening, conflict, HERO))
    against = conflict.sides[OPPOSITION].threat + enemy.free
    return _tokens(hero, len(evening.targets(conflict, OPPOSITION))) + prize - against


def gain_in_the_showdown(evening: Evening, hero: Hero) -> int:
    """The same, for whoever steps up next."""
    assert evening.showdown
    against = lineup.THREAT + evening.showdown.purses[0]
    return _tokens(hero, len(ELEMENTS)) + prizes.WORTH * bool(hero.prize) - against


def _tokens(hero: Hero, targets: int) -> int:
    # The other side takes about half of the targets out by using them, and being exploited pays for the answer.
    return hero.free + min(sum(bool(trait.tokens) for trait in hero.traits), (targets + 1) // 2)
