"""The enemies' attacks, which it is the cowboys who throw to resist: C16, and C25 for the ship."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gonzo_table.kit import Line, Offer, Party, Refusal, Words, replace, require
from gonzo_table.kit.offers import choices, offer

from .. import names, seating
from ..content import Content
from ..equipment import WEAPONS
from ..records import Defending, Modifier
from ..scene import Contest, Foe
from ..state import Cowboy, Evening
from ..view import View
from . import countdown, edge, foes, harm, modifiers, ship, spotlight, weapons
from .actions import at_the_guns
from .base import HOW, Asker, Event, GmMove, Ideas, Now, Seats, in_scene
from .contests import ContestCalled
from .second import gimmicks
from .stakes import FoeStakes
from .telling import aside, line, said
from .voice import Draft, Voice

# The story credits each of these with a few of an evening's dodges. Each has a motif, such as `dodged_with_wings`.
NIMBLE_VIRTUES = (
    *("wings", "tentacle", "extra_arm", "claws", "sonar", "spring_legs"),
    *("martial_artist", "large", "small", "thick_skin", "extraordinary_luck"),
)
DODGES_EACH = 2


class EnemiesAct(GmMove):
    """A seat for each attack, in order. Any left out are spread round the posse."""

    round: int
    targets: Seats = ()
    words: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now)
        if not due(evening) or evening.fight.round != self.round:
            raise Refusal("too_late", "It is not the enemies’ turn.", "C15")
        attacks = volley(evening, now.party)
        reach = {foe.id: tuple(sorted(each.seat for each in targets)) for foe, targets in attacks}
        events: list[Event] = [EnemiesActed(self.words, reach)]
        for index, (foe, targets) in enumerate(attacks):
            seat = self.targets[index] if index < len(self.targets) else targets[0].seat
            require(seat in reach[foe.id], f"{foe.name} cannot reach that target.", "C16", field="targets")
            events.append(ContestCalled(contest(evening, evening.cowboys[seat], foe, index).call))
        return events

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return {"words": describe(draft) or "They fumed."} if draft.foe else {}


class EnemiesActed(Event):
    words: str
    # By foe, the seats that it could attack. Older logs count absent seats too.
    reach: dict[int, tuple[int, ...]]

    def change(self, evening: Evening) -> Evening:
        ready = tuple(foe.after_its_turn() for foe in evening.fight.foes)
        return evening.with_activity(replace(evening.fight, turn="defending", foes=ready, engagements=()))

    def motif(self, before: Evening) -> str:
        return "enemies_answered" if before.second_edition and self.reach else ""

    def narrate(self, before: View, content: Content) -> Line | None:
        if before.evening.second_edition:
            foes = names.company(before.evening.fight.foes[id] for id in self.reach)
            return line(self.worded(before, content, foe=foes), rule="C33") if self.reach else None
        if not self.words:
            return aside("The other side took its turn.", "C16")
        here = {cowboy.seat for cowboy in seating.posse(before.evening, before.party)}
        attackers = [before.evening.fight.foes[id] for id, seats in self.reach.items() if here.intersection(seats)]
        lead = f"{names.company(attackers)} attacked." if attackers else "The other side could do nothing."
        return said(before, seating.runner(before.party), lead, self.words, "C16")


class FoeOverheated(Event):
    foe: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_foe(replace(evening.fight.foes[self.foe], overheated=True))

    def narrate(self, before: View, content: Content) -> Line:
        return aside(f"{before.evening.fight.foes[self.foe].name} had to stop and vent.", "C14")


class EnemyAttack(NamedTuple):
    foe: Foe
    # The suggested one first.
    targets: list[Cowboy]


def volley(evening: Evening, party: Party) -> list[EnemyAttack]:
    found: list[EnemyAttack] = []
    for foe in evening.fight.standing:
        if not foe.misses_next and (targets := reachable(evening, party, foe)):
            for _ in range(foes.attacks(foe, foe.health, evening.ruleset.enemies)):
                turn = len(found) % len(targets)
                found.append(EnemyAttack(foe, targets[turn:] + targets[:turn]))
    return found


def reachable(evening: Evening, party: Party, foe: Foe) -> list[Cowboy]:
    """Whom a foe can attack. Aiming at anyone still aboard the Chronoskimmer is aiming at the ship."""
    crew = seating.standing(evening, party)
    if not evening.fight.in_space:
        return [each for each in crew if not (each.stance.aloft and WEAPONS[foe.weapon].brawls)]
    # A ship with its guns roped off has only its crew's fists, for boarders.
    helm = [contest(evening, each, foe) for each in crew if each.stance.boarded is None and foe.weapon != "unarmed"]
    pilot = [evening.cowboys[edge.best(evening, helm).seat]] if helm else []
    return pilot + [each for each in crew if each.stance.boarded == foe.id]


def contest(evening: Evening, cowboy: Cowboy, foe: Foe, place_in_volley: int = 0) -> Contest:
    id = evening.next_contest + place_in_volley
    if at_the_guns(evening, cowboy):
        return Contest(id, cowboy.seat, Defending(foe.id, of_ship=True), "pilot", tags=("spacecraft",))
    resist = Contest(id, cowboy.seat, Defending(foe.id), "survival", tags=("damage",))
    if not WEAPONS[foe.weapon].brawls:
        return resist
    return edge.best(evening, (resist, replace(resist, ability="brawl", tags=(weapons.parries_with(cowboy.held),))))


def damage(evening: Evening, foe: Foe, cowboy: Cowboy) -> int:
    return weapons.damage(evening, foe.build, cowboy.build, foe.weapon)


def struck(evening: Evening, cowboy: Cowboy, foe: Foe) -> list[Event]:
    """Any hit ends cover (C17), and holes a suit (C21)."""
    kind = WEAPONS[foe.weapon].type
    mattered = [virtue for virtue in ("vulnerability", "invulnerability") if cowboy.build.copies(virtue, kind)]
    wounded = harm.wounded(cowboy, damage(evening, foe, cowboy))
    return [
        *(spotlight.shown(cowboy, virtue, kind) for virtue in mattered),
        replace(wounded, cover_lost=True, suit_holed="suits" in evening.scene.tags),
        *gimmicks.after_striking(evening, foe, wounded.levels),
    ]


class DefenceStakes(FoeStakes[Defending], purpose=Defending):
    rule = "C16"
    evasive = True
    passive = True

    def aids(self) -> Iterable[Modifier]:
        return modifiers.own_ground(self.evening)

    def tags(self, given: frozenset[str]) -> frozenset[str]:
        covered = self.cowboy.stance.covered and not self.purpose.of_ship
        return weapons.past_cover(self.foe.weapon, given | {"cover"} if covered else given)

    def opposition(self, tags: frozenset[str]) -> Iterable[Modifier]:
        foe = self.foe
        weapon = WEAPONS[foe.weapon]
        yield self.against(foes.rating(self.evening, foe, weapon.ability, weapon.type))
        if not weapon.brawls and (poor_view := tags & modifiers.VISIBILITY):
            yield from modifiers.hampering(foe.build, poor_view, self.evening.ruleset)

    def won(self) -> Sequence[Event]:
        return [FoeOverheated(self.foe.id), foes.FoeStalled(self.foe.id)] if self.foe.weapon == "plasma" else ()

    def lost(self) -> Sequence[Event]:
        if self.purpose.of_ship:
            return [ship.hit(self.evening, self.foe.weapon)]
        return struck(self.evening, self.cowboy, self.foe)

    def hit_coming(self) -> int:
        return 0 if self.purpose.of_ship else damage(self.evening, self.foe, self.cowboy)

    def at_risk(self, side: int) -> str:
        if not self.purpose.of_ship:
            return super().at_risk(side)
        levels = ship.damage(self.evening, self.foe.weapon)
        if levels < self.evening.skimmer.hull:
            return f"the ship {levels} hull" if levels else ""
        ticks = countdown.cost(self.evening, self.evening.ruleset.time.crash)
        return f"the ship {levels} hull, which is all that it has{ticks and f'. A crash costs {ticks}'}"

    def aim(self) -> str:
        return f"{'steer clear of' if self.purpose.of_ship else 'fend off'} {names.called(self.foe)}"

    def narrate_call(self, before: View, content: Content, words: str) -> None:
        return None

    def result_motif(self, won: bool) -> str:
        if self.purpose.of_ship:
            return "ship_dodged" if won else "ship_struck"
        manner = names.manner(self.foe.weapon)
        return (self._mutant_dodge() or f"dodged_{manner}") if won else f"struck_{manner}"

    def _mutant_dodge(self) -> str:
        """Every other contest, so that a mutation's few lines are spread through the evening."""
        for taken in self.cowboy.build.virtues if self.contest.id % 2 else ():
            motif = f"dodged_with_{taken.virtue}"
            if taken.virtue in NIMBLE_VIRTUES and self.evening.motifs.get(motif, 0) < DODGES_EACH:
                return motif
        return ""

    def result_names(self) -> dict[str, str]:
        return super().result_names() | names.shot(self.foe.weapon, self.foe.build)


def due(evening: Evening) -> bool:
    fight = evening.scene.fight
    return fight is not None and fight.turn == "enemies" and not evening.scene.contests


def offers(asker: Asker) -> Iterator[Offer]:
    evening = asker.evening
    if not evening.second_edition and due(evening) and (crew := seating.standing(evening, asker.party)):
        attacks = volley(evening, asker.party)
        exposed = [(each.seat, each.name) for each in crew if all(each in attack.targets for attack in attacks)]
        targets = choices("targets", "A target for each attack", exposed, 0, len(attacks))
        yield offer(EnemiesAct, "Enemies act", "C16", targets, HOW, round=evening.fight.round)


def describe(voice: Voice) -> str:
    attackers = {foe.id: foe for foe, _ in volley(voice.evening, voice.view.party)}
    if not attackers:
        return ""
    # The first to attack, so that the words lead into what follows.
    first = names.bands(attackers.values())[0]
    return voice.say("ships_act" if voice.evening.fight.in_space else "enemies_act", foe=first)
