"""A bot's move in a scene of the second edition, where it may be one of several that are waited for at once."""

from gonzo_table.kit import HOUSE, replace

from .. import seating
from ..records import Hand, LoopGain
from ..rules import contests, countdown, edge, loops, throws
from ..rules.base import Act, Move
from ..rules.second import crossroads, loose_ends, oracle, people, questions, rulings, showing, tells
from ..scene import Crossroads
from ..state import Cowboy
from . import fights, ideas, scenes
from .bot import Bot
from .contests import after_losing

# How often it picks the hand that beats a tell on purpose.
READS_A_TELL = 0.6
# It makes no Loop that is likelier to snarl than to hold, or that would bring on the doubles.
LEAST_EDGE_TO_LOOP = 0
TICKS_TO_SPARE = 4
# It pays for nothing with these last ticks.
TICKS_KEPT = 3


def move(bot: Bot, inventive: bool) -> Move:
    evening, party, cowboy = bot.evening, bot.party, bot.view.cowboy
    if bot.seat == HOUSE and showing.ready(evening, party):
        return showing.by_the_house(evening, party, bot.picker)
    for contest in contests.up_next(evening):
        if bot.seat in throws.owing(evening, party, contest):
            if contest.winner is not None:
                return after_losing(bot, contest)
            tell = tells.honest(evening, party, contest) if bot.seat == contest.seat else None
            return throws.Throw(contest.id, contest.throw, _hand(bot, tell))
    if bot.view.running and (ruling := _as_the_gm(bot)):
        return ruling
    if cowboy and (own := _as_a_cowboy(bot, cowboy, inventive)):
        return with_a_hand(bot, own)
    return scenes.move(bot)


def _hand(bot: Bot, tell: Hand | None) -> Hand:
    return tells.BEATEN_BY[tell] if tell and bot.picker.chance(READS_A_TELL) else bot.picker.any(throws.HANDS)


def with_a_hand(bot: Bot, move: Move) -> Move:
    if not isinstance(move, Act):
        return move
    id = getattr(move, "foe", None)
    foe = None if id is None else bot.evening.fight.foes[id]
    tell = tells.on_show(bot.evening, bot.party, foe) if foe else None
    return replace(move, hand=_hand(bot, tell))


def _as_the_gm(bot: Bot) -> Move | None:
    if unruled := rulings.pending(bot.evening, bot.party):
        return rulings.RuleOnIdea(unruled[0].id)
    if asked := bot.evening.scene.questions:
        return questions.Answer(asked[0].seat, *oracle.answer(bot, asked[0]))
    return None


def _as_a_cowboy(bot: Bot, cowboy: Cowboy, inventive: bool) -> Move | None:
    evening, scene = bot.evening, bot.evening.scene
    if evening.closing_loops:
        stop = loose_ends.due(evening, bot.party, bot.seat)[0]
        return loops.CloseLoop(stop, loops.describe_closing(bot, stop), _hand(bot, None))
    if not seating.standing(evening, bot.party):
        return None
    if scene.crossroads:
        return crossroads.Vote(_way(bot, cowboy, scene.crossroads), evening.leg)
    if scene.quiet:
        return _meet(bot, cowboy) or _loop(bot, inventive)
    if scene.finale and evening.ticks == 1 and (loop := _loop(bot, inventive)):
        return loop
    if scene.obstacle:
        plain = scenes.best_approach(bot, scene.obstacle)
        return (inventive and ideas.at_an_obstacle(bot, cowboy, plain)) or plain
    return (inventive and ideas.in_a_fight(bot, cowboy)) or fights.action(bot, cowboy)


def _way(bot: Bot, cowboy: Cowboy, fork: Crossroads) -> int:
    def dread(way: int) -> float:
        option = fork.options[way]
        short_of_time = option.ticks and not countdown.can_spare(bot.evening, option.ticks + TICKS_KEPT)
        worn_out = (option.health or option.meets == "fight") and 2 * cowboy.health <= cowboy.full_health
        cleared = option.label in bot.evening.lore.alibis
        return 2 * bool(short_of_time) + bool(worn_out) + cleared + bot.picker.rng.random()

    return min(range(len(fork.options)), key=dread)


def _meet(bot: Bot, cowboy: Cowboy) -> Move | None:
    evening = bot.evening
    for index in people.untold(evening) if people.may_talk(evening, bot.party, cowboy) else ():
        name, slow = evening.scene.people[index].name, people.price(evening, index) == "tick"
        if not people.gladly(evening, cowboy, index) and people.can_promise(evening, cowboy):
            return people.Oblige(index, promise=True, words=bot.say("promise", person=name))
        affordable = countdown.can_spare(evening, TICKS_KEPT + 1) if slow else 2 * cowboy.health > cowboy.full_health
        if people.gladly(evening, cowboy, index) or (affordable and people.can_pay(evening, cowboy, index)):
            return people.Oblige(index, words=bot.say("favour", person=name))
    return None


def _loop(bot: Bot, inventive: bool) -> Move | None:
    evening = bot.evening
    gains = loops.gains(evening, bot.seat) if bot.may_spend_for_the_posse and evening.premise else []
    short_of_time = "tick" in gains and (evening.ticks or 0) < TICKS_TO_SPARE
    # One in the first scene, for the fun of it, and one more before the end.
    fancy = len(evening.stops) == 1 or (evening.scenes_left <= 1 and evening.paradox < 2 and not evening.scene.finale)
    if not gains or not (short_of_time or (fancy and inventive)):
        return None
    if loops.paradox_after(evening) >= evening.ruleset.time.doubles_at > evening.paradox:
        return None
    gain: LoopGain = "tick" if short_of_time else "stash"
    if edge.odds_of(evening, loops.contest(evening, bot.seat, gain)).edge < LEAST_EDGE_TO_LOOP:
        return None
    return loops.Loop(gain, words=loops.describe(bot, gain))
