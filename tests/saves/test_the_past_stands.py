"""Correcting a rule or rewording a line changes what happens next, and never what has happened."""

from pathlib import Path

import pytest

from gonzo_table.games.cowboys.equipment import WEAPONS
from gonzo_table.games.wizards.rules import advantages
from gonzo_table.kit import replace
from gonzo_table.table import archive
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable

SAVES = Path(__file__).parent / "0.1.0"


def opened(game, content):
    table = MemoryTable(game, [])
    table.history = archive.read({game.id: game}, content)[1]
    return table


def states(table):
    return [*(step.before for step in table.history.steps), table.state]


def rewards(table, after=0):
    """The free tokens that each exploit gave its victim, if that was a hero."""
    found = set()
    for step, state in zip(table.history.steps[after:], states(table)[after + 1 :], strict=True):
        for event in step.entry.game[:1]:
            if type(event).__name__ == "AdvantageGained" and hasattr(event.advantage.how, "target"):
                victim = step.before.evening.conflict.sides[1 - event.advantage.side].seat
                if victim is not None and not step.entry.table:
                    found.add(state.evening.heroes[victim].free - step.before.evening.heroes[victim].free)
    return found


@pytest.mark.parametrize("exported_again", [False, True], ids=["as released", "in today's format"])
def test_a_new_amount_for_w17_holds_only_from_now_on(monkeypatch, exported_again):
    game, content = GAMES["wizards"], (SAVES / "wizards.jsonl").read_bytes()
    before = opened(game, content)
    past = states(before), before.story()
    content = archive.write("BCDFGH", before.history) if exported_again else content

    monkeypatch.setattr(advantages, "TOKENS_FOR_BEING_EXPLOITED", 3)
    after = opened(game, content)
    assert (states(after), after.story()) == past
    assert rewards(after) == {1}
    assert rewards(after.play_out(), after=before.history.seq) == {3}


def test_new_weapons_retell_no_old_fight(monkeypatch):
    game, content = GAMES["cowboys"], (SAVES / "cowboys.jsonl").read_bytes()
    before = opened(game, content)
    past = states(before), before.story()
    for weapon, kind in WEAPONS.items():
        monkeypatch.setitem(WEAPONS, weapon, replace(kind, ability="pistols" if kind.brawls else "brawl"))
    after = opened(game, content)
    assert (states(after), after.story()) == past


@pytest.mark.parametrize("id", ["wizards", "cowboys"])
def test_new_wordings_leave_every_state_as_it_was(id):
    game, content = GAMES[id], (SAVES / f"{id}.jsonl").read_bytes()
    terse = game.using(replace(game.content, motifs=dict.fromkeys(game.content.motifs, ("So it went.",))))
    before, after = opened(game, content), opened(terse, content)
    assert states(after) == states(before)
    assert after.told() != before.told()
