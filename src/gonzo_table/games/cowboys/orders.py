"""Standing orders."""

from collections import Counter

from gonzo_table.kit import Picker
from gonzo_table.kit.orders import AnyMove, Orders, StandingOrder

from .bots import fights, second
from .bots.bot import Bot
from .content import Content
from .rules import actions, adventures, contests, defeat, endings, results, throws
from .rules.second import crossroads, people
from .rules.stakes import stakes
from .scene import Contest, Scene
from .view import View


def _throw(view: View, content: Content, picker: Picker) -> AnyMove | None:
    contest = next((each for each in _owed(view) if each.winner is None), None)
    return throws.Throw(contest.id, contest.throw, picker.any(throws.HANDS)) if contest else None


def _accept(view: View, content: Content, picker: Picker) -> AnyMove | None:
    contest = next((each for each in _owed(view) if each.winner is not None), None)
    if not (contest and view.cowboy) or stakes(view.evening, contest).hit_coming() >= view.cowboy.health:
        return None
    return results.AcceptResult(contest.id)


def _owed(view: View) -> list[Contest]:
    evening = view.evening
    up_next = contests.up_next(evening) if isinstance(evening.phase, Scene) else ()
    return [each for each in up_next if view.seat in throws.owing(evening, view.party, each)]


def _go_along(view: View, content: Content, picker: Picker) -> AnyMove | None:
    scene = _scene(view)
    if not (scene and scene.crossroads) or view.seat in scene.crossroads.votes:
        return None
    ways = Counter(way for seat, way in scene.crossroads.votes.items() if seat in view.party.people)
    return crossroads.Vote(ways.most_common()[0][0], view.evening.leg) if ways else None


def _ride_on(view: View, content: Content, picker: Picker) -> AnyMove | None:
    evening, scene = view.evening, _scene(view)
    if not (scene and scene.quiet and adventures.more_to_come(evening)) or view.seat in scene.saddled:
        return None
    asked = view.seat in adventures.wait(evening, view.party).seats
    return adventures.RideOn(evening.leg) if asked and (scene.saddled or not people.untold(evening)) else None


def _shoot(view: View, content: Content, picker: Picker) -> AnyMove | None:
    scene, cowboy = _scene(view), view.cowboy
    if not (scene and scene.fight and cowboy and actions.on_turn(view.evening, view.party, cowboy.seat)):
        return None
    attack = fights.attack(bot := Bot(view, content, picker), cowboy)
    return second.with_a_hand(bot, attack) if attack and view.evening.second_edition else attack


def _scene(view: View) -> Scene | None:
    """Only for a cowboy. A GM's say is worth more than any order."""
    phase = view.evening.phase
    return phase if isinstance(phase, Scene) and view.seat in view.party.players and view.cowboy else None


def _cover(move: AnyMove) -> AnyMove | None:
    """Nobody ends the evening by being late."""
    return None if isinstance(move, endings.EndEvening | defeat.GiveIn) else move


ORDERS = Orders(
    standing=(
        StandingOrder("throw", "Throw for me", "Any hand, at once, when a throw is all that is asked of me.", _throw),
        StandingOrder("accept", "Take my losses", "With no Luck spent, unless the hit would put me Down.", _accept),
        StandingOrder(
            "follow", "Go where the posse goes", "Once a friend has voted, I side with the majority.", _go_along
        ),
        StandingOrder("ride", "Ride on", "When there is nobody left to meet, or a friend has saddled up.", _ride_on),
        StandingOrder(
            "shoot", "In a fight, just attack", "The quickest, but I am not asked for an idea.", _shoot, wordless=False
        ),
    ),
    cover=_cover,
)
