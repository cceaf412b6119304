import pytest

from tests.support.command import complaint, output
from tests.support.server import Server, follow_suggestions


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    """The arguments that name a table at a running server."""
    db = tmp_path_factory.mktemp("story") / "tables.db"
    with Server(db) as server:
        [ann] = server.open_table("wizards", ["player"])
        ann.play("narrate", text="Zażółć, said the \x1b[31m*raptor*.")
        yield ann.code.lower(), "--db", db


def test_it_prints_markdown_with_no_escape_codes(told):
    assert "> Zażółć, said the \ufffd\\[31m\\*raptor\\*." in output("story", *told)


def test_a_file_named_html_gets_the_page_and_is_never_overwritten(told, tmp_path):
    output("story", *told, "-o", tmp_path / "tale.HTML")
    page = (tmp_path / "tale.HTML").read_text("utf-8")
    assert page.lstrip().startswith("<!doctype html>")
    assert "File exists" in complaint("story", *told, "-o", tmp_path / "tale.HTML", "--format", "md")
    assert (tmp_path / "tale.HTML").read_text("utf-8") == page


def test_a_wrong_code_says_how_to_find_the_right_one(told):
    assert "gonzo tables" in complaint("story", "BBBBBB", *told[1:])


def test_it_draws_the_comic_that_the_api_serves(tmp_path):
    with Server(tmp_path / "tables.db", "--no-rate-limit") as server:
        seats = server.open_table("cowboys", ["player"], edition=2)
        asked = "story", seats[0].code, "--db", server.db, "--format", "comic"
        follow_suggestions(seats, most=8)
        assert output(*asked) == output(*asked, "--issue", 1) == seats[0].request("GET", "/comic.html").text
        assert "The last issue is number 1" in complaint(*asked, "--issue", 2)
        assert "--issue goes with --format comic" in complaint(*asked[:-2], "--issue", 1)
