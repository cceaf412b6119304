"""A casual player: sensible, never calculating, and careful not to be Destroyed by accident."""

from msgspec import UNSET, UnsetType

from .. import phases
from ..phases import HERO, OPPOSITION, Conflict, Exchange, Reckoning
from ..records import ElementKind
from ..rules import (
    advantages,
    agreement,
    antagonist,
    challenges,
    ending,
    harm,
    heroes,
    interference,
    lineup,
    lobby,
    opposition,
    result,
    scenes,
    scheme,
)
from ..rules.advantages import exposed, in_play
from ..rules.base import Move
from ..rules.exchange import Pass, may_pass
from ..rules.risk import HIGHEST_RISK, RiskHarm
from ..rules.roles import must_transform
from ..rules.second import places
from ..state import DESTROYED, Hero
from ..teller import Teller
from ..view import View

# How often it does each thing, when it has the choice. These set the win rates that `gonzo simulate` reports.
CHASES = 0.3
RESTS = 0.7
PRESSES_A_LEAD = 0.3
INTERFERES_IN_HOPE = 0.2
HURTS_A_WINNER = 0.5
TAKES_COLLATERAL = 0.5
RISKS = (2, 3, 3, 4)
# The empty traits that make it think of a rest.
TIRED = 3


class Casual:
    chase_threats: tuple[int, ...] = (1, 2, 2, 3, 3, 4)
    hurts_a_winner = HURTS_A_WINNER

    def __init__(self, view: View, teller: Teller) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self.evening = view.evening
        self.teller = teller
        self.picker = teller.picker

    @property
    def hero(self) -> Hero:
        return self.evening.heroes[self.seat]

    def move(self) -> Move:
        evening, teller = self.evening, self.teller
        if self.seat in self.view.party.players and (chore := self.chore()):
            return chore
        match phase := evening.phase:
            case Exchange():
                return agreement.Agree(phase.conflict.id, phase.beat) if phase.proposed else self.exchange(phase)
            case phases.Turn():
                return self.turn()
            case phases.Framing():
                card = opposition.any_card(evening, teller, self.picker.any(self.chase_threats))
                return opposition.Oppose(card.name, card.threat, card.traits, card.aim, card.hurts)
            case phases.Challenged():
                return challenges.AnswerChallenge(challenges.any_answer(evening, teller))
            case phases.Risking():
                answer = places.any_answer(evening, teller) if phase.conflict.scene.place else UNSET
                return RiskHarm(phase.conflict.id, self.risk(phase.conflict), answer)
            case Reckoning():
                return self.reckon(phase)
            case phases.Meanwhile():
                return scheme.TellMeanwhile(scheme.any_meanwhile(evening, teller))
            case phases.Lineup():
                return lineup.StepUp()
            case phases.Verdict():
                return ending.ColourVerdict(ending.any_condition(evening, teller))
            case phases.Ending():
                return ending.TellEpilogue(ending.any_epilogue(evening, teller, self.hero))
            case phases.Plotting():
                sheet = antagonist.any_sheet(evening, teller)
                return antagonist.NameAntagonist(sheet.name, sheet.want, sheet.power, sheet.fortress, sheet.minions)
            case _:
                return lobby.Start()

    def chore(self) -> Move | None:
        evening, teller, hero = self.evening, self.teller, self.evening.heroes.get(self.seat)
        if hero and must_transform(evening, self.seat):
            traits = harm.changed_traits(hero, teller, harm.FEWEST_REWRITTEN)
            return harm.Transform(traits, harm.transformation_words(hero, teller))
        if heroes.needs_hero(evening, self.seat):
            sheet = heroes.any_sheet(self.view, teller)
            return heroes.WriteHero(sheet.name, sheet.want, sheet.traits, heroes.last_words(teller) if hero else "")
        if self.seat not in evening.placed and self.seat in antagonist.placers(evening, self.view.party):
            return antagonist.any_placing(self.picker)
        return None

    def turn(self) -> Move:
        if self.time_to_spare():
            tired = len(scenes.empty_traits(self.hero)) >= TIRED
            if self.picker.chance(RESTS if tired else CHASES):
                return self.montage() if tired else self.chase()
        return self.strike()

    def time_to_spare(self) -> bool:
        return self.evening.scheme + 2 < self.evening.scheme_limit

    def montage(self) -> Move:
        return scenes.Montage(scenes.montage_words(self.hero, self.teller))

    def chase(self) -> Move:
        return scenes.Chase(scenes.any_aim(self.evening, self.teller, self.hero, None))

    def strike(self, target: ElementKind | None = None) -> Move:
        target = target or self.picker.any(self.evening.defences)
        return scenes.Strike(target, scenes.any_aim(self.evening, self.teller, self.hero, target))

    def safe_risk(self) -> int:
        """With Collateral, this much can Transform a hero but not Destroy them."""
        return min(HIGHEST_RISK, DESTROYED - 1 + harm.SPARED_BY_COLLATERAL - self.hero.harm)

    def risk(self, conflict: Conflict) -> int:
        if conflict.scene.kind == "showdown":
            return self.safe_risk()
        # Whatever takes its fancy, unless it is plainly short of tokens.
        needed = conflict.sides[OPPOSITION].threat + 1 - self.hero.free
        return min(max(self.picker.any(RISKS), needed), self.safe_risk())

    def exchange(self, phase: Exchange) -> Move:
        evening, conflict, side = self.evening, phase.conflict, phase.to_move
        fighter = evening.fighter(conflict, side)
        if not may_pass(phase) or self.presses_on(conflict, side):
            usable, targets = advantages.usable(evening, conflict, side), exposed(evening, conflict, 1 - side)
            if usable and targets:
                backed = [index for index in usable if fighter.traits[index].tokens]
                # Nobody else can use a place's feature, so it can wait.
                target = self.picker.any(in_play(evening, conflict, 1 - side) or targets)
                return self.exploit(phase, self.picker.any(backed or usable), target)
            if fighter.free:
                return self.luck(phase)
        if self.would_interfere(phase):
            return self.interfere(phase)
        return Pass(conflict.id, phase.beat)

    def reach(self, conflict: Conflict, side: int) -> int:
        """How much more threat a side seems good for, at a glance."""
        fighter = self.evening.fighter(conflict, side)
        backed = sum(bool(fighter.traits[index].tokens) for index in in_play(self.evening, conflict, side))
        return fighter.free + min(backed, len(exposed(self.evening, conflict, 1 - side)))

    def presses_on(self, conflict: Conflict, side: int) -> bool:
        lead = conflict.lead(side)
        if conflict.scene.kind == "showdown":
            return True
        if lead > 0:
            return lead < result.TOTAL_WIN and self.picker.chance(PRESSES_A_LEAD)
        # A hero does not throw good tokens after bad. The opposition has nothing to save them for.
        return conflict.sides[side].seat is None or lead + self.reach(conflict, side) >= 0

    def would_interfere(self, phase: Exchange) -> bool:
        """The token is lost if the hero wins anyway, so it is for a result that one more threat would turn."""
        conflict = phase.conflict
        if conflict.margin not in (0, 1) or not interference.meddlers(self.evening, conflict, phase.to_move):
            return False
        return conflict.margin + self.reach(conflict, HERO) <= 1 or self.picker.chance(INTERFERES_IN_HOPE)

    def exploit(self, phase: Exchange, using: int, target: int) -> Move:
        words = advantages.exploit_words(self.view, self.teller, using, target)
        return advantages.Exploit(phase.conflict.id, phase.beat, using, target, words=words)

    def luck(self, phase: Exchange) -> Move:
        words = advantages.luck_words(self.evening, self.teller)
        return advantages.UseLuck(phase.conflict.id, phase.beat, words, self.luck_to_spend(phase))

    def luck_to_spend(self, phase: Exchange) -> int | UnsetType:
        return UNSET

    def interfere(self, phase: Exchange) -> Move:
        element = self.picker.any(interference.meddlers(self.evening, phase.conflict, phase.to_move))
        words = interference.any_words(self.evening, self.teller, element)
        return interference.Interfere(phase.conflict.id, phase.beat, element, words)

    def reckon(self, phase: Reckoning) -> Move:
        conflict = phase.conflict
        if (loser := result.owes_condition(phase)) is not None:
            winner, risked = self.evening.fighter(conflict, 1 - loser), conflict.sides[1 - loser].risk
            survives = isinstance(winner, Hero) and not harm.destroys(winner, harm.after_collateral(risked))
            hurts = survives and conflict.sides[loser].hurts and self.picker.chance(self.hurts_a_winner)
            return result.SetCondition(conflict.id, result.any_condition(self.evening, self.teller, hurts), hurts)
        due = result.harm_due(phase, self.seat)
        if due and (harm.saved_by_collateral(self.hero, due) or self.picker.chance(TAKES_COLLATERAL)):
            return result.AcceptResult(conflict.id, collateral=True, ruined=harm.any_precious_thing(self.teller))
        return result.AcceptResult(conflict.id)
