"""What holds through every evening, however it is played."""

import pytest

from gonzo_table.kit import HOUSE
from tests.contract.evenings import answers
from tests.cowboys.play import GM, lobby

MOST_MOVES = 5000
WILD_MOVES = 400


def follow_a_suggestion(table):
    table.follow_suggestion()


def do_anything(table):
    rng, party, luck = table.rng, table.table.party, table.rng.random()
    away = [seat.id for seat in party.seats if seat.away]
    riders = [seat for seat in party.people if seat != GM]
    if luck < 0.01 and len(riders) > 1:
        seat = rng.choice(party.people)
        table.play(seat, rng.choice(["mark_away", "lend_seat"]), seat=seat)
    elif luck < 0.013 and len(riders) > 1 and party.host == GM:
        table.play(GM, "remove_seat", seat=rng.choice(riders))
    elif luck < 0.05 and away:
        table.play(rng.choice(away), "come_back")
    elif 0.05 < luck < 0.053 and len(party.players) < 6:
        table.join(f"Stranger {table.history.seq}")
    elif luck < 0.45 and (offers := on_offer(table, seat := rng.choice(party.present))):
        offer = rng.choice(offers)
        move = offer.fill(answers(offer, rng))
        table.make(seat, move | {"value": rng.randint(0, 3)} if offer.type == "adjust" else move, by_bot=True)
    else:
        table.follow_suggestion()


def on_offer(table, seat):
    # Ending early would leave most of an evening untried.
    return [offer for offer in table.game.offers(table.history.view(seat)) if offer.type != "end_evening"]


def play_out(table, play):
    for moves in range(MOST_MOVES):
        if table.over:
            return
        assert table.waiting, f"the game waits on nobody after: {table.told()[-3:]}"
        assert set(table.waiting) <= {HOUSE, *table.table.party.present}
        (play if moves < WILD_MOVES else follow_a_suggestion)(table)
        assert 0 <= (table.ticks or 0) <= table.evening.ruleset.time.ticks
        assert all(each.health >= 0 and each.luck >= 0 for each in table.evening.cowboys.values())
    pytest.fail(f"not over after {MOST_MOVES} moves")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("cowboys", range(1, 7))
@pytest.mark.parametrize("play", [follow_a_suggestion, do_anything])
def test_an_evening_and_the_next_come_to_an_end(play, cowboys, seed):
    table, *_ = lobby(*[None] * cowboys, seed=10 * seed + cowboys)
    play_out(table, play)
    table.play(table.table.host, "next_adventure")
    play_out(table, play)
    assert table.evening.number == 2
    assert table.game.rules.nothing_sealed(table.state)
    assert table.told()
