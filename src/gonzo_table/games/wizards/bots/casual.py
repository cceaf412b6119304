"""A casual player: sensible, never calculating, and careful not to be Destroyed by accident."""

from gonzo_table.games.wizards import moves as m
from gonzo_table.games.wizards import state as s
from gonzo_table.games.wizards.ideas import Ideas
from gonzo_table.games.wizards.rules import conflict as fight
from gonzo_table.games.wizards.rules import result, turns
from gonzo_table.games.wizards.shared_moves import Start
from gonzo_table.games.wizards.sheet import ELEMENTS
from gonzo_table.games.wizards.view import View
from gonzo_table.kit import Picker

# How often it does each thing, when it has the choice. These set the win rates that `gonzo simulate` reports.
CHASES = 0.3
RESTS = 0.7
PRESSES_A_LEAD = 0.3
INTERFERES_IN_HOPE = 0.2
RISKS = (2, 3, 3, 4)


class Casual:
    chase_threats: tuple[int, ...] = (1, 2, 2, 3, 3, 4)

    def __init__(self, view: View, picker: Picker) -> None:
        assert view.seat is not None
        self.seat = view.seat
        self.party = view.party
        self.evening = view.evening
        self.picker = picker
        self.ideas = Ideas(view, picker)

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
                card = self.ideas.card(phase.scene, self.picker.any(self.chase_threats))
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
            return m.PlaceTokens(tuple(self.picker.rng.sample(ELEMENTS, 2)))
        return None

    def turn(self) -> m.Move:
        spent = sum(not trait.tokens for trait in self.hero.traits)
        if self.time_to_spare():
            if spent >= 3 and self.picker.chance(RESTS):
                return self.montage()
            if spent < 3 and self.picker.chance(CHASES):
                return self.chase()
        return self.strike()

    def time_to_spare(self) -> bool:
        return self.evening.scheme + 2 < self.evening.scheme_limit

    def montage(self) -> m.Montage:
        return m.Montage(self.ideas.montage(self.hero))

    def chase(self) -> m.Chase:
        return m.Chase(self.ideas.aim(self.hero, None))

    def strike(self) -> m.Strike:
        target = self.picker.any(self.evening.defences)
        return m.Strike(target, self.ideas.aim(self.hero, target))

    def safe_risk(self) -> int:
        # Collateral takes one harm off, so this much can Transform a hero but not Destroy them.
        return min(fight.HIGHEST_RISK, s.DESTROYED - self.hero.harm)

    def risk(self, conflict: s.Conflict) -> int:
        if conflict.scene.kind == "showdown":
            return self.safe_risk()
        # Whatever takes its fancy, unless it is plainly short of tokens.
        needed = conflict.sides[s.OPPOSITION].threat + 1 - self.hero.free
        return min(max(self.picker.any(RISKS), needed), self.safe_risk())

    def exchange(self, phase: s.Exchange) -> m.Move:
        evening, conflict, side = self.evening, phase.conflict, phase.to_move
        fighter = evening.fighter(conflict, side)
        if not fight.may_pass(phase) or self.presses_on(conflict, side):
            usable, targets = fight.usable(evening, conflict, side), fight.in_play(evening, conflict, 1 - side)
            if usable and targets:
                backed = [index for index in usable if fighter.traits[index].tokens]
                return self.exploit(phase, self.picker.any(backed or usable), self.picker.any(targets))
            if fighter.free:
                return self.luck(phase)
        if self.would_interfere(phase):
            return self.interfere(phase)
        return m.Pass(conflict.id, phase.beat)

    def reach(self, conflict: s.Conflict, side: int) -> int:
        """How much more threat a side seems good for, at a glance."""
        fighter = self.evening.fighter(conflict, side)
        backed = sum(bool(fighter.traits[index].tokens) for index in fight.in_play(self.evening, conflict, side))
        return fighter.free + min(backed, len(fight.in_play(self.evening, conflict, 1 - side)))

    def presses_on(self, conflict: s.Conflict, side: int) -> bool:
        lead = conflict.lead(side)
        if conflict.scene.kind == "showdown":
            return True
        if lead > 0:
            return lead == 1 and self.picker.chance(PRESSES_A_LEAD)
        # A hero does not throw good tokens after bad. The opposition has nothing to save them for.
        return conflict.sides[side].seat is None or lead + self.reach(conflict, side) >= 0

    def would_interfere(self, phase: s.Exchange) -> bool:
        """The token is lost if the hero wins anyway, so it is for a result that one more threat would turn."""
        conflict = phase.conflict
        if conflict.margin not in (0, 1) or not fight.meddlers(self.evening, conflict, phase.to_move):
            return False
        return conflict.margin + self.reach(conflict, s.HERO) <= 1 or self.picker.chance(INTERFERES_IN_HOPE)

    def luck(self, phase: s.Exchange) -> m.UseLuck:
        return m.UseLuck(phase.conflict.id, phase.beat, self.ideas.luck(phase))

    def interfere(self, phase: s.Exchange) -> m.Interfere:
        element = self.picker.any(fight.meddlers(self.evening, phase.conflict, phase.to_move))
        return m.Interfere(phase.conflict.id, phase.beat, element, self.ideas.interference(phase.conflict, element))

    def exploit(self, phase: s.Exchange, using: int, target: int) -> m.Exploit:
        return m.Exploit(phase.conflict.id, phase.beat, using, target, words=self.ideas.exploit(phase, using, target))

    def reckon(self, phase: s.Reckoning) -> m.Move:
        conflict = phase.conflict
        if (loser := turns.owes_condition(phase)) is not None:
            winner = self.evening.fighter(conflict, 1 - loser)
            survives = isinstance(winner, s.Hero) and winner.harm + conflict.sides[1 - loser].risk <= s.DESTROYED
            hurts = survives and conflict.sides[loser].hurts and self.picker.chance(0.5)
            return m.SetCondition(conflict.id, self.ideas.condition(conflict, hurts), hurts)
        harm = result.harm_due(conflict, conflict.side_of(self.seat), phase.condition)
        if harm and (self.hero.harm + harm >= s.TRANSFORMED or self.picker.chance(0.5)):
            return m.AcceptResult(conflict.id, collateral=True, ruined=self.ideas.collateral())
        return m.AcceptResult(conflict.id)
