"""Forks and finales (C37), the choice of an era (C38), and going straight to the bridge (C39)."""

import pytest

from gonzo_table.games.cowboys.adventure import AccusationStep, FightStep, ForkStep, JumpStep, Road, Suspect
from gonzo_table.kit import replace
from tests.cowboys.play import GM, GUNS, cowboy, refused
from tests.cowboys.second import A_WALL, ALONE, KNOWS_THE_WEAKNESS, THE_JUDGE, WILF, era_of, finale, ride, scene

ROADS = (
    Road("The long way", "It was long.", ticks=1),
    Road("The briars", "It stung.", health=2, prop="a thorn"),
    Road("The hideout", "They were in.", steps=(FightStep("Rustlers!", (GUNS,)),)),
)
SUSPECTS = tuple(Suspect(name, "", f"{name} was in the bath.", f"{name} confessed.") for name in ("Trout", "Vince"))
WHODUNNIT = AccusationStep("Who did it?", SUSPECTS, culprit="Vince"), THE_JUDGE
SIEGE = {"steps": (replace(THE_JUDGE, siege=True),), "enemies": {"villain_extras": 1}}
LOCK, RACE, LOOP = (replace(A_WALL, trial=trial) for trial in ("lock", "race", "loop"))
STEAM, DUST = era_of("steam"), era_of("dust")
TWO_ERAS = [
    scene(JumpStep("Hold on.", STEAM, or_era=DUST)),
    *(scene(title=era, era=era, optional=True) for era in (STEAM, DUST)),
]


def fork(count=1, **how):
    table, *posse = ride(*[cowboy()] * count, steps=(ForkStep("The road forks.", ROADS),), **how)
    table.gm("ride_on")
    return table, *posse


def all_try(table, won=True, but=()):
    for each in table.players:
        each.approaches()
    table.shows(won, but)


def test_c37_the_posse_knows_what_each_road_costs():
    table, tex = fork()
    assert [each.label for each in table.offers(tex.seat, "vote")[0].blank("way").choices] == [
        "The long way. Costs a tick.",
        "The briars. Costs 2 health each. Gains a thorn.",
        "The hideout. Costs a fight.",
    ]


def test_c37_the_most_votes_win_once_all_are_in():
    table, tex, kid, doc = fork(3)
    tex.votes(1)
    kid.votes(0)
    assert table.waiting == [doc.seat]
    doc.votes(0)
    assert (table.ticks, table.scene.quiet) == (5, True)
    with refused("C37", "too_late"):
        tex.votes(1)


def test_c37_a_tie_goes_to_the_first_to_speak_and_no_road_takes_the_last_health():
    table, tex, kid = fork(2)
    kid.has_health(2)
    kid.votes(1)
    tex.votes(0)
    assert (tex.health, kid.health, table.saddlebag) == (3, 1, ["a thorn"])


def test_c37_a_road_leads_straight_to_what_is_on_it():
    table, tex = fork()
    tex.votes(2)
    assert table.fight


def test_c37_the_gm_can_settle_a_vote_or_call_it_off():
    for move, fields, ticks in (("vote", {"way": 0}, 5), ("call_off", {}, 6)):
        table, tex, _ = fork(2, gm="person")
        tex.votes(1)
        table.gm(move, **fields)
        assert (table.scene.quiet, table.ticks) == (True, ticks)


@pytest.mark.parametrize("leaving", ["mark_away", "lend_seat"])
def test_c37_a_vote_does_not_wait_for_somebody_who_has_gone(leaving):
    table, tex, kid = fork(2)
    tex.votes(0)
    kid.does(leaving, seat=kid.seat)
    assert table.scene.quiet


def test_c37_riding_on_takes_a_tick_but_never_the_last():
    table, _ = ride(scenes=[scene(A_WALL), scene(), scene()], time={"ride": 1, "ticks": 2})
    table.gm("ride_on")
    table.gm("call_off")
    assert table.ticks == 2
    for _ in range(2):
        table.gm("ride_on")
        assert table.ticks == 1


def test_c37_a_villain_met_on_the_way_takes_half_a_beating_and_gets_away():
    table, tex = ride(steps=(THE_JUDGE,), enemies=ALONE | {"villain_health": 4, "villain_extras": 1})
    table.gm("ride_on")
    table.draws()
    tex.shoots().wins()
    assert (table.fight, table.outcome) == (None, None)


@pytest.mark.parametrize("foe", [0, 1], ids=["the villain", "the device"])
def test_c37_a_raid_is_won_by_downing(foe):
    table, tex = finale()
    table.adjust(f"foe.{foe}.health", 2)
    tex.shoots(foe).wins()
    assert table.outcome == "won"


@pytest.mark.parametrize("dial", ["ticks", "cowboy.2.health"])
def test_c37_a_raid_is_lost_with_the_last_of(dial):
    table, tex = finale()
    table.adjust(dial, 1)
    tex.shoots().loses().loses()
    assert table.outcome == "lost"


def test_c37_a_siege_is_won_by_holding_out_and_the_gang_comes_back_each_round():
    table, tex = finale(**SIEGE)
    assert [foe.kind for foe in table.fight.foes] == ["villain", "gang"]
    tex.shoots(1).wins().wins()
    assert (table.fight.foes[1].health, table.ticks) == (2, 6)
    tex.shoots(1).wins().wins()
    assert table.outcome == "won"


def test_c37_a_siege_is_lost_by_being_overrun_at_the_last_tick():
    table, tex = finale(**SIEGE)
    table.adjust("ticks", 2)
    for _ in range(2):
        tex.does("hold_fire").wins()
    assert table.outcome == "lost"


def test_c37_a_heist_is_won_when_two_in_three_open_each_lock():
    table, tex, *_ = finale(*[cowboy()] * 3, steps=(LOCK, LOCK))
    all_try(table, but=[tex])
    assert (table.outcome, table.scene.obstacle.tried) == (None, ())
    all_try(table, but=[tex])
    assert (table.outcome, table.ticks) == ("won", 6)


def test_c37_a_heist_is_lost_by_falling_short_until_the_time_is_up():
    table, tex, *_ = finale(*[cowboy()] * 3, steps=(LOCK,))
    for ticks in (4, 2, 0):
        all_try(table, won=False, but=[tex])
        assert table.ticks == ticks
    assert table.outcome == "lost"


def test_c37_a_drive_is_won_by_successes_that_add_up():
    table, tex, _ = finale(cowboy(), cowboy(), steps=(RACE,))
    for but in ([tex], [], [tex]):
        all_try(table, but=but)
    assert (table.outcome, table.ticks) == ("won", 4)


def test_c37_a_drive_is_lost_a_tick_at_a_time():
    table, _ = finale(steps=(RACE,), time={"ticks": 2})
    all_try(table)
    all_try(table, won=False)
    assert table.outcome == "lost"


def test_c37_a_time_loop_is_won_when_all_get_it_right_at_once_and_gets_easier():
    table, tex, kid = finale(cowboy(), cowboy(), steps=(LOOP,))
    all_try(table, but=[tex])
    assert (table.ticks, tex.approaches().edge) == (4, -2 + 1)
    kid.approaches()
    table.shows()
    assert table.outcome == "won"


def test_c37_a_time_loop_is_lost_if_they_never_do():
    table, tex, _ = finale(cowboy(), cowboy(), steps=(LOOP,))
    for _ in range(3):
        all_try(table, but=[tex])
    assert table.outcome == "lost"


def test_c37_the_weakness_makes_a_trial_easier_for_everyone():
    table, tex, kid = finale(cowboy(), cowboy(), steps=(RACE,), people=(KNOWS_THE_WEAKNESS,))
    tex.does("oblige", person=0)
    assert kid.approaches().edge == -1
    tex.says("I jam the cork in")
    table.shows()
    assert table.scene.results[-1].odds.edge == 0


def test_c37_a_trial_needs_only_those_who_are_still_there():
    table, tex, kid, doc = finale(*[cowboy()] * 3, steps=(LOOP,))
    tex.approaches()
    kid.approaches().has_health(0)
    doc.does("mark_away", seat=doc.seat)
    table.shows()
    assert table.outcome == "won"


def test_c37_a_trial_that_is_called_off_is_still_to_be_won():
    table, _ = finale(steps=(LOCK,))
    table.gm("call_off")
    table.gm("ride_on")
    all_try(table)
    assert table.outcome == "won"


def test_c37_a_mystery_is_won_by_alibis_and_then_with_the_drop_on_the_villain():
    table, tex = finale(steps=WHODUNNIT, people=(replace(WILF, clears="Trout"),), enemies={"villain_health": 2})
    tex.does("oblige", person=0)
    assert table.evening.lore.alibis == {"Trout": "Trout was in the bath."}
    tex.votes(1).does("ride_on")
    assert (table.fight.opening, table.ticks) == ("raid", 6)
    tex.wins().shoots().wins()
    assert table.outcome == "won"


def test_c35_an_idea_at_an_accusation_may_clear_an_innocent():
    table, tex = finale(steps=WHODUNNIT)
    tex.says("I dust the bath for prints").wins()
    assert table.evening.lore.alibis == {"Trout": "Trout was in the bath."}
    assert table.scene.crossroads


def test_c36_the_oracle_does_not_toss_a_coin_about_a_suspect():
    table, tex = finale(steps=WHODUNNIT)
    tex.says("Was it Trout?")
    assert table.bot_gm_answers().verdict is None


@pytest.mark.parametrize(("won", "ticks"), [(True, 6), (False, 5)])
def test_c35_a_third_way_pays_for_neither_road_and_a_miss_costs_a_tick(won, ticks):
    table, tex = ride(steps=(ForkStep("Two roads.", (Road("High", "Up.", ticks=2), Road("Low", "Down.", health=1))),))
    tex.does("ride_on")
    assert tex.says("I tunnel under both of them").contest.difficulty == 2
    table.shows(won)
    assert (table.ticks, table.scene.crossroads is None) == (ticks, won)
    assert tex.health == tex.cowboy.full_health


def test_c37_it_takes_most_of_the_posse_to_ride_away_from_a_secret():
    table, tex, kid, _ = ride(cowboy(), cowboy(), cowboy(), people=(WILF,))
    tex.does("ride_on").does("ride_on")
    assert not table.scene.finale
    kid.does("ride_on")
    assert table.scene.finale


@pytest.mark.parametrize(("ticks", "left"), [(4, 2), (2, 1), (1, 1)])
def test_c37_the_wrong_suspect_costs_two_ticks_but_never_the_last(ticks, left):
    table, tex = finale(steps=WHODUNNIT, time={"ticks": ticks})
    tex.votes(0)
    assert (table.ticks, table.outcome) == (left, None)
    assert any("Vince confessed." in each for each in table.told())


@pytest.mark.parametrize(("way", "era"), [(0, STEAM), (1, DUST)])
def test_c38_at_a_jump_the_posse_picks_between_two_eras_and_plays_only_that_one(way, era):
    table, tex = ride(scenes=TWO_ERAS)
    assert table.evening.scenes_left == 2
    table.gm("ride_on")
    assert "Pilot is one easier." in table.offers(tex.seat, "vote")[0].blank("way").choices[0].label
    tex.votes(way).wins()
    table.gm("ride_on")
    assert (table.scene.title, table.evening.scenes_left) == (era, 1)


def test_c38_the_choice_stands_though_the_pilot_goes_away():
    table, tex, kid = ride(cowboy(pilot=1), cowboy(), scenes=TWO_ERAS)
    table.gm("ride_on")
    tex.votes(1)
    kid.votes(1)
    tex.does("mark_away", seat=tex.seat)
    table.gm("ride_on")
    assert table.scene.era == DUST


def test_c38_with_the_jump_skipped_there_is_still_one_route():
    table, _ = ride(scenes=TWO_ERAS)
    table.gm("skip_step")
    assert [each.title for each in table.state.plan.ahead] == [STEAM, "The finale"]


def in_the_third_scene(*sheets, **how):
    table, *posse = ride(*sheets, scenes=[scene()] * 4, enemies=ALONE, **how)
    table.gm("ride_on")
    with refused("C39"):
        posse[0].does("storm_the_bridge")
    table.gm("ride_on")
    return table, *posse


def test_c39_a_win_at_dc_2_opens_the_finale_as_the_posses_ambush():
    table, tex, pilot = in_the_third_scene(cowboy(), cowboy(pilot=1))
    tex.does("storm_the_bridge")
    assert pilot.edge == 1 - 2
    pilot.wins()
    assert (table.fight.finale, table.fight.opening, table.evening.scenes_left) == (True, "raid", 0)


def test_c39_a_miss_costs_two_ticks_and_the_adventure_goes_on():
    table, tex = in_the_third_scene()
    tex.does("storm_the_bridge").loses()
    table.gm("ride_on")
    assert (table.ticks, table.scene.finale) == (4, False)
    with refused("C39"):
        tex.does("storm_the_bridge")


def test_c39_a_finale_with_no_fight_gives_a_head_start():
    table, tex = in_the_third_scene(finale=scene(LOCK))
    tex.does("storm_the_bridge").wins()
    assert (table.scene.obstacle.trial, tex.boost) == ("lock", 1)


def test_c39_a_try_that_is_called_off_is_not_used_up():
    table, tex = in_the_third_scene(gm="person")
    tex.does("storm_the_bridge")
    table.gm("call_off")
    assert tex.may("storm_the_bridge")
    assert table.waiting == [GM]
