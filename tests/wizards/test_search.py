"""The search only counts traits and tokens. Brute force tries every move in the real engine, and must agree."""

from contextlib import suppress
from itertools import product

import pytest

from gonzo_table.games.wizards.odds import search
from gonzo_table.games.wizards.phases import HERO, OPPOSITION, Exchange
from gonzo_table.games.wizards.records import ELEMENTS
from gonzo_table.games.wizards.rules.advantages import Exploit, UseLuck, in_play
from gonzo_table.games.wizards.rules.exchange import Pass
from gonzo_table.games.wizards.rules.interference import Interfere
from gonzo_table.kit import Picker, Refusal
from tests.wizards.play import GOBLIN_TRAITS, clear_defences, evening, showdown


class BruteForce:
    def __init__(self, table):
        self.game, self.party, self.rng = table.game, table.table.party, table.rng
        self.opening = table.state
        # A state for each position that can be reached, and how far its margin has yet to move.
        self.solved = {}

    def margin(self, state):
        phase = state.evening.phase
        if not isinstance(phase, Exchange):
            return phase.conflict.margin
        if (position := self.position(state.evening)) not in self.solved:
            best = (max if phase.to_move == HERO else min)(map(self.margin, self.successors(state)))
            self.solved[position] = state, best - phase.conflict.margin
        return phase.conflict.margin + self.solved[position][1]

    def positions(self):
        self.margin(self.opening)
        return [state for state, _ in self.solved.values()]

    def position(self, evening):
        phase, conflict = evening.phase, evening.phase.conflict
        fighters = [(evening.fighter(conflict, side), in_play(evening, conflict, side)) for side in (HERO, OPPOSITION)]
        purses = [(fighter.free, *sorted(fighter.traits[each].tokens for each in left)) for fighter, left in fighters]
        return *purses, phase.to_move, phase.passes, bool(conflict.meddling)

    def successors(self, state):
        now = state.evening.phase.conflict.id, state.evening.phase.beat
        exploits = [Exploit(*now, *how) for how in product(range(5), range(5), (False, True))]
        for move in (Pass(*now), UseLuck(*now), *(Interfere(*now, kind) for kind in ELEMENTS), *exploits):
            with suppress(Refusal):
                yield self.after(state, move)

    def after(self, state, move):
        return self.game.resolve(state, self.party, self.game.decide(state, self.party, self.mover(state), move))[0]

    def mover(self, state):
        return self.game.rules.waiting(state, self.party)[0]

    def after_ruthless(self, state):
        view = self.game.rules.view(state, self.party, self.mover(state))
        return self.after(state, self.game.suggest(view, Picker(self.rng), "ruthless"))


def holding(hero, tokens, free):
    hero.has(free=free, **{f"trait.{index}": count for index, count in enumerate(tokens) if count != 1})


def a_strike():
    table, brenda, *_ = evening()
    holding(brenda, (2, 1, 0, 0, 0), free=2)
    brenda.strikes("fortress", risk=3)
    return table


def a_showdown():
    table, brenda, *_ = showdown(scheme=3)
    holding(brenda, (1, 1, 0, 0, 0), free=4)
    brenda.steps_up(risk=4)
    return table


def a_duel():
    table, brenda, mungo, _ = evening()
    holding(brenda, (1, 1, 1, 1, 0), free=0)
    holding(mungo, (1, 0, 0, 0, 0), free=1)
    brenda.challenges(mungo, risks=(2, 3))
    return table


@pytest.fixture(scope="module", params=[a_strike, a_showdown, a_duel])
def brute(request):
    return BruteForce(request.param())


def test_the_search_agrees_with_brute_force_wherever_a_conflict_can_go(brute):
    assert len(brute.positions()) > 100
    for state in brute.positions():
        phase = state.evening.phase
        hands, side = search.hands(state.evening, phase.conflict), phase.to_move
        gain = max(search.gains(hands[side], hands[1 - side], phase.passes > 0).values())
        assert phase.conflict.margin + (gain if side == HERO else -gain) == brute.margin(state), hands


def test_a_ruthless_move_on_either_side_never_gives_a_result_away(brute):
    for state in brute.positions():
        before, after = brute.margin(state), brute.margin(brute.after_ruthless(state))
        if state.evening.showdown:
            assert after == before
        else:
            assert (after > 0, after < 0) == (before > 0, before < 0)


@pytest.mark.parametrize(
    ("risk", "threat", "traits", "trait_tokens", "free"),
    [(2, 3, 3, 5, 3), (4, 1, 2, 0, 0), (1, 4, 3, 1, 1), (3, 3, 2, 2, 0), (4, 3, 3, 3, 0), (2, 2, 3, 0, 6)],
)
def test_the_odds_of_a_conflict_are_those_of_brute_force(risk, threat, traits, trait_tokens, free):
    table, brenda, *_ = evening()
    holding(brenda, [int(index < trait_tokens) for index in range(5)], free)
    brenda.does("chase")
    table.outsider(brenda).opposes(threat, GOBLIN_TRAITS[:traits])
    # The odds leave out interference.
    clear_defences(table)
    brenda.risks(risk)
    assert search.margin(risk, threat, traits, trait_tokens, free) == BruteForce(table).margin(table.state)
