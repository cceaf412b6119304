"""The second edition's acts, places, twists and elements."""

from collections import Counter
from random import Random

import pytest

from gonzo_table.games.wizards import GAME
from gonzo_table.games.wizards.presenters.forecast import stopping_now
from gonzo_table.kit import HOUSE, Picker
from tests.wizards.play import GOBLIN_TRAITS, Fight, clear_defences, evening, lobby, refused, refused_as
from tests.wizards.second import PLACE, both_stop, chases, deal, first_act, second_act, spends, strikes, twist

DECK = [-1, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3]


def test_a_table_that_names_no_edition_is_offered_nothing_of_the_second():
    table, ann, *_ = evening()
    assert table.evening.settings.edition == 1
    ann.chases(threat=4, risk=1)
    assert table.offers(ann.seat, "use_luck")[0].blank("tokens") is None
    with refused("W51"):
        spends(ann, 2)


def test_the_edition_and_the_length_are_settled_once_tokens_are_placed():
    table, ann, *_ = lobby(edition=2, length="short")
    ann.does("configure", edition=1)
    assert (table.evening.settings.edition, table.evening.settings.length) == (1, "short")
    table, ann, *_ = first_act()
    for change in ({"edition": 1}, {"length": "short"}):
        with refused("W45"):
            ann.does("configure", **change)
    ann.does("configure", edition=2, difficulty="easy")


def test_a_sequel_keeps_its_edition_unless_it_is_asked_to_move_up():
    table, ann, *_ = evening()
    table.play_out()
    ann.does("begin_sequel")
    table.play_out()
    assert (table.evening.settings.edition, table.evening.act) == (1, 0)
    ann.does("begin_sequel", edition=2)
    table.play_until(lambda: table.phase == "turn")
    assert table.evening.act == 1


def test_w45_the_first_act_is_one_chase_each():
    table, ann, bo = first_act(2)
    for move in ({"type": "strike", "element": "minions"}, {"type": "montage"}):
        with refused("W45"):
            table.make(ann.seat, move)
    chases(ann, risk=0)
    table.tells_meanwhile()
    bo.does("chase")
    assert not ann.may("join_scene")
    deal(table)
    bo.runs()
    table.tells_meanwhile()
    assert (table.evening.act, table.turn) == (2, ann)
    assert all(map(ann.may, ("strike", "chase", "montage")))
    with refused("W45"):
        ann.does("skip_chase")


def test_w45_between_acts_everyone_refills_at_once_and_for_nothing():
    table, ann, bo, cy = first_act()
    for seat in (ann.seat, cy.seat):
        table.adjust(f"hero.{seat}.trait.0", 0)
    for player in (ann, bo, cy):
        player.does("skip_chase")
    assert (table.phase, table.awaited) == ("interval", [ann, cy])
    assert ann.trait_tokens == cy.trait_tokens == (1,) * 5
    cy.does("add_shot", words="Sit-ups in the rain.")
    with refused("W45"):
        cy.does("add_shot")
    ann.goes_away()
    assert (table.turn, table.scheme) == (bo, 0)


def test_w45_a_short_evening_starts_at_the_strikes_with_a_prize_for_each_and_for_a_latecomer():
    table, ann, bo = first_act(2, length="short")
    assert table.evening.act == 2
    assert ann.may("name_prize")
    assert bo.may("name_prize")
    late = table.welcomes()
    late.writes_hero()
    late.places("power", "minions")
    assert late.may("name_prize")


def test_w45_a_hero_who_misses_the_first_act_still_has_a_prize_to_chase():
    table, ann, bo = first_act(2)
    bo.goes_away()
    ann.does("skip_chase")
    assert table.evening.act == 2
    ann.takes_montage()
    bo.comes_back()
    ann.takes_montage()
    chases(bo, risk=4)
    twist(table, 0)
    assert bo.may("name_prize")


def test_w46_the_hero_alone_may_exploit_the_feature_and_only_once():
    table, ann, bo = first_act(2)
    fight = chases(ann, risk=1)
    [exploit] = table.offers(ann.seat, "exploit")
    assert [each.label for each in exploit.blank("target").choices] == [*GOBLIN_TRAITS[:2], "A Loose Plank"]
    ann.moves("exploit", using=0, target=2)
    assert (fight.score, ann.trait_tokens[0]) == ((2, 2), 0)
    with refused("W13"):
        bo.moves("exploit", using=2, target=1)
    bo.passes()
    with refused("W13"):
        ann.moves("exploit", using=1, target=2)


def test_w46_the_hero_may_go_elsewhere_until_they_risk():
    table, ann, bo = first_act(2)
    chases(ann)
    assert table.offers(ann.seat, "risk_harm")[0].blank("answer").label == PLACE["question"]
    with refused("W46"):
        bo.does("move_scene", **PLACE)
    ann.does("move_scene", name="My shed", feature="A Rake")
    assert table.evening.scene.place.feature == "A Rake"
    ann.risks(2)
    with refused("W46"):
        ann.does("move_scene", **PLACE)


@pytest.mark.parametrize("element", ["power", "fortress", "minions"])
def test_w46_a_strike_is_dealt_a_place_that_suits_its_element(element):
    table, ann, _ = second_act(2)
    table.adjust(f"element.{element}", 2)
    ann.does("strike", element=element, aim="To crash their wedding")
    picker = Picker(Random(0))
    dealt = {GAME.suggest(table.history.view(HOUSE), picker).place.name for _ in range(60)}
    assert len(dealt) > 8
    assert all(element in GAME.content.ready_place(name).suits for name in dealt)


def test_w47_the_twist_is_added_once_both_have_stopped_and_only_the_house_turns_it():
    table, ann, bo = first_act(2)
    fight = chases(ann, risk=4)
    with refused("W47"):
        table.house.does("turn_twist", conflict=1, value=0)
    both_stop(table)
    assert table.waiting == [HOUSE]
    with refused_as("forbidden"):
        ann.does("turn_twist", conflict=1, value=-1)
    with refused("W20"):
        fight.to_move.gets_lucky()
    twist(table, 3)
    assert (table.phase, fight.score) == ("reckoning", (4, 5))
    with refused("W47"):
        ann.does("retell_twist", conflict=1, words="Nothing happened.")
    bo.does("retell_twist", conflict=1, words="An audit!")
    assert fight.conflict.twist.words == "An audit!"
    assert not bo.may("retell_twist")


def test_w47_the_deck_runs_down_and_is_then_whole_again():
    table, *_ = second_act(1)
    table.adjust("scheme_limit", 99)
    table.adjust("element.minions", 60)
    drawn = []
    while len(drawn) < 2 * len(DECK):
        table.follow_suggestion()
        drawn += [event.value for event in table.history.steps[-1].events if type(event).__name__ == "TwistTurned"]
    assert sorted(drawn[:12]) == sorted(drawn[12:]) == DECK
    assert drawn[:12] != drawn[12:]


def test_w47_a_card_that_has_gone_cannot_be_turned_and_the_chances_allow_for_it():
    table, ann, bo = first_act(2)
    chases(ann, risk=4)
    twist(table, -1)
    chases(bo, risk=4)
    assert stopping_now(table.history.view(bo.seat)) == (
        "Stop now and, of the 11 twists left, you would win outright on 3, win narrowly on 4, draw on 3 and lose on 1."
    )
    with refused("W47"):
        twist(table, -1)


def test_w47_every_card_is_as_likely_as_any_other():
    table, ann, _ = first_act(2)
    chases(ann, risk=4)
    both_stop(table)
    picker = Picker(Random(0))
    drawn = Counter(GAME.suggest(table.history.view(HOUSE), picker).value for _ in range(2400))
    assert {value: round(times / 200) for value, times in drawn.items()} == Counter(DECK)


def test_w47_the_last_move_can_be_sent_back_until_the_card_is_turned():
    table, ann, bo = first_act(2)
    table.adjust("hero.1.free", 1)
    chases(ann)
    for dial in ("enemy.free", "enemy.trait.0", "enemy.trait.1", *(f"hero.1.trait.{nth}" for nth in range(5))):
        table.adjust(dial, 0)
    ann.risks(1)
    ann.gets_lucky()
    assert table.waiting == [HOUSE]
    bo.hangs_on(1)
    assert (table.awaited, ann.free_tokens) == ([ann], 1)


@pytest.mark.parametrize(("element", "threat", "traits"), [("minions", 2, 3), ("fortress", 3, 3), ("power", 4, 2)])
def test_w48_each_element_has_its_own_force_and_always_means_harm(element, threat, traits):
    table, ann, bo = second_act(2)
    table.adjust(f"element.{element}", 1)
    ann.does("strike", element=element)
    table.follow_suggestion(HOUSE)
    assert (Fight(table).score[1], len(Fight(table).enemy.traits)) == (threat, traits)
    with refused("W48"):
        bo.opposes(1, GOBLIN_TRAITS[:traits])
    bo.opposes(threat, GOBLIN_TRAITS[:traits], hurts=False)
    assert Fight(table).conflict.sides[1].hurts


@pytest.mark.parametrize(
    ("minions", "card", "left"), [(3, 0, (0, 2, 1)), (3, 1, (0, 2, 2)), (1, 0, (0, 1, 0)), (1, 1, (0, 2, 0))]
)
def test_w48_a_total_win_takes_two_tokens_wherever_the_second_must_come_from(minions, card, left):
    table, ann, bo = second_act(2)
    table.adjust("element.minions", minions)
    strikes(ann, "minions", risk=4)
    twist(table, card)
    if bo.may("set_condition"):
        bo.says_yes_but()
    assert table.tokens == left


def test_w48_a_ready_made_element_does_not_look_the_same_twice():
    table, *_ = lobby(1, companions=0, edition=2, length="short")
    table.play_until(lambda: table.phase == "framing")
    picker = Picker(Random(0))
    hands = {frozenset(GAME.suggest(table.history.view(HOUSE), picker).traits) for _ in range(60)}
    assert len(hands) > 5
    assert len(frozenset().union(*hands)) == 5


def test_the_first_edition_refuses_the_fields_that_it_does_not_offer():
    table, ann, *_ = evening()
    with refused("W54"):
        ann.does("chase", kind="talk")
    clear_defences(table)
    with refused("W11"):
        ann.does("step_up", risk=4)


def test_w45_nobody_adds_defences_once_the_last_act_has_begun():
    table, ann, _ = second_act(2)
    table.adjust("hero.1.trait.0", 0)
    clear_defences(table)
    late = table.welcomes()
    late.writes_hero()
    assert not late.may("place_tokens")
    ann.does("add_shot")
    assert table.phase == "lineup"
