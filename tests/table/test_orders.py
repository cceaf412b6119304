"""Standing orders and plans, in both games."""

import asyncio
from statistics import mean
from types import SimpleNamespace

import pytest

from bench.returns import visits
from gonzo_table.kit import Refusal
from gonzo_table.table import archive
from gonzo_table.table.rules import orders
from gonzo_table.table.runtime import bots
from gonzo_table.table.runtime.presence import Presence
from gonzo_table.table.story import recap
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable

ANN, BO, CY = 1, 2, 3
PLAN = {"scene": "power", "aim": "Pull the plug", "risk": 2, "using": 1, "words": "I bench-press the generator."}


def wizards(seed=0, **settings):
    """It is Ann's turn, and nobody owes anything else."""
    table = MemoryTable(GAMES["wizards"], ["player"] * 3, seed, **{"edition": 2, "length": "short", **settings})
    while table.seat_view(ANN).headline != "Your move: choose a scene" or table.waiting != [ANN]:
        table.follow_suggestion(table.waiting[-1])
    return table


def made_for(table, seat):
    return [step for step in table.history.steps if step.entry.seat == seat and step.proxy]


def test_a_scene_its_risk_and_its_first_advantage_are_sent_at_once():
    table = wizards()
    sent = table.play(ANN, "make_plan", plan=PLAN)
    conflict = table.follow_orders().state.evening.conflict
    assert (conflict.scene.target, conflict.sides[0].risk, len(conflict.sides[0].advantages)) == ("power", 2, 1)
    assert {(each.words, each.by) for each in table.story()} >= {(PLAN["aim"], "Ann"), (PLAN["words"], "Ann")}
    assert (ANN in table.waiting, table.table.plans, recap.last_move(table.history, ANN)) == (False, {}, sent)


def test_a_plan_is_secret_and_waits_for_its_turn():
    table = wizards()
    table.play(BO, "make_plan", plan=PLAN | {"scene": "chase"})
    table.follow_orders()
    assert "plug" not in str([table.seat_view(seat) for seat in (ANN, CY, None)] + table.story())
    table.play(ANN, "montage")
    while not made_for(table, BO):
        table.follow_suggestion()
        table.follow_orders()
    assert table.state.evening.conflict.sides[0].aim == "Pull the plug"


def test_the_first_advantage_waits_for_the_opposition_and_is_against_what_its_words_name():
    table = wizards()
    table.play(ANN, "make_plan", plan={"scene": "chase", "risk": 4, "using": 1, "words": "I jam their rusty hinges."})
    table.history.append(bots.follow_orders(table.history, ANN))
    place = {"name": "The pier", "feature": "A Plank", "question": ""}
    table.play(0, "deal_scene", place=place, name="Doors", threat=2, traits=["The Knocker", "Rusty Hinges"])
    table.follow_orders()
    table.play(table.waiting[0], "use_luck", conflict=1, beat=1)
    assert table.follow_orders().state.evening.phase.landed[-1].how.target == 1


def test_a_part_that_no_longer_fits_is_asked_for_and_never_played_later():
    table = wizards()
    table.play(ANN, "make_plan", plan=PLAN | {"scene": "minions", "risk": 4})
    table.follow_orders()
    table.play(table.waiting[0], "exploit", conflict=1, beat=1, using=0, target=PLAN["using"])
    assert (table.follow_orders().waiting, orders.plan_of(table.history, ANN).plan["words"]) == ([ANN], PLAN["words"])
    assert orders.misfit(table.history, ANN) == ("words", PLAN["words"])
    table.play(ANN, "pass", conflict=1, beat=2)
    assert table.table.plans == {}


@pytest.mark.parametrize("change", ["harm", "veil"])
def test_a_plan_is_not_followed_once_its_hero_is_hurt_or_it_names_what_was_veiled(change):
    table = wizards()
    table.play(BO, "pause")
    table.play(ANN, "make_plan", plan=PLAN | {"aim": f"Outshine {table.state.evening.heroes[BO].name}"})
    table.play(BO, "resume")
    if change == "harm":
        table.play(ANN, "adjust", dial=f"hero.{ANN}.harm", value=1)
    else:
        table.play(CY, "veil_passage", seq=next(step.seq for step in table.history.in_force if step.entry.seat == BO))
    assert made_for(table.follow_orders(), ANN) == []
    table.play(ANN, "chase")
    assert table.table.plans == {}


def test_a_plan_that_is_sent_after_an_undo_is_followed():
    table = wizards()
    table.play(ANN, "chase")
    table.play(ANN, "undo")
    table.play(ANN, "make_plan", plan=PLAN)
    assert len(made_for(table.follow_orders(), ANN)) == 3


def test_what_an_order_did_can_be_undone_and_stays_undone():
    table = wizards()
    table.play(ANN, "make_plan", plan=PLAN)
    table.follow_orders().play(ANN, "undo")
    assert table.follow_orders().waiting == [ANN]
    table.play(ANN, "leave_orders", orders=["luck"])
    table.play(BO, "leave_orders", orders=["oppose"])
    table.play(CY, "leave_orders", orders=["oppose"])
    table.play(ANN, "use_luck", conflict=1, beat=1)
    opposer = table.waiting[0]
    table.follow_orders().play(opposer, "undo")
    assert table.follow_orders().waiting == [opposer]


def won_with_a_plan_to_follow():
    """Ann's last move was made by her orders, and Bo's plan is next."""
    table = wizards()
    table.play(ANN, "adjust", dial=f"hero.{ANN}.free", value=9)
    table.play(ANN, "leave_orders", orders=["stop"])
    table.play(BO, "make_plan", plan=PLAN)
    for seat in (BO, CY):
        table.play(seat, "leave_orders", orders=["oppose"])
    table.play(ANN, "strike", element="minions")
    table.follow_orders().play(ANN, "risk_harm", conflict=1, risk=2)
    left_at = table.play(ANN, "use_luck", conflict=1, beat=1, tokens=8)
    while not table.state.evening.victory:
        seat = bots.due(table.history)
        table.history.append(bots.follow_orders(table.history, seat)) if seat else table.follow_suggestion(seat)
    return table, left_at


def test_a_plan_gives_way_to_a_winner_for_as_long_as_they_are_looking(monkeypatch):
    table, _ = won_with_a_plan_to_follow()
    live, pauses = SimpleNamespace(history=table.history, presence=Presence()), []

    async def sleep(seconds):
        pauses.append(seconds)
        if len(pauses) == 3:
            table.play(ANN, "tell_victory", words="And stay down.")

    monkeypatch.setattr(bots, "asyncio", SimpleNamespace(sleep=sleep))
    asyncio.run(bots._give_way(live, BO, pace=1))
    assert pauses == []
    with live.presence.connected([ANN]):
        asyncio.run(bots._give_way(live, BO, pace=1))
    assert len(pauses) == 3


def test_whoever_comes_back_reads_how_their_scene_ended_and_what_was_done_for_them():
    table, left_at = won_with_a_plan_to_follow()
    [result] = [each for each in table.story() if each.rule == "W24"]
    for _ in range(8):
        table.follow_orders().follow_suggestion()
    missed = recap.since(table.history, left_at, ANN)
    assert (result in missed.passages, set(missed.done_for.values())) == (True, {"order"})


def test_no_order_is_followed_in_a_pause():
    table = wizards()
    table.play(BO, "pause")
    table.play(ANN, "make_plan", plan=PLAN)
    assert made_for(table.follow_orders(), ANN) == []


@pytest.mark.parametrize(
    ("move", "field"),
    [
        ({"type": "leave_orders", "orders": ["win"]}, "orders"),
        ({"type": "make_plan", "plan": PLAN | {"risk": 5}}, "plan.risk"),
        ({"type": "make_plan", "plan": PLAN | {"using": 9}}, "plan.using"),
        ({"type": "make_plan", "plan": PLAN | {"words": "a" * 4001}}, "plan.words"),
        ({"type": "make_plan", "plan": {"risk": 1}}, "plan.scene"),
        ({"type": "set_deadline", "seconds": -1}, "seconds"),
    ],
)
def test_a_mistake_names_its_field(move, field):
    with pytest.raises(Refusal) as refused:
        wizards().make(ANN, move)
    assert refused.value.field == field


def test_a_plan_may_come_from_a_form():
    table = wizards()
    table.play(BO, "make_plan", plan=PLAN | {"risk": "2", "using": "1"})
    assert table.table.plans[BO].plan == PLAN


def under_orders(game, seed, **settings):
    roles = ["gm"] * (game.has_gm and seed % 3 == 0) + ["player"] * (1 + seed % 4)
    table = MemoryTable(game, roles, seed, **settings)
    for seat in table.table.seats:
        table.play(seat, "leave_orders", orders=[each.id for each in game.orders.standing])
    while not table.follow_orders().over:
        table.follow_suggestion()
    return table


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_evening_under_every_order_ends_and_none_transforms_a_hero(game, edition):
    settings, happened = {"edition": edition} | ({} if game.has_gm else {"agreement": "vote"}), set()
    for seed in range(1, 5):
        history = under_orders(game, seed, **settings).history
        for step in (each for each in history.steps if each.proxy):
            happened.add(first := type(step.events[0]).__name__)
            after = history.step(step.seq + 1).before.evening if step.seq < history.seq else history.state.evening
            if not game.has_gm and first != "AdvantageAgreed":
                was = step.before.evening.heroes[step.entry.seat]
                assert after.heroes[step.entry.seat].harm < 3 or was.harm >= 3
    expected = (
        {"ThrowSealed", "ActionSpent"} if game.has_gm else {"TokensPlaced", "AdvantageAgreed", "AdvantageProposed"}
    )
    assert happened >= expected | ({"Voted"} if game.has_gm and edition == 2 else set())


def test_orders_plans_and_a_deadline_go_into_an_archive():
    table = wizards()
    table.play(ANN, "set_deadline", seconds=86_400)
    table.play(BO, "leave_orders", orders=["luck", "accept"])
    table.play(BO, "make_plan", plan=PLAN)
    table.play(ANN, "make_plan", plan=PLAN)
    _, copy = archive.read(GAMES, archive.write("BCDFGH", table.follow_orders().history))
    assert (copy.table, copy.table.orders) == (table.table, {BO: ("accept", "luck")})


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_of_four_people_comes_back_at_most_fifteen_times(game):
    busiest = {habit: [max(visits(game, habit, seed).values()) for seed in range(6)] for habit in ("none", "wordless")}
    assert max(busiest["wordless"]) <= 15
    assert mean(busiest["wordless"]) < 0.8 * mean(busiest["none"])
