"""A GM and two cowboys play the rescue of Clymexia, from the lobby to the epilogues, by tapping and typing."""

import re

from playwright.sync_api import expect

from tests.browser.phone import in_step

# The server's throws are beyond any test's control, so the posse is given the time and health to see every scene.
GENEROUS = b"""[cowboy]
health = 20
[time]
ticks = 20
[posse]
hull = 20
[enemies]
gang_heads = 1
tough_health = 1
tough_rating = 0
ship_hull = 1
villain_health = 1
"""


def test_a_gm_and_two_cowboys_rescue_clymexia(phone):
    gm, vex, bo = phones = [phone(name) for name in ("Gus", "Ann", "Bo")]
    muster(gm, vex, bo)
    build_a_cowboy(vex)
    prologue(gm, vex, bo)
    improvise(gm, vex, bo)
    for _ in range(600):
        in_step(phones)
        lines = [each.headline.inner_text() for each in phones]
        if lines[0].startswith("The end."):
            break
        due = next((each for each, line in zip(phones, lines, strict=True) if line.startswith("Your move")), None)
        if due:
            do_the_obvious(due)
    for told in ("the Imperial Bailiffs", "Conduit Troopers", "the ship’s guns", "dropped into", "closed the Loop"):
        expect(bo.story).to_contain_text(told)
    expect(bo.story).to_contain_text("The Loop")
    expect(bo.story).to_contain_text("Herr Grodz")
    expect(bo.moment).to_contain_text("Ann rode into the sunset.")
    assert "mayor is a cyborg" not in vex.page.content() + bo.page.content()
    vex.look("cowboys-the-end")
    vex.unfold("Spend points: you have 1")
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
    bo.tap(bo.moment.locator(".ready").first)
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
    gm.choose("The rescue of Clymexia")
    gm.tap("Begin")
    expect(gm.moment).to_contain_text("The posse wins about")
    gm.look("cowboys-gm")
    vex.look("cowboys-scene")


def improvise(gm, vex, bo):
    gm.unfold("Your private notes")
    gm.type("Your private notes", "The mayor is a cyborg.")
    gm.tap("Keep them")
    gm.unfold("Start a fight")
    gm.choose(re.compile("toughs"))
    expect(gm.moment.locator(".tally").first).to_contain_text("The posse wins about")
    gm.look("cowboys-bestiary")
    gm.tap(gm.page.locator("summary", has_text="Start a fight"))
    for tag in ("dim", "smoke", "cover"):
        if gm.button(tag).get_attribute("aria-pressed") == "true":
            gm.tap(tag)
    gm.tap("dark")
    gm.taps = 0
    gm.choose("Calamity Vex")
    gm.choose("Pistols")
    gm.tap("Plain")
    assert gm.taps == 3
    expect(vex.moment.locator(".reckoning")).to_have_text(
        re.compile(r"Pistols\s*2\s*dark\s*−2\s*Night Vision\s*\+1\s*83%")
    )
    vex.look("cowboys-contest")
    bo.look("cowboys-watching")
    gm.unfold("Switch a modifier")
    gm.look("cowboys-gm-contest")
    gm.tap("Switch off: dark")
    expect(vex.moment.locator(".reckoning")).to_contain_text("94%")
    gm.tap(gm.page.locator("#tags").get_by_role("button", name="dark"))
    bo.unfold("Loop through time")
    bo.type("Later, we’ll have come back", "Later, we’ll have come back and left a ladder.")
    bo.look("cowboys-loop")
    bo.tap("Leave something useful")
    vex.open_drawer("Sheet")
    vex.look("cowboys-sheet")
    vex.close_drawer()


def do_the_obvious(phone):
    task = phone.headline.inner_text().removeprefix("Your move: ")
    if phone.moment.get_by_text("The dust settles").is_visible():
        phone.look("cowboys-between-scenes")
    space = "-in-space" if phone.page.locator("#board .hull").count() else ""
    phone.look(f"cowboys-{'-'.join(re.findall('[a-z]+', task)[:3])}{space}")
    if task.startswith("throw"):
        phone.tap("Rock")
    elif task == "take an action" and not phone.sees("Vent the plasma"):
        phone.tap(phone.moment.locator("button.foe").first)
    elif task == "pick an approach":
        phone.tap(phone.moment.locator(".option").first)
    elif task == "have the last word":
        phone.unfold(re.compile("What became|Next time"))
        phone.type(re.compile("What became|Next time"), f"{phone.name} rode into the sunset.")
        phone.tap("The end")
    else:
        phone.tap(phone.moment.locator(".main").filter(visible=True).first)
