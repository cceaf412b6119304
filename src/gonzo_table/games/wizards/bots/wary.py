"""A casual player of the second edition, who leaves room for a twist and risks no more than their tokens call for."""

from msgspec import UNSET, UnsetType

from gonzo_table.kit import HOUSE

from .. import phases
from ..odds import estimate
from ..phases import CHASES, HERO, OPPOSITION, Conflict, Exchange
from ..records import PRIZE_KINDS
from ..rules import advantages, exchange, interference, lineup, result
from ..rules.base import Move
from ..rules.editions import numbers
from ..rules.risk import HIGHEST_RISK, RISKS
from ..rules.second import acts, dealing, final_form, gifts, last_stand, prizes, twists, victories
from .casual import Casual

# These set the win rates that `gonzo simulate` reports.
COMFORTABLE_LEAD = 3
FRESH, WORN_OUT = 8, 2


class Wary(Casual):
    lead_wanted = COMFORTABLE_LEAD
    hurts_a_winner = 1

    def move(self) -> Move:
        evening, teller = self.evening, self.teller
        if self.seat in self.view.party.players and (chore := self.chore()):
            return chore
        match phase := evening.phase:
            case phases.Framing() if evening.second_edition:
                return dealing.any_deal(evening, teller)
            case Exchange() if phase.stopped:
                return twists.any_twist(evening, teller)
            case Exchange() if not phase.proposed and not exchange.open_to(evening, self.seat):
                return gifts.Help(phase.conflict.id, self.hero.free, gifts.any_words(evening, teller, self.hero))
            case phases.Interval():
                return acts.AddShot(acts.any_shot(evening, teller, self.hero))
            case phases.Lineup() if evening.second_edition:
                return lineup.StepUp(self.last_risk())
            case phases.FinalForm() if self.seat == HOUSE:
                return final_form.any_twist(evening, teller)
            case phases.FinalForm():
                return last_stand.MakeLastStand(last_stand.any_words(evening, teller, self.hero))
        return super().move()

    def chore(self) -> Move | None:
        if victories.waited_for(self.evening, self.view.party, self.seat):
            return victories.TellVictory(victories.any_ending(self.hero, self.teller))
        if prizes.owed(self.evening, self.seat) and not self.hero.transforming:
            prize = prizes.any_prize(self.hero, self.teller, self.picker.any(PRIZE_KINDS))
            ending = victories.any_ending(self.hero, self.teller) if self.evening.settings.length == "full" else ""
            return prizes.NamePrize(prize.name, prize.kind, ending)
        return super().chore()

    def turn(self) -> Move:
        if self.evening.act == CHASES:
            return self.chase()
        worn_out = self.tokens() <= WORN_OUT
        if worn_out and self.time_to_spare():
            return self.montage()
        # The fresh take on the hardest, and the tired the easiest.
        by_threat = sorted(self.evening.defences, key=lambda kind: numbers(self.evening).forces[kind].threat)
        return self.strike(by_threat[-1 if self.tokens() >= FRESH and not self.hero.harm else 0])

    def tokens(self) -> int:
        return self.hero.free + sum(trait.tokens for trait in self.hero.traits)

    def risk(self, conflict: Conflict) -> int:
        if not conflict.scene.place:
            return super().risk(conflict)
        return min(max(self.lead_wanted - estimate.gain(self.evening, conflict), RISKS[0]), self.safe_risk())

    def last_risk(self) -> int:
        """The Showdown has no twist, so a hero who can see a total win has nothing to be careful of."""
        best = HIGHEST_RISK + estimate.gain_in_the_showdown(self.evening, self.hero)
        return HIGHEST_RISK if best >= result.TOTAL_WIN else self.safe_risk()

    def to_fear(self, conflict: Conflict) -> int:
        """Being exploited pays for the answer to it, so only the opposition's luck is a real threat."""
        return self.evening.fighter(conflict, OPPOSITION).free

    def exchange(self, phase: Exchange) -> Move:
        conflict, side = phase.conflict, phase.to_move
        if prizes.in_hand(self.evening, conflict, side) and not self.may_exploit(conflict, side):
            return prizes.SpringPrize(conflict.id, phase.beat, prizes.any_payoff(self.evening, self.teller, self.hero))
        return self.interfere(phase) if self.last_chance_to_interfere(phase) else super().exchange(phase)

    def may_exploit(self, conflict: Conflict, side: int) -> bool:
        return advantages.may_exploit(self.evening, conflict, side)

    def presses_on(self, conflict: Conflict, side: int) -> bool:
        if not conflict.scene.place:
            return super().presses_on(conflict, side) and not self.saves_the_rest(conflict, side)
        if side == OPPOSITION:
            return conflict.lead(side) < result.TOTAL_WIN or not self.evening.phase_as(Exchange).passes
        short = self.lead_wanted + self.to_fear(conflict) - conflict.margin
        return short > 0 and conflict.margin + self.reach(conflict, side) > 0

    def saves_the_rest(self, conflict: Conflict, side: int) -> bool:
        return side == HERO and not self.may_exploit(conflict, side) and self.shortfall(conflict) <= 0

    def shortfall(self, conflict: Conflict) -> int:
        """The free tokens that a hero would spend now."""
        showdown, party = self.evening.showdown, self.view.party
        # A companion who is sure of their want keeps what is left for a person's conflict.
        sharing = showdown and self.seat not in party.people and set(showdown.contenders) & set(party.people)
        if showdown and not sharing:
            return self.hero.free
        lead = self.lead_wanted if conflict.scene.place else result.TOTAL_WIN
        return lead + self.to_fear(conflict) - conflict.margin

    def luck_to_spend(self, phase: Exchange) -> int | UnsetType:
        amounts = advantages.luck_amounts(self.evening, phase)
        if phase.conflict.sides[phase.to_move].seat is None or not phase.conflict.enemy:
            return UNSET
        return min(max(self.shortfall(phase.conflict), amounts[0]), amounts[-1])

    def would_interfere(self, phase: Exchange) -> bool:
        return not self.evening.second_edition and super().would_interfere(phase)

    def last_chance_to_interfere(self, phase: Exchange) -> bool:
        """W51: it must come before the side's last token goes, and it is for a hero who looks like falling short."""
        conflict, side = phase.conflict, phase.to_move
        if not conflict.scene.place or self.may_exploit(conflict, side):
            return False
        best = conflict.margin + self.reach(conflict, HERO) - self.to_fear(conflict)
        return 1 <= best <= result.TOTAL_WIN and bool(interference.meddlers(self.evening, conflict, side))
