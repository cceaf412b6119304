"""A player who has worked every conflict out to its end, and hoards tokens for the Showdown."""

from ..odds import search
from ..odds.search import Hand, Play
from ..phases import OPPOSITION, Conflict, Exchange
from ..records import ELEMENTS
from ..rules import opposition, scenes, scheme
from ..rules.advantages import in_play
from ..rules.base import Move
from ..rules.exchange import Pass
from ..rules.result import TOTAL_WIN
from ..rules.risk import RUN
from .casual import Casual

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
        element = Hand(scenes.STRIKE_TRAITS, 0, opposition.FREE_TOKENS, may_interfere=may_interfere)
        return search.foreseen(self.safe_risk() - scenes.STRIKE_THREAT, hand, element) > 0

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
                return self.exploit(phase, using, self.any_trait(phase.conflict, 1 - side, play.target_backed))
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

        def worth(play: Play) -> int:
            final = lead + gains[play]
            if conflict.scene.kind == "showdown":
                return final
            # A hero keeps what is not spent, so any win is as good as another, and so is any loss.
            return max(-1, min(final, 1)) if is_hero else min(final, TOTAL_WIN)

        def thrift(play: Play) -> tuple[bool, int, bool]:
            # Until it is ahead, the opposition has nothing to save for, and makes the hero pay.
            idle = play.kind == "pass" and not is_hero and lead <= 0 and bool(mine.free or mine.backed)
            return not idle, -THRIFTIEST_FIRST.index(play.kind), play.using_backed

        return max(gains, key=lambda play: (worth(play), thrift(play)))

    def any_trait(self, conflict: Conflict, side: int, backed: bool) -> int:
        traits, left = self.evening.fighter(conflict, side).traits, in_play(self.evening, conflict, side)
        return self.picker.any([index for index in left if bool(traits[index].tokens) == backed])
