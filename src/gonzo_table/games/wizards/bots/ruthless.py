"""A player who has worked every conflict out to its end, and hoards tokens for the Showdown."""

from collections.abc import Sequence

from ..odds import chances, search
from ..odds.search import Hand, Play
from ..phases import CHASES, HERO, OPPOSITION, Conflict, Exchange
from ..records import ELEMENTS, ElementKind
from ..rules import opposition, scenes, scheme
from ..rules.advantages import exposed
from ..rules.base import Move
from ..rules.editions import numbers
from ..rules.exchange import Pass
from ..rules.result import TOTAL_WIN
from ..rules.risk import RISKS, RUN
from ..rules.second import twists
from .casual import TIRED, Casual
from .wary import Wary

# What each end of a scene is worth to a hero, in tokens, as found by trying others in the lab.
IN_TOKENS: dict[chances.End, int] = {"total_win": 5, "narrow_win": 4, "draw": 0, "loss": 0}
THRIFTIEST_FIRST = ("pass", "exploit", "luck", "interfere")


class Ruthless(Casual):
    chase_threats = (3, 4)

    def turn(self) -> Move:
        if not self.time_to_spare():
            return self.strike()
        traits, backed = len(self.hero.traits), sum(bool(trait.tokens) for trait in self.hero.traits)
        now, rested = (search.hero_hand(count, self.hero.free) for count in (backed, traits))
        antagonist = Hand(len(ELEMENTS), 0, 0)
        # A Montage grows the Scheme, and so costs as much in the Showdown.
        if search.gain(rested, antagonist) - search.gain(now, antagonist) > scheme.GROWTH:
            return self.montage()
        if self.wins_a_strike(now):
            return self.strike()
        return self.montage() if self.wins_a_strike(rested) else self.chase()

    def wins_a_strike(self, hand: Hand) -> bool:
        may_interfere = sum(self.evening.tokens.values()) > 1
        force = numbers(self.evening).forces[self.evening.defences[0]]
        element = Hand(force.traits, 0, opposition.FREE_TOKENS, may_interfere=may_interfere)
        return search.foreseen(self.safe_risk() - force.threat, hand, element) > 0

    def risk(self, conflict: Conflict) -> int:
        safe = self.safe_risk()
        if conflict.enemy is None:
            return safe
        hero, enemy = search.hands(self.evening, conflict)
        threat = conflict.sides[OPPOSITION].threat
        hopeless = search.foreseen(safe - threat, hero, enemy) < 0
        return RUN if hopeless and conflict.sides[OPPOSITION].hurts and not self.evening.showdown else safe

    def exchange(self, phase: Exchange) -> Move:
        play, side = self.best_play(phase), phase.to_move
        match play.kind:
            case "exploit":
                using = self.any_trait(phase.conflict, side, play.using_backed)
                target = self.any_trait(phase.conflict, 1 - side, play.target_backed, play.target_feature)
                return self.exploit(phase, using, target)
            case "luck":
                return self.luck(phase)
            case "interfere":
                return self.interfere(phase)
            case "pass":
                return Pass(phase.conflict.id, phase.beat)

    def best_play(self, phase: Exchange) -> Play:
        conflict, side = phase.conflict, phase.to_move
        hands = search.hands(self.evening, conflict)
        mine, theirs, lead = hands[side], hands[1 - side], conflict.lead(side)
        is_hero = conflict.sides[side].seat is not None
        gains = search.gains(mine, theirs, phase.passes > 0)
        if mine.may_interfere and lead + max(gains.values()) < 0:
            # The hero is going to win, and would take the staked token too.
            gains = search.gains(mine._replace(may_interfere=False), theirs, phase.passes > 0)

        def thrift(play: Play) -> tuple[bool, int, bool]:
            # Until it is ahead, the opposition has nothing to save for, and makes the hero pay.
            idle = play.kind == "pass" and not is_hero and lead <= 0 and bool(mine.free or mine.backed)
            return not idle, -THRIFTIEST_FIRST.index(play.kind), play.using_backed

        return max(gains, key=lambda play: (self.worth(conflict, side, lead + gains[play]), thrift(play)))

    def worth(self, conflict: Conflict, side: int, final: int) -> float:
        """Of ending this far ahead."""
        if conflict.scene.kind == "showdown":
            return final
        # A hero keeps what is not spent, so any win is as good as another, and so is any loss.
        return max(-1, min(final, 1)) if conflict.sides[side].seat is not None else min(final, TOTAL_WIN)

    def any_trait(self, conflict: Conflict, side: int, backed: bool, feature: bool = False) -> int:
        traits, left = self.evening.fighter(conflict, side).traits, exposed(self.evening, conflict, side)
        if feature:
            return len(traits)
        return self.picker.any(
            [index for index in left if index < len(traits) and bool(traits[index].tokens) == backed]
        )


class Gambler(Ruthless, Wary):
    """The same in the second edition, where it counts the cards that are left in the deck."""

    def turn(self) -> Move:
        if self.evening.act == CHASES:
            return self.chase()
        forces, hero = numbers(self.evening).forces, self.hero
        hand = search.hero_hand(sum(bool(trait.tokens) for trait in hero.traits), hero.free)

        def margin(kind: ElementKind) -> int:
            element = Hand(forces[kind].traits, 0, opposition.FREE_TOKENS, features=1)
            return search.foreseen(self.safe_risk() - forces[kind].threat, hand, element)

        # The hardest that it is sure of, which leaves the easy ones to those who are spent.
        sure = [kind for kind in self.evening.defences if margin(kind) >= self.lead_for(twists.deck(self.evening))]
        if not sure and self.time_to_spare() and len(scenes.empty_traits(hero)) >= TIRED:
            return self.montage()
        return self.strike(min(sure, key=margin) if sure else max(self.evening.defences, key=margin))

    def risk(self, conflict: Conflict) -> int:
        if not conflict.scene.place:
            return super().risk(conflict)
        hero, enemy = search.hands(self.evening, conflict)
        # Interfering against a hero who will win anyway only costs the Antagonist a token.
        enemy = enemy._replace(may_interfere=False)
        threat, wanted = conflict.sides[OPPOSITION].threat, self.lead_for(twists.deck(self.evening))
        enough = (risk for risk in RISKS if search.foreseen(risk - threat, hero, enemy) >= wanted)
        return min(next(enough, RISKS[-1]), self.safe_risk())

    def lead_for(self, deck: Sequence[int]) -> int:
        """The lead past which one more token buys less than it is worth."""
        return max(range(1, max(deck) + TOTAL_WIN + 1), key=lambda lead: _expected(lead, deck) - lead)

    def exchange(self, phase: Exchange) -> Move:
        # A hero who is not yet far enough ahead gains nothing by waiting, and the prize is no part of the search.
        if phase.to_move == HERO and phase.conflict.enemy and not self.may_exploit(phase.conflict, HERO):
            return Wary.exchange(self, phase)
        return super().exchange(phase)

    def worth(self, conflict: Conflict, side: int, final: int) -> float:
        if not conflict.scene.place:
            return super().worth(conflict, side, final)
        deck = twists.deck(self.evening)
        return _expected(min(final, self.lead_for(deck)), deck) if side == HERO else -_expected(-final, deck)

    def presses_on(self, conflict: Conflict, side: int) -> bool:
        return self.shortfall(conflict) > 0 if conflict.scene.place else super().presses_on(conflict, side)

    def shortfall(self, conflict: Conflict) -> int:
        if not conflict.scene.place:
            return self.hero.free
        return self.lead_for(twists.deck(self.evening)) + self.to_fear(conflict) - conflict.margin


def _expected(lead: int, deck: Sequence[int]) -> float:
    return sum(IN_TOKENS[end] * cards for end, cards in chances.of(lead, deck).items()) / len(deck)
