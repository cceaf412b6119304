"""A cowboy's own idea, and what a GM may make of it: C35."""

import pytest

from tests.cowboys.play import GM, TROOPERS, cowboy, refused
from tests.cowboys.second import HORDE, fight, finale, obstacle, ride

PROPS = ("the chandelier", "a piano")


def test_c35_an_idea_is_as_hard_as_attacking_that_foe_and_otherwise_dc_1():
    _, tex, kid, doc = fight(*[cowboy()] * 3, against=TROOPERS, enemies={"tough_rating": 2})
    assert tex.says(payoff="trip").edge == kid.shoots().edge == -2
    assert doc.says(payoff="set_up").edge == -1
    assert obstacle()[1].says().edge == -1


def test_c35_cover_is_no_more_trouble_for_an_idea_than_for_the_rifle_in_hand():
    _, tex, kid = fight(cowboy(weapon="particle"), cowboy(), tags=["cover"])
    assert [each.says(ability="pistols").edge for each in (tex, kid)] == [0, -1]


@pytest.mark.parametrize(("weapon", "levels"), [("melee", 3), ("particle", 3), ("plasma", 4)])
def test_c35_hurt_does_one_more_than_your_weapon(weapon, levels):
    table, tex = fight(cowboy(weapon=weapon), props=PROPS, enemies=HORDE)
    tex.says(payoff="hurt", using="prop.0").wins()
    assert table.foe.health == 20 - levels


def test_c35_with_nothing_to_use_hurt_is_as_good_as_a_plain_attack():
    table, tex = fight(enemies=HORDE)
    tex.says(payoff="hurt", using="nothing").wins()
    assert table.foe.health == 18


def test_c35_what_is_left_of_a_blow_goes_on_to_the_next_tough():
    table, tex, kid = fight(cowboy(), cowboy(), against=TROOPERS, props=PROPS, enemies={"tough_health": 2})
    kid.does("hold_fire")
    tex.says(payoff="hurt", using="prop.0").wins()
    assert [foe.health for foe in table.fight.foes] == [0, 1]


def test_c35_a_prop_or_a_mutation_adds_1_once_each_in_a_scene():
    table, tex = fight(cowboy("Tentacle"), props=PROPS, enemies=HORDE)
    for using in ("prop.1", "mutation.0"):
        assert tex.says(using=using).edge == 1
        tex.wins()
        with refused("C35"):
            tex.says(using=using)
    assert table.props == ["the chandelier"]


def test_c35_a_cowboy_may_make_up_one_thing_in_a_scene():
    table, tex = fight(enemies=HORDE)
    assert (tex.says("I throw an anvil").idea.means.name, tex.edge) == ("an anvil", 0)
    assert tex.wins().says("I throw a cactus").idea.means is None
    tex.wins()
    assert table.foe.health == 20 - 3 - 2


def test_c35_whoever_is_tripped_loses_their_next_attack():
    table, tex = finale()
    tex.says(payoff="trip").wins()
    assert (table.fight.round, table.attacked) == (2, {})
    tex.does("hold_fire")
    assert table.attacked


def test_c35_whoever_is_disarmed_has_only_fists():
    _, tex = fight()
    tex.says(payoff="disarm").wins().does("hold_fire")
    assert tex.loses().health == 4
    with refused("C35"):
        tex.says(payoff="disarm")


def test_c35_enemies_at_half_health_can_be_scared_off():
    table, tex = fight(enemies=HORDE)
    table.adjust("foe.0.health", 11)
    with refused("C35"):
        tex.says(payoff="scare")
    table.adjust("foe.0.health", 10)
    tex.says(payoff="scare").wins()
    assert not table.fight


def test_c35_a_villain_is_never_scared_off_but_can_be_talked_down():
    table, tex = finale()
    table.adjust("foe.0.health", 1)
    assert tex.says("I scare the Judge").idea.payoff == "talk"
    tex.wins()
    assert table.outcome == "won"


def test_c35_talking_down_does_what_hurting_does_and_is_told_as_giving_up():
    left = {}
    for payoff in ("hurt", "talk"):
        table, tex = finale()
        tex.says(payoff=payoff).wins()
        left[payoff] = table.fight.foes[0].health
    assert left["talk"] == left["hurt"] < table.fight.foes[0].full_health

    table, tex = fight()
    table.adjust("foe.0.health", 1)
    tex.says("I hug him and say that I forgive him").wins()
    assert table.evening.motifs["gave_up"] == 1
    assert not table.scene.fight or not table.fight.foes[0].health
    assert "felled" not in table.evening.motifs


def test_c35_what_is_made_in_a_quiet_moment_goes_in_the_saddlebag_and_any_other_deed_sets_you_up():
    table, tex, kid = ride(cowboy(), cowboy())
    tex.says("I build a cheese catapult").wins()
    kid.says("I paint the whole town mauve").wins()
    assert (table.saddlebag, kid.boost) == (["a cheese catapult"], 2)


def test_c35_the_gm_may_say_what_happens_or_why_not_and_pick_the_change():
    table, tex = ride(gm="person")
    tex.says("I do something about the weather")
    table.rules(verdict="no", words="The sky is locked.")
    tex.says("I pick the lock of the sky")
    table.rules(verdict="works", payoff="change", tag="frozen", words="It snows.")
    assert table.scene.tags == ("frozen",)
    assert [said in " ".join(table.told()) for said in ("The sky is locked.", "It snows.")] == [True, True]


def test_c35_the_gms_words_for_an_idea_that_just_works_are_all_that_is_told_and_the_gm_may_aim_it():
    table, tex, _ = fight(cowboy(), cowboy(), against=TROOPERS, gm="person")
    tex.says("I do something unspeakable", foe=0)
    table.rules(verdict="works", payoff="trip", foe=1, words="He honks once.")
    assert table.told()[-1].endswith("He honks once.")
    assert table.scene.results[-1].purpose.foe == 1


def test_c35_setting_up_adds_2_to_a_friends_throw_in_the_same_round():
    table, tex, kid = fight(cowboy(), cowboy())
    kid.shoots()
    tex.says(payoff="set_up", friend=kid.seat)
    table.shows()
    assert [each.odds.edge for each in table.scene.results if each.seat == kid.seat] == [2]
    assert kid.boost == 0


def test_c35_a_changed_scene_has_a_new_prop_and_is_the_posses_own_ground():
    table, tex = fight()
    tex.says(payoff="change", tag="flooded").wins()
    assert (table.scene.tags, table.props, tex.edge) == (("flooded",), ["the flood"], 1)


def test_c35_a_change_can_lift_a_tag():
    table, tex = ride(tags=["dark"])
    tex.says(payoff="change", tag="dark").wins()
    assert table.scene.tags == ()


def test_c35_patching_up_gives_two_health_and_gets_a_friend_up():
    _, tex, kid = fight(cowboy(), cowboy())
    kid.has_health(0)
    tex.says(payoff="patch").wins()
    assert kid.health == 2
    assert kid.may("attack")


def test_c35_a_patch_holds_though_the_fight_is_won_beside_it():
    table, tex, kid = fight(cowboy(), cowboy(), enemies={"gang_heads": 1})
    tex.has_health(1)
    tex.shoots()
    kid.says(payoff="patch")
    table.shows()
    assert (table.fight, tex.health) == (None, 3)


def test_c35_time_is_bought_once_in_an_adventure_at_one_more_dc():
    table, tex, kid = ride(cowboy(), cowboy())
    table.adjust("ticks", 3)
    assert tex.says(payoff="time").edge == -2
    tex.wins()
    assert table.ticks == 4
    with refused("C35"):
        kid.says(payoff="time")


def test_c35_at_an_obstacle_any_idea_gets_you_through_as_well():
    table, tex = obstacle()
    tex.has_health(1)
    tex.says(payoff="patch").wins()
    assert (tex.health, table.scene.quiet, table.ticks) == (3, True, 6)


def test_c35_in_a_quiet_moment_a_cowboy_has_one_idea_in_a_scene():
    _, tex = ride()
    assert tex.says("I get ready").wins().boost == 2
    with refused("C35"):
        tex.says("I get readier")


def test_c35_a_win_that_changes_nothing_puts_you_on_a_roll():
    _, tex = ride()
    assert tex.tries("pilot").wins().tries("brawl").edge == 1
    assert tex.loses().boost == 0


def test_c35_so_does_a_blow_that_only_spends_your_aim():
    _, tex = finale(cowboy("Claws"), villain={"virtues": ("Invulnerability (unarmed)",)})
    tex.does("take_cover").wins().loses()
    assert tex.shoots(weapon="unarmed").wins().boost == 1


def test_c35_a_roll_is_not_spent_on_resisting():
    _, tex = fight()
    tex.tries("survival", "hazard").wins().does("hold_fire")
    assert (tex.edge, tex.loses().boost) == (0, 1)


def test_c35_a_person_in_the_gms_chair_is_asked_and_says_yes_in_one_tap():
    table, tex = fight(gm="person")
    called = tex.says("I flood the street").contest.call
    assert (table.waiting, table.ready) == ([GM], [])
    table.rules()
    assert [each.call for each in table.ready] == [called]


def test_c35_the_gm_can_change_the_ability_the_dc_the_harm_and_the_tags():
    table, tex = obstacle(cowboy("Spring Legs", stunts=1), gm="person")
    tex.says(ability="brawl")
    table.rules(ability="stunts", difficulty=3, harm=2, tags=["jump"])
    assert tex.edge == 1 - 3 + 1
    table.shows(won=False)
    assert tex.health == 3


def test_c35_the_gm_can_change_what_it_achieves():
    table, tex = obstacle(gm="person")
    tex.says(payoff="change", tag="burning")
    table.rules(payoff="through")
    assert tex.idea.payoff == "through"


def test_c35_a_bare_yes_keeps_a_dc_that_the_gm_has_adjusted():
    table, tex = obstacle(gm="person")
    table.adjust(f"contest.{tex.says().contest.id}", 3)
    table.rules()
    assert tex.edge == -3


def test_c35_the_gm_can_say_that_it_just_works():
    table, tex = fight(gm="person", props=PROPS, enemies=HORDE)
    tex.says(using="prop.0")
    table.rules(verdict="works")
    assert table.foe.health == 17


def test_c35_a_no_gives_back_the_action_and_the_prop():
    table, tex = fight(gm="person", props=PROPS)
    tex.says(using="prop.0")
    table.rules(verdict="no")
    assert tex.may("attack")
    assert table.props == list(PROPS)
    assert not table.state.sealed_hands


def test_c35_luck_waits_for_the_ruling():
    table, tex = fight(cowboy("Extraordinary Luck"), gm="person")
    assert not tex.says(payoff="trip").may("use_luck")
    with refused("C35"):
        tex.answers("use_luck")
    table.rules()
    assert tex.answers("use_luck").won


@pytest.mark.parametrize("leaving", ["mark_away", "lend_seat"])
def test_c35_an_idea_goes_ahead_when_the_gm_leaves(leaving):
    table, tex = fight(gm="person")
    tex.says(payoff="trip")
    table.play(GM, leaving, seat=GM)
    assert table.ready


def test_c35_the_gm_may_add_a_prop():
    table, tex = fight()
    table.gm("add_prop", name="a stuffed bear")
    assert tex.says("I push the bear on them").edge == 1
