"""Three phones play Muscle Wizards from the front page to the epilogues, by tapping and typing."""

import re

from playwright.sync_api import expect

from tests.browser import obvious
from tests.browser.phone import in_step

TRAITS = ["Hydraulic Biceps", "Twelve Days Sober", "Laser Eyes", "Ex-Champ", "Soft Heart"]


def test_three_phones_play_a_whole_evening(phone):
    ann, bo, cy = phones = [phone(name, height=640) for name in ("Ann", "Bo", "Cy")]
    gather(ann, bo, cy)
    make_heroes(ann, bo, cy)
    plot(ann, bo, cy)
    set_the_scene(ann, bo, cy)
    first_conflict(ann, bo, cy)
    quarrel(ann, bo, cy)
    hurry(ann)
    for _ in range(900):
        in_step(phones)
        if ann.headline.inner_text().startswith("The end."):
            break
        for each in [each for each in phones if each.headline.inner_text().startswith("Your move")][:1]:
            do_the_obvious(each)
    for each in phones:
        expect(each.headline).to_contain_text("The end.")
        for remembered in ("the title belt", "Big Maureen", *(f"{teller.name} opened a gym." for teller in phones)):
            expect(each.moment).to_contain_text(remembered)
    for told in ("took a final form", "Cy saw the Baron get a stitch."):
        expect(ann.story).to_contain_text(told)
    ann.look("wizards-the-end")
    ann.open_drawer("Story")
    ann.look("wizards-story")
    ann.close_drawer()
    ann.tap("Begin a sequel")
    expect(bo.story).to_contain_text("Part 2")


def question(phone):
    return phone.moment.locator(".question").filter(visible=True)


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
    expect(ann.button("Three acts")).to_have_attribute("aria-pressed", "true")
    ann.look("wizards-lobby")
    ann.tap("Start the evening")


def plot(ann, bo, cy):
    ann.look("wizards-antagonist")
    ann.tap("Write our own")
    ann.tap("Roll it all")
    expect(ann.page.get_by_role("textbox", name="And their name is")).not_to_be_empty()
    ann.type("And their name is", "Baron Cardio")
    ann.type("Personal power", "Endless Stamina")
    ann.look("wizards-own-antagonist")
    ann.tap("That’s the one")
    for each in (ann, bo, cy):
        each.choose("Endless Stamina")
        each.choose("Minions, threat 2")
        each.look("wizards-tokens")
        if each is ann:
            cy.look("wizards-tokens-others")
        each.tap("Place my tokens")


def set_the_scene(ann, bo, cy):
    ann.type("What do you want here?", "To get the rowing machine back")
    ann.look("wizards-turn")
    bo.look("wizards-turn-others")
    ann.tap("A caper")
    expect(ann.button("Somewhere else")).to_be_visible()
    dealt = question(ann).inner_text()
    ann.tap("Somewhere else")
    expect(question(ann)).not_to_have_text(dealt)
    ann.tap("Write a place")
    for label, words in {"Where?": "The pawn shop", "One thing there": "A Tuba", "does it ask": "Who runs it?"}.items():
        ann.type(label, words)
    ann.look("wizards-own-place")
    ann.tap("Go there")
    expect(question(cy)).to_have_text("Who runs it?")
    cy.look("wizards-risk-others")
    ann.type("Your answer", "Big")

    bo.tap("Change the opposition")
    bo.type("Name", "The Repo Raptors")
    bo.choose("Bad")
    for number, trait in enumerate(["Tiny Clipboards", "Pack Tactics", ""], 1):
        bo.type(f"Trait {number}", trait)
    bo.look("wizards-opposition-editor")
    bo.tap("Send it in")
    expect(ann.story).to_contain_text("The Repo Raptors")
    ann.page.keyboard.type(" Maureen")
    ann.look("wizards-place")
    ann.page.keyboard.press("Enter")
    expect(ann.button("Risk 4")).to_contain_text("If hurt: Destroyed")
    ann.look("wizards-risk")
    ann.tap("Risk 4")


def exploits(phone, mine, theirs):
    phone.tap(mine)
    phone.tap(theirs)


def first_conflict(ann, bo, cy):
    exploits(bo, "Pack Tactics", "Laser Eyes")
    bo.tap("Exploit it!")
    ann.tap("Hang on")
    ann.tap("Send it back to Bo")
    exploits(bo, "Soft Heart", "Pack Tactics")
    expect(question(bo)).to_have_text("How does Pack Tactics beat Soft Heart?", use_inner_text=True)
    bo.suggest("How?")
    bo.look("wizards-telling")
    bo.tap("Exploit it!")

    ann.tap("Hydraulic Biceps")
    ann.look("wizards-exchange")
    ann.tap("A Tuba")
    expect(question(ann)).to_have_text("What can Hydraulic Biceps do with A Tuba?", use_inner_text=True)
    ann.page.keyboard.type("I wear it as a glove.")
    ann.tap("Exploit it!")
    expect(cy.moment).to_contain_text("I wear it as a glove.")
    bo.look("wizards-exchange-opposition")
    doubt = bo.button("Hang on").bounding_box()
    cy.tap("Gonzo! Tyrannosaurus Flex")
    expect(bo.story).to_contain_text("GONZO!")
    assert bo.button("Hang on").bounding_box() == doubt
    cy.tap("Interfere")
    cy.tap("Endless Stamina")
    cy.tap("Interfere!")
    expect(ann.button("Stop here")).to_contain_text("4 in 12 to win")
    ann.tap("Luck")
    expect(ann.button("Spend 4")).to_contain_text("12 in 12 to win")
    ann.look("wizards-luck")
    ann.tap("Spend 4")
    ann.tap("Get lucky!")
    bo.tap("Pass")
    ann.tap("Stop here")

    expect(ann.moment).to_contain_text("Total victory!")
    expect(bo.moment).to_contain_text("A total win for Tyrannosaurus Flex")
    cy.tap("Retell")
    cy.type("What really happened?", "One of them bites.")
    cy.tap("That’s what happened")
    expect(ann.moment.locator(".upshot")).to_contain_text("One of them bites.")
    ann.look("wizards-prize")
    ann.type("How does it end?", "I row it home.")
    ann.tap("Next: your prize")
    ann.tap("Name my own")
    ann.type("Your prize", "The rowing machine")
    ann.tap("A thing")
    expect(bo.story).to_contain_text("I row it home.")
    ann.open_drawer("Sheet")
    for kept in ("the rowing machine", "Big Maureen", "from Gonzo"):
        expect(ann.drawer).to_contain_text(kept)
    ann.look("wizards-sheet")
    ann.close_drawer()


def quarrel(ann, bo, cy):
    for challenger, rival in ((bo, cy), (bo, ann)):
        challenger.tap("Challenge a hero")
        challenger.tap(challenger.moment.locator(".option").filter(visible=True).nth(int(rival is cy)))
        challenger.look("wizards-challenge")
        challenger.tap("To hurt")
        expect(rival.moment).to_contain_text("would hurt")
        rival.look("wizards-challenged")
        rival.tap("Bring it on")
        bo.tap("Risk 4")
        bo.look("wizards-sealed")
        rival.tap("Risk 4")
        bo.tap("Luck")
        bo.tap("Spend 1")
        bo.tap("Get lucky!")
        rival.tap("Stop here")
        bo.tap("Stop here")
        expect(rival.moment).to_contain_text("could Destroy your friend")
        rival.look("wizards-condition")
        rival.tap("That’s the catch")
        rival.look("wizards-harm")
        (is_destroyed if rival is cy else is_transformed)(rival)
        in_step([ann, bo, cy])
        next(each for each in (ann, bo, cy) if "Your move" in each.headline.inner_text()).tap("Back to our heroes")
    expect(bo.story).to_contain_text("Worth it.")


def is_destroyed(phone):
    phone.tap("Take it all")
    phone.type("Any last words?", "Worth it.")
    phone.look("wizards-destroyed")
    phone.tap(phone.moment.locator(".ready").first)


def is_transformed(phone):
    phone.tap("Collateral: Transformed, and Scheme +1")
    phone.type("What is ruined?", "the title belt")
    phone.tap("So be it")
    phone.look("wizards-transformed")
    phone.tap("Next: your new traits")
    phone.type("Was “Ex-Champ”", "Part Raptor")
    phone.look("wizards-new-traits")
    phone.tap("Rise again")
    expect(phone.story).to_contain_text("Part Raptor")


def hurry(host):
    """Every later scene is much like the first, so the host brings on the Showdown."""
    host.open_drawer("Table")
    host.unfold("Adjust a number")
    for element in ("power", "minions"):
        host.page.get_by_label("Which number?").select_option(f"element.{element}")
        host.page.get_by_label("Set it to").fill("0")
        host.tap("Adjust")
    host.close_drawer()


def do_the_obvious(phone):
    task = phone.headline.inner_text().removeprefix("Your move: ")
    if not task.startswith("act for"):
        phone.look(f"wizards-{re.sub(r'[^a-z]+', '-', task.lower())}")
    if task == "tell an epilogue":
        phone.tap("And so")
        phone.type("The last scene", f"{phone.name} saw the Baron get a stitch.")
        phone.tap("Add it")
        phone.type("What became of your hero?", f"{phone.name} opened a gym.")
    phone.tap(phone.page.evaluate_handle(obvious.NEXT).as_element())
