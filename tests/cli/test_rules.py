import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from gonzo_table.cli import main
from tests.support.command import complaint, output
from tests.support.games import GAMES

DOCS = Path(__file__).parents[2] / "docs" / "rules"


def rules(*words):
    result = CliRunner().invoke(main, ["rules", *words])
    assert result.exit_code == 0, result.output
    return result.output


def unwrapped(text):
    return "".join(text.split())


def shown(*words):
    return re.findall(r"^([A-Z]\d+) .*\((?:printed|ruling|house)", rules(*words), re.MULTILINE)


@pytest.mark.parametrize("game", GAMES)
def test_the_rulebooks_in_the_docs_are_current(game):
    cure = f"gonzo rules {game} --markdown > docs/rules/{game}.md"
    assert (DOCS / f"{game}.md").read_text("utf-8") == output("rules", game, "--markdown"), f"Run: {cure}"


@pytest.mark.parametrize("game", GAMES)
def test_a_book_has_every_rule_and_note_and_its_credit(game):
    book, text = GAMES[game].rulebook, unwrapped(rules(game))
    notes = [note for chapter in book.chapters for note in chapter.notes]
    wanted = [book.intro, book.credit, *notes, *(rule.text for rule in book.index().values())]
    assert [each for each in wanted if unwrapped(each) not in text] == []


def test_one_rule_comes_with_its_label_and_its_games_credit():
    text = rules("w12")
    assert "W12 Running, and sealed risks (ruling: our reading of an unclear passage)" in text
    assert "Threeforged" in text
    assert "Frazer" not in text


@pytest.mark.parametrize(
    ("words", "ids"),
    [
        (["W1"], ["W1"]),
        (["Muscle Wizards", "w-12"], ["W12"]),
        (["cowboys", "night", "vision"], ["V11"]),
        (["the showdown"], ["W42", "C30"]),
        (["collateral"], ["W27", "W28", "W36"]),
        (["antagonist's defences"], ["W35"]),
        (["cowboys", "CAMPFIRE"], ["C13", "C42"]),
    ],
)
def test_a_rule_is_found_by_its_id_its_name_or_its_words(words, ids):
    assert shown(*words) == ids


def test_a_search_reads_the_notes_too():
    assert "turnips" in rules("turnip")


def test_with_nothing_asked_it_lists_both_books():
    assert "W1 Making a hero" in rules()
    assert "(gonzo rules cowboys)" in rules()


@pytest.mark.parametrize("words", [["w99"], ["cowboys", "w12"], ["(.*"], ["\x1b[2Jzz"]])
def test_finding_nothing_is_one_plain_line(words):
    line = complaint("rules", *words)
    assert "No rule matches" in line
    assert "\x1b" not in line
