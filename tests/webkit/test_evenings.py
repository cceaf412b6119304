"""One person plays each game to its end with bots, in WebKit, with motion on and no popovers."""

import re
from contextlib import suppress

import pytest
from selenium import common
from selenium.webdriver import Keys

from tests.browser import audit, obvious
from tests.browser.pictures import COLOURS

OVERTAKEN = (
    common.ElementClickInterceptedException,
    common.ElementNotInteractableException,
    common.NoSuchElementException,
    common.StaleElementReferenceException,
)
HEADLINE = "() => document.getElementById('headline').textContent.trim()"
TURN_OR_END = f"() => ({HEADLINE})().match(/^(Your move|The end).*/)?.[0]"
TROUBLE = """() => [...document.querySelectorAll("#too-old, #failure")]
    .filter((each) => each.checkVisibility()).map((each) => each.innerText)"""


def start(iphone, game):
    iphone.browser.get(iphone.url)
    assert iphone.run("() => [innerWidth, 'popover' in document.body]") == [360, False]
    assert iphone.run("() => matchMedia('(prefers-reduced-motion: no-preference)').matches")
    iphone.find("#name").send_keys("Ann")
    iphone.tap(iphone.find(f".look-{game} button", "Play now"))
    iphone.find("#headline")
    iphone.run(audit.WATCH_THE_WIDTH)


def use_the_drawers(iphone, game):
    for name in ("Sheet", "Undo", "Pause", "Table"):
        iphone.tap(iphone.find("nav button", name))
        iphone.find("#drawer[open] h2")
        iphone.keep(f"{game}-{name.lower()}")
        assert iphone.run(audit.SIDEWAYS) == []
        iphone.browser.switch_to.active_element.send_keys(Keys.ESCAPE)
        iphone.until("() => !document.querySelector('dialog[open]')")
    iphone.tap(iphone.find("nav button", "Story"))
    iphone.find("#talk-text").send_keys("Howdy from WebKit")
    iphone.tap(iphone.find("#talk button", "Say it"))
    iphone.find("#passages li", "Howdy from WebKit")
    iphone.keep(f"{game}-story")
    iphone.tap(iphone.find("#story .close"))


def share_the_comic(iphone, game):
    iphone.browser.get(iphone.find("a", "Read your comic").get_attribute("href"))
    iphone.keep(f"{game}-comic")
    assert iphone.run(audit.SIDEWAYS) == []
    iphone.tap(iphone.find("#picture"))
    iphone.find("#made img")
    assert min(iphone.run(COLOURS)) > 60
    iphone.keep(f"{game}-picture")


@pytest.mark.parametrize("game", ["wizards", "cowboys"])
def test_a_whole_evening(iphone, game):
    start(iphone, game)
    for _ in range(900):
        headline = iphone.until(TURN_OR_END)
        iphone.keep(f"{game}-" + re.sub(r"\W+", "-", headline)[:24])
        assert iphone.run(TROUBLE) == []
        if headline.startswith("The end"):
            break
        # A bot may move between the look and the tap, and then the player looks again.
        with suppress(*OVERTAKEN):
            if target := iphone.run(obvious.NEXT):
                iphone.tap(target)
    assert headline.startswith("The end"), iphone.find("#moment").text
    use_the_drawers(iphone, game)
    assert iphone.run(TROUBLE) == []
    assert iphone.run("() => widenings()") == []
    share_the_comic(iphone, game)
