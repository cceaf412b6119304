"""Three phones play Muscle Wizards from the front page to the epilogues, by tapping and typing."""

import re

from playwright.sync_api import expect

from tests.browser.phone import in_step

TRAITS = ["Hydraulic Biceps", "Twelve Days Sober", "Laser Eyes", "Ex-Champ", "Soft Heart"]


def test_three_phones_play_a_whole_evening(phone):
    ann, bo, cy = phones = [phone(name) for name in ("Ann", "Bo", "Cy")]
    gather(ann, bo, cy)
    make_heroes(ann, bo, cy)
    plot(ann, bo, cy)
    first_conflict(ann, bo, cy)
    quarrel(ann, bo, cy)
    hurry(ann)
    for _ in range(400):
        in_step(phones)
        if ann.headline.inner_text().startswith("The end."):
            break
        do_the_obvious(next(each for each in phones if each.headline.inner_text().startswith("Your move")))
    for each in phones:
        expect(each.headline).to_contain_text("The end.")
        expect(each.moment).to_contain_text("the title belt")
        for teller in phones:
            expect(each.moment).to_contain_text(f"{teller.name} opened a gym.")
    ann.look("wizards-the-end")
    ann.open_drawer("Story")
    ann.look("wizards-story")
    ann.close_drawer()
    ann.tap("Begin a sequel")
    expect(bo.story).to_contain_text("Part 2")


def gather(ann, bo, cy):
    ann.page.goto(ann.url)
    assert not ann.page.evaluate("() => isSecureContext")
    ann.look("front")
    code = ann.open_table("Muscle Wizards")
    ann.look("wizards-heroes")
    bo.page.goto(bo.url)
    bo.type("Enter their code", f" {code[:3].lower()} {code[3:]}")
    bo.tap("Join")
    expect(bo.page.get_by_text("At table")).to_contain_text("Ann")
    bo.look("wizards-join")
    bo.type("Your name", "Bo")
    bo.tap("Join")
    cy.join(code)


def make_heroes(ann, bo, cy):
    ann.unfold("Make my own hero")
    ann.type("Name", "Tyrannosaurus Flex")
    ann.type("What do they want?", "To reopen the orphans’ gym")
    for number, trait in enumerate(TRAITS[:4], 1):
        ann.type(f"Trait {number}", trait)
    bo.tap(bo.moment.locator(".ready").first)
    ann.tap("That’s my hero")
    expect(ann.moment.locator(".field", has_text="Trait 5").get_by_role("alert")).to_have_text("Write something here.")
    expect(ann.page.get_by_role("textbox", name="Trait 4")).to_have_value("Ex-Champ")
    ann.look("wizards-own-hero")
    ann.type("Trait 5", TRAITS[4])
    ann.tap("That’s my hero")
    cy.unfold("Make my own hero")
    cy.tap("Roll it all")
    expect(cy.page.get_by_role("textbox", name="Trait 5")).not_to_be_empty()
    cy.suggest("Trait 2")
    cy.tap("That’s my hero")
    ann.tap("Typing")
    ann.look("wizards-lobby")
    ann.tap("Start the evening")


def plot(ann, bo, cy):
    ann.type("And their name is", "Baron Cardio")
    ann.type("Personal power", "Endless Stamina")
    ann.look("wizards-antagonist")
    bo.look("wizards-antagonist-others")
    ann.tap("That’s the one")
    for each in (ann, bo, cy):
        each.choose("Endless Stamina")
        each.choose(re.compile(r"^\s*minions", re.IGNORECASE))
        each.look("wizards-tokens")
        if each is ann:
            cy.look("wizards-tokens-others")
        each.tap("Place my tokens")


def first_conflict(ann, bo, cy):
    ann.choose("Chase")
    ann.type("What do you want here?", "To get the rowing machine back")
    ann.look("wizards-turn")
    bo.look("wizards-turn-others")
    ann.tap("Give chase!")
    ann.look("wizards-framing-hero")
    expect(bo.moment).to_contain_text("rowing machine")
    bo.look("wizards-framing")
    bo.unfold("Edit a card")
    bo.type("Name", "The Repo Raptors")
    for number, trait in enumerate(["Tiny Clipboards", "Pack Tactics", ""], 1):
        bo.type(f"Trait {number}", trait)
    bo.look("wizards-framing-edit")
    bo.tap("Send it in")
    expect(ann.button("Risk 4")).to_contain_text("Destroyed, or Transformed with Collateral")
    ann.look("wizards-risk")
    cy.look("wizards-risk-others")
    ann.tap("Risk 4")

    bo.choose("Pack Tactics")
    bo.choose("Laser Eyes")
    bo.tap("Exploit it!")
    ann.tap("Hang on Bo")
    bo.choose("Pack Tactics")
    bo.choose("Soft Heart")
    bo.suggest("How?")
    bo.look("wizards-exchange-opposition")
    bo.tap("Exploit it!")
    ann.choose("Hydraulic Biceps")
    ann.choose("Tiny Clipboards")
    ann.type("How?", "I sign the form so hard that it combusts.")
    ann.look("wizards-exchange")
    ann.tap("Exploit it!")
    expect(cy.story).to_contain_text("I sign the form so hard that it combusts.")
    doubt = bo.button("Hang on").bounding_box()
    cy.tap("Gonzo! Tyrannosaurus Flex")
    expect(bo.story).to_contain_text("GONZO!")
    assert [bo.button("Hang on").bounding_box()[key] for key in ("x", "width")] == [doubt["x"], doubt["width"]]
    cy.choose("Interfere Endless Stamina")
    cy.tap("Interfere!")
    expect(ann.moment).to_contain_text("Stop now and you win by 1: the loser may hurt you for 4.")
    ann.tap("Pass")
    bo.tap("Pass")

    cy.type("Yes, but", "One of them bites.")
    cy.choose("gets hurt for 4")
    expect(cy.moment).to_contain_text("could Destroy your friend")
    cy.look("wizards-condition")
    cy.tap("That’s the catch")
    ann.type("What is ruined?", "the title belt")
    ann.look("wizards-result")
    ann.tap("So be it")
    ann.type("Was “Ex-Champ”", "Part Raptor")
    ann.look("wizards-transformed")
    ann.tap("Rise again")
    ann.open_drawer("Sheet")
    expect(ann.drawer).to_contain_text("Part Raptor")
    ann.look("wizards-sheet")
    ann.close_drawer()


def quarrel(ann, bo, cy):
    bo.unfold("Challenge another hero")
    bo.page.get_by_label("Whom?").select_option(index=1)
    bo.choose("Getting it would hurt them")
    bo.look("wizards-challenge")
    bo.tap("Challenge!")
    expect(cy.moment).to_contain_text("would hurt")
    cy.look("wizards-challenged")
    cy.tap("Bring it on")
    bo.tap("Risk 4")
    bo.look("wizards-sealed")
    cy.tap("Risk 4")
    bo.choose("Luck")
    bo.tap("Get lucky!")
    cy.tap("Pass")
    bo.tap("Pass")
    cy.tap("That’s the catch")
    bo.tap("Take the win")
    cy.choose("Take it all")
    cy.tap("So be it")
    cy.type("Any last words?", "Worth it.")
    cy.look("wizards-destroyed")
    cy.tap(cy.moment.locator(".ready").first)
    expect(ann.story).to_contain_text("Worth it.")


def hurry(host):
    """Every later turn is much like the first, so the host brings the Showdown nearer."""
    host.open_drawer("Table")
    host.unfold("Adjust a number")
    host.page.get_by_label("Which number?").select_option("scheme_limit")
    host.page.get_by_label("Set it to").fill("2")
    host.tap("Adjust")
    host.close_drawer()


def do_the_obvious(phone):
    """Heroes press on while they can, and the opposition gives way."""
    task = phone.headline.inner_text().removeprefix("Your move: ")
    if not task.startswith("act for"):
        phone.look(f"wizards-{re.sub(r'[^a-z]+', '-', task.lower())}")
    if task == "choose a risk":
        phone.tap("Risk 4")
    elif task == "make your hero":
        phone.tap(phone.moment.locator(".ready").first)
    elif task == "tell an epilogue":
        phone.type("What became of your hero?", f"{phone.name} opened a gym.")
        phone.tap("The end")
    elif task.startswith("act for"):
        opposing = "Stop now and you" not in phone.moment.inner_text()
        if opposing and phone.sees("Pass"):
            phone.tap("Pass")
        elif phone.sees("Exploit it!") and not opposing and "total win" not in phone.moment.inner_text():
            for side in ("Yours", "Theirs"):
                phone.tap(phone.moment.get_by_role("group", name=side).locator(".pick:not(.free) input").first)
            phone.tap("Exploit it!")
        elif opposing:
            phone.choose("Luck")
            phone.tap("Get lucky!")
        else:
            phone.tap("Pass")
    else:
        phone.tap(phone.moment.locator(".main").filter(visible=True).first)
