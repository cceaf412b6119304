"""A quick slice of the sweep that `bench/balance.py` makes in full."""

import pytest

from gonzo_table.game import Refusal
from gonzo_table.table.rehearsal import Rehearsal, Setup
from tests.contract.evenings import EVERY_GAME
from tests.toy import TOY
from tests.toy.game import Call, Toy

STYLES = [(game.id, style) for game in EVERY_GAME.values() for style in game.bot_styles]


@pytest.mark.parametrize(("game", "style"), STYLES)
def test_bots_alone_end_an_evening_of_any_size_and_a_seed_repeats_it(game, style):
    for players in range(1, 7):
        rehearsal = Rehearsal(EVERY_GAME[game], Setup(players, style, {}))
        tallies = [rehearsal.play(str(seed)) for seed in range(5)]
        assert all(tally.counts["moves"] > players for tally in tallies)
        assert rehearsal.play("0") == tallies[0]


@pytest.mark.parametrize(
    ("broken", "code"),
    [({"waiting": lambda *_: ()}, "deadlock"), ({"suggest": lambda *_: Call("too soon")}, "bot_refused")],
)
def test_a_broken_game_is_reported_with_its_seed(broken, code):
    game = type("Broken", (Toy,), broken)()
    with pytest.raises(Refusal, match="0/17") as raised:
        Rehearsal(game, Setup(1, TOY.bot_styles[0], {})).play("0/17")
    assert raised.value.code == code
