"""A GM on a laptop and two cowboys on phones play the rescue of Clymexia, from the lobby to the epilogues."""

import re

from playwright.sync_api import expect

from tests.browser import obvious
from tests.browser.phone import LAPTOP, in_step

# The server's throws are beyond any test's control, so the posse is given the time and health to see every scene.
GENEROUS = b"""[cowboy]
health = 20
[time]
ticks = 20
[posse]
hull = 20
[enemies]
gang_heads = 2
gang_rating = 0
tough_health = 1
tough_rating = 0
ship_hull = 1
villain_health = 1
villain_most = 0
villain_least = 0
"""
IN_SIGHT = "(each) => each.getBoundingClientRect().top < innerHeight - 40"


def test_a_gm_and_two_cowboys_rescue_clymexia(phone):
    gm, vex, bo = phones = [phone("Gus", **LAPTOP), phone("Ann", height=640), phone("Tim", height=640)]
    muster(gm, vex, bo)
    build_a_cowboy(vex)
    prologue(gm, vex, bo)
    talk(gm, vex, bo)
    leave_the_plan(gm, vex, bo)
    have_ideas(gm, vex, bo)
    for _ in range(400):
        in_step(phones)
        lines = [each.headline.inner_text() for each in phones]
        if lines[0].startswith("The end."):
            break
        due = next((each for each, line in zip(phones, lines, strict=True) if line.startswith("Your move")), None)
        if due:
            do_the_obvious(due)
    for told in ("Aunt Vinegar, relative of Calamity Vex", "The Long Way Round", "Herr Grodz", "as promised"):
        expect(bo.story).to_contain_text(told)
    expect(bo.moment).to_contain_text("Ann rode into the sunset.")
    expect(bo.moment).to_contain_text("Calamity Vex owes Mrs Furrow")
    assert "mayor is a cyborg" not in vex.page.content() + bo.page.content()
    vex.look("cowboys-the-end")
    vex.unfold("Spend points: you have 2")
    vex.unfold("Add a mutation")
    vex.tap("Claws: Costs")
    vex.tap("Spend them")
    gm.tap("On to the next adventure")
    expect(gm.moment).to_contain_text("Claws")


def muster(gm, vex, bo):
    code = gm.open_table("Mutant Space Cowboys")
    gm.look("cowboys-ready-made")
    gm.tap("I’ll be the GM")
    vex.join(code)
    bo.join(code)
    bo.unfold("Build my own cowboy")
    bo.type("Name", "Boone")
    bo.tap(bo.moment.get_by_role("group", name="Pistols").get_by_label("2"))
    bo.tap("That’s my cowboy")
    gm.unfold("More settings")
    gm.type("A ruleset override", "[time]\ntiks = 7")
    gm.tap("Load it")
    expect(gm.moment.get_by_role("alert")).to_contain_text("Did you mean ticks?")
    gm.look("cowboys-lobby")
    gm.page.get_by_label("Choose a file").set_input_files(
        {"name": "r.toml", "mimeType": "text/plain", "buffer": GENEROUS}
    )
    expect(gm.page.get_by_role("textbox", name="A ruleset override")).to_have_value(GENEROUS.decode())
    gm.tap("Load it")


def build_a_cowboy(vex):
    tally = vex.moment.locator(".tally")
    vex.unfold("Build my own cowboy")
    vex.type("Name", "Calamity Vex")
    vex.suggest("What are they like?")
    vex.type("What do they look like?", "Lilac scales, a hat two sizes too big")
    vex.type("Somebody from your past", "Aunt Vinegar")
    vex.choose("Relative")
    for ability, rank in (("Pistols", "2"), ("Pilot", "1"), ("Survival", "1")):
        vex.tap(vex.moment.get_by_role("group", name=ability).get_by_label(rank))
    expect(tally).to_contain_text("This spends 8 of 5 points.")
    vex.unfold("Add a flaw")
    vex.type("Afraid of what?", "Eels")
    for virtue in ("Phobia", "Small", "Deafness"):
        vex.tap(f"{virtue}: Pays")
    expect(tally).to_contain_text("Legal, but: Flaws pay 8 points")
    vex.look("cowboys-builder")
    vex.tap("Remove Deafness")
    vex.unfold("Add a mutation")
    vex.tap("Night Vision: Costs")
    expect(tally).to_contain_text("0 of 9 points left")
    expect(vex.moment.get_by_role("group", name="Pistols")).to_contain_text("94% · 83% in the dark")
    vex.tap("That’s my cowboy")


def prologue(gm, vex, bo):
    gm.tap("Saddle up")
    in_step([gm, vex, bo])
    captain = vex if vex.sees("That’s our ship") else bo
    captain.type("Its name", "The Paradox Mule")
    captain.look("cowboys-ship")
    captain.tap("That’s our ship")
    captain.look("cowboys-sidekick")
    captain.tap("Sign them on")
    gm.choose("One made for this posse")
    gm.look("cowboys-adventure")
    gm.choose("Six Minutes for Clymexia")
    gm.tap("Begin")
    expect(gm.moment).to_contain_text("The posse wins about")
    for part in ("#picture", ".plan .secret", ".episode", "#dossiers"):
        assert gm.moment.locator(part).last.evaluate(IN_SIGHT), part
    gm.look("cowboys-gm")
    vex.look("cowboys-scene")
    # The fear that was typed for the phobia went with the cowboy.
    expect(vex.page.locator("#kept")).to_be_empty()


def has_an_idea(cowboy, words):
    cowboy.tap("My own idea")
    cowboy.type("What do you do?", words)
    cowboy.look("cowboys-idea")
    cowboy.tap("Next")


def talk(gm, vex, bo):
    has_an_idea(bo, "I ask the oldest orphan what Grodz is afraid of")
    bo.look("cowboys-asking")
    bo.tap(re.compile("^Ask$"))
    gm.look("cowboys-gm-question")
    gm.tap("Say this")
    expect(bo.page.locator("#ticker")).to_contain_text("alarm clock")
    vex.tap("Mrs Furrow")
    vex.look("cowboys-talking")
    vex.tap("Promise it")
    expect(vex.moment).not_to_contain_text("Knows a secret")
    vex.tap("Back")
    bo.tap("You have a time machine")
    expect(bo.page.get_by_role("textbox", name="Later, we’ll")).to_have_value(re.compile("^Later, we’ll have come"))
    bo.look("cowboys-loop")
    bo.tap("Rock")
    expect(bo.moment.locator(".result .stamp")).to_be_visible()
    vex.open_drawer("Sheet")
    expect(vex.drawer).to_contain_text("An alarm clock")
    vex.look("cowboys-sheet")
    vex.close_drawer()


def leave_the_plan(gm, vex, bo):
    gm.unfold("Your private notes")
    gm.type("Your private notes", "The mayor is a cyborg.")
    gm.tap("Keep them")
    gm.unfold("By Order of the Emperor")
    gm.unfold("Edit it")
    gm.type("Its title", "The Long Way Round")
    gm.look("cowboys-gm-editing")
    gm.tap("Keep the changes")
    expect(gm.moment.locator(".episode summary", has_text="The Long Way Round")).to_be_visible()
    assert "The Long Way Round" not in vex.page.content()
    gm.unfold("Set a scene of your own")
    gm.page.locator("#wander-place").fill("The cellar")
    gm.tap("Set the scene")
    gm.unfold("Make up an enemy")
    gm.type("Their name", "Clockwork Basilisk")
    gm.choose("Somebody with a name")
    expect(gm.moment.locator("#invent")).to_contain_text("The posse wins about")
    gm.tap("Fight!")
    expect(bo.moment.locator(".band").first).to_contain_text("Clockwork Basilisk")
    gm.unfold("Hands, calling off")
    gm.tap("Call off the contests")
    gm.tap("Call this off")
    gm.tap("Ride on")
    expect(bo.page.locator("#board")).to_contain_text("Notice of Demolition")


def have_ideas(gm, vex, bo):
    gm.tap("Ride on")
    while in_step([gm, vex, bo]) or any("take an action" not in each.headline.inner_text() for each in (vex, bo)):
        for each in (vex, bo):
            if each.headline.inner_text().startswith(("Your move: throw", "Your move: take the loss")):
                do_the_obvious(each)
    expect(vex.moment).to_contain_text("if you beat that tell")
    has_an_idea(bo, "I flood the street")
    vex.tap("My own idea")
    vex.type("What do you do?", "I shoot down the chandelier")
    bo.tap("Paper")
    in_step([gm, vex, bo])
    vex.page.keyboard.type(" on the gang")
    vex.tap("Next")
    expect(vex.moment).to_contain_text("Hurt the Imperial Bailiffs, with the chandelier")
    vex.look("cowboys-idea-heard")
    vex.tap("Rock")
    expect(gm.moment).to_contain_text("I shoot down the chandelier on the gang")
    gm.look("cowboys-gm-ruling")
    gm.tap("It just works")
    expect(vex.moment.locator("img[src*=flooded]").first).to_be_attached()
    gm.tap("It just works")
    expect(vex.moment.locator(".result")).to_contain_text("3 damage")


def do_the_obvious(phone):
    task = phone.headline.inner_text().removeprefix("Your move: ")
    phone.look(f"cowboys-{'-'.join(re.findall('[a-z]+', task)[:3])}{'-gm' * (phone.name == 'Gus')}")
    if task == "have the last word":
        phone.unfold(re.compile("What became|Next time"))
        phone.type(re.compile("What became|Next time"), f"{phone.name} rode into the sunset.")
        phone.tap("The end")
    elif target := phone.page.evaluate_handle(obvious.NEXT).as_element():
        phone.tap(target)
