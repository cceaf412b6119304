"""A player who has looked away learns that it is their move."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from tests.support.server import Server, eventually, follow_suggestions
from tests.support.services import Device, Service

WHOLE_BROWSER = True
# Counts what the device is asked to do, and lets a test put the tab out of sight.
SPY = """
window.asked = { notes: 0, buzzes: 0 };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { asked.notes++; start.apply(this, when); };
navigator.vibrate = () => ++asked.buzzes;
const workers = window.ServiceWorkerRegistration?.prototype ?? {};
const show = workers.showNotification;
workers.showNotification = async function (...what) { await show.apply(this, what); window.notified = what[0]; };
Object.defineProperty(document, "hidden", { get: () => Boolean(window.outOfSight) });
"""
WORKER_AT_WORK = """async () => {
    while (!(await navigator.serviceWorker.getRegistrations())[0]?.active) await new Promise(requestAnimationFrame);
}"""
# In place of the browser's own push service, which is out on the internet.
SUBSCRIBING = """PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    window.serverKey = applicationServerKey;
    return %s;
}"""
WATCH_NOTIFICATIONS = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = async (text, options) => {
        await show(text, options);
        self.shown = [text, options.data];
    };
}"""


@pytest.fixture
def seats(server):
    seats = server.open_table("wizards", ["player"] * 2)
    follow_suggestions(seats, until=lambda seat_view: seat_view["headline"] == "Your move: choose a scene")
    return seats


def sit(player, seat):
    player.context.add_init_script(SPY)
    return player.take(seat)


def switch_on(player, label):
    player.open_drawer("Table")
    player.tap("Sound and alerts")
    player.page.get_by_label(label).check()


def test_the_title_says_so_and_the_phone_buzzes_but_makes_no_sound(phone, seats):
    bo = sit(phone("Bo"), seats[1])
    expect(bo.page).to_have_title(re.compile("^Muscle Wizards"))
    seats[0].play("chase")
    expect(bo.page).to_have_title(re.compile("^● Your move: choose the opposition"))
    assert bo.page.evaluate("asked") == {"notes": 0, "buzzes": 1}
    bo.tap(bo.moment.locator(".option").first)
    expect(bo.page).to_have_title(re.compile("^Muscle Wizards"))


def test_a_chime_once_asked_for_stays_asked_for(phone, seats):
    bo = sit(phone("Bo"), seats[1])
    switch_on(bo, "Play a chime")
    expect(bo.page.get_by_label("Notify me")).to_be_disabled()
    bo.look("alerts")
    bo.page.reload()
    bo.tap(bo.headline)
    seats[0].play("chase")
    expect(bo.headline).to_contain_text("Your move")
    assert bo.page.evaluate("asked.notes") == 2


def test_on_a_secure_origin_a_tab_out_of_sight_notifies(server, phone, seats):
    bo = phone("Bo", permissions=["notifications"])
    bo.url = server.url
    sit(bo, seats[1])
    switch_on(bo, "Notify me")
    bo.page.evaluate(WORKER_AT_WORK)
    bo.page.evaluate("window.outOfSight = true")
    seats[0].play("chase")
    assert bo.page.wait_for_function("() => window.notified").json_value() == "Your move: choose the opposition"


def test_with_the_page_closed_a_push_is_shown_and_leads_to_the_seat(phone, tmp_path):
    """The stand-in takes the push, and the browser's tools hand what it decrypted to the real service worker."""
    with Service(tmp_path) as service:
        flags, device = ("--allow-host", service.host, "--alert-after", "1"), Device(service)
        with Server(tmp_path / "tables.db", *flags, env=os.environ | {"SSL_CERT_FILE": str(service.cert)}) as server:
            [seat], ann = server.open_table("wizards", ["player"]), phone("Ann", permissions=["notifications"])
            ann.url = server.url
            ann.context.add_init_script(SUBSCRIBING % json.dumps(device.subscription))
            switch_on(sit(ann, seat), "Notify me")
            expect(ann.page.get_by_text("With this page closed, you are told")).to_be_visible()
            ann.look("alerts-on")
            device.server_key, address = ann.page.evaluate("serverKey"), ann.page.url
            ann.page.evaluate("window.outOfSight = true; document.dispatchEvent(new Event('visibilitychange'))")
            [pushed] = eventually(lambda: device.shown)

            ann.page.goto(server.url)
            tools, workers = ann.context.new_cdp_session(ann.page), []
            assert tools.send("Page.getAppManifest")["errors"] == []
            tools.on("ServiceWorker.workerRegistrationUpdated", lambda told: workers.extend(told["registrations"]))
            tools.send("ServiceWorker.enable")
            worker = eventually(lambda: ann.page.title() and workers)[0]["registrationId"]
            push = {"origin": server.url, "registrationId": worker, "data": json.dumps(pushed)}
            ann.context.service_workers[0].evaluate(WATCH_NOTIFICATIONS)
            tools.send("ServiceWorker.deliverPushMessage", push)
            shown = eventually(lambda: ann.context.service_workers[0].evaluate("self.shown"))
            assert shown == ["Your move, Player 1.", address]


def test_an_iphone_is_told_to_put_the_site_on_its_home_screen(server, phone, seats):
    bo = phone("Bo", height=640)
    bo.url = server.url
    bo.context.add_init_script("delete window.Notification; navigator.standalone = false")
    bo.take(seats[1]).open_drawer("Table")
    bo.tap("Sound and alerts")
    expect(bo.page.get_by_text("Add to Home Screen")).to_be_visible()
    bo.look("alerts-on-an-iphone")


def test_the_front_page_lists_this_devices_tables_with_those_that_wait_on_it_first(server, phone, seats):
    bo = phone("Bo").take(server.open_table("cowboys", ["player"])[0]).take(seats[1])
    bo.page.goto(bo.url)
    tables = bo.page.get_by_role("region", name="Your tables").get_by_role("link")
    expect(tables).to_contain_text(["Your move: make", "Waiting for Player 1"])
    bo.look("front-with-tables")
