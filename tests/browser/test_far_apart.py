"""Friends in other cities: a shared server whose tunnel dies, and an evening that is played a move a day."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import Phone
from tests.support import cloudflared
from tests.support.cloudflared import Cloudflared
from tests.support.server import Server, eventually, follow_suggestions

SHARE_SHEET = "navigator.share = async ({ url }) => { window.sent = url }"


@pytest.fixture
def edge(tmp_path):
    return Cloudflared(tmp_path)


@pytest.fixture
def far_phone(launch, edge):
    """Every tunnel's name leads to the stand-in, and no other name leads anywhere."""
    rules = f"--host-resolver-rules=MAP *.trycloudflare.com 127.0.0.1:{edge.port}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    far, made = launch(rules), []

    def make(name, url):
        made.append(Phone(far, url, name, height=640, ignore_https_errors=True))
        made[-1].context.add_init_script(SHARE_SHEET)
        return made[-1]

    yield make
    far.close()
    assert [error for each in made for error in each.errors] == []


def test_when_the_address_changes_everyone_is_back_in_their_seat_in_a_few_taps(edge, far_phone, tmp_path):
    with Server(tmp_path / "tables.db", "--share", env=edge.env) as server:
        ann, bo = far_phone("Ann", server.address), far_phone("Bo", server.address)
        bo.page.goto(bo.url)
        expect(bo.page.get_by_text("Only whoever is sharing")).to_be_visible()
        bo.look("front-of-a-shared-server")
        ann.page.goto(server.own_link)
        expect(ann.button("Start a table")).to_be_visible()
        code = ann.open_table("Muscle Wizards")
        bo.join(code)
        expect(ann.story).to_contain_text("Bo sat down")
        expect(ann.page.locator("#moved")).to_have_count(0)

        edge.signal(cloudflared.DIES)
        server.hear_address()
        assert ("The tunnel has ended" in server.said, server.address != ann.url) == (True, True)
        ann.page.goto(server.own_link)
        expect(ann.page.get_by_role("link", name="Ann and Bo")).to_be_visible()
        ann.look("front-for-the-operator")
        ann.tap(ann.page.get_by_role("link", name="Ann and Bo"))
        ann.tap("I’m Ann")
        ann.wait_until_seated()
        ann.look("moved")
        ann.tap("Send a way back")
        ann.tap("Send it")
        ann.look("way-back")
        expect(ann.page.locator("#moved")).to_have_count(0)

        bo.page.goto(ann.page.evaluate("sent"))
        expect(bo.button("I’m Bo")).to_be_visible()
        bo.look("welcome-back")
        bo.tap("I’m Bo")
        bo.wait_until_seated()
        assert bo.page.url == f"{server.address}/t/{code}/2"
        expect(ann.story).to_contain_text("Bo took their seat again")


def test_a_player_leaves_orders_and_a_plan_and_the_host_a_deadline(server, phone):
    seats = server.open_table("wizards", ["player"] * 2, edition=2, manner="typing", companions=0)
    follow_suggestions(
        seats, until=lambda seen: seen["headline"] == "Your move: choose a scene" and seen["waiting"] == [1]
    )
    bo = phone("Bo", height=640).take(seats[1])
    bo.keep("watching-a-turn")
    bo.tap("Plan your scene")
    bo.type("What do you want here?", "Win back my gym from the landlord")
    bo.drawer.get_by_label("Your risk").select_option("2")
    bo.drawer.get_by_label("Your first move uses").select_option("luck")
    bo.type("How does that help", "The lease blows out of the window.")
    seats[0].play("say", text="Take your time")
    expect(bo.story).to_contain_text("Take your time")
    bo.look("plan")
    bo.tap("That’s my plan")
    expect(bo.page.get_by_text("Your plan is in.")).to_be_visible()

    bo.open_drawer("Table")
    bo.tap("A move a day")
    bo.tap("Switch on the routine ones")
    switches = bo.drawer.get_by_role("switch", checked=True)
    expect(switches).to_have_count(5)
    bo.tap(bo.drawer.get_by_role("switch", name="Place my two tokens"))
    expect(switches).to_have_count(4)
    bo.look("orders")
    assert seats[1].get("/orders")["orders"] == ["accept", "stop", "agree", "luck"]
    bo.tap(bo.drawer.get_by_role("button", name="Change your plan"))
    expect(bo.drawer.get_by_label("Your first move uses")).to_have_value("luck")

    ann = phone("Ann", height=640).take(seats[0])
    ann.open_drawer("Table")
    ann.keep("table-drawer")
    ann.tap("A move a day")
    ann.drawer.get_by_label("Time for a move").select_option(label="1 day")
    ann.tap("Set the deadline")
    expect(ann.drawer).to_contain_text("After 1 day, a bot covers")
    ann.type("address", "https://chat.test/friday")
    ann.tap("Say hello to it")
    expect(ann.drawer.get_by_role("alert")).to_contain_text("does not call chat.test")
    ann.look("deadline-and-chat")

    ann.close_drawer()
    expect(ann.page.locator("#slow-table")).to_have_text(re.compile(r"You have until .*\d:\d\d"))
    bo.close_drawer()
    bo.look("slow-table")
    bo.page.goto("about:blank")

    seats[0].play("skip_chase")
    follow_suggestions(seats[:1], until=lambda seen: seats[1].get("/orders")["plan"] is None)
    expect(ann.story).to_contain_text("Win back my gym from the landlord")
    expect(ann.story).to_contain_text("The lease blows out of the window.")
    bo.take(seats[1])
    expect(bo.page.locator("#recap")).to_contain_text("As you planned")
    expect(bo.button("Got it")).to_be_in_viewport(ratio=1)
    assert bo.button("Got it").bounding_box()["y"] < bo.page.get_by_text("As you planned").first.bounding_box()["y"]
    bo.look("long-recap")


def test_a_plan_that_no_longer_fits_says_so_and_gives_its_words_back(server, phone):
    ann, bo = server.open_table("wizards", ["player"] * 2, manner="typing", companions=0)
    follow_suggestions([ann, bo], until=lambda seen: seen["headline"] == "Your move: choose a scene")
    ann.play("make_plan", plan={"scene": "chase", "risk": 4, "using": 0, "words": "I flex at the geese."})
    eventually(lambda: bo.get()["waiting"] == [2])
    bo.play("oppose", name="Geese", threat=1, traits=["Beaks", "Spite"])
    eventually(lambda: bo.send({"type": "exploit", "conflict": 1, "beat": 1, "using": 0, "target": 0}).is_success)
    player = phone("Ann", height=640).take(ann)
    player.tap("Got it")
    expect(player.page.get_by_text("Your plan no longer fits")).to_be_visible()
    player.look("misfit")
    player.tap("Use my words")
    player.tap("Luck")
    expect(player.moment.get_by_role("textbox")).to_have_value("I flex at the geese.")
