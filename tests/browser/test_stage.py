"""The page for a TV or a stream, as it follows a table."""

import json
import re
import zlib
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.server import follow_suggestions

# A browser with no graphics card is slow to animate a big one.
SMALL_TV = {"width": 640, "height": 360}
# Stands in for the device's voices, and notes what is sounded and each time that the picture changes.
SENSES = """
    Object.assign(window, { spoken: [], sounded: 0, changes: [], shown: [] });
    const voices = [{ lang: "en-GB", name: "far" }, { lang: "en-US", localService: true, name: "near" }];
    window.SpeechSynthesisUtterance = function (text) { this.text = text; };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => voices,
        speak: ({ voice, text, onend }) => { spoken.push(`${voice.name}: ${text}`); setTimeout(onend, 50); },
        cancel: () => {},
    } });
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (at) { sounded++; start.call(this, at); };
    addEventListener("DOMContentLoaded", () => {
        const observer = new MutationObserver(() => {
            changes.push(performance.now());
            shown.push(document.querySelector("#cue .shot")?.classList[1]);
        });
        const everything = { subtree: true, childList: true, characterData: true };
        document.querySelectorAll("#scene, #cue").forEach((each) => observer.observe(each, everything));
    });
"""
# The loudest sample of each tune in a game's score, as the real synthesiser plays its first seconds.
LOUDEST = """async ([score, synthesiser]) => {
    const { loops, stings } = await import(score);
    const found = {};
    for (const [play, names] of [["music", loops], ["sting", stings]]) {
        for (const name of Object.keys(names)) {
            const offline = new OfflineAudioContext(1, 2 * 22050, 22050);
            Object.defineProperties(offline, { state: { value: "running" }, resume: { value: async () => {} } });
            window.AudioContext = function () { return offline; };
            const sound = await import(`${synthesiser}?${play}-${name}`);
            await sound.wake();
            await sound[play](name);
            const samples = (await offline.startRendering()).getChannelData(0);
            await sound.music("");
            found[`${play} ${name}`] = samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
        }
    }
    const parts = [...Object.values(loops), ...Object.values(stings)].flatMap((tune) => tune.parts);
    const steps = parts.flatMap(([, notes]) => notes.trim().split(/[\\s|+]+/));
    return [found, steps.filter((step) => !/^([A-G]#?\\d|[-.x])$/.test(step))];
}"""

# What a director plays of three cues, when it is told to hurry as they come.
HURRIED = """async () => {
    const { Director } = await import("/static/stage/director.js");
    const cues = Object.entries({ first: 4, vital: 15, last: 8 }).map(([sting, patience]) => {
        const cue = document.createElement("div");
        Object.assign(cue.dataset, { sting, patience, seq: 1, seconds: 0.1 });
        return cue;
    });
    const played = [];
    return new Promise((done) => {
        const onCue = (cue) => (played.push(cue?.sting ?? "the end"), cue || done(played));
        const director = new Director(document.createElement("div"), { onCue, isSpeaking: () => false });
        director.receive({ seq: 1, cues, hurry: true });
    });
}"""


def a_tv(phone, code, **options):
    tv = phone("tv", **SMALL_TV | options)
    tv.context.add_init_script(SENSES)
    tv.page.goto(f"{tv.url}/t/{code}")
    tv.tap("Show on a TV")
    expect(tv.page.locator("#scene h2")).to_be_visible()
    tv.wait_for_scripts()
    return tv


def catches_up(tv, seat):
    tv.page.wait_for_function("seq => document.body.dataset.seq >= seq", arg=seat.get()["seq"], timeout=60_000)


def offered(seat, type):
    return any(offer["type"] == type for offer in seat.get()["offers"])


def test_it_shows_the_way_in_talk_and_applause_and_goes_dark_when_its_seat_is_removed(server, phone):
    seats = server.open_table("wizards", ["player"] * 2)
    tv = a_tv(phone, seats[0].code, width=1280, height=720)
    expect(tv.page.get_by_role("img", name="QR code: Scan to play")).to_be_in_viewport(ratio=1)
    follow_suggestions(seats, until=lambda seen: seen["view"]["evening"]["scenes"])
    tv.page.reload()
    wanda = phone("Wanda", height=640)
    wanda.join(seats[0].code, "Just watch")
    for _ in range(3):
        wanda.tap("Clap")
    expect(tv.page.locator("#applause")).to_have_attribute("data-applause", "1")
    seats[0].play("say", text="Same time next week?")
    catches_up(tv, seats[0])
    expect(tv.page.get_by_text("Same time next week?")).to_be_in_viewport(ratio=1)
    seats[0].play("lock", locked=True)
    expect(tv.page.get_by_role("img", name="QR code")).to_have_count(0)
    seats[0].play(
        "remove_seat", seat=next(it["id"] for it in seats[0].get()["table"]["seats"] if it["name"] == "The stage")
    )
    expect(tv.page.get_by_text("This table is locked")).to_be_visible()


def test_it_keeps_up_with_a_whole_evening_at_once_by_skipping_and_never_flashes_or_shows_the_gms_secrets(server, phone):
    seats = server.open_table("cowboys", ["gm", "player", "player"], edition=2)
    seats[0].play("jot", text="The mayor is a cyborg.")
    tv = phone("gm", **SMALL_TV, reduced_motion="no-preference").take(seats[0])
    tv.context.add_init_script(SENSES)
    tv.open_drawer("Table")
    tv.page.goto(tv.url + tv.page.get_by_role("link", name="Show on a TV").get_attribute("href"))
    frames = []
    tv.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    tv.page.reload()
    tv.wait_for_scripts()
    follow_suggestions(seats, until=lambda seen: seen["view"]["plan"])
    secrets = [scene["notes"] for scene in seats[0].get()["view"]["plan"]["adventure"]["scenes"] if scene["notes"]]
    follow_suggestions(seats)
    catches_up(tv, seats[0])
    expect(tv.page.get_by_role("img", name="Scan for the comic")).to_be_in_viewport(ratio=1)
    expect(tv.page.locator("#cue .finale")).to_be_visible(timeout=30_000)
    texts = (zlib.decompress(each) if isinstance(each, bytes) else each for each in frames)
    sent = json.dumps([*map(json.loads, texts)], ensure_ascii=False)
    assert sent.count("data-patience") > 2 * len(tv.page.evaluate("() => shown.filter(Boolean)"))
    assert min(later - earlier for earlier, later in pairwise(tv.page.evaluate("() => changes"))) > 1000 / 6
    assert secrets
    assert [each for each in ("cyborg.", "data-recipe", *secrets) if each in sent] == []


def test_sound_and_the_voice_are_a_tap_each_and_are_remembered_and_a_veil_stops_the_telling(server, phone):
    seats = server.open_table("wizards", ["player"], edition=2)
    tv = a_tv(phone, seats[0].code)
    assert tv.page.evaluate("() => sounded") == 0
    for switch in ("Sound", "Voice"):
        tv.tap(switch)
    tv.page.wait_for_function("() => sounded > 0")
    tv.page.reload()
    for switch in ("Sound", "Voice"):
        expect(tv.button(switch)).to_have_attribute("aria-pressed", "true")
    tv.page.keyboard.press("Shift")
    tv.page.wait_for_function("() => sounded > 0")
    spiders = seats[0].play("narrate", text="Spiders everywhere. " * 12)
    tv.page.wait_for_function("() => spoken.some((each) => /^near: .*Spiders everywhere/.test(each))")
    seats[0].play("veil_passage", seq=spiders)
    catches_up(tv, seats[0])
    assert "Spiders" not in tv.page.content()
    assert tv.page.evaluate("() => document.getAnimations().length") == 0


@pytest.mark.parametrize("game", ["wizards", "cowboys"])
def test_every_tune_is_well_written_and_can_be_heard_without_clipping(server, phone, game):
    tv = a_tv(phone, server.open_table(game, ["player"])[0].code)
    loudest, misspelt = tv.page.evaluate(LOUDEST, [f"/static/{game}/score.js", "/static/sound.js"])
    assert {f"music {mood}" for mood in ("calm", "fight", "doom", "won", "lost")} <= loudest.keys()
    assert (misspelt, {name: peak for name, peak in loudest.items() if not 0.02 < peak < 1}) == ([], {})


def test_the_headline_is_the_question_on_the_phone_of_whoever_is_telling(server, phone):
    seats = server.open_table("wizards", ["player"] * 3, edition=2)
    tv = a_tv(phone, seats[0].code)
    follow_suggestions(seats, until=lambda seen: seen["waiting"] == [1] and offered(seats[0], "exploit"))
    ann, headline = phone("Ann", height=640).take(seats[0]), tv.page.locator("#scene h2")
    for field in ("using", "target"):
        ann.tap(ann.moment.locator(f"[data-picks][data-fill*={field}]").filter(visible=True).first)
    question = ann.moment.locator(".question").filter(visible=True).inner_text()
    assert re.match("How does .* beat|What can .* do with", question)
    expect(headline).to_have_text(question, timeout=30_000)
    expect(tv.page.locator("#cue")).to_be_empty(timeout=30_000)
    expect(tv.page.locator(".picked")).to_have_count(2)
    ann.tap("Back")
    expect(headline).not_to_have_text(question)


def test_a_player_who_is_telling_cuts_the_news_short_but_not_what_is_vital(server, phone):
    tv = a_tv(phone, server.open_table("wizards", ["player"])[0].code)
    assert tv.page.evaluate(HURRIED) == ["vital", "the end"]
