"""What an evening's comic says, and what it leaves out."""

import re
from itertools import count

import pytest

from gonzo_table.kit import Refusal, replace
from gonzo_table.kit.abridging import abridged
from gonzo_table.table.story.comic import comic, drawing
from tests.show.evenings import (
    EACH_EDITION,
    EACH_GAME,
    SEQUELS,
    Reader,
    aloud,
    page,
    play,
    read,
    sit_down,
    talked_through,
)
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable

SCORE = re.compile(r"\d\s?[–-]\s?\d|[+−]\d|\d:\d\d|\d of \d|threat \d|\d (harm|tokens?|all)\b")


def texts(panel):
    return " ".join([panel.where, panel.told, *(f"{each.by} {each.words}" for each in panel.speeches), panel.then])


def is_in_bounds(table):
    return 6 <= len(comic(table.history).panels) <= 12 and len(read(table).split()) <= 600


def scenes_ended(table, many):
    return lambda: len(table.history.crowd.cuts) >= many


@EACH_EDITION
@pytest.mark.parametrize("players", [1, 2, 4, 6])
def test_with_nothing_typed_it_tells_who_wanted_what_what_stood_in_the_way_and_how_it_ended(game, edition, players):
    table = talked_through(game, edition, players)
    drawn, evening = comic(table.history), table.state.evening
    assert is_in_bounds(table)
    assert not SCORE.findall(read(table))
    opening = " ".join(map(texts, drawn.panels[:4]))
    if game == "wizards":
        cast, wants = evening.heroes.values(), [each.want for each in evening.heroes.values()]
        assert evening.villain.name in opening
    else:
        cast, wants = evening.cowboys.values(), [evening.premise.underdog]
        assert evening.premise.tyrant in opening
    assert [each for each in (*wants, *(who.name for who in cast)) if each not in opening] == []
    endings = [words for panel in drawn.panels[-4:] for words in (panel.told, panel.then)]
    assert [who.name for who in cast if not any(who.name in words for words in endings)] == []
    assert sorted(each.winners[0].name for each in drawn.awards) == sorted(who.name for who in cast)
    assert len({each.title for each in drawn.awards}) == len(cast)


def test_the_shortest_evenings_still_have_six_panels():
    idle = sit_down("wizards", 1, edition=1)
    idle.play(1, "configure", companions=0)
    play(idle, lambda move, _: {"type": "montage"} if move["type"] in ("strike", "chase") else aloud(move, _))
    assert not idle.state.evening.conflicts
    assert is_in_bounds(idle)

    abandoned = MemoryTable(GAMES["cowboys"], ["gm", "player"], edition=2)
    abandoned.play_until(lambda: abandoned.offers(1, "end_evening"))
    abandoned.play(1, "end_evening", outcome="lost")
    assert is_in_bounds(play(abandoned))


@EACH_EDITION
def test_a_table_that_typed_gets_its_own_words_and_first_those_that_were_clapped_for(game, edition):
    table, numbers = sit_down(game, edition=edition), count()
    watcher = table.join("Wanda", "audience")

    def typed(move, _):
        blow = move["type"] in ("exploit", "attack", "approach", "try_idea")
        return move | {"words": f"Banana number {next(numbers)} goes off in my hand"} if blow else aloud(move, _)

    play(table, typed, until=lambda: any("Banana number 4 " in each for each in table.told()[-4:]))
    table.play(watcher, "clap")
    play(table, typed)
    assert "Banana number 4 " in read(table)
    assert read(table).count("Banana number") >= 3
    assert is_in_bounds(table)


def names_in(table):
    return [each.name for each in table.game.show.cast(table.history.view(None)).values()]


@EACH_GAME
@pytest.mark.parametrize("idea", ["Dressed up as a giant cow", "i dress {} up as a giant cow"])
def test_one_idea_of_somebodys_own_beats_an_evening_of_suggested_lines(game, idea):
    table, moves = sit_down(game), count()

    def once(move, _):
        inspired = move["type"] in ("exploit", "try_idea", "attack") and next(moves) == 3
        return move | {"words": idea.format(names_in(table)[0])} if inspired else move

    speeches = [each for panel in comic(play(table, once).history).panels for each in panel.speeches]
    assert [each.narrated for each in speeches if "up as a giant cow" in each.words] == [False]


@EACH_GAME
def test_words_that_tell_of_a_character_by_name_are_kept_in_a_box(game):
    table = sit_down(game)

    def by_name(move, seat):
        blow = move["type"] in ("exploit", "attack", "approach", "try_idea")
        return move | {"words": f"{names_in(table)[seat - 1]} threw a pie"} if blow else aloud(move, seat)

    speeches = [each for panel in comic(play(table, by_name).history).panels for each in panel.speeches]
    assert {each.narrated for each in speeches if "threw a pie" in each.words} == {True}


@EACH_GAME
def test_every_caption_that_there_is_room_for_is_in_it_whole(game):
    table, captions = sit_down(game), []
    for scene in (1, 2, 3):
        play(table, until=scenes_ended(table, scene))
        [asked] = table.history.crowd.cuts[-1].asked
        captions.append(f"Caption {scene}: {'and then ' * 19}<b>boom</b>")
        table.make(asked, table.offers(asked, "caption")[0].fill({"text": captions[-1]}))
    assert [each for each in captions if each not in read(play(table))] == []
    assert is_in_bounds(table)


@EACH_GAME
def test_the_longest_names_and_speeches_are_cut_to_fit(game):
    table = sit_down(game, 6)
    for seat in table.table.party.players:
        table.play(seat, "rename", name=f"{seat} {'a b ' * 24}c")

    def long_winded(move, seat):
        longest = {"name": f"{seat} {'x y ' * 24}z", "want": "so " * 1300, "aim": "go " * 1300, "words": "la " * 1300}
        return move | {key: text for key, text in longest.items() if isinstance(move.get(key), str) and move[key]}

    assert is_in_bounds(play(table, long_winded))


@EACH_GAME
def test_it_leaves_out_what_was_undone_or_veiled_and_any_caption_that_names_it(game):
    table = sit_down(game, 1)
    table.follow_suggestion(1)
    written, name = table.history.seq, names_in(table)[0]
    play(table, until=scenes_ended(table, 1))
    table.make(1, table.offers(1, "caption")[0].fill({"text": f"Typical {name.upper()}!"}))
    table.play(1, "narrate", text="A moose walks in.")
    table.play(1, "undo", seq=table.play(1, "narrate", text="A slip of the thumb."))
    spiders = table.play(1, "narrate", text="Spiders everywhere.")
    play(table)
    assert all(each in read(table) for each in (name, "Typical", "A moose", "Spiders"))
    for seq in (written, spiders):
        table.play(1, "veil_passage", seq=seq)
    assert [each for each in (name, "Typical", "A slip", "Spiders") if each in page(table)] == []
    assert "A moose" in read(table)


def test_a_veiled_epilogue_is_not_put_back_by_the_one_that_stands_in_for_silence():
    table = sit_down("wizards").play_out()
    for epilogue in [each for each in table.story() if each.kind == "epilogue"]:
        table.play(1, "veil_passage", seq=epilogue.seq)
        assert epilogue.words[:60] not in read(table)


def test_a_veil_that_comes_while_it_is_being_drawn_is_in_time():
    table = sit_down("wizards", 1)
    play(table, until=scenes_ended(table, 1))
    spiders = table.play(1, "narrate", text="Spiders everywhere.")
    slices = drawing(play(table).history)
    for _ in table.history.in_force:
        next(slices)
    table.play(1, "veil_passage", seq=spiders)
    assert "Spiders" not in str(next(filter(None, slices)))


def test_a_gonzo_and_a_twist_retold_count_even_when_their_scene_is_over():
    table = sit_down("wizards")

    def chance(type):
        return next(((seat, it) for seat in (1, 2, 3) for it in table.offers(seat, type)), None)

    play(table, until=lambda: table.state.evening.upshot and chance("applaud") and chance("retell_twist"))
    replaced = table.state.evening.conflict.twist.words
    for type, answers in (("applaud", {}), ("retell_twist", {"words": "It was a goose all along."})):
        seat, offer = chance(type)
        table.make(seat, offer.fill(answers))
    assert [each in read(table) for each in ("GONZO!", "a goose all along", replaced)] == [True, True, False]


def test_a_cowboy_who_died_opens_the_comic_and_leaves_no_award_to_their_successor():
    table = MemoryTable(GAMES["cowboys"], ["gm", "player", "player"], edition=2)
    table.play_until(lambda: table.offers(1, "end_evening"))
    first = table.state.evening.cowboys[2].name
    table.play(1, "adjust", dial="cowboy.2.health", value=0)
    table.play(2, "die", words="Tell my horse.")
    table.make(2, replace(table.game.suggest(table.history.view(2), table.picker), name="Second Sal"))
    table.play(1, "end_evening", outcome="won")
    drawn = comic(play(table).history)
    assert (first in texts(drawn.panels[0]), "Second Sal" in texts(drawn.panels[0])) == (True, False)
    assert "Tell my horse" in read(table)
    assert sum("Second Sal" in texts(panel) for panel in drawn.panels) == 2
    assert "Best Exit" not in read(table)


@EACH_GAME
def test_with_comings_and_goings_everybody_is_introduced_and_keeps_their_award(game):
    table = sit_down(game, 6)
    play(table, until=scenes_ended(table, 3))
    table.play(1, "remove_seat", seat=6)
    table.join("Zed")
    drawn = comic(play(table).history)
    cast = names_in(table)
    assert sorted(speech.by for panel in drawn.panels[:3] for speech in panel.speeches) == sorted(cast)
    assert len(cast) == len(drawn.awards) == 7
    table.play(1, "remove_seat", seat=3)
    assert comic(table.history).awards == drawn.awards
    table.play(1, SEQUELS[game])
    assert len(comic(play(table).history).awards) == 5
    assert len(comic(table.history).cover.left) == 5


@EACH_GAME
def test_a_campaign_has_an_issue_for_each_evening(game):
    table = play(sit_down(game, 2))
    first = read(table)
    table.play(1, SEQUELS[game])
    assert read(table) == first
    assert "To be continued" in read(table, 2)
    play(table)
    assert (read(table, 1), "Issue 2" in read(table), is_in_bounds(table)) == (first, True, True)
    with pytest.raises(Refusal, match="The last issue is number 2"):
        comic(table.history, 3)


@EACH_GAME
def test_the_page_needs_nothing_from_anywhere_else_and_markup_in_it_stays_text(game):
    markup = "</style><script>alert(1)</script> {{ 7*7 }} &amp; \x1b"
    table = play(sit_down(game, 2), lambda move, seat: move | {"name": f"{seat}{markup}"} if "name" in move else move)
    html = page(table)
    assert Reader(html).addresses == []
    assert Reader(html).tags.count("script") == 1
    assert markup.replace("\x1b", "\ufffd") in read(table)
    ids = set(re.findall(r' id="([^"]+)"', html))
    assert set(re.findall(r'(?:url\(|href=")#([\w-]+)', html)) <= ids


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("One two\n three", "One two three"),
        ("It fell over. Then it got up again and left.", "It fell over."),
        ("“Run!” she said. “Run for the hills, all of you!”", "“Run!” she said."),
        ("Oh. What a very long and winding sentence this is", "Oh. What a very long…"),
        ("x" * 100, "x" * 40 + "…"),
        ("火" * 12 + "。" + "水" * 30, "火" * 12 + "。"),
    ],
)
def test_words_are_cut_at_the_end_of_a_sentence_where_they_can_be(text, kept):
    assert abridged(text, 5) == kept


@EACH_GAME
def test_somebody_who_left_from_the_lobby_is_not_in_it(game):
    table = sit_down(game)
    table.make(3, replace(table.game.suggest(table.history.view(3), table.picker), name="No Show"))
    table.play(1, "remove_seat", seat=3)
    assert "No Show" not in page(play(table))
