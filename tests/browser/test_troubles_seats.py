"""People who lose their seats, share them, hand them over and walk away from them."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import a_contest, an_exchange, make, offered, until, wizards_at
from tests.support.server import follow_suggestions


def personal_link(phone):
    phone.open_drawer("Table")
    phone.unfold("Your personal link")
    link = phone.drawer.get_by_role("textbox", name="Your personal link").input_value()
    phone.close_drawer()
    return link


def seat_control(phone, name, button):
    phone.open_drawer("Table")
    row = phone.drawer.locator("details", has=phone.page.locator("summary", has_text=name))
    phone.tap(row.locator("summary"))
    phone.tap(row.get_by_role("button", name=button))


def new_link(host, name):
    seat_control(host, name, "New personal link")
    link = host.page.get_by_role("textbox", name="The new personal link").input_value()
    host.close_drawer()
    host.close_drawer()
    return link


def pick_a_hero(phone):
    phone.tap(phone.moment.locator(".ready").first)


def add_a_seat(phone, name):
    phone.open_drawer("Table")
    phone.tap(phone.page.get_by_role("link", name="Add a seat on this device"))
    phone.type("Your name", name)
    phone.tap("Join")
    expect(phone.headline).to_have_text("Your move: make your hero")


def test_a_player_with_no_cookie_gets_their_seat_back_by_their_own_link_or_from_the_host(server, phone):
    one, two = wizards_at(server, "turn")
    one.play("chase")
    chat_app, next_week, host = phone("chat app").take(two), phone("next week"), phone("host").take(one)
    link = personal_link(chat_app)

    next_week.page.goto(f"{next_week.url}/t/{two.code}")
    next_week.type("Your name", "player 2")
    next_week.tap("Join")
    expect(next_week.page.get_by_role("alert")).to_contain_text("Lost your seat?")
    expect(next_week.page.get_by_text("If you are Player 1, have any player mark you away")).to_be_visible()
    next_week.look("join-name-taken")
    next_week.page.goto(link)
    expect(next_week.headline).to_have_text("Your move: choose the opposition")
    assert two.token not in next_week.page.url

    next_week.page.goto("about:blank")
    next_week.context.clear_cookies()
    next_week.page.goto(fresh := new_link(host, "Player 2"))
    expect(next_week.headline).to_have_text("Your move: choose the opposition")
    expect(chat_app.page.get_by_role("status")).to_contain_text("Player 1 made a new personal link for Player 2")
    chat_app.look("join-handed-over")
    chat_app.page.goto(link)
    for _ in range(2):
        expect(chat_app.page.get_by_role("alert")).to_contain_text("the old one has stopped working")
        chat_app.page.reload()
    chat_app.look("link-refused")
    chat_app.page.goto(f"{fresh}.")
    expect(chat_app.headline).to_have_text("Your move: choose the opposition")
    assert len(one.get()["table"]["seats"]) == 2


def test_a_hero_made_for_a_latecomer_is_handed_over(phone):
    ann, cy = phone("Ann"), phone("Cy")
    code = ann.open_table("Muscle Wizards")
    pick_a_hero(ann)
    add_a_seat(ann, "Cy")
    ann.unfold("Make my own hero")
    ann.tap("Roll it all")
    expect(ann.page.get_by_role("textbox", name="Trait 5")).not_to_be_empty()
    ann.type("Name", "Tardy Marty")
    ann.tap("That’s my hero")
    expect(ann.page).to_have_url(f"{ann.url}/t/{code}/1/cover")
    ann.tap("I’m Ann")
    ann.tap("Start the evening")

    cy.page.goto(new_link(ann, "Cy"))
    cy.open_drawer("Sheet")
    expect(cy.drawer.get_by_role("article").first).to_contain_text("Tardy Marty")
    cy.close_drawer()
    ann.tap(ann.moment.locator(".villain-card").first)
    for element in ann.moment.get_by_role("checkbox").all()[:2]:
        element.check()
    ann.tap("Place my tokens")
    expect(cy.headline).to_have_text("Your move: place two tokens")
    expect(ann.headline).to_contain_text("Waiting for Cy")
    expect(ann.page.get_by_role("link", name="Pass this phone")).to_have_count(0)


def test_two_people_pass_one_phone_and_neither_sees_the_others_sealed_risk(server, phone):
    one, two = wizards_at(server, "turn")
    one.play("challenge", seat=two.id)
    two.play("answer_challenge")
    shared = phone("shared", height=640).take(two).take(one)
    cover = shared.page.get_by_role("heading", name="Pass this phone to Player 2")
    shared.button("Risk 3").tap()
    expect(cover).to_be_visible()
    shared.look("cover")
    for go in (shared.page.go_back, shared.page.reload, lambda: shared.page.goto(f"{shared.url}/t/{one.code}/1")):
        go()
        expect(cover).to_be_visible()
        assert "risk of 3" not in shared.page.content()
    shared.tap("I’m Player 1")
    expect(shared.moment).to_contain_text("You sealed a risk of 3")
    shared.page.get_by_role("link", name="Pass this phone to Player 2").tap()
    shared.tap("I’m Player 2")
    expect(shared.headline).to_have_text("Your move: choose a risk")
    shared.page.go_back()
    shared.tap("I’m Player 2")
    shared.button("Risk 1").tap()
    until(shared, lambda: one.get()["view"]["evening"]["phase"]["type"] == "exchange")
    assert [side["risk"] for side in one.get()["view"]["evening"]["phase"]["conflict"]["sides"]] == [3, 1]


def test_the_gms_notes_are_behind_the_cover_whichever_way_a_player_comes(server, phone):
    gm, cowboy = a_contest(server)
    gm.play("jot", text="The sheriff did it")
    shared = phone("shared").take(gm).take(cowboy)
    shared.open_drawer("Table")
    shared.unfold("Player 1")
    shared.page.get_by_role("link", name="Switch to this seat").tap()
    for address in ("", f"/{gm.id}", f"/{gm.id}/paper/sheet"):
        expect(shared.button("I’m Player 1")).to_be_visible()
        assert "sheriff did it" not in shared.page.content()
        shared.page.goto(f"{shared.url}/t/{gm.code}{address}")
    shared.tap("I’m Player 2")
    expect(shared.headline).to_be_visible()
    gm.play("remove_seat", seat=cowboy.id)
    expect(shared.page.get_by_role("status")).to_contain_text("Player 1 removed Player 2")
    assert "sheriff did it" not in shared.page.content()


def test_two_taps_on_join_over_a_slow_link_take_one_seat(server, phone):
    [host] = server.open_table("wizards", ["player"])
    bob = phone("Bob")
    bob.page.goto(f"{bob.url}/t/{host.code}")
    bob.type("Your name", "Bob")
    # The first tap reaches the server, and the second ends the wait for its answer.
    [device] = bob.context.cookies()
    first = {"data": {"name": "Bob", "visit": ""}, "headers": {"Cookie": f"{device['name']}={device['value']}"}}
    assert httpx.post(f"{server.url}/t/{host.code}", trust_env=False, **first).status_code == 303
    bob.tap("Join")
    expect(bob.headline).to_have_text("Your move: make your hero")
    assert len(host.get()["table"]["seats"]) == 2


@pytest.mark.parametrize("sockets", [True, False])
def test_the_screen_says_who_is_offline_and_how_to_go_on(server, phone, sockets):
    gm, cowboy = a_contest(server)
    cy = phone("Cy", height=640)
    if not sockets:
        cy.page.route_web_socket("**/live?*", lambda socket: socket.close())
    cy.take(cowboy).tap("Rock")
    offline = cy.page.get_by_text("Player 1 is offline")
    expect(offline).to_be_visible(timeout=30_000)
    gus = phone("Gus").take(gm)
    expect(offline).to_be_hidden()
    if sockets:
        gus.page.goto("about:blank")
        expect(offline).to_be_visible(timeout=30_000)
        cy.unfold("Go on without them?")
        cy.look("offline")
        cy.tap("Let a bot play for them")
        expect(cy.story).to_contain_text("A bot is playing for Player 1")


def test_a_watcher_who_takes_a_seat_can_add_to_the_story(server, phone):
    _, watcher = server.open_table("wizards", ["player", "audience"])
    wes = phone("Wes").take(watcher)
    wes.open_drawer("Story")
    wes.type("Talk to the table", "The door bursts open.")
    assert not wes.sees("Add to the story")
    watcher.play("change_role", seat=watcher.id, role="player")
    wes.tap("Add to the story")
    expect(wes.story).to_contain_text("The door bursts open.")


def test_a_voter_who_walks_away_is_marked_away_and_the_vote_ends(server, phone):
    hero, voter, _ = an_exchange(server, players=3, agreement="vote")
    make(hero, "use_luck")
    bo = phone("Bo").take(voter)
    bo.tap("Agree")
    expect(bo.headline).to_contain_text("Waiting for Player 3")
    seat_control(bo, "Player 3", "Mark away")
    expect(bo.headline).to_contain_text("act for")
    assert not hero.get()["view"]["evening"]["phase"].get("proposed")


def test_when_the_host_walks_away_the_next_seat_stands_in_and_can_pass_the_role_on(server, phone):
    _, two, three = wizards_at(server, "turn", players=3)
    bo = phone("Bo").take(two)
    seat_control(bo, "Player 1", "Mark away")
    expect(bo.headline).to_have_text("Your move: choose a scene")
    bo.close_drawer()
    seat_control(bo, "Player 3", "Make host")
    expect(bo.story).to_contain_text("Player 3 is hosting for now.")
    assert offered(three, "lock")


def test_a_gm_who_walks_away_in_mid_throw_is_lent_to_a_bot(server, phone):
    gm, cowboy = a_contest(server)
    ann = phone("Ann").take(cowboy)
    ann.tap("Rock")
    expect(ann.headline).to_have_text("Waiting for Player 1 to throw")
    seat_control(ann, "Player 1", "Lend to a bot")
    expect(ann.headline).to_contain_text("Your move")
    follow_suggestions([cowboy], most=10)
    gus = phone("Gus").take(gm)
    gus.tap("I’m back")
    expect(gus.page.get_by_text("Your private notes").first).to_be_visible()


def test_the_opposition_plays_on_when_its_last_player_walks_away(server, phone):
    hero, _ = an_exchange(server)
    ann = phone("Ann").take(hero)
    ann.tap("Stop here")
    expect(ann.headline).to_have_text("Waiting for Player 2 to act for The Repo Raptors")
    seat_control(ann, "Player 2", "Mark away")
    expect(ann.headline).to_contain_text("Your move")


def test_a_link_is_copied_on_plain_http(phone):
    ann = phone("Ann")
    code = ann.open_table("Muscle Wizards")
    assert ann.page.evaluate("() => navigator.clipboard") is None
    ann.open_drawer("Table")
    copy = ann.drawer.get_by_role("button", name=re.compile("^Cop")).first
    copy.dblclick()
    expect(copy).to_have_text("Copy")
    ann.close_drawer()
    ann.open_drawer("Story")
    talk = ann.page.get_by_role("textbox", name="Talk to the table")
    talk.press("ControlOrMeta+V")
    expect(talk).to_have_value(f"{ann.url}/t/{code}")


def test_a_tab_that_was_left_open_is_covered_when_another_seat_takes_the_phone(server, phone):
    gm, cowboy = a_contest(server)
    gm.play("jot", text="The sheriff did it")
    shared = phone("shared").take(gm)
    left_open, shared.page = shared.page, shared.context.new_page()
    assert "sheriff did it" in left_open.content()
    shared.page.goto(f"{shared.url}/t/{gm.code}/rejoin#{cowboy.token}")
    expect(left_open.get_by_role("button", name="I’m Player 1")).to_be_visible()
    assert "sheriff did it" not in left_open.content()


def test_a_browser_keeps_its_seats_in_the_order_that_they_were_played(server, phone):
    first, second, third = (server.open_table("wizards", ["player"])[0] for _ in range(3))
    ann = phone("Ann").take(first).take(second).take(third)
    ann.page.goto(f"{ann.url}/t/{first.code}/1")
    sent = ann.page.goto(ann.url).request.all_headers()["cookie"]
    assert re.findall(r"seat-(\w+)", sent) == [second.code, third.code, first.code]
