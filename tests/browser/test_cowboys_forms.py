"""The forms of Mutant Space Cowboys, while the table changes under them or the link is slow."""

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import a_contest, caught_up, make, told

SMALL = {"height": 640}


def a_scene(server, story="clymexia", **sheet):
    gm, tex = server.open_table("cowboys", ["gm", "player"])
    tex.play("write_cowboy", name="Tex", **sheet)
    gm.play("start")
    tex.play("name_ship", name="Mule", features=["fast", "armoured"])
    gm.play("begin_adventure", story=story)
    return gm, tex


def evening(seat):
    return seat.get()["view"]["evening"]


def test_a_loaded_ruleset_is_shown_and_outlasts_other_settings(server, phone):
    [host] = server.open_table("cowboys", ["gm"])
    gus = phone("Gus", **SMALL).take(host)
    gus.unfold("More settings")
    gus.type("A ruleset override", "[TIME]\nticks = '9'")
    for button in ("Load it", "5 points", "Load it"):
        gus.tap(button)
        expect(gus.moment.get_by_role("textbox", name="A ruleset override")).to_have_value("[time]\nticks = 9\n")
    assert (evening(host)["ruleset"]["time"]["ticks"], evening(host)["flaw_limit"]) == (9, 5)
    expect(gus.moment).to_contain_text("time.ticks = 9")
    assert gus.page.locator("input[type=file][accept]").count() == 0
    gus.look("cowboys-own-numbers")
    gus.tap("Back to the standard numbers")
    assert (evening(host)["ruleset"]["time"]["ticks"], evening(host)["flaw_limit"]) == (6, 5)


def test_a_point_is_spent_at_leisure_while_the_host_taps_on(server, phone):
    gm, tex = a_scene(server)
    gm.play("end_evening", outcome="won")
    for seat in (gm, tex):
        seat.play("tell_epilogue")
    ann = phone("Ann", **SMALL).take(tex)
    ann.look("cowboys-a-point-to-spend")
    ann.unfold("Spend points")
    ann.unfold("Add a mutation")
    ann.tap("Claws: Costs")
    gm.play("next_adventure")
    gm.play("begin_adventure", story="generated")
    caught_up(ann, gm)
    ann.tap("Spring Legs: Costs")
    ann.tap("Spend them")
    [cowboy] = evening(tex)["cowboys"].values()
    assert [each["virtue"] for each in cowboy["sheet"]["build"]["virtues"]] == ["claws", "spring_legs"]


def test_an_estimate_follows_the_tags(server, phone):
    gm, _ = a_scene(server, abilities={"pistols": 2})
    gus = phone("Gus", **SMALL).take(gm)
    estimate = gus.moment.locator("[data-preview=estimate] .odds").first
    before = estimate.inner_text()
    gus.unfold("Tags")
    gus.tap("vacuum")
    gm.play("switch_tag", tag="dark", on=True)
    expect(estimate).not_to_have_text(before)
    reloaded = phone("Gus again").take(gm).moment.locator("[data-preview=estimate] .odds").first
    expect(estimate).to_have_text(reloaded.inner_text())


def test_virtues_come_and_go_however_slow_the_link(server, phone):
    [seat] = server.open_table("cowboys", ["player"])
    ann = phone("Ann", **SMALL).take(seat)
    ann.unfold("Build my own cowboy")
    ann.type("Name", "Vex")
    ann.unfold("Add a mutation")
    for virtue in ("Claws", "Spring Legs", "Night Vision", "Large"):
        ann.tap(f"{virtue}: Costs")
    expect(ann.button("Remove Large")).to_be_visible()
    ann.look("cowboys-virtues-taken")
    ann.page.route("**/preview", lambda route: None)
    for button in ("Remove Spring Legs", "Remove Night Vision", "Large: Costs", "Again: Claws"):
        ann.tap(button)
    expect(ann.button("Large: Costs")).to_have_attribute("aria-pressed", "false")
    ann.tap("That’s my cowboy")
    [cowboy] = evening(seat)["cowboys"].values()
    assert cowboy["sheet"]["build"]["virtues"] == [{"virtue": "claws", "choice": "", "copies": 2}]


@pytest.mark.parametrize(
    ("box", "field", "button"),
    [("Hazards and details", "What is it for?", "Very hard"), ("Call a jump", "To when?", "Inside the room")],
)
def test_enter_chooses_no_difficulty(server, phone, box, field, button):
    gm, _ = a_scene(server)
    gus = phone("Gus", **SMALL).take(gm)
    gus.unfold("Call a contest")
    gus.choose("Tex")
    gus.choose("Pilot")
    gus.unfold(box)
    gus.type(field, "1849")
    gus.page.keyboard.press("Enter")
    gus.tap(button)
    assert [contest.get("difficulty") for contest in evening(gm)["phase"]["contests"]] == [2]


def test_full_hands_ask_which_weapon_to_keep(server, phone):
    _, tex = a_scene(server)
    ann = phone("Ann", **SMALL).take(tex)
    ann.tap("More")
    ann.tap("Grab something")
    ann.type("What?", "the medkit")
    ann.tap(ann.moment.get_by_role("radio", name="lazon pistol"))
    ann.look("cowboys-grab")
    ann.tap("Grab something")
    expect(ann.story).to_contain_text("Tex grabbed the medkit, and put away the melee weapon to do it.")
    ann.tap("More")
    ann.tap("Put down the medkit")
    expect(ann.story).to_contain_text("drew the melee weapon again")


def test_a_cowboys_own_idea_goes_to_the_gm(server, phone):
    gm, tex = a_scene(server)
    gm.play("set_obstacle", text="A canyon", dangerous=True)
    gus, ann = phone("Gus", **SMALL).take(gm), phone("Ann", **SMALL).take(tex)
    ann.tap("My idea")
    ann.type("What do you try?", "I ride a goose")
    ann.choose("Pilot")
    ann.look("cowboys-own-idea")
    ann.tap("Put it to the GM")
    expect(gus.moment).to_contain_text("I ride a goose")
    gus.look("cowboys-gm-obstacle")
    gus.tap("It just works")
    assert (evening(gm)["phase"]["activity"], evening(gm)["ticks"]) == (None, 6)
    assert any("made it look easy" in passage for passage in told(gm))


def test_the_hands_of_a_throw_never_cover_an_idea_that_is_being_typed(server, phone):
    gm, tex = a_contest(server, edition=2)
    ann = phone("Ann", **SMALL).take(tex)
    make(tex, "throw", hand="rock")
    make(gm, "throw", hand="scissors")
    hands = ann.page.locator(".showdown")
    expect(hands).to_have_css("visibility", "visible")
    ann.tap("My own idea")
    expect(hands).to_have_css("visibility", "hidden")
    ann.look("idea")


def test_a_throw_is_not_shown_again_after_a_reload(server, phone):
    gm, tex = a_contest(server, edition=2)
    ann = phone("Ann", **SMALL).take(tex)
    make(tex, "throw", hand="rock")
    make(gm, "throw", hand="scissors")
    expect(ann.page.locator(".showdown")).to_have_css("visibility", "visible")
    ann.page.reload()
    expect(ann.page.locator(".showdown")).to_have_css("visibility", "hidden")


@pytest.mark.parametrize("left", [False, True])
def test_a_reload_opens_an_unsent_idea_unless_its_player_had_gone_back_from_it(server, phone, left):
    gm, tex = a_contest(server, edition=2)
    make(tex, "throw", hand="rock")
    make(gm, "throw", hand="scissors")
    ann = phone("Ann", **SMALL).take(tex)
    ann.tap("My own idea")
    ann.type("What do you do?", "I ride a goose")
    if left:
        ann.tap("Back")
    ann.page.reload()
    ann.wait_until_seated()
    assert ann.sees("My own idea") == left
    if left:
        ann.tap("My own idea")
    expect(ann.moment.get_by_role("textbox").first).to_have_value("I ride a goose")


def test_what_is_out_of_sight_catches_up_after_a_move_of_ones_own(server, phone):
    gm, tex = a_contest(server, edition=2)
    make(gm, "throw", hand="scissors")
    ann, later = phone("Ann", **SMALL).take(tex), "#moment [data-later]"
    before = ann.page.locator(later).text_content()
    ann.tap("Rock")
    afresh = phone("Ann again", **SMALL).take(tex).page.locator(later).text_content()
    assert afresh.split() != before.split()
    expect(ann.page.locator(later)).to_have_text(afresh)
