"""A phone-sized browser, driven by what a player can see."""

import os
import re
import time
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import audit

SCREENSHOTS = os.environ.get("SCREENSHOTS")
LAPTOP = {"width": 1280, "height": 800}
# Two moves any closer together are taken for a double tap.
DOUBLE_TAP_SECONDS = 0.32
# The console tells of these. Listening to every response would slow each page down.
ALARMS = re.compile("Content Security Policy|status of 500")
SHOW_STEP = """(step) => {
    if (!step) return;
    const form = step.closest("form");
    form?.reset();
    const picks = step.querySelector("[data-when]") ? form.querySelectorAll("[hidden][type=radio]") : [];
    for (const radio of [...picks].reverse()) radio.checked = true;
    form?.dispatchEvent(new Event("input", { bubbles: true }));
    step.dispatchEvent(new Event("needed", { bubbles: true }));
    document.querySelector(".splash")?.remove();
}"""


class Phone:
    audited = set()

    def __init__(self, browser, url, name, width=360, height=740, **options):
        self.url, self.name = url, name
        self.context = browser.new_context(
            viewport={"width": width, "height": height}, has_touch=True, **{"reduced_motion": "reduce", **options}
        )
        self.context.set_default_timeout(15_000)
        self.page = self.context.new_page()
        self.errors = []
        self.taps = 0
        self.moved_at = 0
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda log: ALARMS.search(log.text) and self.errors.append((log.text, log.location)))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.moment = self.page.locator("#moment")
        self.drawer = self.page.locator("#drawer")
        self.headline = self.page.locator("#headline")
        self.story = self.page.locator("#passages")

    def open_table(self, title, button="Start a table"):
        self.page.goto(self.url)
        self.page.get_by_label("your name").fill(self.name)
        self.page.get_by_role("region", name=title).get_by_role("button", name=button).tap()
        self.wait_until_seated()
        return self.code

    def join(self, code, button="Join"):
        self.page.goto(f"{self.url}/t/{code}")
        self.page.get_by_label("Your name").fill(self.name)
        self.tap(button)
        self.wait_until_seated()

    def take(self, seat):
        """Open the personal link of a seat that was made through the API."""
        self.page.goto(f"{self.url}/t/{seat.code}/rejoin#{seat.token}")
        self.wait_until_seated()
        return self

    def wait_until_seated(self):
        expect(self.headline).to_be_visible()
        self.wait_for_scripts()

    def wait_for_scripts(self):
        """A page is drawn before its scripts arrive, and a tap in between would be lost."""
        self.page.wait_for_function("() => document.readyState === 'complete'")

    @property
    def code(self):
        return re.search(r"/t/(\w+)", self.page.url)[1]

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def sees(self, name):
        return self.button(name).is_visible()

    def tap(self, target):
        """Tap a button by its name, or anything by its locator, and wait for any move to land."""
        self.taps += 1
        target = self.button(target) if isinstance(target, str | re.Pattern) else target
        moves = target.get_attribute("data-recipe")
        # Only now is it sure which page the target is on.
        self.wait_for_scripts()
        if moves:
            time.sleep(max(0, self.moved_at + DOUBLE_TAP_SECONDS - time.monotonic()))
        target.tap()
        self.moved_at = time.monotonic() if moves else self.moved_at
        self.page.wait_for_function("() => !document.querySelector('[aria-busy]')")

    def choose(self, name):
        self.tap(self.moment.get_by_label(name).filter(visible=True).first)

    def strike(self):
        self.tap(self.moment.locator("button.target").first)
        self.tap("Strike!")

    def unfold(self, text):
        summary = self.page.locator("summary", has_text=text).filter(visible=True).first
        if summary.locator("..").get_attribute("open") is None:
            self.tap(summary)

    def type(self, label, text):
        self.page.get_by_role("textbox", name=label).first.fill(text)

    def suggest(self, label):
        field = self.page.get_by_role("textbox", name=label).first
        before = field.input_value()
        self.tap(f"Suggest one: {label}")
        expect(field).not_to_have_value(before)

    def open_drawer(self, name):
        self.tap(self.page.get_by_role("navigation").get_by_role("button", name=name))
        expect(self.page.locator("dialog[open] h2").first).to_be_visible()

    def close_drawer(self):
        self.page.keyboard.press("Escape")

    @property
    def seq(self):
        return int(self.page.locator("body").get_attribute("data-seq"))

    def look(self, screen):
        """The whole audit is slow, so a screen gets it only the first time that it comes up."""
        self.keep(screen)
        found = self.page.evaluate(audit.SIDEWAYS) if screen in self.audited else audit.faults(self.page)
        self.audited.add(screen)
        assert not found, f"{screen}: {found}"

    def keep(self, screen):
        """Screenshots at this size and a laptop's, if SCREENSHOTS names a folder for them."""
        own = self.page.viewport_size
        for size, folder in ((own, ""), (LAPTOP, "laptop")):
            if SCREENSHOTS and not (path := Path(SCREENSHOTS, folder, f"{screen}.png")).exists():
                self.page.set_viewport_size(size)
                self.page.evaluate("() => { scrollTo(0, 0); document.querySelector('.splash')?.remove() }")
                self.page.screenshot(path=path, full_page=not self.page.locator("dialog[open]").count())
                self.page.set_viewport_size(own)

    def keep_steps(self, screen):
        """A screenshot of each step of a screen of play, if SCREENSHOTS names a folder for them."""
        for nth, step in enumerate(self.moment.locator("[data-step]").element_handles() if SCREENSHOTS else ()):
            if not (path := Path(SCREENSHOTS, f"{screen}-{nth}.png")).exists():
                step.evaluate(SHOW_STEP)
                self.page.screenshot(path=path, full_page=True)
                self.page.evaluate(f"() => ({SHOW_STEP})(document.querySelector('[data-step]'))")


def in_step(phones):
    """Wait until every phone shows the same entry."""
    while len(seqs := {phone.seq for phone in phones}) > 1:
        for phone in phones:
            phone.page.wait_for_function("seq => document.body.dataset.seq >= seq", arg=max(seqs))
