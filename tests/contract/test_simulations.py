"""A quick slice of the sweep that `bench/balance.py` makes in full."""

from dataclasses import replace

import pytest

from gonzo_table.kit import Refusal
from gonzo_table.table.simulation import Setup, Simulation
from tests.contract.evenings import EVERY_EDITION, FIRST_EDITIONS
from tests.toy import TOY
from tests.toy.gonzo_toy.rules.rounds import Call

STYLES = [(id, style) for id, game in EVERY_EDITION.items() for style in (*game.bots.styles, *game.bots.lab_styles)]


@pytest.mark.parametrize(("id", "style"), STYLES)
def test_bots_alone_end_an_evening_of_any_size_and_a_seed_repeats_it(id, style):
    game = EVERY_EDITION[id]
    for players in range(1, 7):
        simulation = Simulation(game, Setup(players, style, game.settings_for_people))
        tallies = [simulation.play(str(seed)) for seed in range(2 if id in FIRST_EDITIONS else 5)]
        assert all(tally.counts["moves"] > players for tally in tallies)
        assert simulation.play("0") == tallies[0]


@pytest.mark.parametrize(
    ("broken", "code"),
    [
        (replace(TOY, rules=replace(TOY.rules, waiting=lambda *_: ())), "deadlock"),
        (replace(TOY, bots=replace(TOY.bots, suggest=lambda *_: Call("too soon"))), "bot_refused"),
    ],
)
def test_a_broken_game_is_reported_with_its_seed(broken, code):
    with pytest.raises(Refusal, match="0/17") as raised:
        Simulation(broken, Setup(1, TOY.bots.styles[0], {})).play("0/17")
    assert raised.value.code == code
