"""How a cheap phone feels: Chromium slowed four times, 100 ms from its server, playing both games by touch.

Feedback is timed from when the finger lands, and the result from when it lifts, each to the frame that reaches the
screen. Three friends play through the API. The link has no limit on its speed, and bytes are counted both ways. Each
page on the way to a seat finishes loading before its button is tapped, as while a name is typed. Slowing Chromium
takes a whole core, so run this on a machine that is doing nothing else.
"""

import os
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from itertools import cycle
from math import ceil
from pathlib import Path

import click
from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parents[1]))

from campaigns import SEQUELS
from relay import Relay

from tests.browser import obvious
from tests.browser.conftest import BROWSERS, FLAGS, NAMES
from tests.browser.phone import DOUBLE_TAP_SECONDS, Phone
from tests.support.games import GAMES
from tests.support.server import Server

ROUND_TRIP_SECONDS = 0.1
# The game, the friends' roles, and the button that the phone joins with.
TABLES = {
    "wizards": (GAMES["wizards"], ("player", "player", "player"), "Join"),
    "cowboys": (GAMES["cowboys"], ("gm", "player", "player"), "Join"),
    "cowboys-gm": (GAMES["cowboys"], ("player", "player", "player"), "Be the GM"),
}
DRAWERS = ("Sheet", "Story", "Table", "Undo")
MOVES_BETWEEN_DRAWERS = 4
IN_PLAY = "#moment [data-dock]"
# By then every module has run.
READY_MS = "() => performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd"
# Playwright's own way asks at every frame, which keeps the page drawing.
POLL_MS = 50
TIMED = "() => Promise.race([window.timed, new Promise((resolve) => setTimeout(resolve, 5000))])"


class SlowPhone(Phone):
    def __init__(self, browser, relay, slowdown, touch_ms):
        options = {"reduced_motion": "no-preference", "is_mobile": True}
        super().__init__(browser, f"http://table.test:{relay.port}", "Ann", height=640, **options)
        self.page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        self.devtools = self.context.new_cdp_session(self.page)
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        self.relay, self.touch_ms, self.times = relay, touch_ms, defaultdict(list)

    def visit(self, path):
        self.page.goto(f"{self.url}{path}")
        return self.loaded()

    def submit(self, button):
        with self.page.expect_navigation():
            button.tap()
        return self.loaded()

    def loaded(self):
        """The seconds until the page was ready. It waits for the rest too, so that all its bytes are counted."""
        self.page.wait_for_load_state("networkidle")
        return self.page.evaluate(READY_MS) / 1000

    def timed_tap(self, target):
        time.sleep(DOUBLE_TAP_SECONDS)
        point = target.evaluate("target => aimAt(target)")
        # Finding the target is work for the page too, and no part of the tap.
        time.sleep(0.1)
        lifts_at = time.monotonic() + self.touch_ms / 1000
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        time.sleep(max(0, lifts_at - time.monotonic()))
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        timed = self.page.evaluate(TIMED)
        assert timed, f"Nothing came of a tap on {target.evaluate('target => target.outerHTML')}"
        self.times["feedback"].append(timed["feedback"])
        self.times[timed["kind"]].append(timed["result"])

    def close(self):
        self.context.close()
        assert not self.errors, self.errors


def play(phone, friends, game, until):
    """The phone takes whatever is obvious, with a look at a drawer now and then, and asks for each suggestion once."""
    host, page, drawers, suggested_at, looked_at = friends[0], phone.page, cycle(DRAWERS), None, 0
    while not until():
        seen = host.get()
        if seen["over"]:
            host.play(SEQUELS[game.id])
        elif len(friends) + 1 not in seen["waiting"] or 0 in seen["waiting"]:
            for friend in friends:
                if friend.id in seen["waiting"] and (move := friend.get("/suggestion")["move"]):
                    friend.send(move)
                    break
            time.sleep(0.05)
        else:
            page.wait_for_function("seq => document.body.dataset.seq >= seq", arg=seen["seq"], polling=POLL_MS)
            suggest = phone.moment.locator("[data-suggest]").filter(visible=True)
            if len(phone.times["move"]) >= looked_at + MOVES_BETWEEN_DRAWERS:
                looked_at = len(phone.times["move"])
                phone.timed_tap(page.get_by_role("navigation").get_by_role("button", name=next(drawers)))
                phone.close_drawer()
            elif suggested_at != seen["seq"] and suggest.count():
                suggested_at = seen["seq"]
                phone.timed_tap(suggest.first)
            else:
                phone.timed_tap(page.evaluate_handle(obvious.NEXT).as_element())


def measure(new_phone, server, game, roles, button, moves):
    with closing(new_phone()) as phone:
        relay, began = phone.relay, phone.relay.bytes
        seconds = phone.visit("/")
        seconds += phone.submit(
            phone.page.get_by_role("region", name=game.title).get_by_role("button", name="Play now")
        )
        print_visit("Front page to a seat, with bots", relay.bytes - began, seconds)

    friends = server.open_table(game.id, roles, **game.settings_for_people)
    with closing(new_phone()) as phone:
        began, seconds = relay.bytes, phone.visit(f"/t/{friends[0].code}")
        phone.page.get_by_label("Your name").fill(phone.name)
        seconds += phone.submit(phone.button(button))
        print_visit("Join link to a seat", relay.bytes - began, seconds)
        play(phone, friends, game, until=phone.page.locator(IN_PLAY).count)
        time.sleep(5 * ROUND_TRIP_SECONDS)
        print_visit("Join link to the first screen of play", relay.bytes - began)

        play(phone, friends, game, until=lambda: len(phone.times["move"]) >= moves)
        phone.page.goto("about:blank")
        began, seconds = relay.bytes, phone.visit(f"/t/{friends[0].code}")
        print_visit("Second visit", relay.bytes - began, seconds)
        print_times(phone.times)


def print_visit(what, size, seconds=None):
    print(f"  {what:40}{size / 1024:5.0f} KB" + (f"{seconds:6.2f} s" if seconds else ""))


def print_times(times):
    results = {f"Result: {kind}": found for kind, found in times.items() if kind != "feedback"}
    rows = {"Feedback": times["feedback"], "Result": [ms for found in results.values() for ms in found], **results}
    print(f"  {'ms':18}{'taps':>6}{'median':>8}{'95th':>6}{'worst':>7}")
    for name, found in rows.items():
        median, high, worst = (sorted(found)[ceil(share * len(found)) - 1] for share in (0.5, 0.95, 1))
        print(f"  {name:18}{len(found):6}{median:8.0f}{high:6.0f}{worst:7.0f}")


@click.command(help=__doc__)
@click.option("--table", "tables", type=click.Choice(list(TABLES)), multiple=True, default=list(TABLES))
@click.option("--moves", default=100, show_default=True, help="The phone's own, at each table.")
@click.option("--slowdown", default=4.0, show_default=True)
@click.option("--touch-ms", default=60, show_default=True, help="How long a finger stays down.")
def main(tables, moves, slowdown, touch_ms):
    chromium = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "tables.db"), "--no-rate-limit") as server,
        Relay(server.port, ROUND_TRIP_SECONDS) as relay,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium, args=[NAMES, *FLAGS]) as browser,
    ):
        for table in tables:
            print(table)
            measure(lambda: SlowPhone(browser, relay, slowdown, touch_ms), server, *TABLES[table], moves)
            print(f"  Load: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
