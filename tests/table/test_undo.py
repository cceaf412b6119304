from gonzo_table.kit import HOUSE
from gonzo_table.table.runtime import bots
from tests.table.scenes import ANN, BO, CY, lobby, pick, picking, refused


def asking():
    """Bo wants his pick back, but Cy has picked since."""
    table = picking()
    slip = pick(table, BO)
    pick(table, CY)
    table.play(BO, "undo")
    return table, slip


def test_your_own_last_move_goes_back_at_once_whatever_has_been_said():
    table = picking()
    before = table.state
    pick(table, BO)
    table.play(CY, "say", text="Sure?")
    table.play(BO, "undo")
    assert table.state == before
    assert table.told()[-2:] == ["Cy: Sure?", "The table rewound the story."]


def test_anything_more_is_listed_and_needs_the_others_to_agree():
    table, slip = asking()
    assert table.seat_view(ANN).table.undo.would_undo == ["Bo sealed a number.", "Cy sealed a number."]
    assert (table.waiting, bots.due(table.history)) == ([ANN, CY], None)
    table.play(ANN, "answer_undo", seq=slip, agree=True)
    assert table.state.picks
    table.play(CY, "answer_undo", seq=slip, agree=True)
    assert not table.state.picks


def test_one_no_keeps_things_as_they_are():
    table, slip = asking()
    table.play(CY, "answer_undo", seq=slip, agree=False)
    with refused("too_late"):
        table.play(ANN, "answer_undo", seq=slip, agree=True)
    assert list(table.state.picks) == [BO, CY]


def test_playing_on_lets_the_request_lapse():
    table, _ = asking()
    pick(table, ANN)
    assert table.table.undo is None
    assert "Nothing was undone." in table.told()


def test_one_request_at_a_time_and_no_vote_for_its_asker():
    table, slip = asking()
    with refused():
        table.play(CY, "undo")
    with refused():
        table.play(BO, "answer_undo", seq=slip, agree=True)


def test_the_host_alone_can_settle_it():
    table, slip = asking()
    with refused("forbidden"):
        table.play(CY, "answer_undo", seq=slip, agree=True, for_everyone=True)
    table.play(ANN, "answer_undo", seq=slip, agree=True, for_everyone=True)
    assert not table.state.picks


def test_a_voter_who_walks_away_is_not_waited_for():
    table, slip = asking()
    table.play(ANN, "answer_undo", seq=slip, agree=True)
    table.play(BO, "mark_away", seat=CY)
    assert not table.state.picks


def test_a_reveal_needs_agreement_and_goes_back_to_before_the_first_seal():
    table = picking()
    first, *_ = [pick(table, seat) for seat in (ANN, HOUSE, CY, BO)]
    table.play(BO, "undo")
    assert (table.state.board.round, table.table.undo.seq) == (2, first)


def test_a_person_alone_with_bots_asks_nobody():
    table = picking("player")
    before = table.state
    pick(table, ANN)
    pick(table, HOUSE)
    table.play(ANN, "undo")
    assert table.state == before


def test_a_move_chosen_before_a_rewind_is_refused_but_talk_is_not():
    table = picking()
    seen = pick(table, BO)
    table.play(BO, "undo")
    with refused("rewound"):
        table.make(CY, {"type": "pick", "round": 1, "number": 2}, seen=seen)
    assert table.make(CY, {"type": "say", "text": "Oh"}, seen=seen)


def test_only_a_move_that_stands_can_be_undone():
    with refused():
        lobby().play(ANN, "undo")
    table = picking()
    undone = pick(table, BO)
    table.play(BO, "undo")
    for seq in (undone, 1, -1, 999):
        with refused():
            table.play(BO, "undo", seq=seq)


def test_undo_rewinds_the_game_and_never_the_seats():
    table = lobby("player")
    table.play(ANN, "start")
    watcher = table.join("Wanda", "audience")
    table.play(ANN, "undo")
    assert table.state.board.status == "lobby"
    assert watcher in table.table.seats


def test_narration_is_undone_like_a_move():
    table = picking()
    table.play(BO, "narrate", text="It rains frogs.")
    table.play(BO, "undo")
    assert [passage.text for passage in table.story() if passage.undone] == ["It rains frogs."]


def test_talk_stands_even_when_it_set_the_game_going(monkeypatch):
    table = picking("player")
    pick(table, HOUSE)
    with monkeypatch.context() as resting:
        resting.setitem(vars(table.game.rules), "follow_up", lambda *_: [])
        pick(table, ANN)
    assert table.game.follow_up(table.state, table.table.party)
    table.play(ANN, "say", text="Well?")
    table.play(ANN, "undo")
    assert "Ann: Well?" in table.told()
