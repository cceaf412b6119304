"""A cowboy's attack, which is one contest: C16."""

from collections.abc import Iterable, Iterator, Sequence

from gonzo_table.kit import Line, Offer, Words, require
from gonzo_table.kit.offers import choice, offer

from .. import names
from ..content import Content
from ..equipment import WEAPONS
from ..records import Attacking, Modifier
from ..scene import Contest, Foe
from ..sheet import Ability, Taken, Weapon
from ..state import Cowboy, Evening
from ..tagging import frightens, without_article
from ..view import View
from . import actions, cover, foes, spotlight, throws, weapons
from .actions import ActionReturned, ActionSpent, at_the_guns
from .base import HOW, Act, Asker, Event, Ideas, Now
from .second import gimmicks
from .stakes import FoeStakes, stakes
from .telling import said
from .voice import Draft, Voice

EXTRA_ARM = Taken("extra_arm")

# How often an attack's words show off something from the sheet, and what can be shown.
FLOURISH_CHANCE = 0.35
CLOSE_UP = ("claws", "martial_artist")
LONGEST_QUOTE = 120


class Attack(Act):
    foe: int
    weapon: Weapon
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening, cowboy = now.state.evening, actions.actor(now)
        actions.require_foe(self.foe, targets(evening, cowboy), "That is no target for you.", "C16")
        to_hand = self.weapon in weapons.ready(evening, cowboy)
        require(to_hand, "That weapon is not ready to hand.", "C14", field="weapon")
        spent = ActionSpent(cowboy.seat, "arm_attack" if cowboy.stance.acted else "action")
        return [
            spent,
            *throws.calling(now, contest(evening, cowboy, self.foe, self.weapon).call, self.words, self.hand),
        ]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        if not (cowboy := draft.view.cowboy) or not draft.foe:
            return {}
        weapon = draft.picker.chosen(draft.answers.get("weapon"), weapons.ready(draft.evening, cowboy))
        return {"words": describe(draft, cowboy, draft.foe, weapon)}


def targets(evening: Evening, cowboy: Cowboy) -> list[Foe]:
    """A boarder can reach only the ship that they are on."""
    return [foe for foe in evening.fight.standing if cowboy.stance.boarded in (None, foe.id)]


def contest(evening: Evening, cowboy: Cowboy, foe: int, weapon: Weapon, arm: int | None = None) -> Contest:
    """With the arm that is next to attack, unless another is given."""
    if arm is None:
        arm = cowboy.stance.arm_attacks + 1 if cowboy.stance.acted else 0
    purpose = Attacking(foe, weapon, at_the_guns(evening, cowboy), arm)
    tags = (weapon,) if WEAPONS[weapon].brawls else ()
    return Contest(evening.next_contest, cowboy.seat, purpose, WEAPONS[weapon].ability, tags=tags)


def strike(evening: Evening, cowboy: Cowboy, foe: Foe, weapon: Weapon, showboat: int = 0) -> list[Event]:
    levels = weapons.damage(evening, cowboy.build, foe.build, weapon, showboat)
    hit = foes.hurt(evening, foe, levels, WEAPONS[weapon].ability)
    return [spotlight.shown(cowboy, "claws"), *hit] if weapon == "unarmed" and cowboy.build.copies("claws") else hit


def resistance(evening: Evening, foe: Foe, ability: Ability) -> int:
    """Survival, which is 0 for the surprised (C19), or against Brawl their Brawl if that is better."""
    survival = foes.rating(evening, foe, "survival", "damage") - foe.rating * foe.surprised
    if ability == "brawl":
        return max(survival, foes.rating(evening, foe, "brawl", weapons.parries_with([foe.weapon])))
    return survival


class AttackStakes(FoeStakes[Attacking], purpose=Attacking):
    rule = "C16"
    offensive = True

    def tags(self, given: frozenset[str]) -> frozenset[str]:
        return weapons.past_cover(self.purpose.weapon, given)

    def opposition(self, tags: frozenset[str]) -> Iterable[Modifier]:
        attack, figures = self.purpose, self.evening.ruleset.modifiers
        yield self.against(resistance(self.evening, self.foe, self.contest.ability))
        yield from gimmicks.hampering(self.evening, self.foe, self.contest.ability)
        if self.cowboy.stance.aimed and not self._behind_another():
            yield Modifier("aim", figures["aim"])
        if attack.arm:
            yield Modifier(EXTRA_ARM.key, -attack.arm * figures["extra_arm"], "dc", virtue=EXTRA_ARM)
        if not attack.from_ship and weapons.hand_short(self.cowboy, attack.weapon):
            yield Modifier("hand_short", -figures["hand_short"], "dc")

    def _behind_another(self) -> bool:
        """C33: the hands of all a cowboy's arms are shown together, and only the first has the aim."""
        earlier = (each for each in self.evening.scene.contests if each.id < self.contest.id)
        aimed = any(each.seat == self.cowboy.seat and stakes(self.evening, each).takes_on() for each in earlier)
        return self.evening.second_edition and aimed

    def allows_showboat(self) -> bool:
        return not self.purpose.arm

    def benefits(self) -> int:
        """It all goes on damage."""
        return 0

    def won(self) -> Sequence[Event]:
        hit = strike(self.evening, self.cowboy, self.foe, self.purpose.weapon, self.contest.showboat)
        return [*cover.after_attack(self.cowboy, self.contest), *hit]

    def lost(self) -> Sequence[Event]:
        events = cover.after_attack(self.cowboy, self.contest)
        if self.purpose.weapon == "plasma":
            events.append(weapons.Overheated(None if self.purpose.from_ship else self.cowboy.seat))
        if self.contest.ability == "pistols":
            events += foes.ricochet(self.evening, self.foe)
        return [*events, *gimmicks.after_a_miss(self.evening, self.foe, self.cowboy)]

    def at_risk(self, side: int) -> str:
        return "an action to vent the plasma" if self.purpose.weapon == "plasma" else ""

    def dropped(self) -> Sequence[Event]:
        return [ActionReturned(self.cowboy.seat, "arm_attack" if self.purpose.arm else "action")]

    def aim(self) -> str:
        return f"{'shoot' if self.contest.ability == 'pistols' else 'wallop'} {names.called(self.foe)}"

    def narrate_call(self, before: View, content: Content, words: str) -> Line:
        weapon = "the ship’s guns" if self.purpose.from_ship else names.armed_with(self.purpose.weapon)
        lead = f"{self.cowboy.name} went for {self.opponent()} with {weapon}."
        return said(before, self.cowboy.seat, lead, words, "C16")

    def result_motif(self, won: bool) -> str:
        manner = names.manner(self.purpose.weapon)
        if not won:
            return "missed_ship" if self.purpose.from_ship else f"missed_{manner}"
        if self.purpose.from_ship or self.foe.kind == "device":
            return "hit_machine"
        return "hit_gang" if self.foe.kind == "gang" else f"hit_{manner}"

    def result_names(self) -> dict[str, str]:
        return super().result_names() | names.shot(self.purpose.weapon, self.cowboy.build)


def offers(asker: Asker, cowboy: Cowboy) -> Iterator[Offer]:
    if in_reach := targets(asker.evening, cowboy):
        label = "Attack with an extra arm" if cowboy.stance.acted else "Attack"
        weapon = choice("weapon", "With what?", weapons.options(weapons.ready(asker.evening, cowboy)))
        yield offer(Attack, label, "C16", actions.whom(in_reach), weapon, HOW)


def describe(voice: Voice, cowboy: Cowboy, foe: Foe, weapon: Weapon) -> str:
    if at_the_guns(voice.evening, cowboy):
        return voice.say("gunnery", foe=names.called(foe))
    brawling = WEAPONS[weapon].brawls
    topic, detail = "brawl" if brawling else "throw" if weapon == "rock" else "shoot", ""
    if voice.picker.chance(FLOURISH_CHANCE) and (flourishes := _flourishes(voice, cowboy, brawling)):
        topic, detail = voice.picker.any(flourishes)
    return voice.say(topic, foe=names.in_person(foe), detail=detail)


def _flourishes(voice: Voice, cowboy: Cowboy, brawling: bool) -> list[tuple[str, str]]:
    """Topics that show off this cowboy, each with the detail from the sheet that its lines quote."""
    looks, found = cowboy.sheet.looks.rstrip("."), []
    # Once is when the cowboy rode in. Twice is enough, and never means that they were veiled.
    if 0 < len(looks) <= LONGEST_QUOTE and voice.picker.heard.count(looks) == 1:
        found.append(("with_looks", looks))
    for each in cowboy.build.virtues:
        if each.virtue == "phobia":
            found += [("with_phobia", each.choice)] * frightens(each.choice, voice.evening.scene.tags)
        elif brawling or each.virtue not in CLOSE_UP:
            # A line gives it an article of its own.
            found.append((f"with_{each.virtue}", without_article(each.choice)))
    return [(topic, detail) for topic, detail in found if voice.has_more(topic)]
