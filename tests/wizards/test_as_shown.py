"""Figures and sentences, as a player reads them."""

import pytest

from gonzo_table.games.wizards import GAME
from gonzo_table.games.wizards.presenters.sheets import SchemeTrack
from gonzo_table.games.wizards.show.retelling import wish, worded
from tests.wizards.second import both_stop, first_act, second_act, strikes, twist


def test_the_scheme_is_never_shown_past_its_last_box():
    table, ann, _ = second_act(2)
    limit = table.evening.scheme_limit
    table.adjust("scheme", limit - 1)
    ann.has(harm=2, free=0)
    strikes(ann, "fortress", 1)
    both_stop(table)
    twist(table, 2)
    ann.accepts()
    assert table.scheme > limit
    assert SchemeTrack.of(table.evening) == SchemeTrack(limit, limit)
    assert f"{table.scheme} of {limit}" not in str(table.told())


@pytest.mark.parametrize(
    ("aim", "end"),
    [("Not here!", " “Not here!”"), ('"Why me?"', ' "Why me?"'), ("I run.", " “I run”."), ("To run", " to run.")],
)
def test_a_quoted_aim_ends_its_sentence_with_one_stop(aim, end):
    table, *_ = first_act(1)
    assert worded(table.evening, GAME.content, "set_out", 0, hero="Gran", aim=wish(aim)).endswith(end)
