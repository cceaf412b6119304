"""A second set of books, kept by the rulebook from what the players chose.

It ignores every event in which the engine hands out or takes away a token, so it can disagree with them.
"""

from collections import Counter

from gonzo_table.games.wizards.phases import InConflict
from gonzo_table.games.wizards.records import Exploitation, Interference
from gonzo_table.games.wizards.rules import (
    agreement,
    antagonist,
    conflicts,
    exchange,
    harm,
    heroes,
    opposition,
    risk,
    scenes,
    showdown,
)

FREE = "free"
ENEMY = None


class Ledger:
    def __init__(self):
        # By (owner, pocket): a hero's seat or ENEMY, and a trait's index or FREE.
        self.tokens = {}
        self.elements = Counter()
        self.heroes = self.scenes = self.scheme = 0
        self.purses = []

    def fill(self, owner, traits, free):
        kept = {key: count for key, count in self.tokens.items() if key[0] != owner}
        self.tokens = {**kept, **{(owner, index): 1 for index in range(traits)}, (owner, FREE): free}

    def note(self, event, before):
        conflict = getattr(before.phase, "conflict", None)
        match event:
            case heroes.HeroWritten():
                self.fill(event.seat, traits=5, free=3)
            case antagonist.TokensPlaced():
                self.elements.update(event.elements)
                self.heroes += 1
            case scenes.MontageTaken():
                for index in range(5):
                    self.tokens[event.seat, index] = self.tokens[event.seat, index] or 1
                self.scenes += 1
                self.scheme += 1
            case showdown.ShowdownBegan():
                self.purses = [["easy", "normal", "turbo", "vampire"].index(before.settings.difficulty)]
                self.purses *= len(event.contenders)
                for nth in range(self.scheme):
                    self.purses[nth % len(self.purses)] += 1
            case opposition.ConflictBegan():
                self.fill(ENEMY, len(before.phase.scene.card.traits), self.purses[0] if before.showdown else 1)
            case risk.RisksTaken():
                self.threats = [*event.risks] if conflict.enemy is None else [*event.risks, conflict.scene.card.threat]
                self.staked, self.pages = [conflict.scene.target] if conflict.scene.target else [], {}
            case exchange.AdvantageGained(advantage=advantage):
                self.pages[advantage.beat] = dict(self.tokens), [*self.threats], [*self.staked]
                self.gain(advantage, [side.seat for side in conflict.sides])
            case agreement.AdvantageSentBack() if event.beat in self.pages:
                self.tokens, self.threats, self.staked = self.restored(event.beat, conflict)
            case harm.HarmTaken() if before.heroes[event.seat].harm + event.boxes >= 4 and not before.showdown:
                self.scheme += 1
            case harm.Transformed():
                self.reshare(event)
            case conflicts.ConflictEnded():
                self.settle(conflict)

    def gain(self, advantage, owners):
        owner, rival, how = owners[advantage.side], owners[1 - advantage.side], advantage.how
        self.threats[advantage.side] += 1
        if isinstance(how, Interference):
            self.staked.append(how.element)
            return
        exploit = isinstance(how, Exploitation)
        self.tokens[owner, how.using if exploit and not how.paid_free else FREE] -= 1
        if exploit and rival is not ENEMY:
            self.tokens[rival, FREE] += 1

    def restored(self, beat, conflict):
        """Only the two sides go back: a hero outside the conflict may have been rewritten since."""
        tokens, threats, staked = self.pages[beat]
        owners = [side.seat for side in conflict.sides]
        return {**self.tokens, **{key: count for key, count in tokens.items() if key[0] in owners}}, threats, staked

    def reshare(self, event):
        shares = {(event.seat, index): trait.tokens for index, trait in enumerate(event.traits)}
        assert sum(shares.values()) == sum(self.tokens[key] for key in shares)
        self.tokens.update(shares)

    def settle(self, conflict):
        kind, won = conflict.scene.kind, self.threats[0] > self.threats[1]
        if kind == "showdown":
            self.purses.pop(0)
        elif kind != "duel":
            self.scenes += 1
            self.tokens[conflict.seats[0], FREE] += won and kind == "chase"
            if won and self.staked:
                self.elements.subtract(self.staked)
            else:
                self.scheme += 1

    def audit(self, evening):
        fighters = dict(evening.heroes)
        if isinstance(evening.phase, InConflict) and evening.phase.conflict.enemy:
            fighters[ENEMY] = evening.phase.conflict.enemy
        for owner, fighter in fighters.items():
            held = [*(trait.tokens for trait in fighter.traits), fighter.free]
            booked = [self.tokens[owner, pocket] for pocket in (*range(len(fighter.traits)), FREE)]
            assert held == booked, f"{fighter.name} holds {held}, and the books say {booked}"
        assert Counter(evening.tokens) == self.elements, f"{evening.tokens}, and the books say {self.elements}"
        assert min([0, *self.tokens.values(), *self.elements.values()]) == 0, "a count is negative"
        assert (evening.scheme, evening.scenes) == (self.scheme, self.scenes), "the Scheme or the scenes are out"
