"""A casual player: sensible, never calculating, and careful not to be Destroyed by accident."""

from gonzo_table.game import Muse, Start
from gonzo_table.games.wizards import moves as m
from gonzo_table.games.wizards import state as s
from gonzo_table.games.wizards.ideas import Ideas
from gonzo_table.games.wizards.rules import conflict as fight
from gonzo_table.games.wizards.rules import result, turns
from gonzo_table.games.wizards.sheet import ELEMENTS
from gonzo_table.games.wizards.view import View


def suggest(view: View, muse: Muse, style: str) -> m.Move:
    return Casual(view, muse).move()


class Casual:
    def __init__(self, view: View, muse: Muse) -> None:
        assert view.seat is not None
        self.seat = view.seat
        self.party = view.party
        self.evening = view.evening
        self.muse = muse
        self.ideas = Ideas(view, muse)

    @property
    def hero(self) -> s.Hero:
        return self.evening.heroes[self.seat]

    def move(self) -> m.Move:
        if self.seat in self.party.players and (chore := self.chore()):
            return chore
        match phase := self.evening.phase:
            case s.Exchange(proposed=None):
                return self.exchange(phase)
            case s.Exchange():
                return m.Agree(phase.conflict.id, phase.beat)
            case s.Turn():
                return self.turn()
            case s.Framing():
                card = self.ideas.card(phase.scene, self.muse.any((1, 2, 2, 3, 3, 4)))
                return m.Oppose(card.name, card.threat, card.traits, card.aim, card.hurts)
            case s.Challenged(challenger=s.Side(seat=int(challenger))):
                return m.AnswerChallenge(self.ideas.duel_aim(challenger))
            case s.Risking():
                return m.RiskHarm(phase.conflict.id, self.risk(phase.conflict))
            case s.Reckoning():
                return self.reckon(phase)
            case s.Meanwhile():
                return m.TellMeanwhile(self.ideas.meanwhile())
            case s.Lineup():
                return m.StepUp()
            case s.Verdict():
                return m.ColourVerdict(self.ideas.verdict(phase))
            case s.Ending():
                return m.TellEpilogue(self.ideas.epilogue(self.hero))
            case s.Plotting():
                villain = self.ideas.antagonist()
                return m.NameAntagonist(villain.name, villain.want, villain.power, villain.fortress, villain.minions)
            case _:
                return Start()

    def chore(self) -> m.Move | None:
        hero = self.evening.heroes.get(self.seat)
        if hero and hero.transforming:
            return m.Transform(self.ideas.changed_traits(hero, 2), self.ideas.tell("transformed", hero=hero.name))
        if turns.needs_hero(self.evening, self.seat):
            sheet = self.ideas.hero()
            return m.WriteHero(sheet.name, sheet.want, sheet.traits, self.ideas.tell("last_words") if hero else "")
        if self.seat not in self.evening.placed and self.seat in turns.placers(self.evening, self.party):
            return m.PlaceTokens(tuple(self.muse.rng.sample(ELEMENTS, 2)))
        return None

    def turn(self) -> m.Move:
        evening, hero = self.evening, self.hero
        time_to_spare = evening.scheme + 2 < evening.scheme_limit
        if time_to_spare and sum(not trait.tokens for trait in hero.traits) >= 3:
            return m.Montage(self.ideas.montage(hero))
        if time_to_spare and self.muse.chance(0.2):
            return m.Chase(self.ideas.aim(hero, None))
        target = self.muse.any(evening.defences)
        return m.Strike(target, self.ideas.aim(hero, target))

    def risk(self, conflict: s.Conflict) -> int:
        # Collateral takes one harm off, so this much can Transform a hero but not Destroy them.
        safe = min(fight.HIGHEST_RISK, s.DESTROYED - self.hero.harm)
        if conflict.scene.kind == "showdown":
            return fight.HIGHEST_RISK
        return self.muse.any((safe, safe, safe - 1))

    def exchange(self, phase: s.Exchange) -> m.Move:
        evening, conflict, side = self.evening, phase.conflict, phase.to_move
        fighter = evening.fighter(conflict, side)
        lead = conflict.margin if side == s.HERO else -conflict.margin
        backed = [index for index in fight.in_play(evening, conflict, side) if fighter.traits[index].tokens]
        targets = fight.in_play(evening, conflict, 1 - side)
        meddlers = fight.meddlers(evening, phase)
        reach = fighter.free + min(len(backed), len(targets)) + bool(meddlers)
        if fight.may_pass(phase) and not self.presses_on(conflict, fighter, lead, reach):
            return m.Pass(conflict.id, phase.beat)
        if backed and targets:
            return self.exploit(phase, self.muse.any(backed), self.muse.any(targets))
        if fighter.free:
            return m.UseLuck(conflict.id, phase.beat, self.ideas.luck(phase))
        element = self.muse.any(meddlers)
        return m.Interfere(conflict.id, phase.beat, element, self.ideas.interference(conflict, element))

    def presses_on(self, conflict: s.Conflict, fighter: s.Fighter, lead: int, reach: int) -> bool:
        if not reach:
            return False
        if conflict.scene.kind == "showdown":
            return True
        if lead + reach < (0 if isinstance(fighter, s.Hero) else -1):
            return False
        return lead <= 0 or (lead == 1 and self.muse.chance(0.5))

    def exploit(self, phase: s.Exchange, using: int, target: int) -> m.Exploit:
        return m.Exploit(phase.conflict.id, phase.beat, using, target, words=self.ideas.exploit(phase, using, target))

    def reckon(self, phase: s.Reckoning) -> m.Move:
        conflict = phase.conflict
        if (loser := turns.owes_condition(phase)) is not None:
            winner = self.evening.fighter(conflict, 1 - loser)
            survives = isinstance(winner, s.Hero) and winner.harm + conflict.sides[1 - loser].risk <= s.DESTROYED
            hurts = survives and conflict.sides[loser].hurts and self.muse.chance(0.5)
            return m.SetCondition(conflict.id, self.ideas.condition(conflict, hurts), hurts)
        harm = result.harm_due(conflict, conflict.side_of(self.seat), phase.condition)
        if harm and (self.hero.harm + harm >= s.TRANSFORMED or self.muse.chance(0.5)):
            return m.AcceptResult(conflict.id, collateral=True, ruined=self.ideas.collateral())
        return m.AcceptResult(conflict.id)
