"""Each kind of gimmick, and the weakness that undoes it: C37. The Judge has 8 health for each cowboy."""

from gonzo_table.kit.values import tag
from tests.cowboys.play import cowboy
from tests.cowboys.second import KNOWS_THE_WEAKNESS, finale

WITH_A_GANG = {"villain_extras": 2}


def facing(gimmick, detail="", **how):
    return finale(villain={"gimmick": gimmick, "detail": detail}, **how)


def dodging(tex):
    """To the end of the round, and off the roll that it brings."""
    tex.wins().comes_off_a_roll()
    return tex


def test_shielded_takes_no_harm_while_any_of_the_gang_stands():
    table, tex = facing("shielded", enemies=WITH_A_GANG)
    dodging(tex.shoots().wins())
    assert table.foe.health == 8
    dodging(tex.shoots(1).wins()).shoots().wins()
    assert table.foe.health == 6


def test_mends_gets_two_health_back_each_round():
    table, tex = facing("mends")
    table.adjust("foe.0.health", 3)
    dodging(tex.does("hold_fire"))
    assert table.foe.health == 5


def test_armoured_takes_1_from_an_attack_and_all_from_an_idea():
    table, tex = facing("armoured")
    dodging(tex.shoots().wins()).says("I drop an anvil on him").wins()
    assert table.foe.health == 8 - 1 - 3


def test_only_takes_1_from_any_other_ability():
    table, tex = facing("only", "brawl")
    dodging(tex.shoots().wins()).shoots(weapon="melee").wins()
    assert table.foe.health == 8 - 1 - 2


def test_only_is_allowed_for_when_an_ability_is_guessed():
    _, tex = finale(cowboy(pistols=3), villain={"gimmick": "only", "detail": "brawl"})
    assert tex.says("I punch him").contest.ability == "brawl"


def test_reinforced_gets_the_gang_back_each_round():
    table, tex = facing("reinforced", enemies=WITH_A_GANG)
    tex.shoots(1).wins()
    assert table.fight.foes[1].health == 0
    dodging(tex)
    assert table.fight.foes[1].health == 2


def test_clock_thief_steals_a_tick_with_the_first_hit_only():
    table, tex = facing("clock_thief")
    for ticks in (4, 3):
        tex.does("hold_fire").loses()
        assert table.ticks == ticks


def test_second_life_gets_up_again_once():
    table, tex = facing("second_life", enemies={"villain_health": 2})
    dodging(tex.shoots().wins())
    assert table.foe.health == 1
    tex.shoots().wins()
    assert table.outcome == "won"


def test_learns_makes_whichever_ability_hurt_last_harder():
    _, tex = facing("learns")
    assert dodging(tex.shoots().wins()).shoots().edge == -2
    assert dodging(tex.wins()).shoots(weapon="melee").edge == -1
    assert dodging(tex.wins()).shoots().edge == -1


def test_shroud_brings_its_tag_back_each_round():
    table, tex = facing("shroud", "smoke")
    dodging(tex.does("hold_fire")).says("I blow the smoke away").wins()
    assert table.scene.tags == ()
    dodging(tex)
    assert table.scene.tags == ("smoke",)


def test_unbowed_gives_the_last_health_only_to_an_idea():
    table, tex = facing("unbowed", enemies={"villain_health": 2})
    dodging(tex.shoots().wins())
    assert table.foe.health == 1
    tex.says(payoff="hurt").wins()
    assert table.outcome == "won"


def test_prickly_makes_a_miss_cost_1_health():
    _, tex = facing("prickly")
    assert dodging(tex.shoots().loses()).health == 4
    assert tex.says(payoff="trip").loses().health == 3


def test_drains_heals_by_as_much_as_a_hit_takes():
    table, tex = facing("drains")
    table.adjust("foe.0.health", 3)
    assert (tex.does("hold_fire").loses().health, table.foe.health) == (3, 5)


def test_wrecker_takes_away_a_prop_each_round():
    table, tex = facing("wrecker", props=("a vase", "a piano"))
    dodging(tex.does("hold_fire"))
    assert table.props == ["a piano"]


def with_the_cork(*sheets):
    table, *posse = finale(*sheets, villain={"gimmick": "armoured"}, people=(KNOWS_THE_WEAKNESS,))
    table.gm("tell_secret", person=0)
    return table, *posse


def test_the_weakness_breaks_a_gimmick_in_time_for_the_shots_beside_it():
    table, tex, kid = with_the_cork(cowboy(), cowboy())
    kid.shoots()
    tex.says("I stuff the cork in his mouth")
    table.shows()
    assert (table.foe.health, table.saddlebag) == (16 - 3 - 2, [])


def test_the_weakness_is_not_lost_by_a_miss():
    table, tex = with_the_cork(cowboy())
    tex.says(using="weakness.0").loses()
    assert table.saddlebag == ["a small cork"]
    assert not table.evening.lore.gimmick_broken


def test_the_weakness_works_on_a_villain_whose_name_has_been_veiled():
    table, tex = with_the_cork(cowboy())
    began = next(step.seq for step in table.history.steps if "fight_began" in map(tag, step.events))
    tex.does("veil_passage", seq=began)
    dodging(tex.says(payoff="hurt", using="weakness.0").wins()).shoots().wins()
    assert table.foe.health == 8 - 3 - 2
