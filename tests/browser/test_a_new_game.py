"""The toy game, installed as a package of its own, from the front page to its end."""

from playwright.sync_api import expect


def test_two_phones_play_it(phone, toy_server):
    ann, gus = phone("Ann", toy_server), phone("Gus", toy_server)
    missing = []
    for each in (ann, gus):
        each.page.on("response", lambda got: got.status >= 400 and missing.append(got.url))
    gus.join(ann.open_table("Snap"), "Be the GM")
    ann.open_drawer("Table")
    ann.unfold("Settings")
    ann.tap(ann.drawer.get_by_role("button", name="1", exact=True))
    ann.close_drawer()
    ann.tap("Start")
    gus.suggest("How many")
    gus.type("How many", "Legs on a table")
    gus.tap("Call a topic")
    expect(ann.page.locator("#board")).to_have_text("Round 1 of 1: Legs on a table")
    ann.look("toy-pick")
    ann.tap(ann.moment.get_by_role("button", name="2", exact=True))
    for each in (ann, gus):
        expect(each.headline).to_have_text("That’s the game")
        expect(each.story).to_contain_text("The house had")
    ann.tap("The full story")
    expect(ann.drawer.get_by_role("link", name="Read or print the story")).to_be_visible()
    assert missing == []
