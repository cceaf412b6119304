"""The contract that every game passes."""

from functools import partial
from random import Random

import msgspec
import pytest

from gonzo_table.kit import Picker, Refusal
from gonzo_table.table import views
from gonzo_table.table.model.entry import from_row, to_row
from gonzo_table.table.model.history import History
from gonzo_table.table.runtime import bots
from tests.contract.evenings import (
    EVERY_EDITION,
    actors,
    answers,
    evening,
    game_offers,
    html,
    in_play,
    is_bot,
    seeded,
    sit_down,
)
from tests.contract.recipes import SEALED_CHOICES, SECRETS


@seeded(range(6))
def test_each_offer_with_its_blanks_filled_is_accepted(game, seed):
    rng, rules, seated = Random(seed), {"", *game.rulebook.index()}, None
    for table in evening(game, seed):
        # The table's own offers are many, and change only when it does.
        changed, seated = table.table != seated, table.table
        for seat in actors(table):
            own = game_offers(table, seat)
            for offer in [offer for offer in table.offers(seat) if changed or offer in own]:
                assert offer.rule in rules
                move = offer.fill(answers(offer, rng))
                try:
                    table.attempt(seat, move, by_bot=offer in own and is_bot(table, seat))
                except Refusal as refusal:
                    pytest.fail(f"seat {seat} was offered {move}: {refusal.message} After: {table.told()[-5:]}")


@seeded(range(12))
def test_somebody_is_waited_on_and_has_an_offer_until_the_end(game, seed):
    for table in evening(game, seed):
        assert bots.due(table.history) in (None, *table.waiting)
        if in_play(table):
            assert table.waiting, table.told()[-5:]
            for seat in table.waiting:
                assert table.offers(seat, "answer_undo") if table.table.undo else game_offers(table, seat)
    assert table.over


@seeded(range(6))
def test_the_stored_log_replays_to_the_same_evening(game, seed):
    *_, table = evening(game, seed)
    replayed = History(game)
    for step in table.history.steps:
        entry = from_row(game, to_row("", step.seq, step.entry))
        assert entry == step.entry
        replayed.append(entry)
    assert (replayed.state, replayed.table) == (table.state, table.table)
    for seat in table.table.seats:
        assert msgspec.json.encode(views.SeatViews(replayed).of(seat)) == msgspec.json.encode(table.seat_view(seat))
    assert {passage.rule for passage in table.story()} <= {"", *game.rulebook.index()}


@seeded(range(3))
def test_a_move_out_of_its_time_is_made_or_refused_by_a_rule_in_the_book(game, seed):
    rng, moves, cited = Random(seed), {}, set()
    for table in evening(game, seed):
        seat = rng.choice(actors(table))
        moves |= {offer.type: offer.fill(answers(offer, rng)) for offer in game_offers(table, seat)}
        for move in moves.values():
            try:
                table.attempt(seat, move)
            except Refusal as refusal:
                cited.add(refusal.rule)
    assert cited - {""}
    assert cited <= {"", *game.rulebook.index()}


def idea_for(name, ideas):
    outer, dot, inner = name.partition(".")
    return ideas.get(outer, {}).get(inner) if dot else ideas.get(name)


@seeded(range(3))
def test_there_is_an_idea_for_every_text_blank(game, seed):
    rng, lacking = Random(seed), set()
    for table in evening(game, seed):
        seat = rng.choice(actors(table))
        for offer in game_offers(table, seat):
            if texts := {blank.name for blank in offer.blanks if blank.kind in ("text", "texts")}:
                draft = offer.fill({name: each for name, each in answers(offer, rng).items() if name not in texts})
                ideas = game.ideas(table.history.view(seat), draft, Picker(rng))
                for name in texts:
                    # A list that may be left empty, such as a cowboy's virtues, may be suggested empty.
                    idea = idea_for(name, ideas)
                    if not idea and (offer.blank(name).required or idea not in ([], ())):
                        lacking.add(f"{offer.type}.{name}")
    assert not lacking


@seeded([1, 2])
def test_pages_can_be_drawn_all_evening(game, seed):
    rng = Random(seed)
    for table in evening(game, seed):
        if table.over or rng.random() < 0.1:
            assert all(html(table, rng.choice(list(table.table.seats))).values())


@pytest.fixture
def all_that_is_shown(monkeypatch):
    monkeypatch.setattr(views.suggestions, "Random", lambda seed=None: Random(seed or 0))

    def to_all_but(table, keeper):
        others = [seat for seat in table.table.seats if seat != keeper]
        shown = {seat: (table.seat_view(seat), views.suggestion(table.history, seat)) for seat in others}
        return shown, table.seat_view(None), table.story(), {seat: html(table, seat) for seat in others}

    return to_all_but


@pytest.mark.parametrize("id", EVERY_EDITION)
def test_a_sealed_choice_shows_to_nobody_else(id, all_that_is_shown):
    game = EVERY_EDITION[id]
    for recipe in SEALED_CHOICES.get(id) or SEALED_CHOICES[game.id]:
        one, other = sit_down(game, 3), sit_down(game, 3)
        sealer, this, that = recipe(one)
        recipe(other)
        sealed_at = one.make(sealer, this)
        other.make(sealer, that)
        assert all_that_is_shown(one, sealer) == all_that_is_shown(other, sealer)
        if one.table.notes != other.table.notes:
            # Notes are the table's own secret, with no game move to undo.
            continue
        assert one.state != other.state
        assert not game.rules.nothing_sealed(one.state)

        asker = next(seat for seat in one.table.party.people if seat != sealer)
        for table in (one, other):
            table.play(asker, "undo", seq=sealed_at)
            assert table.seat_view(asker).table.undo.would_undo
        assert all_that_is_shown(one, sealer) == all_that_is_shown(other, sealer)


@pytest.mark.parametrize(("id", "recipe"), [(id, recipe) for id, recipes in SECRETS.items() for recipe in recipes])
def test_a_secret_shows_to_nobody_but_its_keeper(id, recipe, all_that_is_shown):
    (one, keeper), (other, _) = (recipe(partial(sit_down, players=2), EVERY_EDITION[id], way) for way in (0, 1))
    assert one.history.view(keeper) != other.history.view(keeper)
    assert all_that_is_shown(one, keeper) == all_that_is_shown(other, keeper)
