"""Dead servers, sleeping phones and networks that lose, delay or double what they carry."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import (
    Post,
    Socket,
    a_contest,
    an_exchange,
    caught_up,
    light_screen,
    listen,
    make,
    offered,
    recap,
    settled,
    told,
    until,
    wizards_at,
)
from tests.support.server import Server, follow_suggestions

MISSED = ["A drawbridge falls.", "The moat is full of protein.", "Somebody rings the bell."]


def play_on(seat):
    for text in MISSED:
        seat.play("narrate", text=text)


def free_tokens(seat):
    return seat.get()["view"]["evening"]["heroes"][str(seat.id)]["free"]


def test_a_sealed_throw_outlives_the_hosts_tab_and_then_the_server(phone, tmp_path):
    with Server(tmp_path / "tables.db", "--no-rate-limit") as server:
        gus, ann = (phone(seat.id, at=server).take(seat) for seat in a_contest(server))
        gus.tap("Scissors")
        link, before = gus.page.url, gus.moment.inner_text()
        assert "Your scissors is in." in before
        gus.page.goto("about:blank")
        server.kill()
        expect(ann.page.get_by_text("Out of touch with the table")).to_be_visible()
        server.start()
        expect(ann.page.get_by_text("Out of touch with the table")).to_be_hidden()
        assert "scissors is in" not in ann.moment.inner_text()
        gus.page.goto(link)
        expect(gus.moment).to_have_text(before, use_inner_text=True)
        ann.tap("Rock")
        for each in (gus, ann):
            expect(each.moment.locator("strong.stamp", has_text="Won")).to_be_visible()


def test_tokens_and_luck_stay_spent_for_a_player_who_drops_out_and_joins_again(server, phone):
    ann = phone("Ann")

    def drop_out_and_join(seat):
        seats = seat.get()["table"]["seats"]
        ann.page.goto(ann.url)
        ann.type("Enter their code", seat.code)
        ann.tap("Join")
        expect(ann.page).to_have_url(re.compile(f"/{seat.code}/{seat.id}$"))
        assert seat.get()["table"]["seats"] == seats

    hero, _ = an_exchange(server)
    ann.take(hero).tap("Luck")
    ann.tap("Get lucky!")
    drop_out_and_join(hero)
    assert free_tokens(hero) == 2
    expect(ann.moment.get_by_role("group", name="Yours").get_by_role("img").last).to_have_accessible_name(
        "2 free tokens"
    )

    gm, cowboy = a_contest(server, virtues=["Extraordinary Luck"])
    ann.take(cowboy).tap("Use your Luck")
    drop_out_and_join(cowboy)
    gm.play("call_contest", seats=[cowboy.id], ability="survival")
    expect(ann.button("Rock")).to_be_visible()
    assert not ann.sees("Use your Luck")


def wake_the_screen(phone):
    light_screen(phone, True)


def open_the_lid(phone):
    """A laptop gives no sign that it has slept, except that its clock has jumped."""
    phone.page.clock.set_system_time(time.time() + 600)


@pytest.mark.parametrize("wake", [wake_the_screen, open_the_lid])
def test_a_sleeping_phone_catches_up_by_itself_and_tells_what_it_missed(server, phone, wake):
    one, two = wizards_at(server, "turn")
    ann = phone("Ann")
    socket = Socket(ann)
    ann.page.clock.set_system_time(time.time())
    one.play("say", text="Back in a moment.")
    ann.take(one)
    heard = listen(ann)
    ann.page.evaluate("() => scrollTo(0, document.body.scrollHeight)")
    socket.die()
    if wake is wake_the_screen:
        light_screen(ann, False)
    play_on(two)
    expect(ann.story).not_to_contain_text(MISSED[0])
    wake(ann)
    expect(recap(ann).get_by_role("paragraph")).to_contain_text(MISSED)
    expect(recap(ann).get_by_role("paragraph")).to_have_count(3)
    expect(recap(ann).get_by_role("heading")).to_be_in_viewport()
    assert [heard().count(text) for text in MISSED] == [1, 1, 1]
    ann.look("recap")
    ann.tap("Read all 3 moves")
    expect(ann.story.get_by_text(MISSED[-1])).to_be_in_viewport()
    ann.close_drawer()
    ann.tap("Got it")
    expect(recap(ann)).to_be_hidden()
    expect(ann.moment).to_be_focused()


def test_a_recap_of_a_long_absence_is_short_and_waits_until_the_player_is_back(server, phone):
    one, two, three = wizards_at(server, "turn", players=3)
    ann = phone("Ann").take(one)
    two.play("mark_away", seat=one.id)
    follow_suggestions([two, three], most=25)
    two.play("narrate", text=MISSED[0])
    caught_up(ann, one)
    expect(recap(ann)).to_be_hidden()
    post = Post(ann, server)
    ann.button("I’m back").tap()
    # The socket brings the news before the move's own answer comes.
    coming_back = post.next()
    answer = post.land(coming_back)
    expect(recap(ann)).to_be_visible()
    coming_back.fulfill(json=answer)
    settled(ann)
    ann.page.unroute("**/moves")
    expect(recap(ann).get_by_role("paragraph")).to_have_count(5)
    expect(recap(ann).get_by_role("paragraph").last).to_contain_text(MISSED[0])
    ann.look("recap-long")
    ann.open_drawer("Story")
    ann.type("Talk to the table", "What a mess.")
    ann.tap("Say it")
    expect(recap(ann)).to_be_hidden()


def test_a_recap_outlasts_a_failed_fetch_and_drops_what_is_then_veiled(server, phone):
    one, two = wizards_at(server, "turn")
    one.play("say", text="Back tomorrow.")
    play_on(two)
    ann = phone("Ann")
    ann.page.route("**/since/*", lambda route: route.abort(), times=1)
    ann.take(one)
    expect(recap(ann)).to_contain_text(MISSED[-1])
    two.play("veil_passage", seq=two.get()["seq"])
    expect(recap(ann)).not_to_contain_text(MISSED[-1])
    expect(recap(ann)).to_contain_text(MISSED[0])


@pytest.mark.parametrize("block", ["refused", "swallowed", "forbidden"])
def test_play_goes_on_by_polling_where_sockets_are_blocked(server, phone, block):
    one, two = wizards_at(server, "turn")
    ann = phone("Ann")
    if block == "forbidden":
        ann.page.add_init_script("WebSocket = function () { throw new DOMException('Blocked', 'SecurityError') }")
    else:
        ann.page.route_web_socket("**/live?*", lambda socket: socket.close() if block == "refused" else None)
    ann.take(one).strike()
    expect(ann.headline).to_contain_text("to choose the opposition")
    follow_suggestions([two], most=1)
    ann.tap("Risk 4")
    assert one.get()["view"]["evening"]["phase"]["type"] == "exchange"
    caught_up(ann, one)
    expect(ann.page.get_by_text("Out of touch with the table")).to_be_hidden()


def test_a_polling_page_in_a_hidden_tab_tells_what_was_missed_once_it_is_looked_at(server, phone):
    one, two = wizards_at(server, "turn")
    one.play("say", text="Back in a moment.")
    ann = phone("Ann")
    ann.page.route_web_socket("**/live?*", lambda socket: socket.close())
    ann.take(one)
    light_screen(ann, False)
    play_on(two)
    caught_up(ann, one)
    expect(recap(ann)).to_be_hidden()
    light_screen(ann, True)
    expect(recap(ann).get_by_role("paragraph")).to_contain_text(MISSED)


def test_two_throws_in_the_same_instant_both_count(server, phone):
    gus, ann = phones = [phone(seat.id).take(seat) for seat in a_contest(server)]
    posts = [Post(each, server) for each in phones]
    gus.button("Scissors").tap()
    ann.button("Rock").tap()
    throws = [post.next() for post in posts]
    assert len({throw.request.post_data_json["seen"] for throw in throws}) == 1
    for throw in throws:
        throw.continue_()
    for each in phones:
        expect(each.moment.locator("strong.stamp", has_text="Won")).to_be_visible()
        expect(each.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("twice", ["tap", "key"])
def test_a_double_tap_or_a_held_key_is_one_throw_though_a_tie_offers_another(server, phone, twice):
    gm, cowboy = a_contest(server)
    make(gm, "throw", hand="rock")
    ann, before = phone("Ann").take(cowboy), gm.get()["seq"]
    # The browser is told when each half happened, so a busy machine cannot pull them apart.
    devtools, began = ann.context.new_cdp_session(ann.page), time.time()

    def press(nth):
        if twice == "key":
            return ann.page.keyboard.down("Enter")
        ann.button("Rock").scroll_into_view_if_needed()
        box = ann.button("Rock").bounding_box()
        where = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": nth}
        for type in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", {"type": type, "timestamp": began + nth * 0.1, **where})
        return None

    ann.button("Rock").focus()
    press(1)
    until(ann, lambda: ann.seq > before)
    settled(ann)
    expect(ann.button("Rock")).to_be_focused()
    press(2)
    settled(ann)
    assert gm.get()["seq"] == before + 1


def test_a_move_goes_up_the_socket_and_by_post_only_if_no_answer_comes(server, phone):
    hero, _ = an_exchange(server)
    ann, posted = phone("Ann"), []
    socket = Socket(ann)
    ann.page.on("request", lambda request: request.url.endswith("/moves") and posted.append(request.post_data))
    ann.take(hero)
    until(ann, lambda: socket.delivered)
    before, box = hero.get()["seq"], ann.page.get_by_role("textbox", name="Talk to the table")
    ann.open_drawer("Story")
    for words in ("Up the socket.", "Heard, but never answered."):
        ann.type("Talk to the table", words)
        ann.tap("Say it")
        expect(box).to_be_empty()
        if not posted:
            socket.die()
    assert ["never answered" in each for each in posted] == [True]
    assert hero.get()["seq"] == before + 2


def test_a_move_is_spent_once_however_its_answers_are_lost(server, phone):
    hero, _ = an_exchange(server)
    ann, before = phone("Ann").take(hero), hero.get()["seq"]
    post = Post(ann, server)
    ann.open_drawer("Story")
    ann.type("Talk to the table", "Only once, please.")
    ann.button("Say it").tap()
    first = post.next()
    ann.page.get_by_role("textbox", name="Talk to the table").press("Enter")
    post.land(first)
    first.abort()
    post.next().fulfill(status=502, body="<h1>Bad Gateway</h1>")
    post.next().fulfill(status=503, json={"error": {"code": "unavailable", "message": "Try again."}})
    expect(ann.page.get_by_role("alert")).to_have_text("Try again.")
    ann.page.unroute("**/moves")
    ann.page.get_by_role("textbox", name="Talk to the table").press("Enter")
    expect(ann.page.get_by_role("textbox", name="Talk to the table")).to_be_empty()
    assert hero.get()["seq"] == before + 1
    ann.close_drawer()

    post = Post(ann, server)
    ann.tap("Luck")
    ann.button("Get lucky!").press("Enter")
    first = post.next()
    post.land(first)
    first.abort()
    post.next().continue_()
    settled(ann)
    expect(ann.page.get_by_role("alert")).to_have_count(0)
    assert (hero.get()["seq"], free_tokens(hero)) == (before + 2, 2)


def test_a_throw_that_arrives_after_its_round_is_refused_and_its_thrower_is_told(server, phone):
    gm, cowboy = a_contest(server)
    ann = phone("Ann").take(cowboy)
    post = Post(ann, server)
    ann.button("Paper").tap()
    late = post.next()
    # On her other device, the round is tied and the next one begun.
    for seat in (gm, cowboy, cowboy):
        make(seat, "throw", hand="rock")
    story = told(gm)
    expect(ann.moment).to_contain_text("Your rock is in.")
    late.continue_()
    expect(ann.page.get_by_role("alert")).to_contain_text("That throw is over.")
    assert told(gm) == story
    assert list(cowboy.get()["view"]["sealed_hands"].values()) == ["rock"]


def test_a_tap_on_a_page_that_has_fallen_behind_is_refused_and_brings_it_up_to_date(server, phone):
    gm, cowboy = a_contest(server)
    ann = phone("Ann")
    socket = Socket(ann)
    ann.take(cowboy)
    socket.die()
    gm.play("call_off")
    assert not offered(cowboy, "throw")
    ann.tap("Rock")
    expect(ann.page.get_by_role("alert")).to_contain_text("That contest is over")
    assert not ann.sees("Rock")


def test_reading_all_that_was_missed_begins_where_the_player_left(server, phone):
    one, two = wizards_at(server, "turn", 2)
    ann = phone("Ann", height=640).take(one)
    ann.page.goto("about:blank")
    for nth in range(1, 21):
        two.play("narrate", text=f"Drawbridge {nth} falls.")
    ann.take(one)
    ann.tap("Read all 20 moves")
    expect(ann.story.get_by_text("Drawbridge 1 falls.")).to_be_in_viewport()
    expect(ann.story.get_by_text("Drawbridge 20 falls.")).not_to_be_in_viewport()


def test_a_host_who_is_the_last_to_vote_on_an_undo_is_not_asked_to_settle_it_too(server, phone):
    one, two, three = wizards_at(server, "turn", 3)
    seq = one.play("narrate", text=MISSED[0])
    three.play("narrate", text=MISSED[1])
    two.play("undo", seq=seq)
    ann = phone("Ann").take(one)
    expect(ann.button("Settle it")).to_be_visible()
    make(three, "answer_undo")
    expect(ann.button("Settle it")).to_be_hidden()
    expect(ann.button("Agree to undo")).to_be_visible()
