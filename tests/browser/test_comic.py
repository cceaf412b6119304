"""Captions and votes on a phone, and the comic that comes of them: as a page, on paper and as a picture."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import fit
from tests.browser.pictures import COLOURS
from tests.support.server import follow_suggestions, ok

NAMES = ("Żaneta Łęcka" + " Wielka" * 12, "Василиса 🦖", "火焰拳", "ليلى الجبارة")
CAPTION = "وهنا بدأت المشكلة، 然后一切都爆炸了, " + "W" * 150

# Whatever sticks out of its panel, or lies over other words.
MISFITS = """() => [...document.querySelectorAll(".frame")].flatMap((frame) => {
    const edge = frame.getBoundingClientRect();
    const texts = [...frame.querySelectorAll(".narration, .balloon p, h1")];
    return texts.filter((each, nth) => {
        const at = each.getBoundingClientRect();
        const covers = (it) =>
            Math.min(at.bottom - it.top, it.bottom - at.top, at.right - it.left, it.right - at.left) > 4;
        const later = texts.slice(nth + 1).map((it) => it.getBoundingClientRect());
        const outside = at.left < edge.left - 1 || at.right > edge.right + 1 || at.bottom > edge.bottom + 1;
        return outside || each.scrollWidth > each.clientWidth + 1 || later.some(covers);
    }).map((each) => each.textContent.trim());
})"""
NOTE_WHAT_IS_WRITTEN = """() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = "";
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        written += text;
        fillText.call(this, text, ...place);
    };
}"""


def asked(seats):
    return next((seat for seat in seats if any(it["type"] == "caption" for it in seat.get()["offers"])), None)


@pytest.mark.parametrize("game", ["wizards", "cowboys"])
def test_a_caption_and_a_vote_go_into_a_comic_that_is_read_printed_and_saved_as_a_picture(
    server, phone, game, tmp_path
):
    folder = Path(os.environ.get("SCREENSHOTS", tmp_path))
    seats = server.open_table(game, ["player"] * len(NAMES), edition=2)
    for seat, name in zip(seats, NAMES, strict=True):
        ok(seat.send(seat.get("/suggestion")["move"] | {"name": name}))
    follow_suggestions(seats, until=lambda _: asked(seats))
    ann = phone("Ann", height=640).take(asked(seats))
    ann.look(f"{game}-asked-for-a-caption")
    assert ann.page.locator(".bar").bounding_box()["height"] < 50
    ann.tap("Caption")
    ann.type("One line for the comic", CAPTION)
    follow_suggestions(seats, most=3)
    ann.look(f"{game}-caption")
    ann.tap("Put it in the comic")
    expect(ann.story).to_contain_text("W" * 150)

    follow_suggestions(seats)
    wanda = phone("Wanda", height=640)
    wanda.join(seats[0].code, "Just watch")
    wanda.look(f"{game}-ending-for-a-watcher")
    assert wanda.page.evaluate(fit.FAULTS, False) == []
    wanda.tap("Vote")
    wanda.tap(wanda.drawer.get_by_role("group", name="Biggest Laugh").get_by_role("button", name=NAMES[2]))
    expect(wanda.drawer.locator(".honour", has_text="Biggest Laugh")).to_contain_text(NAMES[2])
    wanda.look(f"{game}-awards")

    ann.page.goto(ann.url + ann.moment.locator(".main").filter(visible=True).first.get_attribute("href"))
    assert not ann.page.evaluate("() => isSecureContext")
    for words in (*NAMES[1:], CAPTION, "Biggest Laugh"):
        expect(ann.page.locator(".comic")).to_contain_text(words)
    ann.look(f"{game}-comic")
    assert ann.page.evaluate(MISFITS) == []
    paper = ann.page.pdf(path=folder / f"{game}-comic.pdf", format="A4")
    assert 1 <= len(re.findall(rb"/Type\s*/Page\b", paper)) <= 3

    ann.page.evaluate(NOTE_WHAT_IS_WRITTEN)
    ann.tap("Share as a picture")
    with ann.page.expect_download() as saving:
        ann.page.get_by_role("link", name="Save").tap()
    saving.value.save_as(folder / f"{game}-comic-picture.png")
    assert saving.value.suggested_filename.endswith(".png")
    shown, written = ann.page.evaluate("() => [document.querySelector('.comic').textContent, written]")
    assert "".join(written.split()) == "".join(shown.split())
    assert min(ann.page.evaluate(COLOURS)) > 60


def test_a_phone_answers_a_tap_before_the_server_does_and_has_its_own_twist(server, phone):
    seats = server.open_table("wizards", ["player"] * 3, edition=2)
    ann = phone("Ann", height=640, reduced_motion="no-preference").take(seats[0])
    ann.page.evaluate("""() => {
        window.seen = new Set();
        const note = ({ className, dataset }) => seen.add(`${className} ${dataset.told ?? ""}`.trim());
        const observer = new MutationObserver((changes) => changes.forEach((each) => each.addedNodes.forEach(note)));
        observer.observe(document.getElementById("splashes"), { childList: true });
    }""")
    ann.open_drawer("Undo")
    ann.close_drawer()
    assert ann.page.evaluate("() => [...seen]") == ["ripple"]
    follow_suggestions(seats, until=lambda seen: seen["view"]["evening"]["deck"])
    ann.page.wait_for_function("() => [...seen].some((each) => each.startsWith('splash twist A twist'))")
