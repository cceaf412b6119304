"""Playing alone in the terminal."""

import re

import click
import pytest

from gonzo_table.cli.play.answers import as_typed, understood
from gonzo_table.cli.play.link import Link
from gonzo_table.kit import Refusal
from gonzo_table.kit.offers import choice, choices, flag, number, texts
from tests.support.command import output
from tests.support.terminal import CTRL_C, CTRL_D, ENTER, MENU, TAB, Terminal, home


def piped(folder, *arguments, lines):
    shown = output("play", *arguments, input="".join(f"{line}\n" for line in lines), env=home(folder))
    return " ".join(shown.split())


@pytest.mark.parametrize(("place", "title"), [("1", "Muscle Wizards"), ("2", "Mutant Space Cowboys")])
def test_one_person_finishes_an_evening_by_pressing_enter(tmp_path, place, title):
    with Terminal(tmp_path) as ada:
        ada.answer("What shall we play?", place + ENTER)
        ada.answer("What is your name?", "Ada" + ENTER)
        while "Leave the table" not in ada.answer(MENU, ENTER):
            pass
        status, shown = ada.ends()
    assert status == 0
    assert f"━━ {title}" in shown
    assert "━━ The end." in shown
    assert "The evening is saved." in shown


def test_ctrl_c_and_ctrl_d_lose_neither_a_move_nor_a_half_typed_word(tmp_path):
    with Terminal(tmp_path, "wizards", "--name", "Ada") as ada:
        ada.answer(MENU, "t back in a minute" + ENTER)
        ada.answer("back in a minute\x1b[0m\r\n\r\n", "1" + ENTER)
        ada.answer("Who will you be?", "1" + ENTER)
        ada.answer("Your hero’s name", "Rex" + ENTER)
        ada.answer("What they want", "To be fam" + CTRL_C)
        status, shown = ada.ends()
    assert status == 130
    assert shown.endswith("To play on: gonzo play wizards\n")

    with Terminal(tmp_path, "wizards") as ada:
        shown = ada.answer(MENU, "1" + ENTER)
        assert "Ada: back in a minute" in shown
        assert "your words are kept" in shown
        ada.answer("[Rex]", ENTER)
        ada.answer("[To be fam]", TAB + "ous" + ENTER)
        ada.answer("Five traits", "Big; Loud; Green; Kind; Late" + ENTER)
        assert "To be famous" in ada.answer(MENU, CTRL_D)
        assert ada.ends()[0] == 0


def test_piped_lines_play_and_their_end_loses_nothing(tmp_path):
    first = piped(tmp_path, "wizards", "--name", "Ada", lines=["1", "1", "Rex", "", "", "", "", "t hello", "b w13"])
    assert "Ada: hello" in first
    assert "W13 Taking an advantage" in first
    assert first.endswith("gonzo play wizards")

    second = piped(tmp_path, lines=["", "c", "u", "0", "gibberish"])
    assert "1 Carry on with Muscle Wizards" in second
    assert "Rex (you)" in second
    assert "Wants:" in second
    assert "Your move: name the Antagonist" in second.partition("> u")[2]
    assert "That number is not on the menu" in second


def test_a_cowboy_that_is_refused_is_asked_for_again_with_its_answers(tmp_path):
    overspent = ["Tex", "Quiet", "Tall", "3", "0", "0", "0", "0", "-", "-", "-"]
    mended = [*[""] * 8, "Phobia (eels, mostly)", "-", "Doc Holloway", "flame"]
    shown = piped(tmp_path, "cowboys", "--name", "Ada", lines=["1", "1", *overspent, *mended, "c"])
    assert "Points left: -1." in shown
    assert "Your cowboy’s name [Tex]" in shown.partition("This spends 6 of 5 points.")[2]
    assert "Pistols 3" in shown
    assert "Phobia (eels, mostly)" in shown.partition("> c")[2]
    assert re.search("Tie: .*Doc Holloway", shown.partition("> c")[2])


HANDS = [("r", "Rock"), ("p", "Paper"), ("s", "Scissors")]


@pytest.mark.parametrize(
    ("blank", "typed", "answer"),
    [
        (choice("", "", HANDS), "2", "p"),
        (choice("", "", HANDS), "sciss", "s"),
        (choice("", "", HANDS), "r", "r"),
        (choices("", "", HANDS, 2, 2), "3, 1", ["s", "r"]),
        (texts("", "", 2, 2), "Wings, Phobia (eels, mostly)", ["Wings", "Phobia (eels, mostly)"]),
        (texts("", "", 2, 2), "Three Horns, Three Lasers; Shy", ["Three Horns, Three Lasers", "Shy"]),
        (flag("", ""), "No", False),
        (number("", "", 0, 5), "0", 0),
    ],
)
def test_an_answer_is_understood_and_can_be_offered_back(blank, typed, answer):
    assert understood(blank, typed) == answer
    assert understood(blank, as_typed(blank, answer)) == answer


@pytest.mark.parametrize("typed", ["0", "4", "-1", "o", "²", "9" * 5000])
def test_a_choice_that_is_not_one_of_them(typed):
    with pytest.raises(Refusal, match="from 1 to 3"):
        understood(choice("", "", HANDS), typed)


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("192.168.1.5:8000/t/bcd-fgh", ("http://192.168.1.5:8000", "BCDFGH", "")),
        ("https://table.test/a/t/b/t/BCDFGH/?from=qr", ("https://table.test/a/t/b", "BCDFGH", "")),
        ("http://[::1]:8000/games/t/BCDFGH/rejoin#a-b_c", ("http://[::1]:8000/games", "BCDFGH", "a-b_c")),
        ("table.test/t/BCDFGH.", ("http://table.test", "BCDFGH", "")),
        ("(<https://table.test/t/BCDFGH/rejoin#a-b_>)!", ("https://table.test", "BCDFGH", "a-b_")),
    ],
)
def test_links_as_people_paste_them(typed, link):
    assert Link.read(typed) == link


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("table.test/t/BCDFGH/rejoin", "lost its end"),
        ("table.test/t/AEIOU", "not a table’s link"),
        ("table.test:port/t/BCDFGH", "not a table’s link"),
        ("ftp://table.test/t/BCDFGH", "not a table’s link"),
    ],
)
def test_what_is_no_link(typed, cause):
    with pytest.raises(click.UsageError, match=cause):
        Link.read(typed)


def test_a_person_gets_the_second_edition_and_can_make_it_a_short_evening(tmp_path):
    more = piped(tmp_path, "wizards", "--name", "Ada", lines=["m"])
    settings = re.search(r"(\d+) Change the settings", more)[1]
    shown = piped(tmp_path, "wizards", lines=[settings, "", "", "", "", "short", *[""] * 200])
    for told in ("It will be a short evening.", "Your move: name your prize", "Twists left:", "━━ The end."):
        assert told in shown
    assert "lives of their own" not in shown
