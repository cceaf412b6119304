"""What a hero's moves count towards."""

from gonzo_table.games.wizards.show import awards
from tests.wizards.play import evening


def deeds(table, seat):
    steps = (table.history.step(seq) for seq in range(1, table.history.seq + 1))
    events = [event for step in steps for event in step.events]
    return [deed for _, deed, doer in awards._deeds(events) if doer == seat and deed in ("villainous", "lucky")]


def test_answering_a_challenge_is_no_villainy_but_playing_the_enemy_afterwards_is():
    table, ann, bo = evening(2)
    ann.challenges(bo, risks=(1, 1)).trades_luck().ends()
    assert (deeds(table, ann.seat), deeds(table, bo.seat)) == (["lucky"], ["lucky"])
    ann.chases(risk=1).trades_luck()
    assert (deeds(table, ann.seat), deeds(table, bo.seat)) == (["lucky", "lucky"], ["lucky", "villainous"])
