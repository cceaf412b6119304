"""However a history is folded, and reopened from checkpoints, it is the one that its log comes to."""

from dataclasses import replace as altered
from functools import partial
from random import Random

import pytest

from gonzo_table.kit import replace
from gonzo_table.table import story
from gonzo_table.table.model import checkpoint, steps
from gonzo_table.table.model import events as e
from gonzo_table.table.model.entry import Receipt, from_row, to_row
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import undo, veils
from gonzo_table.table.runtime import folding
from gonzo_table.table.story import comic, recap
from gonzo_table.table.story.whole import whole_story
from gonzo_table.table.views import SeatViews, waits
from tests.contract.evenings import EVERY_GAME, answers, seeded
from tests.contract.unruly import UnrulyTable
from tests.packs.files import TIME_TRAIN, WEDDING, bring
from tests.support.campaigns import begin_sequel

PACKS = {"cowboys": TIME_TRAIN, "wizards": WEDDING}
# These are compared by what they hold, or are the same object.
NOT_PLAIN = ("steps", "step", "in_force", "receipts", "game")


def eventful(game, seed):
    """The log of an unruly evening, and of the start of its sequel."""
    table = UnrulyTable(game, seed)
    history, rng = table.history, table.rng

    def attempt(seat, move):
        if table.allows(seat, move):
            table.do(seat, move)

    def stir(moves):
        for _ in range(moves):
            table.do_anything()
            if rng.random() < 0.1:
                named = [step.seq for step in history.in_force if veils.coined(history, step)]
                attempt(table.table.host, {"type": "veil_passage", "seq": rng.choice(named or [history.seq])})
            if rng.random() < 0.1:
                for seat in table.owners:
                    for offer in table.offers(seat, "reword")[:1]:
                        attempt(seat, offer.fill(answers(offer, rng)))

    def go_back(moves):
        attempt(table.table.host, {"type": "undo", "seq": history.in_force[-moves:][0].seq})
        while table.table.undo:
            table.carry_on()

    def finish():
        while not table.over:
            table.carry_on()

    if game.packs:
        bring(table, PACKS[game.id])
    stir(60)
    finish()
    go_back(30)
    finish()
    if game.id in PACKS:
        attempt(table.table.host, {"type": "resume"})
        begin_sequel(table)
        pack = history.pack_events[0][1].name
        attempt(table.table.party.gm or table.table.host, {"type": "put_away_pack", "name": pack})
        stir(25)
    return [
        replace(step.entry, at=step.seq // 3, receipt=Receipt(f"request {step.seq}", "move")) for step in history.steps
    ]


def reopened(history):
    data = checkpoint.encode(history, partial(story.text, history))
    return next(filter(None, checkpoint.decoding(history.plain_game, data)))


def glance(history):
    """What is asked on the way to a move or a page."""
    seats = list(history.table.seats)
    return {
        **{name: value for name, value in vars(history).items() if name not in NOT_PLAIN},
        "heard": story.heard(history),
        "waits": {seat: step.seq for seat, step in waits.waits(history).items()},
        "last moves": [recap.last_move(history, seat) for seat in seats],
        "own last": [(step := undo.own_last(history, seat)) and step.seq for seat in seats],
        "view": SeatViews(history).of(seats[0]),
    }


def everything(history):
    seqs = range(1, history.seq + 1)
    return {
        **glance(history),
        "content": history.game.content,
        "steps": [altered(step, lines=None) for step in history.steps],
        "in force": [step.seq for step in history.in_force],
        "receipts": [history.receipts.get(f"request {seq}").seq for seq in seqs],
        "made before": [history.steps.made_before(time) for time in range(history.seq // 3 + 2)],
        "passages": story.after(history, 0, most=10**9),
        "story": whole_story(history),
        "comic": history.game.show and comic.comic(history, 1),
    }


@seeded(range(1, 3), EVERY_GAME)
def test_a_history_that_is_folded_and_reopened_at_any_moment_equals_one_that_is_replayed_whole(game, seed, monkeypatch):
    monkeypatch.setattr(steps, "BLOCK", (64, 7)[seed % 2])
    rng, whole, folded = Random(seed), History(game), History(game)
    entries = [from_row(game, to_row("", 0, entry)) for entry in eventful(game, seed)]
    for entry in entries:
        for history in (whole, folded):
            history.append(entry)
            # A server tells each entry as it comes, with the packs of that time.
            story.latest(history, 1)
        if rng.random() < 0.3:
            list(folding.folding(folded))
        if rng.random() < 0.1:
            folded.step(rng.randint(1, folded.seq))
        if rng.random() < 0.05:
            folded = reopened(folded)
            assert glance(folded) == glance(whole)
    list(folding.folding(folded))
    assert len(folded.steps.open) == steps.KEPT_OPEN
    assert everything(folded) == everything(reopened(folded)) == everything(whole)
    happened = {type(event) for entry in entries for event in entry.table}
    assert happened >= {e.Rewound, e.PassageVeiled}
    if game.id in PACKS:
        assert happened >= {e.Reworded, e.PackBrought}
        assert whole.sequels


@pytest.mark.parametrize("folded", [False, True])
def test_requests_whose_short_hashes_are_the_same_are_told_apart(folded):
    history = History(EVERY_GAME["toy"])
    log = eventful(history.game, 1)
    # These two words have one CRC-32.
    history.append(replace(log[0], receipt=Receipt("plumless", "first")))
    assert history.receipts.get("buckeroo") is None
    history.append(replace(log[1], receipt=Receipt("buckeroo", "second")))
    for entry in log[2:20]:
        history.append(entry)
    if folded:
        list(folding.folding(history))
    assert [history.receipts.get(each).seq for each in ("plumless", "buckeroo")] == [1, 2]
