"""C42: what one evening leaves, and what the next makes of it."""

import pytest

from gonzo_table.games.cowboys import GAME
from gonzo_table.games.cowboys.rules.second import sequels, trail
from gonzo_table.kit import Refusal
from tests.cowboys.play import GM, cowboy
from tests.cowboys.second import JUDGE, WILF, finale, ride, scene
from tests.packs.files import bring
from tests.support.memory_table import MemoryTable

HOSTAGE = "The Judge got clean away, and took Wilf with him."


def night(outcome="won", hook="", table=None, **how):
    """An evening that the GM ends at once, and the start of the next."""
    table = table or ride(gm="person", people=(WILF,), **how)[0]
    table.gm("end_evening", outcome=outcome)
    return on_to_the_next(table, hook)


def on_to_the_next(table, hook=""):
    table.gm("tell_epilogue", words=hook)
    table.play_out().gm("next_adventure")
    return table


def follows(table, kind, story="generated", **order):
    for seat in table.evening.trail.spending:
        table.play(seat, "keep_points")
    if kind:
        table.play(2, "pick_thread", thread=next(each.id for each in table.evening.trail.threads if each.kind == kind))
    table.gm("begin_adventure", story=story, **order)
    return table.state.plan.adventure


def threads(table):
    return [trail.heading(each) for each in table.evening.trail.threads]


def people_of(adventure):
    return [person for each in adventure.scenes for person in each.people]


def test_c42_the_trail_has_the_evening_its_allies_and_its_enemy():
    table, tex = ride(gm="person", people=(WILF,))
    tex.does("oblige", person=0)
    remembered = night(table=table).evening.trail
    assert [(each.title, each.outcome) for each in remembered.evenings] == [("A Tale", "won")]
    assert [(each.kind, each.name) for each in remembered.marks] == [("enemy", JUDGE.name), ("ally", "Wilf")]
    assert "Wilf" in [person.name for person in people_of(follows(table, None))]


def test_c42_a_villain_who_got_away_returns_with_a_new_gimmick_and_a_new_weakness():
    table = night("lost")
    assert threads(table) == [f"{JUDGE.name} got away"]
    again = follows(table, "enemy")
    trick = table.game.content.tricks[again.comeback]
    assert (again.tyrant, again.villain) == (JUDGE.name, JUDGE.id)
    assert again.comeback != JUDGE.gimmick
    assert {each.prop for each in people_of(again) if each.gain == "weakness"} == {trick.weakness}
    assert trick.triumph.replace("{tyrant}", JUDGE.name) in table.scene.text
    table.gm("start_fight", foes=[JUDGE.id])
    assert table.fight.tyrant.gimmick.kind == again.comeback


@pytest.mark.parametrize(("hook", "at_large"), [("", False), (f"But {JUDGE.name} was not dead.", True)])
def test_c42_a_villain_who_is_downed_stays_down_unless_the_hook_names_them(hook, at_large):
    table, tex = finale(gm="person", enemies={"villain_health": 1})
    tex.shoots().wins()
    [enemy] = on_to_the_next(table, hook).evening.trail.of("enemy")
    assert enemy.at_large == at_large


def test_c42_a_hostage_in_the_closing_hook_is_whom_the_next_adventure_saves():
    table = night(hook=HOSTAGE)
    assert threads(table)[0] == "What became of Wilf?"
    rescue = follows(table, "hook")
    assert (rescue.tyrant, rescue.scenes[-1].people[0].name) == (JUDGE.name, "Wilf")
    assert table.scene.text.startswith(f"“{HOSTAGE}”")
    table.gm("ride_on")
    assert (table.evening.ticks, table.evening.scenes_played, HOSTAGE in table.scene.text) == (6, 1, False)
    assert "And Wilf was safe" in " ".join(night(table=table).told())


@pytest.mark.parametrize(
    ("hook", "villain", "captive"),
    [
        ("The Judge escapes through the trapdoor with Clementine as his hostage.", JUDGE.name, "Clementine"),
        ("gallowglass? No: Gallowglass has kidnapped Mrs Peabody Smith!", JUDGE.name, "Mrs Peabody Smith"),
        ("Judge Dredd turned up with Clementine, and they had tea.", "", ""),
        ("Nobody could judge what took the goose.", "", ""),
    ],
)
def test_c42_a_hook_is_understood_by_parts_of_names_and_may_name_a_stranger(hook, villain, captive):
    table = night(hook=hook)
    remembered = table.evening.trail
    assert sequels.lead_of(remembered.of("hook")[0], remembered, table.game.content) == sequels.Lead(villain, captive)


def test_c42_two_promises_to_one_person_are_two_threads():
    table, tex = ride(gm="person", people=(WILF,))
    tex.does("oblige", person=0, promise=True)
    follows(night(table=table), None, story="tale")
    table.play_until(lambda: table.scene.people)
    tex.does("oblige", person=0, promise=True)
    assert threads(night(table=table)).count("Tex 2 owes Wilf") == 2


def test_c42_a_campaign_keeps_clear_of_the_scenes_and_people_that_it_has_had():
    table, scenes = MemoryTable(GAME, ["gm", "player", "player"], edition=2), []
    for _ in range(4):
        table.play_until(lambda: any(offer.type == "begin_adventure" for offer in table.offers(1)))
        table.play(1, "begin_adventure", story="generated", variation=7)
        stops = table.play_out().state.evening.timeline
        scenes += [stop.text for stop in stops if stop.kind == "scene" and stop.text not in GAME.content.trail["title"]]
        table.play(1, "next_adventure")
    assert len(scenes) == len(set(scenes)) > 8


def test_c42_enemies_grow_with_the_posse():
    def rating(earned):
        table = night(table=ride(cowboy(earned=earned), gm="person")[0])
        follows(table, None, story="tale")
        table.starts_fight("tin_deputies")
        return table.fight.foes[0].rating

    usual = rating(0)
    assert [rating(earned) - usual for earned in (1, 2, 5, 40)] == [0, 1, 2, 3]


def test_c42_a_promise_comes_due_even_in_a_written_adventure():
    table, tex = ride(gm="person", people=(WILF,))
    tex.does("oblige", person=0, promise=True)
    follows(night(table=table), "promise", story="clymexia")
    assert (table.scene.people[0].name, table.scene.people[0].wants) == ("Wilf", WILF.wants)
    tex.does("oblige", person=0)
    assert "Tex 2 owes Wilf" not in threads(night("lost", table=table))


@pytest.mark.parametrize(("outcome", "left"), [("won", False), ("lost", True)])
def test_c42_winning_ties_a_thread_off(outcome, left):
    table = night(hook="The goose was back.")
    follows(table, "hook")
    assert any(each.text == "The goose was back." for each in night(outcome, table=table).evening.trail.threads) == left


def test_c42_the_third_evening_is_a_reckoning_and_then_the_ship_gains_a_feature():
    table, tex = ride(gm="person", people=(WILF,))
    tex.does("oblige", person=0)
    follows(night("lost", table=table), "enemy")
    reckoning = follows(night("lost", table=table), None)
    assert reckoning.title in {title for plot in table.game.content.built_in.plots if plot.arc for title in plot.titles}
    assert (reckoning.tyrant, "a keg of powder from Wilf" in reckoning.scenes[-1].props) == (JUDGE.name, True)
    night(table=table)
    assert f"{JUDGE.name} got away" not in threads(table)
    with pytest.raises(Refusal, match="Choose three different features"):
        tex.does("name_ship", name="Old Paint", features=["armoured", "fast"])
    table.play_until(lambda: table.state.plan)
    assert (table.evening.ship.name, table.evening.ship.features[:2], len(table.evening.ship.features)) == (
        "Old Paint",
        ("armoured", "fast"),
        3,
    )


def test_c42_a_tie_or_a_loop_earns_a_second_point():
    table, _, looper, _ = ride(cowboy() | {"tie": "Belle"}, cowboy(), cowboy(), scenes=[scene(), scene()], gm="person")
    before = [each.sheet.earned for each in table.evening.cowboys.values()]
    looper.does("loop", gain="stash", hand="rock").wins()
    table.gm("ride_on")
    table.ends()
    assert [each.sheet.earned - was for each, was in zip(table.evening.cowboys.values(), before, strict=True)] == [
        2,
        2,
        1,
    ]


def test_c42_no_adventure_begins_until_everyone_present_has_spent_or_kept_their_points():
    table, tex, kid, _ = ride(cowboy(), cowboy(), cowboy(), gm="person")
    night(table=table)
    assert table.waiting == [2, 3, 4]
    tex.does("keep_points")
    kid.writes(cowboy("Claws"))
    with pytest.raises(Refusal, match="First Di must spend or keep"):
        table.gm("begin_adventure", story="generated")
    table.play(GM, "mark_away", seat=4)
    table.gm("begin_adventure", story="generated")
    assert [bool(table.offers(seat, "write_cowboy")) for seat in (2, 3)] == [False, False]
    table.play(4, "come_back")
    assert table.offers(4, "write_cowboy")


def test_c42_the_dead_are_remembered():
    table = night()
    table.play(2, "add_to_trail", kind="dead", name="Old Zeke")
    follows(table, None)
    assert "It had belonged to Old Zeke" in table.scene.text


def test_c42_the_table_adds_an_enemy_who_then_comes_and_strikes_out_one_who_does_not():
    table = night("lost")
    table.play(2, "strike_from_trail", mark=table.evening.trail.threads[0].id)
    table.play(2, "add_to_trail", kind="enemy", name="Aunt Entropy")
    assert threads(table) == ["Aunt Entropy got away"]
    assert follows(table, "enemy").tyrant == "Aunt Entropy"


def test_c42_a_thread_of_the_tables_own_brings_in_whoever_and_whenever_it_names():
    table = bring(night(), {"enemies": [{"name": "Aunt Entropy", "kind": "villain"}]})
    table.play(2, "add_to_trail", name="The stolen kettle", text="Aunt Entropy has it, in the Steam Millennium.")
    found = follows(table, "rumour")
    assert (found.tyrant, found.era) == ("Aunt Entropy", "the Steam Millennium")


def test_c42_the_trail_holds_only_so_many_of_a_sort():
    table, tex = ride(gm="person", people=(WILF,))
    for nth in range(trail.MOST_OF_A_SORT):
        tex.does("add_to_trail", kind="ally", name=f"Friend {nth}")
    with pytest.raises(Refusal, match="Strike one out first"):
        tex.does("add_to_trail", kind="ally", name="One more")
    tex.does("oblige", person=0)
    allies = [each.name for each in night(table=table).evening.trail.of("ally")]
    assert (len(allies), allies[0], allies[-1]) == (trail.MOST_OF_A_SORT, "Friend 1", "Wilf")


def test_a_veil_over_a_hook_takes_it_off_the_trail_and_out_of_the_next_evening():
    table = night(hook="Something nobody wanted to hear.")
    follows(table, "hook")
    seq = next(each.seq for each in table.story() if "nobody wanted" in each.text)
    table.play(2, "veil_passage", seq=seq)
    assert "nobody wanted" not in f"{table.state} {table.told()}"
