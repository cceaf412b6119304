"""One person, one tap from the front page, and then nothing but a keyboard to the end of the evening."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import obvious

MOST_TABS = 80
TURN_OR_END = "() => /^(Your move|The end)/.test(document.getElementById('headline').textContent)"


def press(player, handle, key):
    for _ in range(MOST_TABS):
        if handle.evaluate("element => element === document.activeElement"):
            player.page.keyboard.press(key)
            return player.page.wait_for_function("() => !document.querySelector('[aria-busy]')")
        player.page.keyboard.press("Tab")
    return pytest.fail(f"no Tab reaches {handle}")


def do_the_obvious(player):
    if target := player.page.evaluate_handle(obvious.NEXT).as_element():
        press(player, target, "Space" if target.get_attribute("type") == "checkbox" else "Enter")


@pytest.mark.parametrize(("title", "bots"), [("Muscle Wizards", 2), ("Mutant Space Cowboys", 1)])
def test_one_person_plays_a_whole_evening_with_bots(phone, title, bots):
    player = phone("Ann")
    player.open_table(title, "Play now")
    headlines = set()
    for _ in range(900):
        player.page.wait_for_function(TURN_OR_END)
        if (headline := player.headline.inner_text()).startswith("The end"):
            break
        headlines.add(headline)
        player.look(f"alone-{title[:3]}-" + re.sub(r"\W+", "-", headline)[10:24])
        do_the_obvious(player)
    expect(player.headline).to_contain_text("The end")
    assert title != "Muscle Wizards" or any("set the scene" in headline for headline in headlines)
    player.open_drawer("Table")
    expect(player.drawer.get_by_text("casual bot", exact=True)).to_have_count(bots)
