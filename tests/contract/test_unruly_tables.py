"""Whatever people do, no offer is then refused and no table waits on nobody. `SEEDS=500` looks further."""

import os
from dataclasses import replace

import pytest

from gonzo_table.kit import HOUSE, Party
from gonzo_table.kit import replace as altered
from tests.contract.evenings import seeded
from tests.contract.unruly import Fault, UnrulyTable
from tests.toy import TOY

SEEDS = range(int(os.environ.get("SEEDS", 10)))


@seeded(SEEDS)
def test_no_offer_is_refused_and_no_table_waits_on_nobody(game, seed):
    UnrulyTable(game, seed).play_evening()


def offers_as_if_host(view, content):
    return TOY.rules.offers(altered(view, party=altered(view.party, host=view.seat)), content)


def waits_for_the_absent(state, party):
    return TOY.rules.waiting(state, Party.of([altered(seat, away=False) for seat in party.seats], party.host))


def has_no_stand_in_for_the_gm(state, party):
    return [seat for seat in TOY.rules.waiting(state, party) if seat != HOUSE or state.board.topic]


def stops_unsaid_with_no_player(state, party):
    return TOY.rules.waiting(state, party) if party.players else []


@pytest.mark.parametrize(
    ("broken", "fault"),
    [
        ({"offers": offers_as_if_host}, "and refused: Only the host"),
        ({"offers": lambda *_: []}, "is offered nothing"),
        ({"waiting": waits_for_the_absent}, "is waited on, and is away"),
        ({"waiting": has_no_stand_in_for_the_gm}, "waits on nobody"),
        ({"waiting": stops_unsaid_with_no_player}, "needs a player, and seat . is told"),
    ],
)
def test_a_broken_game_is_found_out(broken, fault):
    game = replace(TOY, rules=replace(TOY.rules, **broken))

    def play_them_all():
        for seed in range(50):
            UnrulyTable(game, seed).play_evening()

    with pytest.raises(Fault, match=fault):
        play_them_all()
