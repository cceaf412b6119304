"""What an idea achieves, and on whom: C35."""

from collections.abc import Iterator

from gonzo_table.kit import Party, replace
from gonzo_table.kit.values import without

from ... import names, seating
from ...records import Idea, Payoff
from ...scene import Foe
from ...sheet import Ability
from ...state import Cowboy, Evening
from ...tagging import CHANGES
from .. import attacks, countdown, foes, goes, weapons
from ..base import Event, after
from ..stakes import quarry
from . import gimmicks, props
from .boosts import Boosted
from .breakthroughs import Breakthrough

NAMES: dict[Payoff, str] = {
    "through": "Get through",
    "way": "Find a third way",
    "clue": "Find a clue",
    "deed": "Make it so",
    "hurt": "Hurt",
    "talk": "Talk down",
    "trip": "Trip",
    "disarm": "Disarm",
    "scare": "Scare off",
    "set_up": "Set up",
    "patch": "Patch up",
    "change": "Change the scene",
    "time": "Buy time",
}
ON_A_FOE: tuple[Payoff, ...] = ("hurt", "talk", "trip", "disarm", "scare")
WEARING: tuple[Payoff, ...] = ("hurt", "talk")
GAMBLES: tuple[Payoff, ...] = ("way", "clue")
ON_A_FRIEND: tuple[Payoff, ...] = ("set_up", "patch")
# The payoffs that need each of an idea's targets.
NEEDING = {"foe": ON_A_FOE, "friend": ON_A_FRIEND, "tag": ("change",)}
# What an idea comes to if it cannot be what it was meant for. The last is always possible.
NEXT_BEST: tuple[Payoff, ...] = ("through", "way", "clue", "trip", "hurt", "deed", "set_up")


def possible(evening: Evening, cowboy: Cowboy) -> list[Payoff]:
    ticks, fork = countdown.running(evening), evening.scene.crossroads
    able = {
        **{payoff: bool(targets(evening, cowboy, payoff)) for payoff in ON_A_FOE},
        "through": evening.scene.obstacle is not None and goes.has_one(evening, cowboy.seat),
        "way": bool(fork and fork.kind == "road"),
        "clue": bool(fork and fork.kind == "suspect" and len(fork.options) - len(evening.lore.alibis) > 1),
        "deed": not (evening.scene.fight or evening.scene.obstacle),
        "time": ticks is not None and ticks < evening.full_ticks and not evening.lore.bought_time,
    }
    return [payoff for payoff in NAMES if able.get(payoff, True)]


def targets(evening: Evening, cowboy: Cowboy, payoff: Payoff) -> list[Foe]:
    if not evening.scene.fight or payoff not in ON_A_FOE:
        return []
    return [foe for foe in attacks.targets(evening, cowboy) if is_open_to(evening, foe, payoff)]


def is_open_to(evening: Evening, foe: Foe, payoff: Payoff) -> bool:
    if payoff == "hurt" or foe.kind == "device":
        return payoff == "hurt"
    if payoff == "scare":
        band = names.band_of(foe, evening.fight.foes)
        battered = 2 * sum(each.health for each in band) <= sum(each.full_health for each in band)
        return foe.kind != "villain" and (battered or evening.scene.law.skittish)
    return payoff != "disarm" or foe.weapon != "unarmed"


def friends(evening: Evening, party: Party, cowboy: Cowboy, payoff: Payoff) -> list[Cowboy]:
    """The one who most needs it first."""
    here = [each for each in seating.posse(evening, party) if each.in_the_scene] or [cowboy]
    if payoff == "patch":
        return sorted(here, key=lambda each: (each.standing, each.health - each.full_health))
    # Outside a fight, whoever gets ready is getting themself ready.
    mine_first = not evening.scene.fight
    return sorted(here, key=lambda each: (not each.standing, (each.seat == cowboy.seat) != mine_first))


def tags(evening: Evening) -> list[str]:
    """Those that the scene has are lifted, and the rest added."""
    # An uproar comes first, since it fits any words.
    added = sorted((tag for tag in CHANGES if tag not in evening.scene.tags), key=lambda tag: tag != "uproar")
    return list(dict.fromkeys((*added, *evening.scene.tags)))


def aimed(evening: Evening, party: Party, cowboy: Cowboy, idea: Idea) -> Idea:
    """The idea as near as it can be done now, with just the target that its payoff needs."""
    able = possible(evening, cowboy)
    softer: list[Payoff] = ["talk"] if idea.payoff == "scare" else []
    payoff = next(each for each in (idea.payoff, *softer, *NEXT_BEST) if each in able)
    if payoff in ON_A_FOE:
        # Whoever cannot be disarmed can still be made to flinch, and a device can only be hit.
        nearest: tuple[Payoff, ...] = (payoff, "talk" if payoff == "scare" else "trip", "hurt")
        open_to = (each for each in nearest if any(foe.id == idea.foe for foe in targets(evening, cowboy, each)))
        payoff = next(open_to, payoff)
    in_reach = [foe.id for foe in targets(evening, cowboy, payoff)]
    seats = [each.seat for each in friends(evening, party, cowboy, payoff)] if payoff in ON_A_FRIEND else []
    return replace(
        idea,
        payoff=payoff,
        foe=idea.foe if idea.foe in in_reach else next(iter(in_reach), None),
        friend=idea.friend if idea.friend in seats else next(iter(seats), None),
        tag=(idea.tag or tags(evening)[0]) if payoff == "change" else "",
        keepsake=idea.keepsake if payoff == "deed" else "",
        lifts=payoff == "change" and idea.tag in evening.scene.tags,
    )


def damage(evening: Evening, cowboy: Cowboy, idea: Idea, foe: Foe) -> int:
    """Before any gimmick has its say."""
    # The idea has taken their action by now, which would leave them only what an extra arm can hold.
    arms = weapons.ready(evening, replace(cowboy, stance=replace(cowboy.stance, acted=False)))
    plain = max(weapons.damage(evening, cowboy.build, foe.build, weapon) for weapon in arms)
    if not idea.means:
        return plain
    return plain + evening.ruleset.ideas.hurt + evening.scene.law.prop_damage * (idea.means.kind != "mutation")


def achieved(evening: Evening, cowboy: Cowboy, idea: Idea, ability: Ability) -> list[Event]:
    broken: list[Event] = []
    if idea.means and idea.means.kind == "weakness":
        broken = [gimmicks.GimmickBroken(idea.means.name, cowboy.name)]
    through = goes.worked(evening, cowboy.seat) if idea.takes_a_go else []
    return [*broken, *_effects(after(evening, broken), cowboy, idea, ability), *through]


def _effects(evening: Evening, cowboy: Cowboy, idea: Idea, ability: Ability) -> Iterator[Event]:
    figures = evening.ruleset.ideas
    if idea.foe is not None:
        yield from _on_a_foe(evening, cowboy, idea, quarry(evening, idea.foe), ability)
    elif idea.friend is not None:
        friend = evening.cowboys[idea.friend]
        if mends(idea, friend):
            yield PatchedUp(friend.seat, min(friend.full_health, friend.health + figures.patch))
        else:
            yield Boosted(friend.seat, figures.set_up)
    elif idea.payoff == "change":
        fresh = not idea.lifts and idea.tag not in (*evening.scene.tags, *evening.scene.turned)
        yield SceneChanged(idea.tag, on=not idea.lifts)
        if fresh and idea.tag in CHANGES and props.has_room(evening):
            yield props.PropAdded(CHANGES[idea.tag])
    elif idea.payoff in GAMBLES and evening.scene.crossroads:
        yield Breakthrough()
    elif idea.payoff == "deed":
        yield props.Stowed(idea.keepsake, "keepsake") if idea.keepsake else Boosted(cowboy.seat, figures.set_up)
    elif idea.payoff == "time" and "time" in possible(evening, cowboy):
        yield from (TimeBought(), *countdown.regain_ticks(evening, 1))


def mends(idea: Idea, friend: Cowboy) -> bool:
    """Fussing over a friend who is not hurt sets them up instead."""
    return idea.payoff == "patch" and friend.health < friend.full_health and not friend.dead


def routs(evening: Evening, idea: Idea, foe: Foe) -> bool:
    """Whoever could be scared off can be talked into going."""
    return idea.payoff in ("scare", "talk") and is_open_to(evening, foe, "scare")


def _on_a_foe(evening: Evening, cowboy: Cowboy, idea: Idea, foe: Foe, ability: Ability) -> list[Event]:
    band = [each for each in names.band_of(foe, evening.fight.foes) if each.health]
    if routs(evening, idea, foe):
        return [FoesFled(tuple(each.id for each in band))]
    if idea.payoff in WEARING:
        left, events = damage(evening, cowboy, idea, foe), list[Event]()
        # Whatever is left over from one of a band goes on to the next.
        for each in sorted(band, key=lambda each: each.id != foe.id):
            events += foes.hurt(evening, each, left, ability, by_idea=True) if left > 0 else []
            left -= each.health
        talk = idea.payoff == "talk"
        return [replace(each, talked=True) if talk and isinstance(each, foes.FoeHit) else each for each in events]
    if idea.payoff == "disarm":
        return [FoesDisarmed(tuple(each.id for each in band))]
    return [foes.FoeStalled(each.id) for each in band]


class PatchedUp(Event):
    seat: int
    health: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_cowboy(replace(evening.cowboys[self.seat], health=self.health))


class FoesFled(Event):
    foes: tuple[int, ...]

    def change(self, evening: Evening) -> Evening:
        for id in self.foes:
            evening = evening.with_foe(replace(evening.fight.foes[id], health=0))
        return evening


class FoesDisarmed(Event):
    foes: tuple[int, ...]

    def change(self, evening: Evening) -> Evening:
        for id in self.foes:
            evening = evening.with_foe(replace(evening.fight.foes[id], weapon="unarmed", overheated=False))
        return evening


class SceneChanged(Event):
    tag: str
    on: bool

    def change(self, evening: Evening) -> Evening:
        scene, added = evening.scene, [self.tag] * self.on
        tags, turned = (*without(scene.tags, self.tag), *added), tuple(dict.fromkeys((*scene.turned, *added)))
        return evening.with_scene(replace(scene, tags=tags, turned=turned))


class TimeBought(Event):
    def change(self, evening: Evening) -> Evening:
        return evening.with_lore(replace(evening.lore, bought_time=True))
