"""Stories and characters, leaving a table and coming to another."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.server import follow_suggestions, ok

NAMES = ("Żaneta Łęcka", "Василиса 🦖", "火焰拳", "ليلى الجبارة")


@pytest.mark.parametrize("game", ["wizards", "cowboys"])
def test_a_character_is_saved_at_one_table_and_brought_to_another(server, phone, game, tmp_path):
    [here], [there] = (server.open_table(game, ["player"]) for _ in range(2))
    ok(here.send(here.get("/suggestion")["move"] | {"name": "Żaneta 🦖"}))
    ann = phone("Ann").take(here)
    ann.open_drawer("Sheet")
    with ann.page.expect_download() as saving:
        ann.page.get_by_role("link", name="Save my character").tap()
    assert saving.value.suggested_filename == "Żaneta.toml"

    ann.take(there).unfold("Bring a character file")
    ann.type("Or paste it here", f'game = "{game}"\nnmae = "Rex"')
    ann.tap("Bring them in")
    expect(ann.moment.get_by_role("alert")).to_contain_text("Did you mean name?")
    ann.look(f"{game}-bring")
    ann.page.get_by_label("Choose a file").first.set_input_files(saving.value.path())
    expect(ann.moment.get_by_role("alert")).to_have_count(0)
    ann.tap("Bring them in")
    expect(ann.moment).to_contain_text("Żaneta 🦖")
    assert there.request("GET", "/character").text == here.request("GET", "/character").text


@pytest.mark.parametrize("game", ["wizards", "cowboys"])
def test_the_saved_story_opens_with_no_server_and_prints(server, phone, game, tmp_path):
    seats = server.open_table(game, ["player"] * len(NAMES))
    for seat, name in zip(seats, NAMES, strict=True):
        ok(seat.send(seat.get("/suggestion")["move"] | {"name": name}))
    follow_suggestions(seats)
    ann = phone("Ann").take(seats[0])
    ann.tap("The full story")
    with ann.page.expect_download() as saving:
        ann.drawer.get_by_role("link", name="Save it").tap()
    saving.value.save_as(tmp_path / "story.html")

    fetched = []
    ann.page.on("request", lambda request: request.url.startswith("http") and fetched.append(request.url))
    ann.page.goto((tmp_path / "story.html").as_uri())
    expect(ann.page.locator(".cast h3")).to_contain_text(list(NAMES))
    expect(ann.page.locator(".cast bdi")).to_have_text([NAMES[-1]])
    assert ann.page.evaluate("() => document.fonts.ready.then(fonts => [...fonts][0].status)") == "loaded"
    assert [url for url in fetched if "/poll" not in url] == []
    ann.look(f"{game}-story")
    assert ann.page.pdf(path=Path(os.environ.get("SCREENSHOTS", tmp_path), f"{game}-story.pdf")).startswith(b"%PDF")
