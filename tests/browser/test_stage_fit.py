"""Every kind of picture that the stage shows, on a TV and in a call's window."""

import os
from pathlib import Path

import pytest

from tests.browser import audit
from tests.show.evenings import aloud, play, sit_down
from tests.support.showroom import CODE, Showroom

SIZES = ((1920, 1080), (1280, 720), (900, 700))
LONG = "Her Most Serene and Utterly Unreasonable Highness, Grand Duchess of All the Little Moons"
SPEECH = "I swing from the chandelier and explain the whole plan at length. " * 30

# With the page's own script held back, this fetches a move's frame and says what each of its pictures is.
FETCH = """async (after) => {
    const frame = await (await fetch(`${document.body.dataset.url}/poll?after=${after}`)).json();
    const parsed = (innerHTML) => Object.assign(document.createElement("template"), { innerHTML }).content;
    Object.assign(window, { frame, cues: [...parsed(frame.cues).children] });
    return [...cues, parsed(frame.panels.scene)].map((each) => {
        const counts = [".actor", ".cards li", ".throws li", "q"].map((part) => each.querySelectorAll(part).length);
        const kind = [each.firstElementChild.className, each.querySelector("h2")?.className];
        return [...kind, ...counts.map(Math.sign), counts[0] > 4].join();
    });
}"""
SHOW = """(nth) => {
    for (const [id, html] of Object.entries(frame.panels)) document.getElementById(id).innerHTML = html;
    document.body.dataset.status = frame.status;
    document.getElementById("cue").replaceChildren(...cues.slice(nth, nth + 1));
}"""
FAULTS = """() => {
    const shot = document.querySelector("#cue .shot") ?? document.querySelector("#scene .shot");
    const box = (each) => each.getBoundingClientRect();
    const hasWords = (each) => [...each.childNodes].some((node) => node instanceof Text && node.data.trim());
    const parts = [shot, ...document.querySelectorAll("#top, #footlights, #door, #murmur")];
    const texts = parts.flatMap((part) => [...part.querySelectorAll("*")])
        .filter((each) => hasWords(each) && each.checkVisibility() && !each.closest(".unseen"));
    const faults = [];
    for (const each of texts) {
        const fault = (what) => faults.push(`${shot.className}: “${each.textContent.trim().slice(0, 40)}” ${what}`);
        const size = parseFloat(getComputedStyle(each).fontSize), at = box(each.closest(".clipped") ?? each);
        if (size < 28 * Math.min(innerHeight / 1080, innerWidth / 1920)) fault("is too small");
        if (Math.min(at.left, at.top, innerWidth - at.right, innerHeight - at.bottom) < -1) fault("is off the screen");
    }
    const boxes = (part) => [...shot.querySelectorAll(part)].map(box);
    const rows = ["h2", ".cards li, .throws, .awards li", ".subtitle p"].map(boxes);
    const overlap = (one, other) => one.bottom > other.top + 4 && one.left < other.right && other.left < one.right;
    for (const nth of [0, 1]) {
        const collide = rows[nth].some((one) => rows[nth + 1].some((other) => overlap(one, other)));
        if (collide) faults.push(`${shot.className}: rows overlap`);
    }
    if (boxes(".body").some((each) => each.height < innerHeight / 10)) faults.push(`${shot.className}: faces are lost`);
    return faults;
}"""


def long_winded(move, seat):
    longest = {"name": f"{LONG} {seat}", "want": SPEECH, "aim": SPEECH, "words": SPEECH}
    if move["type"] == "write_hero":
        move = move | {"traits": [f"{LONG} {number}" for number in range(5)]}
    return move | {key: text for key, text in longest.items() if isinstance(move.get(key), str)}


@pytest.mark.parametrize("game", ["wizards", "cowboys"])
@pytest.mark.parametrize(("edition", "players", "manner"), [(1, 2, aloud), (2, 6, long_winded)])
def test_it_can_be_read_from_a_sofa_and_nothing_collides(phone, game, edition, players, manner):
    history, looked, faults = play(sit_down(game, players, edition=edition), manner).history, set(), set()
    with Showroom() as room:
        tv = phone("tv", at=room, width=1280, height=720)
        so_far = room.seat(tv, history, 1, 1)
        tv.page.route("**/stage/main.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
        tv.page.goto(f"{tv.url}/t/{CODE}/1/stage")
        for step in history.steps[1:]:
            so_far.append(step.entry)
            for nth, look in enumerate(tv.page.evaluate(FETCH, step.seq - 1)):
                if look in looked:
                    continue
                looked.add(look)
                tv.page.evaluate(SHOW, nth)
                width, height = SIZES[len(looked) % len(SIZES)]
                tv.page.set_viewport_size({"width": width, "height": height})
                faults |= {f"{fault}, at {height} lines" for fault in tv.page.evaluate(FAULTS)}
                if folder := os.environ.get("SCREENSHOTS"):
                    tv.page.screenshot(path=Path(folder, f"stage-{game}-{players}", f"{len(looked):03}.png"))
        assert tv.page.evaluate(f"{audit.AXE}; ({audit.VIOLATIONS})()") == []
    assert len(looked) > 15
    assert sorted(faults) == []
