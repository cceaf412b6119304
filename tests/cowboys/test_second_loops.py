"""What a Loop leaves waiting, and going back to close it: C40."""

from tests.cowboys.play import GM, GUNS, cowboy, refused
from tests.cowboys.second import HORDE, ride

PROMISE = "Later, we’ll have come back and left an anvil on the roof."


def closing(count=1, **how):
    table, tex, *others = ride(*[cowboy(stunts=1)] * count, **how)
    tex.loops(words=PROMISE).wins()
    table.gm("end_evening", outcome="won")
    return table, tex, *others


def closes(tex):
    return tex.does("close_loop", stop=tex.table.evening.open_loops(tex.seat)[0], words="By mule.", hand="rock")


def test_c40_the_first_scene_offers_a_loop_in_so_many_words():
    table, tex = ride(loop="an anvil")
    offered = table.game.ideas(table.history.view(tex.seat), {"type": "loop", "gain": "stash"}, table.picker)
    assert offered["words"] == "Later, we’ll have come back and left an anvil."


def test_c40_a_loop_uses_the_best_pilot():
    _, tex, _ = ride(cowboy(), cowboy(pilot=2))
    assert tex.loops().edge == 2


def test_c40_what_a_loop_leaves_is_used_once_with_no_throw_and_no_action():
    table, tex = ride(enemies=HORDE)
    tex.loops(words=PROMISE).wins()
    table.starts_fight(GUNS)
    table.draws()
    tex.says("I drop the anvil on them")
    assert (table.foe.health, table.saddlebag, tex.contest) == (17, [], None)
    assert tex.may("attack")


def test_c40_it_is_there_even_for_a_cowboy_who_is_down():
    _, tex, _ = ride(cowboy(), cowboy())
    tex.loops().wins().has_health(0)
    assert tex.says(payoff="patch").health == 2


def test_c40_a_loop_for_a_tick_that_is_no_longer_needed_leaves_something_instead():
    table, tex = ride()
    table.adjust("ticks", 5)
    tex.loops("tick")
    table.adjust("ticks", 6)
    tex.wins()
    assert len(table.saddlebag) == 1


def test_c40_the_doubles_waste_a_tick():
    table, tex = ride()
    table.adjust("paradox", 2)
    tex.loops().wins()
    assert table.ticks == 5


def test_c40_each_loop_is_closed_in_one_contest_before_the_epilogues():
    table, tex, kid = closing(2)
    assert table.waiting == [tex.seat]
    assert not kid.may("tell_epilogue")
    with refused("C40"):
        kid.does("close_loop", stop=1)
    assert closes(tex).edge == 1 - 1
    tex.wins()
    assert (table.outcome, table.evening.timeline[-1].closed, table.evening.threads) == ("won", "By mule.", ())


def test_c40_one_that_fails_becomes_a_thread():
    table, tex = closing()
    closes(tex).loses()
    assert (table.outcome, [each.text for each in table.evening.threads]) == ("won", [PROMISE])


def test_c40_nothing_else_can_be_begun_but_the_gm_still_has_the_switches():
    table, tex = closing(gm="person")
    with refused("C28"):
        tex.loops()
    table.gm("switch_modifier", contest=closes(tex).contest.id, key="difficulty", on=False)
    assert tex.edge == 1


def test_c40_a_loop_whose_maker_has_gone_holds_nobody_up():
    table, tex, kid = closing(2, gm="person")
    closes(tex).does("mark_away", seat=tex.seat)
    assert set(table.waiting) == {GM, kid.seat}
    assert not table.state.sealed_hands
    table.tells_epilogues()
    tex.does("come_back")
    assert table.over


def test_c40_nor_is_a_newcomer_left_waiting_for_a_posse_that_has_gone():
    table, tex = closing()
    table.join("Ed")
    closes(tex).does("mark_away", seat=tex.seat)
    assert table.outcome == "won"


def test_c40_a_cowboy_who_is_down_gets_up_to_close_one():
    table, tex, _ = ride(cowboy(), cowboy())
    tex.loops().wins().has_health(0)
    table.gm("end_evening", outcome="lost")
    closes(tex).wins()
    assert table.outcome == "lost"


def test_c40_a_veil_over_a_closing_takes_it_off_the_timeline():
    table, tex = closing()
    said = closes(tex).table.history.seq
    tex.wins().does("veil_passage", seq=said)
    assert table.evening.timeline[-1].closed == ""
