"""Tables that go on for several evenings."""

from gonzo_table.table.rules import decide
from gonzo_table.table.runtime.live_table import seated
from tests.support.memory_table import MemoryTable

SEQUELS = {"wizards": "begin_sequel", "cowboys": "next_adventure"}


def begin_sequel(table):
    seat = next(seat for seat in table.table.seats if table.offers(seat, SEQUELS[table.game.id]))
    table.play(seat, SEQUELS[table.game.id])


def campaign(game, entries):
    """It stops as the first evening after so many entries begins. The tokens are `key` and `watcher`."""
    table = MemoryTable(game, [])
    table.history.append(seated(decide.join(table.history, "Ann", "player"), "key"))
    table.join("Bo")
    table.history.append(seated(decide.join(table.history, "Wanda", "audience"), "watcher"))
    table.play(1, "configure", **game.settings_for_people)
    while table.history.seq <= entries:
        begin_sequel(table.play_out())
    return table
