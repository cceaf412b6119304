"""A game in a package of its own needs no line of ours. tests/browser plays it in the pages."""

import json
import os
import re
from urllib.parse import urljoin

import pytest

from tests.support.command import complaint, gonzo, output
from tests.support.server import follow_suggestions, ok
from tests.support.terminal import home

DRAWERS = ("sheet", "table", "undo", "pause", "keep")


def test_it_is_played_through_the_api_and_outlives_its_server(toy_server):
    seats = toy_server.open_table("toy", ["player", "player"], rounds=2)
    follow_suggestions(seats)
    ending = seats[0].get()
    assert (ending["over"], ending["view"]["board"]["round"]) == (True, 3)
    assert [seat["bot"] for seat in ending["table"]["seats"] if seat["role"] == "gm"] == ["casual"]
    toy_server.kill()
    toy_server.start()
    assert seats[0].get() == ending
    assert "toy.Pick" in ok(toy_server.http.get("/api/v1/openapi.json"))["components"]["schemas"]


def test_no_page_links_to_anything_that_it_lacks(toy_server):
    [ann], http = toy_server.open_table("toy", ["player"]), toy_server.http
    seat = http.post(f"/t/{ann.code}/rejoin", data={"token": ann.token}).headers["location"]

    def crawl():
        pages, unread = {}, ["/", seat, *(f"{seat}/drawers/{name}" for name in DRAWERS)]
        while unread:
            address = unread.pop()
            page = pages[address] = http.get(address)
            assert page.status_code == 200, address
            links = re.findall(r'(?:href|src|data-card)="(?!data:)([^"#]+)', page.text)
            unread += {urljoin(address, link) for link in links if "/reissue/" not in link} - pages.keys()
        return pages

    pages = crawl()
    [look] = [address for address in pages if address.endswith("/static/toy/look.css")]
    expected = {
        "/": "Think of the number",
        "/rules/toy": "Matching the house",
        look: "--accent",
        f"/t/{ann.code}?another": "Be the GM",
        seat: "Round 0 of 3",
        f"{seat}/stage": "Round 0 of 3",
        f"{seat}/drawers/sheet": "Player 1: 0",
        f"{seat}/drawers/table": "How many rounds?",
    }
    assert [address for address, text in expected.items() if text not in pages[address].text] == []
    assert "/paper/" not in pages["/rules/toy"].text
    follow_suggestions([ann])
    assert "The house had" in crawl()[f"{seat}/story.html"].text
    for lacking in ("/odds/toy", "/paper/toy/sheet", f"{seat}/paper/sheet", f"{seat}/character"):
        assert http.get(lacking).status_code == 404


def test_it_is_played_in_the_terminal_alone_and_at_a_server(with_toy, toy_server, tmp_path):
    env, enters = home(tmp_path) | with_toy, "\n" * 20
    alone = output("play", "toy", "--name", "Ada", input=enters, env=env)
    assert all(shown in alone for shown in ("━━ Snap", "Round 3 of 3", "The house had", "That’s the game"))

    [ann] = toy_server.open_table("toy", ["player"], rounds=1)
    link = f"{toy_server.url}/t/{ann.code}/rejoin#{ann.token}"
    assert "Round 1 of 1" in output("play", link, input=enters, env=env)
    assert ann.get()["over"]


def test_the_other_commands_know_it(with_toy, tmp_path):
    env = os.environ | with_toy
    assert "Matching the house" in output("rules", "toy", "T2", env=env)
    assert json.loads(output("simulate", "toy", "--games", 60, "--jobs", 2, "--json", env=env))["games"] == 60
    (tmp_path / "snap.toml").write_text('game = "toy"')
    assert "This game has no character files" in gonzo("check", tmp_path / "snap.toml", env=env).stdout
    assert "not a game here" in complaint("simulate", "toy")


@pytest.mark.parametrize(
    ("target", "why"), [("nowhere:GAME", "No module named 'nowhere'"), ("os:sep", "os:sep is not a Game with that id")]
)
def test_a_game_that_will_not_load_is_named_and_spoils_no_other(tmp_path, target, why):
    (about := tmp_path / "broken-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (about / "entry_points.txt").write_text(f"[gonzo_table.games]\nbroken = {target}\n")
    result = gonzo("rules", "w17", cwd=tmp_path)
    assert (result.returncode, "W17" in result.stdout) == (0, True)
    [line] = result.stderr.splitlines()
    assert line.startswith("The game “broken” cannot be loaded.")
    assert line.endswith(why)
