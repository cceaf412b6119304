"""What holds through every evening, however it is played."""

import pytest

from gonzo_table.kit import HOUSE
from tests.wizards.ledger import Ledger
from tests.wizards.play import lobby

MOST_MOVES = 5000
# The ledger follows the rules alone, and one evening at a time.
OFF_THE_BOOKS = ("adjust", "configure", "begin_sequel")


def sit(heroes, seed, edition=1):
    people = 1 + seed % heroes
    settings = {"agreement": ("trust", "vote")[seed // 2 % 2], "difficulty": ("easy", "normal", "vampire")[seed % 3]}
    return lobby(people, heroes - people, seed, companions=0, edition=edition, **settings)[0]


def filled(offer, rng):
    answers = {}
    for blank in offer.blanks:
        values = [choice.value for choice in blank.choices]
        match blank.kind:
            case "text":
                answers[blank.name] = f"Words {rng.random()}"
            case "texts":
                answers[blank.name] = [f"Trait {rng.random()}" for _ in range(rng.randint(blank.least, blank.most))]
            case "choice":
                answers[blank.name] = rng.choice(values)
            case "choices":
                answers[blank.name] = rng.sample(values, blank.least)
            case "flag":
                answers[blank.name] = rng.random() < 0.5
            case "number":
                answers[blank.name] = rng.randint(0, 4) if offer.type == "adjust" else _within(blank, rng)
    return offer.fill(answers)


def _within(blank, rng):
    return rng.randint(blank.least, blank.most)


def follow_a_suggestion(table):
    table.follow_suggestion()


def do_anything(table, barred=OFF_THE_BOOKS):
    rng, party, luck = table.rng, table.table.party, table.rng.random()
    away = [seat.id for seat in party.seats if seat.away]
    if luck < 0.01 and len(party.people) > 1:
        table.play(party.people[0], rng.choice(["mark_away", "lend_seat"]), seat=rng.choice(party.people))
    elif luck < 0.04 and away:
        table.play(rng.choice(away), "come_back")
    elif 0.04 < luck < 0.045 and len(party.players) < 6:
        table.welcomes()
    elif luck < 0.5:
        seat = rng.choice([*party.present, HOUSE] if HOUSE in table.waiting else party.present)
        offers = [offer for offer in table.game.offers(table.history.view(seat)) if offer.type not in barred]
        if offers:
            table.make(seat, filled(rng.choice(offers), rng), by_bot=seat not in party.people)
    else:
        table.follow_suggestion()


def moves_of(table, play):
    """Play to the end, giving each entry of the log as it is made."""
    for _ in range(MOST_MOVES):
        if table.over:
            return
        assert table.waiting, f"the game waits on nobody after: {table.told()[-3:]}"
        assert set(table.waiting) <= {HOUSE, *table.table.party.present}
        seq = table.history.seq
        play(table)
        yield from table.history.steps[seq:]
    pytest.fail(f"not over after {MOST_MOVES} moves")


@pytest.mark.parametrize("seed", [0, 2, 5])
@pytest.mark.parametrize("heroes", range(1, 7))
@pytest.mark.parametrize("play", [follow_a_suggestion, do_anything])
def test_an_evening_ends_in_time_with_every_token_accounted_for(play, heroes, seed):
    table, ledger = sit(heroes, seed), Ledger()
    for step in moves_of(table, play):
        state = step.before
        for event in step.entry.game:
            ledger.note(event, state.evening)
            state = table.game.apply(state, event)
        ledger.audit(table.evening)
    assert table.evening.scheme_limit == 2 * ledger.heroes + 2
    assert 0 < ledger.scenes <= 4 * ledger.heroes + 1
    assert any(passage.kind == "ending" for passage in table.story())


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("heroes", range(1, 7))
def test_an_evening_and_its_sequel_end_however_the_host_meddles(heroes, seed, edition):
    table = sit(heroes, seed, edition)
    for part in (1, 2):
        for _ in moves_of(table, lambda table: do_anything(table, barred=())):
            held = [count for hero in table.evening.heroes.values() for count in (hero.free, hero.harm)]
            held += [trait.tokens for hero in table.evening.heroes.values() for trait in hero.traits]
            assert all(count >= 0 for count in (*held, *table.evening.tokens.values()))
        assert table.evening.number == part
        table.host.does("begin_sequel")
    assert sum(passage.kind == "ending" for passage in table.story()) == 2
