"""One person, one tap from the front page, and then nothing but a keyboard to the end of the evening."""

import re

import pytest
from playwright.sync_api import expect

MOST_TABS = 80
TURN_OR_END = "() => /^(Your move|The end)/.test(document.getElementById('headline').textContent)"


def press(player, target, key="Enter"):
    handle = target.element_handle()
    for _ in range(MOST_TABS):
        if handle.evaluate("element => element === document.activeElement"):
            player.page.keyboard.press(key)
            return player.page.wait_for_function("() => !document.querySelector('[aria-busy]')")
        player.page.keyboard.press("Tab")
    return pytest.fail(f"no Tab reaches {target}")


def do_the_obvious(player):
    form = player.moment.locator("form:has([data-recipe]):visible:not(#heckling)").first
    for box in form.locator("input[name=elements]").all()[:2]:
        press(player, box, "Space")
    if form.locator("input[name=target]").count():
        # Tab stops at a group's first choice, which is Luck, and the arrows go on to the traits.
        press(player, form.locator("input[name=using]").first, "Space")
        if form.locator("input[name=using][value=luck]").count():
            player.page.keyboard.press("ArrowDown")
        press(player, form.locator("input[name=target]").first, "Space")
    buttons = form.locator(":is(.main, .option, .foe ~ .chips button)[data-recipe]:visible")
    press(player, buttons.nth(2) if form.locator(".risk").count() else buttons.first)


@pytest.mark.parametrize(("title", "bots"), [("Muscle Wizards", 2), ("Mutant Space Cowboys", 1)])
def test_one_person_plays_a_whole_evening_with_bots(phone, title, bots):
    player = phone("Ann")
    player.open_table(title, "Play now")
    headlines = set()
    for _ in range(600):
        player.page.wait_for_function(TURN_OR_END)
        if (headline := player.headline.inner_text()).startswith("The end"):
            break
        headlines.add(headline)
        player.look(f"alone-{title[:3]}-" + re.sub(r"\W+", "-", headline)[10:24])
        do_the_obvious(player)
    expect(player.headline).to_contain_text("The end")
    assert title != "Muscle Wizards" or any("opposition" in headline for headline in headlines)
    player.open_drawer("Table")
    expect(player.drawer.get_by_text("casual bot", exact=True)).to_have_count(bots)
