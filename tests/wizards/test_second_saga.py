"""W55: what a sequel brings back."""

from itertools import pairwise

import pytest

from gonzo_table.games.wizards import GAME
from gonzo_table.games.wizards.phases import Ending
from gonzo_table.games.wizards.records import Prize
from gonzo_table.games.wizards.rules.second import saga
from gonzo_table.kit import Refusal, replace
from tests.packs.files import WEDDING, table_with
from tests.support.memory_table import MemoryTable


def finished(edition=2, table=None):
    table = table or MemoryTable(GAME, ["player"] * 3, edition=edition)
    return table.play_out()


def sequel(table, outcome="won", **changes):
    """As if the evening had come out so."""
    evening = table.state.evening
    table.history.state = replace(table.state, evening=replace(evening, phase=Ending(outcome, over=True), **changes))
    table.play(1, "begin_sequel")
    return table


def next_antagonist(table):
    return table.play_until(lambda: table.state.evening.antagonist).state.evening.antagonist


def test_w55_the_cast_and_what_was_ruined_come_back():
    table = finished()
    table.play(1, "add_to_cast", name="Big Maureen")
    table.play(2, "add_to_cast", name="the good teapot", part="ruin")
    cast = table.state.evening.cast
    assert set(cast[-10:]) <= set(sequel(table).state.evening.cast)
    assert "Big Maureen" in table.told()[-1]
    assert "the good teapot." in table.told()[-1]


def test_w55_a_hero_keeps_their_prize_and_one_that_is_an_ally_joins_the_cast():
    table = finished()
    hero = replace(table.state.evening.heroes[1], harm=0, prize=Prize("ally", "a giant who offers to spot"))
    evening = sequel(table, heroes={**table.state.evening.heroes, 1: hero}).state.evening
    assert evening.heroes[1].prize == hero.prize
    assert hero.prize.name in [each.name for each in evening.cast]


def test_w55_a_beaten_antagonist_has_an_heir_who_inherits_the_fortress_and_the_minions():
    table = finished()
    old, heir = table.state.evening.antagonist, next_antagonist(sequel(table))
    assert old.name[1:] in heir.name != old.name
    assert (heir.fortress, heir.minions, heir.power == old.power) == (old.fortress, old.minions, False)


@pytest.mark.parametrize("outcome", ["drawn", "lost"])
def test_w55_an_antagonist_that_was_not_beaten_is_back(outcome):
    table = finished()
    assert table.state.evening.antagonist == next_antagonist(sequel(table, outcome))


def test_w55_heirs_go_on_for_ever_with_no_name_twice_running():
    evening, names = sequel(finished()).state.evening, []
    for _ in range(30):
        heir = saga.successor(evening, GAME.content)
        names.append(heir.name)
        evening = replace(evening, forebear=heir, saga=(*evening.saga, replace(evening.saga[0], antagonist=heir.name)))
    assert all(one != other for one, other in pairwise(names))
    assert max(map(len, names)) < 60


def test_w55_a_pack_may_name_the_heir():
    source = WEDDING.read_text("utf-8").replace("want =", 'heir = { name = "The Mother-in-Law" }\nwant =', 1)
    assert next_antagonist(sequel(finished(table=table_with(source, GAME)))).name == "The Mother-in-Law"


def test_w55_anyone_strikes_from_the_cast():
    table = finished()
    table.play(1, "add_to_cast", name="Big Maureen")
    table.play(2, "strike_from_cast", name="Big Maureen")
    with pytest.raises(Refusal, match="Nobody of that name"):
        table.play(3, "strike_from_cast", name="Big Maureen")


def test_a_first_edition_sequel_remembers_none_of_it():
    evening = sequel(finished(edition=1)).state.evening
    assert (evening.cast, evening.saga, evening.forebear) == ((), (), None)
