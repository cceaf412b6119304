"""The second edition's Style, prizes, saved taps, Showdown and Gonzo."""

import pytest

from gonzo_table.kit import HOUSE
from tests.wizards.play import Fight, clear_defences, refused
from tests.wizards.second import both_stop, chases, first_act, last_act, second_act, spends, strikes, twist


@pytest.mark.parametrize(("risk", "spent", "back"), [(4, 2, 0), (3, 4, 1), (2, 4, 3), (2, 2, 2), (1, 6, 5), (1, 3, 3)])
def test_w49_a_win_on_a_low_risk_gives_back_no_more_than_was_spent(risk, spent, back):
    table, ann, bo = second_act(2)
    ann.has(free=6)
    fight = strikes(ann, "minions", risk)
    if fight.to_move == bo:
        bo.passes()
    spends(ann, spent)
    twist(table, 0)
    assert ann.free_tokens == 6 - spent + back


def test_w49_a_trait_token_counts_as_spent_and_a_move_sent_back_does_not():
    table, ann, bo = second_act(2)
    strikes(ann, "minions", risk=1)
    spends(ann, 3)
    bo.hangs_on(1)
    for using, target in (("Iron Calves", "Red Tape"), ("Bad Knee", "Short Legs")):
        ann.exploits(target, using=using)
        bo.passes()
    twist(table, -1)
    assert ann.free_tokens == 3 + 2


def test_w49_a_loss_gives_nothing_back():
    table, ann, _ = first_act(2)
    chases(ann, risk=1)
    spends(ann, 2)
    twist(table, 3)
    assert ann.free_tokens == 1


def test_w50_only_a_first_chase_earns_a_prize_in_place_of_a_token_and_the_scheme():
    table, ann = first_act(1)
    chases(ann, risk=4)
    twist(table, 0)
    assert (ann.free_tokens, table.scheme, table.awaited) == (3, 0, [ann])
    ann.does("name_prize", name="My old coach", kind="ally")
    assert ann.sheet.prize.name == "Brenda’s old coach"
    with refused("W50"):
        ann.does("name_prize", name="Another")
    chases(ann, risk=4)
    table.house.passes()
    with refused("W50"):
        ann.moves("spring_prize")
    twist(table, 0)
    assert (ann.free_tokens, table.scheme, ann.may("name_prize")) == (4, 1, False)


def test_w50_a_first_chase_that_is_lost_grows_the_scheme():
    table, ann, _ = first_act(2)
    chases(ann, risk=1)
    twist(table, 2)
    assert (table.scheme, ann.may("name_prize")) == (1, False)


def test_w50_a_prize_is_worth_two_once_and_comes_back_with_its_move():
    table, ann, bo = last_act(2)
    ann.does("step_up", risk=4)
    ann.moves("spring_prize")
    assert Fight(table).score == (6, 4)
    bo.hangs_on(1)
    assert Fight(table).score == (4, 4)
    ann.moves("spring_prize")
    bo.gets_lucky()
    assert not ann.may("spring_prize")


@pytest.mark.parametrize(("risk", "growth"), [(2, 0), (3, 1), (4, 2)])
def test_w50_being_transformed_or_destroyed_grows_the_scheme(risk, growth):
    table, ann, bo = second_act(2)
    strikes(ann, "minions", risk)
    table.adjust("side.0.threat", 3)
    twist(table, 0)
    bo.says_yes_but(hurts=True)
    ann.accepts()
    assert table.scheme == growth


def test_w51_one_lucky_break_spends_as_many_as_there_are():
    _, ann, _ = first_act(2)
    fight = chases(ann, risk=1)
    for tokens in (0, 4):
        with refused("W51"):
            spends(ann, tokens)
    spends(ann, 3)
    assert (fight.score, ann.free_tokens) == ((4, 2), 0)


def test_w51_a_side_with_nothing_of_its_own_passes_by_itself():
    table, ann, bo = first_act(2)
    chases(ann, risk=2)
    ann.exploits("Red Tape", using="Iron Calves")
    bo.exploits("Bad Knee", using="Short Legs")
    ann.gets_lucky()
    assert bo.may("interfere")
    bo.gets_lucky()
    ann.gets_lucky()
    assert table.awaited == [ann]
    ann.passes()
    assert table.waiting == [HOUSE]


def test_w51_a_dealt_opposition_stands_unless_a_friend_changes_it_in_time():
    table, ann, bo = first_act(2)
    chases(ann)
    assert table.awaited == [ann]
    with refused("W37"):
        ann.opposes()
    bo.opposes(threat=4)
    assert (Fight(table).score[1], table.evening.scene.place.name) == (4, "The old pier")
    with refused("W11"):
        ann.does("risk_harm", conflict=1, risk=1)
    ann.risks(4)
    with refused("W37"):
        bo.opposes()


def test_w51_a_result_that_asks_nothing_is_shown_and_can_still_be_applauded():
    table, ann, bo = second_act(2)
    strikes(ann, "minions", risk=2)
    spends(ann, 3)
    twist(table, 1)
    upshot = table.evening.upshot
    assert (table.turn, upshot.fallen, upshot.style) == (bo, 2, 3)
    bo.does("applaud", conflict=1, side=0)
    assert table.evening.encores == (ann.seat,)
    strikes(bo, "fortress")
    assert table.evening.upshot is None


@pytest.mark.parametrize(("difficulty", "tokens"), [("easy", 3), ("normal", 5), ("turbo", 6), ("vampire", 7)])
def test_w52_the_antagonist_spends_all_its_free_tokens_in_one_telling(difficulty, tokens):
    table, ann, bo = last_act(2, difficulty=difficulty)
    table.adjust("scheme", 3)
    ann.does("step_up", risk=4)
    ann.passes()
    with refused("W51"):
        spends(bo, 1)
    bo.gets_lucky()
    assert Fight(table).score == (4, 4 + tokens + 2)
    both_stop(table)
    assert (table.phase, Fight(table).conflict.twist) == ("reckoning", None)


def test_w52_a_friend_gives_free_tokens_to_whoever_is_fighting():
    table, ann, bo = last_act(2)
    ann.does("step_up", risk=4)
    with refused("W52"):
        bo.does("help", conflict=1, tokens=4)
    with refused("W52"):
        ann.does("help", conflict=1)
    bo.does("help", conflict=1, tokens=2, words="I hold her coat.")
    assert (ann.free_tokens, bo.free_tokens, table.awaited) == (5, 1, [ann])


def test_w52_nobody_gives_before_the_showdown():
    _, ann, bo = first_act(2)
    chases(ann, risk=2)
    with refused("W52"):
        bo.does("help", conflict=1)


@pytest.mark.parametrize(("friends_tokens", "phase"), [(1, "exchange"), (0, "reckoning")])
def test_w52_a_spent_hero_is_not_hurried_while_a_friend_could_help(friends_tokens, phase):
    table, ann, bo = second_act(2)
    ann.has(free=0)
    bo.has(free=friends_tokens)
    clear_defences(table)
    ann.steps_up()
    for dial in (*(f"enemy.trait.{nth}" for nth in range(3)), *(f"hero.1.trait.{nth}" for nth in range(5))):
        table.adjust(dial, 0)
    ann.risks(4)
    bo.gets_lucky()
    assert table.phase == phase


def test_w52_a_companion_keeps_what_it_can_spare_for_the_person():
    table, ann, bot = last_act(1, bots=1, difficulty="easy")
    bot.has(free=12)
    table.play_until(lambda: table.phase == "lineup" and table.awaited == [ann])
    spare = bot.free_tokens
    assert (table.evening.showdown.bouts[0].score, spare > 5) == (2, True)
    ann.does("step_up", risk=4)
    table.follow_suggestion()
    assert (ann.free_tokens, bot.free_tokens) == (3 + spare, 0)


@pytest.mark.parametrize(("cards", "phase", "outcome"), [((-1, 1), "ending", "won"), ((3, 0), "verdict", "won")])
def test_w52_the_final_form_takes_a_twist_for_each_hero_off_the_total(cards, phase, outcome):
    table, *heroes = last_act(2)
    for hero in heroes:
        hero.does("step_up", risk=4)
        table.adjust("side.0.threat", 11)
        both_stop(table)
    assert (table.phase, table.awaited) == ("curtain", heroes[-1:])
    heroes[-1].does("tell_victory")
    assert (table.phase, table.evening.showdown.total) == ("final_form", 4)
    table.house.does("turn_final_twist", value=cards[0])
    with refused("W52"):
        table.house.does("turn_final_twist", value=cards[0])
    table.house.does("turn_final_twist", value=cards[1])
    assert (table.phase, table.evening.phase.outcome) == (phase, outcome)


def test_w52_a_hero_who_is_transformed_in_it_rewrites_nothing_until_a_sequel():
    table, ann, bo = last_act(2)
    ann.does("step_up", risk=3)
    both_stop(table)
    ann.accepts()
    assert (ann.may("transform"), table.awaited) == (False, [bo])
    with refused("W52"):
        ann.transforms("Wheels", "Horn")
    table.play_out()
    with refused("W52"):
        ann.transforms("Wheels", "Horn")
    ann.does("begin_sequel")
    assert ann.may("transform")
    ann.transforms("Wheels", "Horn")
    assert ann.harm == 0


def test_w52_a_hero_whose_end_loses_the_evening_tells_their_own_epilogue():
    table, ann, _ = second_act(2)
    table.adjust("scheme", 4)
    strikes(ann, "fortress", risk=4)
    twist(table, 3)
    ann.accepts()
    assert not ann.may("write_hero")
    table.play_out()
    assert "What became of Brenda:" in [passage.lead for passage in table.story()]


def test_w53_a_first_gonzo_earns_one_token_that_waits_for_the_showdown():
    table, ann, bo = second_act(2)
    for _ in range(2):
        ann.has(free=1)
        chases(ann, risk=2)
        ann.gets_lucky()
        bo.applauds(ann)
        twist(table, 2)
        ann.says_yes_but()
        table.tells_meanwhile()
        bo.takes_montage()
    assert ann.free_tokens == 0
    clear_defences(table)
    assert (ann.free_tokens, bo.free_tokens) == (1, 3)


def test_w53_applause_for_a_move_that_is_sent_back_earns_nothing():
    table, ann, bo = first_act(2)
    chases(ann, risk=2)
    ann.gets_lucky()
    bo.applauds(ann)
    bo.hangs_on(1)
    ann.passes()
    assert table.evening.encores == ()


def test_w53_the_token_goes_with_its_hero():
    table, ann, bo = second_act(2)
    strikes(ann, "fortress", risk=4)
    bo.passes()
    ann.gets_lucky()
    bo.applauds(ann)
    twist(table, 3)
    ann.says_yes_but()
    ann.accepts()
    assert table.evening.encores == (ann.seat,)
    ann.writes_hero("Nan")
    assert table.evening.encores == table.evening.admired == ()


def test_w51_a_result_is_waited_for_when_a_friend_is_next_in_line():
    table, ann, bo = first_act(2)
    chases(ann)
    bo.does("join_scene")
    ann.risks(4)
    twist(table, 0)
    assert (table.phase, bo.may("retell_twist")) == ("reckoning", True)


def test_w52_a_hero_who_is_away_for_the_final_form_has_missed_their_conflict():
    table, ann, bo = last_act(2)
    bo.goes_away()
    table.play_until(lambda: table.phase == "final_form")
    bo.comes_back()
    table.play_out()
    assert [bout.seat for bout in table.evening.showdown.bouts] == [ann.seat]


def test_w51_a_winner_may_tell_how_it_ends_while_friends_set_the_next_scene():
    table, ann, bo = second_act(2)
    for told in (True, False):
        table.adjust("element.minions", 3)
        strikes(ann, "minions", risk=4)
        twist(table, 0)
        assert table.awaited == [bo]
        strikes(bo, "fortress")
        if told:
            ann.does("tell_victory", words="They form a union.")
            assert table.told()[-1] == "How it ended for Brenda: They form a union."
        bo.risks(1)
        with refused("W51"):
            ann.does("tell_victory")
        twist(table, 1)
        bo.accepts()
        table.tells_meanwhile()


def test_w51_bots_wait_for_a_lone_winner_to_tell_how_it_ends():
    table, ann, bot = second_act(1, bots=1)
    strikes(ann, "minions", risk=4)
    twist(table, 0)
    assert table.awaited == [ann]
    ann.does("tell_victory")
    assert table.awaited == [bot]


def test_w51_an_act_does_not_end_until_its_last_prize_is_named():
    table, ann, bo = first_act(2)
    ann.does("skip_chase")
    chases(bo, risk=4)
    twist(table, 0)
    assert (table.phase, table.awaited) == ("curtain", [bo])
    bo.does("name_prize", name="a tuba", words="They surrender the tuba.")
    assert ["the tuba" in line for line in table.told()[-2:]] == [True, False]
    assert table.told()[-1].startswith("Act Two")


def test_w51_an_act_does_not_wait_for_a_winner_who_has_gone():
    table, ann, bo = first_act(2)
    ann.does("skip_chase")
    chases(bo, risk=4)
    twist(table, 0)
    bo.goes_away()
    assert table.awaited == [ann]


def test_w38_the_last_line_says_how_many_tokens_one_win_took():
    table, ann, _ = second_act(2)
    strikes(ann, "minions", risk=2)
    spends(ann, 3)
    twist(table, 1)
    first, second = (each.text for each in table.story() if each.rule == "W38" and each.kind == "beat")
    assert "in all" not in first
    assert second.endswith(" That made 2 tokens in all.")
