"""Typing, reading and listening while the table moves on."""

import json

from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.mishaps import Post, caught_up, light_screen, listen, recap, settled, wizards_at
from tests.support.server import ok

LINES = 5000


def type_with_a_gap(phone, label):
    """Leaves the caret in the middle, where `finish` goes on."""
    field = phone.page.get_by_role("textbox", name=label).first
    field.fill("Over moon")
    for _ in "moon":
        field.press("ArrowLeft")
    return field


def finish(phone, field):
    expect(field).to_be_focused()
    phone.page.keyboard.type("the ")
    expect(field).to_have_value("Over the moon")


def test_text_caret_and_focus_survive_a_friends_save_and_a_draft_survives_a_reload(server, phone):
    saver, *seats = server.open_table("wizards", ["player"] * 4)
    bo, cy, di = typists = [phone(seat.id).take(seat) for seat in seats]
    bo.unfold("Make my own hero")
    cy.open_drawer("Story")
    di.open_drawer("Pause")
    labels = ["What do they want?", "Talk to the table", "A subject to keep out"]
    fields = [type_with_a_gap(each, label) for each, label in zip(typists, labels, strict=True)]
    ok(saver.send(saver.get("/suggestion")["move"]))
    saver.play("draw_boundary", kind="line", text="Spiders")
    expect(di.drawer).to_contain_text("Spiders")
    for each, field in zip(typists, fields, strict=True):
        caught_up(each, saver)
        finish(each, field)
        each.page.reload()
    cy.open_drawer("Story")
    di.open_drawer("Pause")
    for field in fields:
        expect(field).to_have_value("Over the moon")


def test_a_field_keeps_its_place_whatever_comes_and_goes_around_it(server, phone):
    ann = phone("Ann").take(server.open_table("wizards", ["player"])[0])
    wrapped = '<div><div><label>Words <textarea id="words"></textarea></label></div></div>'

    def show(html):
        ann.page.evaluate(
            "async (html) => (await import('/static/patch.js')).patch(document.getElementById('notices'), html)", html
        )

    show(wrapped)
    field = type_with_a_gap(ann, "Words")
    for html in (f"<div>News</div>{wrapped}", f"{wrapped}<div>News</div>", wrapped):
        show(html)
    finish(ann, field)


def test_words_typed_while_the_last_are_on_their_way_are_kept(server, phone):
    [seat] = server.open_table("wizards", ["player"])
    ann = phone("Ann").take(seat)
    post = Post(ann, server)
    ann.open_drawer("Story")
    talk = ann.page.get_by_role("textbox", name="Talk to the table")
    talk.fill("Hello.")
    talk.press("Enter")
    slow = post.next()
    ann.page.keyboard.type("Is anybody")
    slow.continue_()
    settled(ann)
    ann.page.keyboard.type(" there?")
    expect(talk).to_have_value("Is anybody there?")
    expect(ann.story).to_contain_text("Hello.")


def test_a_button_that_does_not_send_the_words_beside_it_leaves_them_alone(server, phone):
    gus = phone("Gus").take(server.open_table("cowboys", ["gm"])[0])
    gus.unfold("More settings")
    gus.type("A ruleset override", "[time]\nticks = 9")
    gus.tap("Typing")
    expect(gus.story).to_contain_text("This table is typing.")
    for _ in range(2):
        expect(gus.page.get_by_role("textbox", name="A ruleset override")).to_have_value("[time]\nticks = 9")
        gus.page.reload()


def test_a_rewritten_hero_shows_its_new_words_and_not_the_old(server, phone):
    [seat] = server.open_table("wizards", ["player"])
    ok(seat.send(seat.get("/suggestion")["move"]))
    ann = phone("Ann").take(seat)
    ann.unfold("Change that?")
    ann.type("What do they want?", "A quiet life")
    ann.tap("That’s my hero")
    expect(ann.moment.get_by_role("listitem")).to_contain_text("A quiet life")
    expect(ann.page.get_by_role("textbox", name="What do they want?")).to_have_value("A quiet life")


def tab_to(phone, target):
    for _ in range(40):
        if target.evaluate("(target) => target === document.activeElement"):
            return
        phone.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def press(phone, button):
    tab_to(phone, phone.button(button))
    phone.page.keyboard.press("Enter")
    settled(phone)
    assert phone.moment.evaluate("(moment) => moment.contains(document.activeElement)")


def test_a_conflict_by_keyboard_announces_each_result_once_and_keeps_the_focus(server, phone):
    hero, rival = wizards_at(server, "turn")
    hero.play("chase")
    rival.play("oppose", name="The Repo Raptors", threat=3, traits=["Clipboards", "Teeth"])
    ann, start = phone("Ann").take(hero), hero.get()["seq"]
    heard = listen(ann)

    def others_move(type):
        [offer] = [each for each in rival.get()["offers"] if each["type"] == type]
        rival.play(type, **offer["fixed"])
        caught_up(ann, hero)

    press(ann, "Risk 1")
    for side in ("Yours", "Theirs"):
        trait = ann.moment.get_by_role("group", name=side).get_by_role("button").first
        tab_to(ann, trait)
        rival.play("say", text=f"{side}, is it?")
        caught_up(ann, hero)
        expect(trait).to_be_focused()
        ann.page.keyboard.press("Enter")
    expect(ann.moment.locator(":focus")).to_contain_text("beat Clipboards?", use_inner_text=True)
    press(ann, "Exploit it!")
    # A new socket is sent every panel again.
    with ann.page.expect_websocket():
        ann.page.evaluate("() => dispatchEvent(new Event('online'))")
    others_move("pass")
    press(ann, "Stop here")
    press(ann, "That’s the catch")

    results = [" ".join(each["text"].split()) for each in hero.story() if each["seq"] > start]
    assert len(results) >= 7
    assert [heard().count(text) for text in results] == [results.count(text) for text in results]


def test_the_button_under_the_focus_never_turns_into_another(server, phone):
    host, other, _ = wizards_at(server, "turn", players=3)
    ann = phone("Ann").take(host)
    ann.open_drawer("Table")
    ann.unfold("Player 3")
    ann.button("Lend to a bot").focus()
    other.play("mark_away", seat=3)
    expect(ann.button("Mark away")).to_be_hidden()
    expect(ann.button("Lend to a bot")).to_be_focused()
    other.play("lend_seat", seat=3)
    expect(ann.button("Lend to a bot")).to_be_hidden()
    expect(ann.drawer).to_be_focused()


def chatter(seat, numbers):
    with connect(seat.socket_url, proxy=None, max_queue=None) as socket:
        socket.send(json.dumps({"token": seat.token}))
        for number in numbers:
            socket.send(json.dumps({"id": number, "move": {"type": "say", "text": f"Line {number}"}}))
        while json.loads(socket.recv(60)).get("id") != numbers[-1]:
            pass


def test_a_closed_story_keeps_only_its_end_and_an_open_one_keeps_all(server, phone):
    reader, talker = server.open_table("wizards", ["player"] * 2)
    ann = phone("Ann").take(reader)
    lines, earlier = ann.story.locator("q"), ann.page.locator("#earlier")
    for number in range(60):
        talker.play("say", text=f"Line {number}")
    expect(lines).to_have_text([f"Line {number}" for number in range(20, 60)])

    ann.open_drawer("Story")
    earlier.tap()
    expect(earlier).to_be_hidden()
    talker.play("say", text="Line 60")
    expect(lines).to_have_text([f"Line {number}" for number in range(61)])


def test_a_long_recap_opens_the_story_at_the_first_thing_that_was_missed(server, phone):
    reader, talker = server.open_table("wizards", ["player"] * 2)
    ann = phone("Ann").take(reader)
    light_screen(ann, lit=False)
    first, *_ = [talker.play("say", text=f"Line {number}") for number in range(60)]
    caught_up(ann, reader)
    light_screen(ann, lit=True)
    recap(ann).get_by_role("button", name="Read all").tap()
    expect(ann.page.locator(f"#passage-{first}")).to_be_in_viewport()


def test_scrolling_back_through_a_long_story_as_it_grows_has_no_repeat_gap_or_jump(server, phone):
    reader, talker = server.open_table("wizards", ["player"] * 2)
    chatter(talker, range(LINES))
    ann = phone("Ann").take(reader)
    ann.open_drawer("Story")
    scroller, earlier = ann.page.locator("#scroller"), ann.page.locator("#earlier")
    ann.page.route("**/before/*", lambda route: route.abort(), times=1)
    with ann.page.expect_event("requestfailed"):
        earlier.tap()

    said = LINES
    while earlier.is_visible():
        line, top = scroller.evaluate("""(scroller) => {
            scroller.scrollTop = 0;
            const line = scroller.querySelector("li");
            return [line.id, line.getBoundingClientRect().top];
        }""")
        earlier.press("Enter")
        seq = talker.play("say", text=f"Line {said}")
        said += 1
        now = ann.page.wait_for_function(
            """([line, seq]) => document.getElementById(`passage-${seq}`)
                && document.getElementById(line).previousElementSibling
                && [document.getElementById(line).getBoundingClientRect().top]""",
            arg=[line, seq],
        )
        assert abs(now.json_value()[0] - top) <= 1
    assert ann.story.evaluate("(list) => [...list.querySelectorAll('q')].map((q) => q.textContent)") == [
        f"Line {number}" for number in range(said)
    ]
    expect(scroller).to_be_focused()


def test_a_veil_drawn_further_up_does_not_move_the_line_being_read(server, phone):
    reader, teller = server.open_table("wizards", ["player"] * 2)
    long = teller.play("narrate", text="Spiders, and more spiders. " * 20)
    chatter(teller, range(36))
    ann = phone("Ann").take(reader)
    ann.open_drawer("Story")
    line = ann.story.get_by_text("Line 3", exact=True)
    line.evaluate("(line) => line.scrollIntoView()")
    top = line.bounding_box()["y"]
    teller.play("veil_passage", seq=long)
    expect(ann.story).not_to_contain_text("Spiders")
    assert abs(line.bounding_box()["y"] - top) <= 1
