import pytest

from gonzo_table.table import story
from tests.table.scenes import BO, CY, lobby, pick, picking


@pytest.mark.parametrize("size", [1, 2, 7])
def test_pages_in_either_direction_make_the_whole_story_and_never_split_a_seq(size):
    table = lobby().play_out()
    table.play(BO, "come_back")
    forwards, backwards = [], []
    while page := story.after(table.history, forwards[-1].seq if forwards else 0, size):
        forwards += page
    while page := story.before(table.history, backwards[0].seq if backwards else 10**9, size):
        backwards = page + backwards
    assert forwards == backwards == table.story()
    assert len({passage.seq for passage in forwards}) < len(forwards)


def test_a_rewind_is_an_entry_and_what_it_undid_stays_marked():
    table = picking()
    slip = pick(table, BO)
    rewind = table.play(BO, "undo")
    assert [(each.seq, each.kind, each.undone) for each in table.story()[-2:]] == [
        (slip, "beat", True),
        (rewind, "rewind", False),
    ]
    assert story.unchanged_until(table.history, slip) == slip - 1


def test_words_keep_the_name_that_their_speaker_had():
    table = lobby()
    table.play(CY, "narrate", text="Night falls.")
    table.play(CY, "rename", name="Cyrus")
    narration, renaming = table.story()[-2:]
    assert (narration.text, narration.by, renaming.text) == ("Night falls.", "Cy", "Cy is now called Cyrus.")
