"""A player who has worked every conflict out to its end, and hoards tokens for the Showdown."""

from gonzo_table.games.wizards import moves as m
from gonzo_table.games.wizards import odds
from gonzo_table.games.wizards import state as s
from gonzo_table.games.wizards.bots.casual import Casual
from gonzo_table.games.wizards.odds import Hand, Play
from gonzo_table.games.wizards.rules import conflict as fight
from gonzo_table.games.wizards.rules import scenes
from gonzo_table.games.wizards.sheet import ELEMENTS

TOTAL_WIN = 2
THRIFTIEST_FIRST = ("pass", "exploit", "luck", "interfere")


class Ruthless(Casual):
    chase_threats = (3, 4)

    def turn(self) -> m.Move:
        if not self.time_to_spare():
            return self.strike()
        traits, backed = len(self.hero.traits), sum(bool(trait.tokens) for trait in self.hero.traits)
        now, rested = (Hand(count, traits - count, self.hero.free, hero=True) for count in (backed, traits))
        antagonist = Hand(len(ELEMENTS), 0, 0)
        # A Montage grows the Scheme, and so costs one in the Showdown.
        if odds.gain(rested, antagonist) - odds.gain(now, antagonist) > 1:
            return self.montage()
        if self.wins_a_strike(now):
            return self.strike()
        return self.montage() if self.wins_a_strike(rested) else self.chase()

    def wins_a_strike(self, hand: Hand) -> bool:
        may_interfere = sum(self.evening.tokens.values()) > 1
        element = Hand(scenes.STRIKE_TRAITS, 0, scenes.ENEMY_FREE_TOKENS, may_interfere=may_interfere)
        return odds.foreseen(self.safe_risk() - scenes.STRIKE_THREAT, hand, element) > 0

    def risk(self, conflict: s.Conflict) -> int:
        safe = self.safe_risk()
        if conflict.enemy is None:
            return safe
        hero, opposition = odds.hands(self.evening, conflict)
        threat = conflict.sides[s.OPPOSITION].threat
        hopeless = odds.foreseen(safe - threat, hero, opposition) < 0
        return fight.RUN if hopeless and conflict.sides[s.OPPOSITION].hurts and not self.evening.showdown else safe

    def exchange(self, phase: s.Exchange) -> m.Move:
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
                return m.Pass(phase.conflict.id, phase.beat)

    def best_play(self, phase: s.Exchange) -> Play:
        conflict, side = phase.conflict, phase.to_move
        hands = odds.hands(self.evening, conflict)
        mine, theirs, lead = hands[side], hands[1 - side], conflict.lead(side)
        gains = odds.gains(mine, theirs, phase.passes > 0)
        if mine.may_interfere and lead + max(gains.values()) < 0:
            # The hero is going to win, and would take the staked token too.
            gains = odds.gains(mine._replace(may_interfere=False), theirs, phase.passes > 0)

        def worth(play: Play) -> int:
            final = lead + gains[play]
            if conflict.scene.kind == "showdown":
                return final
            # A hero keeps what is not spent, so any win is as good as another, and so is any loss.
            return max(-1, min(final, 1)) if mine.hero else min(final, TOTAL_WIN)

        def thrift(play: Play) -> tuple[bool, int, bool]:
            # Until it is ahead, the opposition has nothing to save for, and makes the hero pay.
            idle = play.kind == "pass" and not mine.hero and lead <= 0 and bool(mine.free or mine.backed)
            return not idle, -THRIFTIEST_FIRST.index(play.kind), play.using_backed

        return max(gains, key=lambda play: (worth(play), thrift(play)))

    def any_trait(self, conflict: s.Conflict, side: int, backed: bool) -> int:
        traits, in_play = self.evening.fighter(conflict, side).traits, fight.in_play(self.evening, conflict, side)
        return self.picker.any([index for index in in_play if bool(traits[index].tokens) == backed])
