"""What the stage is given to show. How it looks is for the browser tests."""

import json

import pytest

from gonzo_table.table import views
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.story import evenings, news
from gonzo_table.table.story.comic import best_moment, comic
from gonzo_table.web.rendering import stage
from tests.contract.evenings import FIRST_EDITIONS, evening, html, seeded
from tests.show.evenings import EACH_EDITION, EACH_GAME, RENDERER, SEQUELS, aloud, move, play, sit_down
from tests.support.games import GAMES


def frame(table, after):
    [text] = html(table, 1, [f"/stage/poll?after={after}"]).values()
    return json.loads(text)


def setting(table, musing=None):
    return table.game.show.setting(evenings.as_it_stands(table.history), table.game.content, musing)


@EACH_EDITION
def test_an_evening_has_titles_an_entrance_clashes_questions_and_an_ending_for_each(game, edition):
    table, shots, headlines = sit_down(game, edition=edition), [], []
    while not table.over:
        seen = table.history.seq
        move(table, aloud)
        shots += (shot for _, shot in news.shots(table.history, seen))
        headlines.append("".join(setting(table).shot.headline))
    kinds, evening = [shot.kind for shot in shots], table.state.evening
    assert {"title", "clash", "verdict"} <= {*kinds}
    assert (game, edition) == ("wizards", 1) or "surprise" in kinds
    villain = evening.villain.name if game == "wizards" else evening.premise.tyrant
    assert villain.lower() in ["".join(shot.headline).lower() for shot in shots if shot.kind == "entrance"]
    assert (kinds.count("finale"), kinds[-3:]) == (1, ["award"] * 3)
    fates = {shot.headline[-1]: shot.told for shot in shots if shot.kind == "epilogue" and shot.label}
    assert len(set(fates.values()) - {""}) == 3
    assert not any("Waiting" in each for each in headlines)
    assert sum("?" in each for each in headlines) > 0.8 * len(headlines)


@seeded(range(8), {**GAMES, **FIRST_EDITIONS})
def test_whatever_a_table_does_it_can_be_shown_and_drawn(game, seed):
    seen = 0
    for table in evening(game, seed):
        history = table.history
        viewer = views.viewer(game, table.seat_view(None))
        shown = stage.panels(history, viewer, setting(table), set())["scene"], stage.cues(history, seen)
        assert "<h2" in RENDERER.render(game, shown)
        for cut in history.crowd.cuts[-1:]:
            if cut.seq > seen:
                best_moment(history, cut.seq)
                assert comic(history).panels
        seen = history.seq
    assert 6 <= len(comic(history).panels) <= 12


@EACH_GAME
@pytest.mark.parametrize("how", ["veil_passage", "undo"])
def test_what_is_veiled_or_undone_is_cut_at_once_and_never_played_again(game, how):
    table = sit_down(game, 1)
    play(table, until=lambda: table.history.crowd.cuts)
    spiders = table.play(1, "narrate", text="Spiders everywhere.")
    told = frame(table, spiders - 1)
    assert ("Spiders" in told["cues"], told["flush"]) == (True, False)
    table.play(1, how, seq=spiders)
    assert frame(table, spiders)["flush"]
    assert "Spiders" not in str([frame(table, after) for after in (0, spiders - 1, spiders)])


@EACH_GAME
def test_a_pause_takes_the_story_and_the_music_off(game):
    table = sit_down(game)
    play(table, until=lambda: table.history.crowd.cuts)
    seen = table.play(1, "narrate", text="Spiders everywhere.")
    table.play(2, "pause")
    paused = frame(table, seen - 1)
    assert (paused["flush"], paused["mood"], "Spiders" in str(paused)) == (True, "", False)
    assert "The table is paused" in paused["panels"]["scene"]


@EACH_GAME
def test_a_stage_opened_at_the_end_plays_the_ending_and_a_sequel_cuts_that_short(game):
    table = play(sit_down(game))
    for _ in range(30):
        table.play(2, "say", text="Good game")
    [opened] = html(table, 1, ["/stage"]).values()
    assert [opened.count(f'class="shot {kind}') for kind in ("finale", "award", "clash")] == [1, 3, 0]
    assert opened.count("What became of<") == 3
    sequel = frame(table, table.play(1, SEQUELS[game]) - 1)
    assert (sequel["flush"], "award" in sequel["cues"]) == (True, False)


def test_the_question_is_the_one_that_a_player_has_picked_and_never_words_of_theirs():
    table = sit_down("wizards")
    play(table, until=lambda: table.waiting[0] and table.offers(table.waiting[0], "exploit"))
    seat = table.waiting[0]
    [exploit] = table.offers(seat, "exploit")
    mine, theirs = (exploit.blank(name).choices[0] for name in ("using", "target"))

    def asked(by=seat, **draft):
        return "".join(setting(table, views.musing(table.history, by, draft)).shot.headline)

    picked = {"using": str(mine.value), "target": theirs.value, "words": "Secret"}
    assert asked(type="exploit", **picked) == f"How does {mine.label} beat {theirs.label}?"
    assert asked(type="exploit", using="Rude", target="Words") == asked()
    assert asked(table.join("Wanda", "audience"), type="exploit", **picked) == asked()
    assert views.musing(table.history, seat, {"type": ["risk_harm"], "risk": 4}) is None


def test_the_stage_wonders_what_somebody_knows_only_until_they_have_told():
    table, wondered = sit_down("cowboys"), []

    def watch():
        if (headline := setting(table).shot.headline)[2:] == (" know?",):
            scene = table.state.evening.scene
            wondered.append(headline[1] in [scene.people[nth].name for nth in scene.secrets])
        return table.over

    play(table, until=watch)
    assert set(wondered) == {False}


def test_an_undo_does_not_bring_back_what_was_being_mused_on():
    table = sit_down("wizards", 1)
    play(table, until=lambda: table.offers(1, "exploit"))
    live = LiveTable("", table.history, None, print)
    live.muse(1, views.musing(table.history, 1, {"type": "exploit"}))
    assert live.musing
    table.follow_suggestion(1)
    table.play(1, "undo")
    assert live.musing is None


def test_a_persons_own_words_and_the_plot_are_the_last_to_be_skipped():
    table = sit_down("cowboys", 1)
    play(table, until=lambda: table.offers(1, "try_idea"))
    opening = next(each for each in stage.cues(table.history, 0) if table.state.evening.scene.text[:40] in each.speech)
    [idea] = stage.cues(table.history, table.play(1, "try_idea", words="I dress up as a giant cow") - 1)
    assert idea.screenful.shot.headline == ("", "I dress up as a giant cow")
    play(table, until=lambda: any(each.screenful.shot.kind == "clash" for each in stage.cues(table.history, idea.seq)))
    result = next(each for each in stage.cues(table.history, idea.seq) if each.screenful.shot.kind == "clash")
    assert min(opening.patience, idea.patience, result.patience) > stage.TIMINGS["surprise"].patience


def test_a_blow_in_a_persons_own_words_is_read_out():
    table = sit_down("wizards", 1)
    play(table, until=lambda: table.offers(1, "exploit"))
    [exploit] = table.offers(1, "exploit")
    picks = {name: exploit.blank(name).choices[0].value for name in ("using", "target")}
    blow, *_ = stage.cues(table.history, table.make(1, exploit.fill(picks | {"words": "I tickle it"})) - 1)
    assert (blow.screenful.shot.kind, "I tickle it" in blow.speech) == ("clash", True)


def test_an_answer_comes_after_its_question():
    def goose(move, _):
        return move | {"answer": "a goose"} if move.get("answer") else move

    table = sit_down("wizards", 1)
    play(table, goose, until=lambda: "a goose" in str(table.told()))
    cue, *_ = stage.cues(table.history, table.history.seq - 1)
    assert cue.speech.startswith(table.state.evening.scene.place.question)
    assert cue.speech.endswith(": a goose.")


def test_a_vote_is_announced_once_everybody_has_had_their_say():
    table = play(sit_down("wizards"))
    shots = []
    for voter, nominee in ((1, 2), (2, 3), (3, 2)):
        seq = table.play(voter, "vote_for_award", award="star", seat=nominee)
        shots.append([shot.told for _, shot in news.shots(table.history, seq - 1)])
    assert shots == [[], [], [f"{table.state.evening.heroes[2].name}. By popular vote."]]
