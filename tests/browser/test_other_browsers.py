"""Browsers that lack something, scripts that fail, and the drawers that every browser shares."""

import pytest
from playwright.sync_api import expect

from tests.browser import audit
from tests.browser.mishaps import a_contest, listen, offered, wizards_at
from tests.support.server import follow_suggestions

TOO_OLD, FAILED = "This browser is too old", "Something went wrong on this page"
# What iOS 15.4 or Chromium 94 lacks, of what a page like ours might use.
OLDEST = """
delete AbortSignal.timeout; delete window.structuredClone; delete HTMLFormElement.prototype.requestSubmit;
for (const name of ["findLast", "findLastIndex", "toSorted", "toReversed"]) delete Array.prototype[name];
for (const name of ["role", "ariaBusy", "ariaInvalid"]) delete Element.prototype[name];
for (const name of ["popover", "showPopover", "hidePopover", "inert"]) delete HTMLElement.prototype[name];
"""
IPHONE = "delete window.Notification; delete Navigator.prototype.vibrate; navigator.standalone = false"


@pytest.fixture
def seats(server):
    return wizards_at(server, "turn")


def alert(player, words):
    return player.page.get_by_role("alert").filter(has_text=words)


def test_the_oldest_browsers_make_moves_and_hear_of_refusals(phone, seats):
    ann = phone("Ann", height=640)
    ann.context.add_init_script(OLDEST)
    ann.take(seats[0]).open_drawer("Story")
    ann.tap("Say it")
    expect(ann.page.locator("#talk").get_by_role("alert")).to_be_visible()
    expect(ann.page.locator("#talk-text")).to_have_attribute("aria-invalid", "true")
    ann.type("Talk to the table", "Can you hear me?")
    ann.tap("Say it")
    expect(ann.story).to_contain_text("Can you hear me?")
    expect(ann.page.get_by_role("alert")).to_have_count(0)


def test_an_older_browser_is_told_before_it_joins_and_though_no_module_parses(phone, seats):
    ann = phone("Ann", height=640)
    ann.context.add_init_script("delete window.HTMLDialogElement")
    ann.page.goto(f"{ann.url}/t/{seats[0].code}")
    expect(alert(ann, TOO_OLD)).to_be_in_viewport()
    ann.look("too-old")
    ann.page.route("**/patch.js", lambda route: route.fulfill(body="new syntax ?!", content_type="text/javascript"))
    ann.take(seats[0])
    expect(alert(ann, TOO_OLD)).to_be_in_viewport()
    expect(alert(ann, FAILED)).to_be_hidden()
    ann.errors.clear()


@pytest.mark.parametrize("answer", [{"body": "?!", "content_type": "text/javascript"}, {"status": 502}])
def test_a_module_that_does_not_parse_or_arrive_is_reported_and_a_reload_mends_it(phone, seats, answer):
    ann = phone("Ann")
    ann.page.route("**/patch.js", lambda route: route.fulfill(**answer))
    expect(alert(ann.take(seats[0]), FAILED)).to_be_visible()
    ann.page.unroute("**/patch.js")
    with ann.page.expect_navigation():
        ann.button("Reload").tap()
    ann.open_drawer("Sheet")
    expect(alert(ann, FAILED)).to_be_hidden()
    ann.errors.clear()


def test_a_fault_in_sending_is_shown_over_the_drawer_and_leaves_the_form_usable(phone, seats):
    ann = phone("Ann", height=640).take(seats[0])
    ann.open_drawer("Story")
    ann.type("Talk to the table", "Hello")
    ann.page.evaluate("() => { window.Working = Uint32Array; Uint32Array = undefined }")
    ann.tap("Say it")
    expect(alert(ann, FAILED)).to_contain_text("Uint32Array is not a constructor")
    assert audit.faults(ann.page) == []
    ann.page.evaluate("() => { Uint32Array = Working }")
    ann.tap("Dismiss")
    ann.tap("Say it")
    expect(ann.story).to_contain_text("Hello")
    ann.errors.clear()


def test_a_fault_in_drawing_a_polled_frame_is_not_taken_for_a_lost_connection(phone, seats):
    ann = phone("Ann")
    ann.page.add_init_script("WebSocket = function () { throw new DOMException('Blocked', 'SecurityError') }")
    ann.take(seats[0]).page.evaluate("() => { Element.prototype.getAttributeNames = null }")
    seats[0].play("chase")
    expect(alert(ann, FAILED)).to_contain_text("getAttributeNames")
    expect(ann.page.locator("#offline")).to_be_hidden()
    ann.errors.clear()


def test_an_iphone_is_told_what_it_lacks_and_that_notifications_need_https(phone, seats):
    ann, bo = phone("Ann", height=640), phone("Bo")
    ann.context.add_init_script(IPHONE)
    for player, seat in zip((ann, bo), seats, strict=True):
        player.take(seat).open_drawer("Table")
        expect(player.drawer).to_contain_text("Camera app")
        player.tap("Sound and alerts")
        expect(player.page.get_by_label("Notify me")).to_be_disabled()
    expect(ann.page.get_by_label("Vibrate")).to_be_disabled()
    expect(ann.page.locator("#alerts")).to_contain_text("cannot vibrate")
    expect(ann.page.locator("#alerts")).to_contain_text("HTTPS")
    # On plain HTTP that would not help.
    expect(ann.page.get_by_text("Add to Home Screen")).to_be_hidden()
    ann.look("alerts-iphone")
    expect(bo.page.get_by_label("Vibrate")).to_be_checked()
    expect(bo.page.locator("#alerts")).to_contain_text("HTTPS")


def test_drawers_close_one_at_a_time_and_give_the_focus_back(phone, seats):
    ann = phone("Ann").take(seats[0])
    table, alerts = ann.page.get_by_role("navigation").get_by_role("button", name="Table"), ann.button("Sound and")
    table.press("Enter")
    expect(ann.drawer).to_be_focused()
    alerts.press("Enter")
    expect(ann.page.locator("#alerts")).to_be_focused()
    ann.close_drawer()
    expect(alerts).to_be_focused()
    ann.close_drawer()
    expect(table).to_be_focused()


def test_a_tap_outside_closes_a_drawer_and_presses_nothing_beneath(phone, seats):
    ann = phone("Ann").take(seats[0])
    ann.open_drawer("Story")
    story = ann.page.locator("#story")
    story.tap(position={"x": 6, "y": 100})
    ann.page.mouse.move(100, 300)
    ann.page.mouse.down()
    ann.page.mouse.move(100, 20)
    ann.page.mouse.up()
    expect(story).to_be_visible()
    home = ann.page.locator(".home").bounding_box()
    ann.page.touchscreen.tap(home["x"] + 20, home["y"] + 20)
    expect(story).to_be_hidden()
    expect(ann.headline).to_be_visible()


def test_news_is_read_aloud_while_a_drawer_is_open(phone, seats):
    ann = phone("Ann").take(seats[0])
    ann.open_drawer("Sheet")
    heard = listen(ann)
    seats[1].play("say", text="Over here")
    expect(ann.drawer.locator("[aria-live]", has_text="Over here")).to_have_count(1)
    assert "Over here" in heard()


def test_no_icon_is_fetched_and_the_stamp_never_widens_the_page(server, phone):
    gm, cowboy = a_contest(server)
    ann = phone("Ann", reduced_motion="no-preference").take(cowboy)
    ann.page.evaluate(audit.WATCH_THE_WIDTH)
    expect(ann.page.locator("svg.hand")).to_have_count(3)
    expect(ann.page.locator("use:not([href^='#'])")).to_have_count(0)
    follow_suggestions([gm, cowboy], until=lambda _: not offered(gm, "throw") and not offered(cowboy, "throw"))
    expect(ann.page.locator(".result .stamp")).to_be_visible()
    assert ann.page.evaluate("widenings()") == []


def test_a_tower_of_accents_is_lowered_on_the_page_and_kept_in_the_log(phone, seats):
    tower = "Z" + "\u0301" * 40
    ann = phone("Ann").take(seats[0])
    seats[1].play("say", text=f"{tower}algo")
    expect(ann.story).to_contain_text("Z\u0301\u0301algo")
    assert tower in seats[0].story()[-1]["words"]
