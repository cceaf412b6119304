"""What a table loads is its own from then on, and its players see none of it ahead."""

from random import Random

import msgspec
import pytest

from gonzo_table.kit import Picker, Refusal
from gonzo_table.table import archive
from gonzo_table.table.rules import packs
from gonzo_table.table.story.markdown import markdown
from gonzo_table.table.story.whole import whole_story
from tests.archive import forging
from tests.contract.evenings import html
from tests.packs.files import COWBOYS, TIME_TRAIN, adventure, bring, fight, table_with
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable

SOURCE = TIME_TRAIN.read_text("utf-8")
EDITED = SOURCE.replace("Clockwork Basilisk", "Tin Cockatrice").replace("The Mail Car", "The Dining Car")
AHEAD = (
    "buy tickets",
    "The Mail Car",
    "Footplate",
    "Basilisk",
    "bear to be interrupted",
    "caboose",
    "did not stop here",
)


def under_way(table):
    return table.play_until(lambda: table.state.plan)


def titled(*titles):
    return {"adventures": [{"title": title} for title in titles]}


def test_a_player_who_brought_the_pack_sees_no_note_secret_or_scene_ahead():
    table, seen = table_with(TIME_TRAIN), []
    while True:
        view, pages = table.history.view(1), ["", "/stage", "/drawers/sheet", "/drawers/trail", "/drawers/packs"]
        ideas = [table.game.ideas(view, {"type": move}, Picker(Random(0))) for move in table.game.rules.moves]
        seen += [
            msgspec.json.encode([table.seat_view(1), table.story(), ideas]).decode(),
            *html(table, 1, pages).values(),
        ]
        if table.state.plan:
            break
        table.follow_suggestion()
    assert "Platform Never" in "".join(seen)
    assert [secret for secret in AHEAD if secret in "".join(seen)] == []


def test_the_gm_sees_all_of_it():
    page = html(under_way(table_with(TIME_TRAIN, roles=("gm", "player"))), 1, [""])[""]
    assert [secret for secret in AHEAD[:5] if secret not in page] == []


def test_only_the_host_or_the_gm_brings_a_pack_and_only_to_the_second_edition():
    table = MemoryTable(COWBOYS, ["player", "gm", "player"])
    with pytest.raises(Refusal, match="second edition"):
        bring(table, TIME_TRAIN)
    table.play(1, "configure", edition=2)
    with pytest.raises(Refusal, match="host or the GM"):
        bring(table, TIME_TRAIN, seat=3)
    assert bring(table, TIME_TRAIN, seat=2).told()[-1] == "Bo brought a pack, “The 3:10 to Yesterday”."


@pytest.mark.parametrize(
    "change",
    [lambda table: bring(table, EDITED), lambda table: table.play(1, "put_away_pack", name="The 3:10 to Yesterday")],
)
def test_an_adventure_that_has_begun_goes_on_as_it_was(change):
    table = under_way(table_with(TIME_TRAIN))
    change(table)
    story = " ".join(table.play_out().told())
    assert "Clockwork Basilisk" in story
    assert "Cockatrice" not in story


def test_a_new_copy_takes_the_old_ones_place_for_whatever_has_not_begun():
    table = bring(table_with(TIME_TRAIN), EDITED)
    assert table.table.packs == ("The 3:10 to Yesterday",)
    assert [scene.title for scene in under_way(table).state.plan.adventure.scenes][1] == "The Dining Car"


def test_undo_leaves_a_pack_at_the_table_and_one_that_is_put_away_is_not_played():
    table = MemoryTable(COWBOYS, ["player"], edition=2)
    table.follow_suggestion()
    bring(table, TIME_TRAIN).play(1, "undo")
    assert table.table.packs
    table.play(1, "put_away_pack", name=table.table.packs[0])
    assert under_way(table).state.evening.premise.title != "The 3:10 to Yesterday"


def test_a_bot_gm_runs_a_packs_adventures_in_order_unless_the_host_asks_for_one():
    table, played = table_with(titled("First", "Second", "Third")), []
    for request in ("", "third", ""):
        table.play(1, "configure", adventure=request)
        played.append(under_way(table).state.evening.premise.title)
        table.play_out().play(1, "next_adventure")
    assert played == ["First", "Third", "Second"]
    with pytest.raises(Refusal, match="Did you mean First"):
        table.play(1, "configure", adventure="Frist")


def test_a_table_holds_only_so_many_packs():
    table = MemoryTable(COWBOYS, ["player"], edition=2)
    for nth in range(packs.MOST_IN_USE):
        bring(table, {"pack": f"Pack {nth}"})
    with pytest.raises(Refusal, match="Put one away first"):
        bring(table, {"pack": "One more"})
    for _ in range(packs.MOST_BROUGHT - packs.MOST_IN_USE):
        bring(table, {"pack": "Pack 0"})
    with pytest.raises(Refusal, match="which is the limit"):
        bring(table, {"pack": "Pack 0"})


def test_an_archive_has_the_pack_in_it_and_plays_on_without_the_file():
    table = under_way(table_with(TIME_TRAIN))
    _, table.history = archive.read(GAMES, archive.write("BCDFGH", table.history))
    assert "Clockwork Basilisk" in " ".join(table.play_out().told())


def test_an_archive_whose_pack_was_edited_past_a_limit_is_refused():
    documents = forging.opened(archive.write("BCDFGH", table_with(TIME_TRAIN).history))
    documents[-1]["table"][0]["pack"]["enemies"][0]["health"] = 900
    with pytest.raises(Refusal, match="its pack does not pass the check"):
        archive.read(GAMES, forging.sealed(documents))


def test_a_packs_words_are_never_markup_or_a_format():
    words = "<b>{0.__class__}</b> {ship!r} {{ 7*7 }} [x](y) {"
    pack = adventure({"text": words, "steps": [fight("villain", text=words)]}, tyrant=words, ticks=20)
    table = table_with(pack | {"enemies": [{"name": words, "kind": "villain", "health": 1, "defeats": [words]}]})
    assert "<b>{0" not in html(under_way(table), 1, [""])[""]
    assert sum(words in line for line in table.play_out().told()) > 3
    assert "<b>" not in "".join(markdown(whole_story(table.history))).replace("\\<", "")
