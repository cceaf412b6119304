"""What every game gets, as a player meets it: drawers, undo, the pause, talk and the host's powers."""

import time
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.phone import DOUBLE_TAP_SECONDS
from tests.support.server import follow_suggestions


def phase(name):
    return lambda seat_view: seat_view["view"]["evening"]["phase"]["type"] == name


@pytest.fixture
def at_a_turn(server, phone):
    seats = server.open_table("wizards", ["player"] * 2)
    follow_suggestions(seats, until=phase("turn"))
    return [phone(seat.id).take(seat) for seat in seats]


def test_a_slip_goes_back_at_once_and_anything_more_lists_what_would_be_undone(at_a_turn):
    ann, bo = at_a_turn
    ann.strike()
    ann.open_drawer("Undo")
    ann.look("drawer-undo")
    ann.tap("Undo my last move")
    ann.strike()
    bo.tap(bo.moment.locator("button.enemy"))
    ann.open_drawer("Undo")
    ann.tap("Undo my last move")
    told = ann.story.locator(".passage:not(.table) > span:first-child").all_text_contents()[-2:]
    expect(bo.moment.get_by_role("listitem")).to_contain_text(told)
    expect(bo.moment.get_by_role("listitem")).to_have_count(2)
    bo.look("undo-vote")
    bo.tap("Agree to undo")
    expect(ann.headline).to_have_text("Your move: choose a scene")
    expect(bo.story.locator(".undone")).to_have_count(3)


def test_a_pause_a_line_and_a_veil_name_nobody(at_a_turn):
    ann, bo = at_a_turn
    ann.open_drawer("Story")
    ann.type("Talk to the table", "A spider the size of a bus drops in.")
    ann.tap("Add to the story")
    ann.close_drawer()
    bo.open_drawer("Pause")
    bo.type("A subject to keep out", "Spiders")
    bo.tap("Add a line")
    bo.look("drawer-pause")
    bo.tap("Veil something")
    bo.tap("Veil: A spider the size")
    bo.tap("Veil it")
    expect(bo.page.locator("#story:focus-within")).to_be_visible()
    bo.close_drawer()
    bo.open_drawer("Pause")
    bo.tap("Pause the game")
    expect(ann.headline).to_have_text("The table is paused")
    expect(ann.story).to_contain_text("Somebody added a line.")
    expect(ann.story).not_to_contain_text("size of a bus")
    ann.look("paused")
    ann.tap("Play on")
    expect(ann.headline).to_have_text("Your move: choose a scene")


def test_a_trait_is_veiled_from_the_far_end_of_an_evening_and_its_owner_writes_another(server, phone):
    one, two = server.open_table("wizards", ["player"] * 2)
    one.play("write_hero", name="Big Rex", want="A nap", traits=["Eats Live Spiders", "Tall", "Loud", "Kind", "Shiny"])
    # Too few moves for a conflict to end, and so for harm to rewrite the trait.
    follow_suggestions([one, two], most=8)
    for number in range(120):
        two.play("say", text=f"Remark {number}")
    ann, bo = phone("Ann", height=640).take(one), phone("Bo", height=640).take(two)
    bo.open_drawer("Story")
    bo.tap("Veil")
    while bo.sees("Earlier"):
        first = bo.story.locator("li").first.get_attribute("id")
        bo.tap("Earlier")
        expect(bo.story.locator("li").first).not_to_have_attribute("id", first)
    bo.tap("Veil: Player 1 brought Big Rex")
    card = bo.page.locator("#card")
    two.play("say", text="One more passage")
    expect(card.get_by_role("blockquote")).to_contain_text("Eats Live Spiders")
    for kept in ("Big Rex", "A nap", "Tall", "Loud", "Kind", "Shiny"):
        card.get_by_label(kept).uncheck()
    bo.look("veil-card")
    bo.tap("Veil it")
    bo.look("veiling")
    ann.unfold("Somebody veiled words of yours")
    ann.look("new-words")
    ann.type("Trait", "Eats Porridge")
    ann.tap("Use these")
    ann.open_drawer("Sheet")
    expect(ann.drawer.get_by_role("article").first).to_contain_text("Eats Porridge")
    expect(bo.story).to_contain_text("Eats Porridge")
    for each in (ann, bo):
        assert "Live Spiders" not in each.page.content()


def test_the_host_adjusts_a_number_in_the_open_and_any_rule_is_a_tap_away(at_a_turn):
    ann, bo = at_a_turn
    ann.open_drawer("Table")
    ann.unfold("Player 2")
    ann.look("drawer-table")
    ann.unfold("Adjust a number")
    ann.page.get_by_label("Which number?").select_option("scheme")
    ann.page.get_by_label("Set it to").fill("300")
    ann.tap("Adjust")
    expect(ann.drawer.get_by_role("alert")).to_have_text("The most this can be is 99.")
    ann.page.get_by_label("Set it to").fill("3")
    ann.tap("Adjust")
    expect(bo.story).to_contain_text("Player 1 adjusted the Scheme from 0 to 3.")
    bo.tap(bo.page.get_by_role("link", name="Rule W36"))
    expect(bo.page.locator("#card")).to_contain_text("ours, filling a hole")
    bo.look("rule-card")
    bo.page.goto(f"{bo.url}/rules/wizards")
    bo.look("wizards-rulebook")


def test_a_vote_holds_an_advantage_until_the_others_agree(server, phone):
    seats = server.open_table("wizards", ["player"] * 2, agreement="vote")
    follow_suggestions(seats, until=lambda seat_view: seat_view["view"]["evening"]["phase"].get("proposed"))
    voter = phone("voter").take(seats[seats[0].get()["waiting"][0] - 1])
    voter.look("wizards-vote")
    before = voter.moment.locator(".fighter > strong").all_inner_texts()
    voter.tap("Agree")
    assert voter.moment.locator(".fighter > strong").all_inner_texts() != before


def test_a_deleted_table_is_gone_for_everyone(at_a_turn):
    ann, bo = at_a_turn
    ann.open_drawer("Table")
    ann.unfold("Delete this table")
    ann.tap("Delete it")
    expect(bo.page.get_by_text("This table is not here any more.")).to_be_visible()
    bo.look("no-such-table")


def test_a_card_stops_quoting_a_passage_that_somebody_else_has_veiled(server, phone):
    one, two = server.open_table("wizards", ["player", "player"])
    two.play("say", text="A spider the size of a bus")
    ann = phone("Ann").take(one)
    ann.open_drawer("Story")
    ann.tap(ann.page.locator("#veil-mode"))
    ann.tap("Veil: ")
    expect(ann.page.locator("#card")).to_contain_text("size of a bus")
    two.play("veil_passage", seq=ann.seq)
    expect(ann.page.locator("body")).not_to_contain_text("size of a bus")


def test_only_a_passage_that_can_be_veiled_is_offered(at_a_turn):
    ann, _ = at_a_turn
    ann.open_drawer("Story")
    ann.tap(ann.page.locator("#veil-mode"))
    expect(ann.story).to_contain_text("sat down as a player")
    expect(ann.page.get_by_role("button", name="Veil: ").filter(visible=True)).to_have_count(3)


@pytest.mark.parametrize(("slide", "moves"), [(0, 1), (60, 0)])
def test_a_touch_makes_one_move_unless_the_finger_slides_off(at_a_turn, slide, moves):
    ann, _ = at_a_turn
    ann.open_drawer("Story")
    ann.type("Talk to the table", "Hello")
    before, box = ann.seq, ann.page.locator("#talk [data-recipe]").first.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = partial(ann.context.new_cdp_session(ann.page).send, "Input.dispatchTouchEvent")
    touch({"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    touch({"type": "touchMove", "touchPoints": [{"x": x + slide, "y": y}]})
    touch({"type": "touchEnd", "touchPoints": []})
    time.sleep(DOUBLE_TAP_SECONDS)
    ann.page.wait_for_function("() => !document.querySelector('[aria-busy]')")
    ann.type("Talk to the table", "Goodbye")
    ann.tap(ann.page.locator("#talk [data-recipe]").first)
    expect(ann.story).to_contain_text("Goodbye")
    assert ann.seq == before + moves + 1
