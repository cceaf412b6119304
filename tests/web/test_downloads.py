import re
from urllib.parse import unquote

import pytest

from tests.support.server import ok

HERO = {"want": "Out", "traits": ["A", "B", "C", "D", "E"]}


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Żaneta 火焰", "Żaneta-火焰.toml"),
        ('../../x";\r\nSet-Cookie: a=$(b)', "x-Set-Cookie-a-b.toml"),
        ("🦖", "gonzo.toml"),
    ],
)
def test_a_file_is_named_by_its_letters_alone(ann, name, file):
    ann.play("write_hero", name=name, **HERO)
    assert unquote(ann.request("GET", "/character").headers["content-disposition"]).endswith(f"UTF-8''{file}")


def test_a_seat_with_no_character_is_told_so(ann):
    assert ann.request("GET", "/character").json()["error"]["message"] == "This seat has no character."


def test_the_story_comes_as_a_page_that_runs_nothing_or_as_markdown(ann):
    page, text = ann.request("GET", "/story.html"), ann.request("GET", "/story.md")
    assert page.headers["content-security-policy"].startswith("default-src 'none'; style-src 'unsafe-inline'")
    assert text.text.startswith("# The heroes gather")
    assert ann.request("GET", "/story.pdf").status_code == 404
    assert ann.server.http.get(f"/api/v1/tables/{ann.code}/story.md").status_code == 401


def test_the_comic_runs_only_its_own_script_and_is_only_for_those_with_a_seat(ann):
    assert ann.request("GET", "/comic.html").json()["error"]["message"] == "Nothing has happened yet."
    ann.play("write_hero", name="Rex", **HERO)
    page, http = ann.request("GET", "/comic.html"), ann.server.http
    assert "To be continued" in page.text
    assert re.match("default-src 'none';.* script-src 'sha256-[^ ]+';", page.headers["content-security-policy"])
    assert [ann.request("GET", f"/comic.html?issue={it}").status_code for it in (1, 2, 0, "x")] == [200, 404, 422, 422]
    assert http.get(f"/api/v1/tables/{ann.code}/comic.html").status_code == 401
    cookies = ({}, {"Cookie": f"seat-{ann.code}-{ann.id}={ann.token}"})
    scanned = [http.get(f"/t/{ann.code}/comic", headers=each).headers["location"] for each in cookies]
    assert scanned == [f"/t/{ann.code}", f"/t/{ann.code}/{ann.id}/comic.html"]


def bring(seat, file):
    cookie = {"Cookie": f"seat-{seat.code}-{seat.id}={seat.token}"}
    body = {"id": len(file), "move": {"file": file}}
    return seat.server.http.post(f"/t/{seat.code}/{seat.id}/character", json=body, headers=cookie)


def test_a_table_judges_a_cowboy_by_its_own_ruleset(server):
    file = 'game = "cowboys"\nname = "Gale"\nvirtues = ["Wings"]\nabilities = {pistols = 2}'
    [strict] = server.open_table("cowboys", ["player"])
    [lenient] = server.open_table("cowboys", ["player"], ruleset={"costs": {"wings": 1}})
    assert "of 5 points" in bring(strict, file).json()["error"]["message"]
    ok(bring(lenient, file))


def test_a_file_may_be_as_large_as_its_limit_and_no_larger(ann):
    ann.play("write_hero", name="Rex", **HERO)
    file = ann.request("GET", "/character").text
    ok(bring(ann, file + "#" * 250_000))
    assert "limit of 256 KB" in bring(ann, file + "#" * 270_000).json()["error"]["message"]
    assert bring(ann, "#" * 600_000).status_code == 413
