"""No moment of play scrolls or cuts a name short, for any seat, at any step of its screen."""

import itertools
import re
from random import Random

import pytest
from playwright.sync_api import expect

from gonzo_table.games.wizards import GAME
from gonzo_table.table import archive
from tests.browser import fit
from tests.browser.mishaps import offered
from tests.wizards.second import final_form, last_act

SIZES = ((360, 640), (390, 664))
# As long as any name can be and still be sure to fit.
LONG = "Wandering Wizard of Moonbeam Mew"
NAMES = {"name", "traits", "feature", "answer", "ruined"}
PROSE = {"words", "aim", "want"}
# No suggestion makes these, so each is made the first few times that it is on offer.
DETOURS = {"applaud": 3, "challenge": 1, "join_scene": 1, "montage": 1, "interfere": 1}
SEEN_ENOUGH = 2
MOST_SCENES = 7


def lengthened(move, numbers):
    def longer(value):
        return [*map(longer, value)] if isinstance(value, list) else value and f"{LONG[:-3]} {next(numbers) % 100}"

    move = {key: f"{LONG}. " * 20 if key in PROSE else value for key, value in move.items()}
    return {
        key: lengthened(value, numbers) if isinstance(value, dict) else longer(value) if key in NAMES else value
        for key, value in move.items()
    }


def detour(seats, left, rng):
    for seat in rng.sample(seats, len(seats)):
        for offer in seat.get()["offers"]:
            if left.get(offer["type"]) and rng.random() < 0.3:
                left[offer["type"]] -= 1
                choices = (blank for blank in offer.get("blanks", ()) if blank.get("required"))
                answers = {blank["name"]: blank["choices"][0]["value"] for blank in choices}
                return seat, {"type": offer["type"], **offer.get("fixed", {}), **answers}
    return None


def steered(host, evening):
    """However the cards fall, the evening must come to its Showdown, and soon."""
    if 0 < evening["scheme_limit"] < evening["scheme"] + 5:
        return host.play("adjust", dial="scheme_limit", value=evening["scheme_limit"] + 5)
    standing = [kind for kind, tokens in evening["tokens"].items() if tokens]
    if standing and evening["scenes"] >= MOST_SCENES and evening["phase"]["type"] == "turn":
        return host.play("adjust", dial=f"element.{standing[0]}", value=0)
    return None


def evening(seats, long_names):
    """Yields before each move, and at the end."""
    numbers, left, rng = itertools.count(), dict(DETOURS), Random(0)
    while not (seen := seats[0].get())["over"]:
        if due := [seat for seat in seats if seat.id in seen["waiting"]]:
            yield seen
            if steered(seats[0], seen["view"]["evening"]):
                continue
            seat, move = detour(seats, left, rng) or (due[0], due[0].get("/suggestion")["move"])
            if move:
                seat.send(lengthened(move, numbers) if long_names else move)
    yield seen


def kind_of(phone):
    """Screens are alike if they have the same steps and the same parts."""
    return phone.page.evaluate("""() => {
        const screen = document.querySelector("#moment > *");
        const steps = [...screen.querySelectorAll("[data-step]")].map((step) => step.dataset.step);
        const has = (part) => screen.querySelector(`.${part}`);
        const parts = ["upshot", "twist", "proposal", "deck", "stop", "prize", "bouts"];
        return [screen.id.replace(/-?\\d+|-screen/g, ""), ...steps, ...parts.filter(has)];
    }""")


@pytest.mark.parametrize(
    ("people", "bots", "watchers", "long_names", "settings"),
    [
        (2, 4, 0, True, {"edition": 2, "length": "short", "manner": "typing", "agreement": "vote"}),
        (2, 0, 1, True, {"edition": 2, "manner": "talking"}),
        (1, 2, 0, False, {"edition": 2, "manner": "typing"}),
        (2, 0, 0, True, {"edition": 1, "manner": "typing"}),
    ],
    ids=["crowded", "talking", "alone", "first"],
)
def test_every_moment_fits(server, phone, request, people, bots, watchers, long_names, settings):
    seats = server.open_table("wizards", ["player"] * people + ["audience"] * watchers, **settings)
    for _ in range(bots):
        seats[0].play("add_bot")
    phones = [phone(f"Player {seat.id}", width=360, height=640).take(seat) for seat in seats]
    kinds, faults = [], set()
    for seen in evening(seats[:people], long_names):
        for each in phones:
            each.page.wait_for_function("seq => document.body.dataset.seq >= seq", arg=seen["seq"])
            kind = re.sub("-+", "-", "-".join(kind_of(each)))
            if kinds.count(kind) >= SEEN_ENOUGH:
                continue
            kinds.append(kind)
            for width, height in reversed(SIZES):
                each.page.set_viewport_size({"width": width, "height": height})
                faults.update(each.page.evaluate(fit.FAULTS, settings["manner"] == "typing"))
            each.keep_steps(f"fit-{request.node.callspec.id}-{kind}")
    assert sorted(faults) == []
    assert {"place", "turn", "exchange", "risk", "lineup", "epilogue", "ending"} <= {
        kind.split("-")[0] for kind in kinds
    }


@pytest.mark.parametrize(("people", "manner"), [(6, "talking"), (2, "typing")])
def test_a_last_stand_fits_and_is_told(server, phone, tmp_path, monkeypatch, people, manner):
    monkeypatch.setattr("tests.wizards.play.HEROES", [f"{LONG[:-2]} {each}" for each in range(people)])
    table, *_ = last_act(people)
    table.play(1, "set_manner", manner=manner)
    final_form(table, 1, (1, 0, 0, 0, 1, -1)[:people])
    (tmp_path / "archive").write_bytes(archive.write("BCDFGH", table.history))
    ann, bo = (phone(f"Player {each.id}", height=640).take(each) for each in server.bring_in(tmp_path / "archive")[:2])

    def fits(moment):
        for each in (ann, bo):
            assert each.page.evaluate(fit.FAULTS, manner == "typing") == []
            each.keep_steps(f"fit-{manner}-{moment}-{each.name}")

    bo.tap("Not me")
    expect(bo.page.get_by_role("heading", name="Will anybody make a last stand?")).to_be_visible()
    fits("last-stand")
    ann.tap("I’ll do it")
    if manner == "typing":
        ann.type("Your last stand", "She holds the door. " * 20)
    ann.tap("Farewell")
    for each in (ann, bo):
        expect(each.page.get_by_role("region", name="The ending")).to_contain_text(" 0 made a last stand.")
    fits("after-a-last-stand")


def test_three_of_the_wordiest_cards_fit_in_a_hand(server, phone):
    """The deal is left to chance, so an evening comes to these only now and then."""
    (ann,) = server.open_table("wizards", ["player"], edition=2, manner="typing")
    next(seen for seen in evening([ann], False) if offered(ann, "chase"))
    ann.play("chase")
    player = phone("Ann", height=640).take(ann)
    expect(player.moment.locator(".dealt .enemy")).to_have_count(3)
    content = GAME.content
    names = [pursuit.against for hero in content.heroes for pursuit in hero.pursuits]
    cards = [card.against(LONG) for card in content.enemies]
    wordings = [names + [card.name for card in cards], [" · ".join(card.traits) for card in cards], [LONG * 3]]
    wordiest = f"""async (wordings) => {{
        await document.fonts.ready;
        for (const card of document.querySelectorAll(".dealt .enemy")) {{
            card.querySelector(".badge").textContent = "means no harm";
            card.querySelectorAll(".about > *").forEach((part, nth) => {{
                const height = (text) => (part.textContent = text) && part.offsetHeight;
                const heights = wordings[nth].map(height);
                height(wordings[nth][heights.indexOf(Math.max(...heights))]);
            }});
        }}
        return ({fit.FAULTS})(true);
    }}"""
    assert player.page.evaluate(wordiest, wordings) == []


def test_the_check_finds_each_kind_of_fault(server, phone):
    ann, _ = seats = server.open_table("wizards", ["player"] * 2, edition=2, manner="typing")
    next(seen for seen in evening(seats, False) if offered(ann, "chase"))
    player = phone("Ann", height=640).take(ann)
    assert player.page.evaluate(fit.FAULTS, True) == []
    # At one go, since the page's next update would put it right.
    spoiled = f"""() => {{
        document.querySelector(".telling").style.paddingTop = "700px";
        document.querySelector(".sign").style.cssText = "flex: none; width: 9px; overflow: hidden; white-space: nowrap";
        document.querySelector(".main").style.fontSize = "2rem";
        return ({fit.FAULTS})(true);
    }}"""
    found = " ".join(player.page.evaluate(spoiled))
    for fault in ("scrolls by", "cuts “Act One”", "as big as the question", "a keyboard"):
        assert fault in found
