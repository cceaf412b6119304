"""A chapter is asked only in the phases and the edition that are listed for it. It has nothing to say in any other."""

import pytest

from gonzo_table.games.wizards import rules
from gonzo_table.kit import HOUSE
from tests.wizards.test_whole_evenings import do_anything, sit


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("seed", range(4))
def test_no_chapter_that_is_left_out_has_anything_to_say(edition, seed, monkeypatch):
    table, agenda_of = sit(3 + seed % 2, seed, edition), rules._agenda

    def checked(evening):
        agenda, party = agenda_of(evening), table.table.party
        assert [each for each in rules.WAITS if each not in agenda.waits and each(evening, party)] == []
        assert [each for each in rules.CHORES if each not in agenda.chores and each(evening, party)] == []
        # The second edition's follow-ups would speak in the first, which is how it adds its rules.
        ours = (each for each in rules.FOLLOW_UPS if edition == 2 or ".second." not in each.__module__)
        assert [each for each in ours if each not in agenda.follow_ups and each(evening, party)] == []
        return agenda

    monkeypatch.setattr(rules, "_agenda", checked)
    while not table.over:
        party = table.table.party
        for seat in (*party.present, HOUSE):
            view, hosting = table.history.view(seat), rules.HOST_OFFERS if seat == party.host else ()
            everyone = (*rules.CHORE_OFFERS, *rules.PLAY_OFFERS, *rules.SIDELINE_OFFERS, *hosting)
            expected = [offer for source in everyone for offer in source(view, seat)]
            assert sorted(rules.offers(view, table.game.content), key=repr) == sorted(expected, key=repr)
        do_anything(table)
