from fractions import Fraction
from itertools import product

import icepool
import pytest

from gonzo_table.games.cowboys.rules.modifiers import chance
from gonzo_table.games.cowboys.rules.throws import Throw
from gonzo_table.kit import HOUSE
from tests.cowboys.play import GM, TROOPERS, cowboy, fight, refused, ride

HANDS = ("rock", "paper", "scissors")


@pytest.mark.parametrize(("hand", "beaten"), [("rock", "scissors"), ("paper", "rock"), ("scissors", "paper")])
def test_c6_winning_the_throw_is_a_success(hand, beaten):
    _, tex = ride()
    assert tex.tries("stunts").throws(hand, against=beaten).won
    assert not tex.tries("stunts").throws(beaten, against=hand).won


def test_c6_only_the_gm_calls_a_contest():
    _, tex = ride()
    with refused("", "forbidden"):
        tex.does("call_contest", seats=[tex.seat], ability="pilot")


def test_c7_edge_is_rating_less_difficulty_tags_and_flaws():
    _, tex = ride(cowboy("Ability Penalty (pistols)", pistols=3), tags=["dim"])
    assert tex.edge_at("pistols", dc=2) == -1


def test_c7_between_cowboys_each_edge_is_worked_out_alone():
    _, tex, kid = ride(cowboy("Ability Aptitude (pistols)", pistols=1), cowboy(pistols=4), tags=["dim"])
    assert tex.takes_on(kid, "pistols", harm=2).edge == 1 - 3
    tex.wins()
    assert (tex.health, kid.health) == (5, 3)
    assert "pistols" in kid.cowboy.called_on
    with refused("C7"):
        tex.takes_on(tex, "brawl")


def test_c8_a_point_wins_a_tie_or_throws_a_loss_again():
    _, tex = ride(cowboy(stunts=1))
    assert tex.tries("stunts").throws("rock", against="rock").won
    tex.tries("stunts").throws("rock", against="paper").throws("rock", against="rock")
    assert (tex.contest.pool, tex.contest.throw) == (0, 3)
    assert not tex.throws("rock", against="paper").won


def test_c8_a_negative_edge_is_the_oppositions_pool():
    _, tex = ride()
    assert not tex.tries("stunts", dc=1).throws("rock", against="rock").won
    assert tex.tries("stunts", dc=1).throws("paper", against="rock").contest
    assert tex.throws("paper", against="rock").won


def test_c9_the_server_throws_unless_the_gm_takes_the_hand():
    table, tex = ride()
    contest = tex.tries("pilot").seals("rock").contest
    assert table.waiting == [HOUSE]
    with refused("C9"):
        table.play(GM, "throw", contest=contest.id, throw=1, hand="paper")
    table.gm("take_the_hand", taken=True)
    assert (table.waiting, table.history.view(GM).sealed_hands) == ([GM], {})
    table.play(GM, "throw", contest=contest.id, throw=1, hand="paper")
    assert not tex.won


def test_c9_a_late_or_second_throw_is_refused():
    _, tex = ride()
    id = tex.tries("pilot").throws("rock", against="rock").contest.id
    with refused("C9", "too_late"):
        tex.does("throw", contest=id, throw=1, hand="paper")
    with refused("C9", "too_late"):
        tex.seals("rock").seals("paper")


def walked(table, state, seat):
    """The chance of success over every pair of hands. A plain tie changes nothing, so it is left out."""
    game, party, outcomes = table.game, table.table.party, []
    [contest] = state.evening.scene.contests
    for hands in product(HANDS, repeat=2):
        after = state
        for thrower, hand in zip((seat, HOUSE), hands, strict=True):
            events = game.decide(after, party, thrower, Throw(contest.id, contest.throw, hand))
            after, _ = game.resolve(after, party, events)
        scene = after.evening.scene
        if not scene.contests:
            outcomes.append(Fraction(scene.results[-1].winner == 0))
        elif scene.contests[0].pool < abs(scene.contests[0].odds.edge) - spent(contest):
            outcomes.append(after)
    # The three ways to spend a point all leave the same pool, so one walk does for them.
    again = [each for each in outcomes if not isinstance(each, Fraction)]
    assert len({each.evening.scene.contests[0].pool for each in again}) <= 1
    onward = walked(table, again[0], seat) if again else 0
    return sum(each if isinstance(each, Fraction) else onward for each in outcomes) / len(outcomes)


def spent(contest):
    return abs(contest.odds.edge) - contest.pool if contest.odds else 0


def modelled(edge):
    """C8 as dice: a throw is won, tied or lost."""
    if not edge:
        return icepool.Die([True, icepool.Reroll, False])
    return icepool.Die([edge > 0, edge > 0, modelled(edge - 1 if edge > 0 else edge + 1)])


@pytest.mark.parametrize("edge", range(-6, 7))
def test_c9_the_odds_equal_a_walk_through_the_engine_and_icepool(edge):
    table, tex = ride(cowboy("Martial Artist", brawl=5))
    table.adjust(f"contest.{tex.tries('brawl', 'unarmed').contest.id}", 6 - edge)
    assert tex.edge == edge
    assert chance(edge) == walked(table, table.state, tex.seat) == modelled(edge).probability(True)


def test_c9_the_printed_table_of_odds():
    assert [str(chance(edge)) for edge in range(-3, 4)] == ["1/54", "1/18", "1/6", "1/2", "5/6", "17/18", "53/54"]


@pytest.mark.parametrize(
    ("tags", "edge"), [(["dim"], -1), (["dark"], -2), (["dim", "dark"], -2), (["smoke"], -1), (["dark", "smoke"], -3)]
)
def test_c10_poor_visibility_hampers_pistols_and_whatever_needs_sight(tags, edge):
    _, tex = ride(tags=tags)
    assert (tex.edge_at("pistols"), tex.edge_at("pilot", "sight"), tex.edge_at("pilot")) == (edge, edge, 0)


def test_c10_the_gm_can_switch_a_modifier_off_until_the_throw():
    table, tex = ride(tags=["dark", "smoke"])
    id = tex.tries("pistols").contest.id
    table.gm("switch_modifier", contest=id, key="dark", on=False)
    assert tex.seals("rock").edge == -1
    with refused("C10", "too_late"):
        table.gm("switch_modifier", contest=id, key="smoke", on=False)
    with refused("C10"):
        table.switches_on("custard")


def test_c11_one_friend_gives_up_their_action_to_add_1():
    _, tex, kid, doc = fight(cowboy(), cowboy(), cowboy())
    kid.helps(tex.attacks())
    assert tex.edge == 1
    with refused("C11"):
        doc.helps(tex)
    tex.wins()
    with refused("C15"):
        kid.attacks()


def test_c11_helping_a_defence_costs_the_next_action():
    table, tex, kid = fight(cowboy(), cowboy(), first=False)
    table.enemies_attack(tex, tex)
    kid.helps(tex)
    table.settles(won=True)
    assert (tex.may("attack"), kid.may("attack")) == (True, False)


def test_c12_showboat_trades_edge_for_damage():
    table, tex = fight(cowboy(pistols=3), enemies={"gang_heads": 9})
    with refused("C12"):
        tex.attacks().answers("showboat", points=4)
    assert tex.answers("showboat", points=2).edge == 1
    tex.wins()
    assert table.foe.health == 9 - 4


def test_c12_a_showy_lasso_takes_both_the_action_and_the_weapon():
    table, tex = fight(cowboy(stunts=2), against=TROOPERS)
    tex.does("lasso", foe=0).answers("showboat", points=1).wins()
    assert (table.foe.misses_next, table.foe.weapon) == (True, "unarmed")


def test_c12_showboat_is_for_attacks_and_stunts_before_the_throw():
    table, tex = ride(cowboy(pilot=2, stunts=2))
    with refused("C12"):
        tex.tries("pilot").answers("showboat", points=1)
    table.gm("call_off")
    with refused("C12", "too_late"):
        tex.tries("stunts").seals("rock").answers("showboat", points=1)
