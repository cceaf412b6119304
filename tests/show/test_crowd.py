"""Claps, captions and votes for awards."""

import pytest

from gonzo_table.kit import Refusal
from gonzo_table.table import archive
from gonzo_table.table.rules import decide
from gonzo_table.table.story import news
from gonzo_table.table.story.comic import comic
from tests.contract.evenings import CODE, html
from tests.show.evenings import EACH_EDITION, EACH_GAME, SEQUELS, aloud, move, page, play, sit_down
from tests.support.games import GAMES


def refused(table, seat, type, /, **fields):
    with pytest.raises(Refusal) as refusal:
        table.play(seat, type, **fields)
    return refusal.value.message


def to_the_end_of_a_scene(table):
    cuts = len(table.history.crowd.cuts)
    play(table, until=lambda: len(table.history.crowd.cuts) > cuts)
    return table.history.crowd.cuts[-1]


@EACH_GAME
def test_a_watcher_claps_once_for_each_moment_and_the_applause_dies_away(game):
    table = sit_down(game)
    wanda = table.join("Wanda", "audience")
    assert refused(table, wanda, "clap") == "There is nothing to clap for yet."
    to_the_end_of_a_scene(table)
    state, waiting = table.state, table.waiting
    for seat in (wanda, 1):
        table.make(seat, table.offers(seat, "clap")[0].fill({}))
    assert (news.claps(table.history), table.state, table.waiting) == (2, state, waiting)
    assert (table.offers(wanda, "clap"), refused(table, wanda, "clap")) == ([], "You have clapped for that.")
    to_the_end_of_a_scene(table)
    assert news.claps(table.history) == 0
    table.play(1, "pause")
    assert refused(table, wanda, "clap") == "The table is paused."


def test_a_late_clap_is_for_what_was_seen_and_does_not_stand_in_the_way_of_an_undo():
    table = sit_down("wizards")
    to_the_end_of_a_scene(table)
    joke = table.play(1, "narrate", text="A joke.")
    slip = table.play(2, "narrate", text="A slip.")
    table.make(3, {"type": "clap"}, seen=joke)
    assert table.history.crowd.claps == {joke: {3: table.history.seq}}
    table.play(2, "undo")
    assert table.history.step(slip).undone


@EACH_EDITION
def test_after_each_scene_one_player_and_one_watcher_are_asked_in_turn_and_nobody_waits(game, edition):
    table = sit_down(game, 4, edition=edition)
    watchers = [table.join(name, "audience") for name in ("Wanda", "Walt")]
    table.history.append(decide.join(table.history, "The stage", "audience", stage=True))
    cuts = play(table).history.crowd.cuts
    assert len(cuts) >= 4
    assert [cut.asked[1] for cut in cuts] == (watchers * len(cuts))[: len(cuts)]
    assert len({cut.asked[0] for cut in cuts}) >= 3
    assert all(len(table.offers(seat, "caption")) <= 1 for seat in table.table.seats)


def test_whoever_had_the_scene_is_not_the_one_to_caption_it_unless_they_play_alone():
    table = sit_down("wizards")
    for _ in range(3):
        cut = to_the_end_of_a_scene(table)
        hero = table.history.step(cut.seq).before.evening.conflict.seats[0]
        assert [bool(table.offers(seat, "caption")) for seat in cut.asked] == [True]
        assert "not waiting for a caption" in refused(table, hero, "caption", scene=cut.seq, text="Me!")
    assert to_the_end_of_a_scene(sit_down("wizards", 1)).asked == (1,)


@EACH_GAME
def test_a_slow_caption_is_still_taken_once_and_goes_with_its_scene_if_that_is_undone(game):
    table = sit_down(game, 1)
    first, second = to_the_end_of_a_scene(table), to_the_end_of_a_scene(table)
    assert refused(table, 1, "caption", scene=first.seq, text="x" * 201) == "Keep this to 200 characters."
    for cut, text in ((first, "Slow but sure"), (second, "Soon undone")):
        table.play(1, "caption", scene=cut.seq, text=text)
    assert "not waiting" in refused(table, 1, "caption", scene=first.seq, text="Again")
    table.play(1, "undo", seq=second.seq)
    assert ("Slow but sure" in page(play(table)), "Soon undone" in page(table)) == (True, False)


@EACH_GAME
def test_watchers_and_players_vote_for_somebody_else_and_may_change_their_minds(game):
    table = sit_down(game)
    wanda = table.join("Wanda", "audience")
    assert "at the end" in refused(table, wanda, "vote_for_award", award="star", seat=1)
    names = {seat: each.name for seat, each in table.game.show.cast(play(table).history.view(None)).items()}

    def winners():
        given = comic(table.history, 1).awards
        return [[winner.name for winner in each.winners] for each in given if each.title == "Biggest Laugh"]

    assert winners() == []
    assert "somebody else" in refused(table, 1, "vote_for_award", award="laugh", seat=1)
    table.play(1, "vote_for_award", award="laugh", seat=2)
    table.play(wanda, "vote_for_award", award="laugh", seat=3)
    assert winners() == [[names[2], names[3]]]
    table.play(1, "vote_for_award", award="laugh", seat=3)
    table.play(1, SEQUELS[game])
    assert (winners(), table.offers(wanda, "vote_for_award")) == ([[names[3]]], [])
    assert "Biggest Laugh" not in page(play(table))


@EACH_GAME
def test_they_all_come_through_an_archive(game):
    table = sit_down(game)
    wanda, cut = table.join("Wanda", "audience"), to_the_end_of_a_scene(table)
    table.play(wanda, "caption", scene=cut.seq, text="From the back row")
    while table.history.in_force[-1].entry.seat != 2 or not table.offers(wanda, "clap"):
        move(table, aloud)
    table.play(wanda, "clap")
    play(table).play(wanda, "vote_for_award", award="star", seat=2)
    assert all(each in page(table) for each in ("From the back row", "By popular vote", "Crowd Pleaser"))
    assert comic(archive.read(GAMES, archive.write(CODE, table.history))[1]) == comic(table.history)


def test_a_watcher_who_would_veil_something_is_told_whom_to_ask():
    table = sit_down("wizards")
    page, wanda = f"/veil/{table.play(1, 'narrate', text='Spiders.')}", table.join("Wanda", "audience")
    assert ["Ask a player" in html(table, seat, [page])[page] for seat in (wanda, 2)] == [True, False]


def test_clapping_for_the_awards_does_not_change_them():
    table = play(sit_down("wizards"))
    announced = comic(table.history).awards
    for seat in (1, 2, 3):
        table.play(seat, "clap")
    assert comic(table.history).awards == announced
