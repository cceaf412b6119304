"""What the pages of Muscle Wizards say and ask at the edges of its rules."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import fit
from tests.support.server import follow_suggestions
from tests.wizards.play import ANTAGONIST, GOBLIN_TRAITS, HEROES, TRAITS


@pytest.fixture
def sit_down(server, phone):
    """The seats of a table at its first turn, each with a phone of 360 by 640."""

    def at_a_table(people=2, **settings):
        seats = server.open_table("wizards", ["player"] * people, **settings)
        for seat, name in zip(seats, HEROES, strict=False):
            seat.play("write_hero", name=name, want="a louder world", traits=TRAITS)
        seats[0].play("start")
        if people == 1:
            follow_suggestions(seats, until=lambda seen: seen["view"]["evening"]["phase"]["type"] == "turn")
        else:
            seats[0].play("name_antagonist", **ANTAGONIST)
            for seat in seats:
                seat.play("place_tokens", elements=["fortress", "minions"])
        return [*seats, *(phone(f"Player {seat.id}", height=640).take(seat) for seat in seats)]

    return at_a_table


def chase(hero, other, threat=2):
    hero.play("chase")
    other.play("oppose", name="Tax Goblins", threat=threat, traits=GOBLIN_TRAITS, hurts=True)


def clear_defences(host):
    for element in ("fortress", "minions"):
        host.play("adjust", dial=f"element.{element}", value=0)


def test_bots_wait_for_a_lone_player_who_is_transformed(sit_down):
    ann, phone = sit_down(1)
    seq = ann.play("adjust", dial="hero.1.harm", value=3)
    expect(phone.moment).to_contain_text("Transformed!")
    assert (ann.get()["waiting"], ann.get()["seq"]) == ([ann.id], seq)
    phone.look("wizards-transformed-alone")
    phone.tap("Next: your new traits")
    phone.tap("Rise again")
    expect(phone.headline).to_have_text("Your move: choose the opposition")


def test_a_hero_who_joins_says_what_they_want_and_a_doubter_says_why(sit_down):
    ann, bo, anns, bos = sit_down(manner="typing")
    chase(ann, bo)
    bos.tap("Pile in too")
    bos.type("What do you want here?", "To get my kettle back")
    bos.look("wizards-joining")
    bos.tap("Pile in too")
    expect(anns.story).to_contain_text("To get my kettle back")
    anns.tap("Risk 2")
    expect(bos.moment).to_contain_text("Stop now")
    assert not bos.sees("Gonzo!")
    ann.play("use_luck", conflict=1, beat=1)
    expect(bos.button("Gonzo! Brenda")).to_be_visible()
    bos.tap("Hang on")
    bos.type("Why?", "There is no piano in a swamp.")
    bos.look("wizards-objection")
    bos.tap("Send it back to Player 1")
    expect(anns.story).to_contain_text("There is no piano in a swamp.")


def test_a_vote_reads_well_and_its_author_cannot_settle_it(sit_down):
    ann, bo, anns, bos = sit_down(agreement="vote")
    chase(ann, bo)
    ann.play("risk_harm", conflict=1, risk=3)
    bo.play("interfere", conflict=1, beat=1, element="minions", words="Shush.")
    expect(anns.moment.locator("#vote p")).to_have_text("Tax Goblins would get help from The Shushers.")
    expect(anns.moment.locator("#vote q")).to_have_text("Shush.")
    anns.look("wizards-vote")
    anns.tap("Settle it")
    ann.play("use_luck", conflict=1, beat=2)
    expect(anns.moment).to_contain_text("would get lucky")
    assert not anns.sees("Settle it")
    expect(bos.button("Agree")).to_be_visible()


@pytest.mark.parametrize(("harm", "fate", "advised"), [(1, "Collateral: Transformed", 1), (2, "all: Destroyed", 0)])
def test_collateral_is_offered_only_if_it_helps_and_is_listed_only_if_named(sit_down, harm, fate, advised):
    ann, bo, anns, _ = sit_down()
    ann.play("adjust", dial="hero.1.harm", value=harm)
    chase(ann, bo, threat=4)
    ann.play("risk_harm", conflict=1, risk=3)
    ann.play("pass", conflict=1, beat=1)
    bo.play("pass", conflict=1, beat=2)
    ann.play("set_condition", conflict=1)
    expect(anns.moment.locator(".option").first).to_contain_text(fate)
    expect(anns.moment.locator(".advised")).to_have_count(advised)
    for button in ("Collateral", "So be it") if advised else ("Take it all",):
        anns.tap(button)
    anns.open_drawer("Sheet")
    expect(anns.drawer.locator(".content")).to_contain_text("Your hero")
    expect(anns.drawer.locator(".content")).not_to_contain_text("something precious")


def test_whatever_would_lose_the_evening_says_so(sit_down):
    ann, bo, anns, _ = sit_down()
    ann.play("adjust", dial="scheme", value=5)
    anns.tap("Take a Montage")
    expect(anns.moment.locator(".note").filter(visible=True)).to_contain_text("Scheme +1, and the Antagonist wins")
    anns.look("wizards-last-chance")
    chase(ann, bo)
    anns.look("wizards-last-risk")
    anns.tap(re.compile("Run away.*the Antagonist wins"))
    expect(anns.moment).to_contain_text("the heroes have lost")
    anns.look("wizards-last-meanwhile")
    anns.tap("On to the bitter end")
    expect(anns.moment).to_contain_text("Evil triumphs!")
    anns.tap("And so")
    anns.tap("Your epilogue")
    anns.tap("The end")
    expect(anns.moment.locator(".roll li")).to_have_text("Brenda Still wanting: a louder world")
    anns.look("wizards-blank-epilogue")


def test_the_showdown_names_the_cost_of_running_and_takes_a_new_difficulty(sit_down):
    ann, _, anns, _ = sit_down()
    clear_defences(ann)
    ann.play("configure", difficulty="vampire")
    expect(anns.moment.get_by_role("img", name="3 free tokens")).to_be_visible()
    anns.tap("I’ll go first")
    expect(anns.button("Run away")).to_contain_text("the heroes’ total drops by 4")
    anns.open_drawer("Table")
    anns.unfold("Settings")
    expect(anns.drawer.get_by_text("A change counts from the next hero’s conflict.")).to_be_visible()
    anns.look("wizards-late-settings")


def test_a_hero_alone_names_who_is_in_the_way_and_is_then_asked_the_places_question(sit_down):
    ann, phone = sit_down(1, edition=2)
    phone.tap("A talk")
    expect(phone.moment.locator("button.enemy")).to_have_count(3)
    phone.look("wizards-own-opposition")
    phone.type("Name your own opposition", "Aunt Flo")
    phone.tap("That’s who")
    scene = ann.get()["view"]["evening"]["phase"]["conflict"]["scene"]
    assert (scene["genre"], scene["card"]["name"]) == ("talk", "Aunt Flo")
    expect(phone.moment.locator(".question").filter(visible=True)).to_have_text(scene["place"]["question"])


def test_a_friend_helps_in_the_showdown_without_disturbing_the_hero_who_is_typing(sit_down):
    ann, bo, anns, bos = sit_down(edition=2, manner="typing")
    clear_defences(ann)
    anns.tap("I’ll go first")
    anns.look("wizards-stepping-up")
    anns.tap("Risk 4")
    anns.tap("Luck")
    anns.tap("Spend 3")
    anns.page.keyboard.type("I throw")
    bos.tap("Help!")
    bos.type("How do you help?", "I hold her coat.")
    bos.look("wizards-helping")
    bos.tap("Give 2")
    expect(anns.moment).to_contain_text("I hold her coat.")
    anns.page.keyboard.type(" the lot.")
    anns.tap("Get lucky!")
    assert ann.story()[-1]["words"] == "I throw the lot."
    assert [hero["free"] for hero in bo.get()["view"]["evening"]["heroes"].values()] == [2, 1]


def test_a_telling_comes_back_after_a_reload_unless_its_traits_have_gone(sit_down):
    ann, bo, _, bos = sit_down(manner="typing")
    chase(ann, bo)
    ann.play("risk_harm", conflict=1, risk=4)
    bos.tap("Red Tape")
    bos.tap("Bad Knee")
    bos.page.keyboard.type("It trips her.")
    bos.page.reload()
    expect(bos.page.get_by_role("textbox", name="How?")).to_have_value("It trips her.")
    bo.play("use_luck", conflict=1, beat=1)
    ann.play("exploit", conflict=1, beat=2, using=0, target=0)
    bos.tap("Short Legs")
    expect(bos.page.get_by_role("textbox", name="How?")).to_have_value("It trips her.")


def test_with_text_at_twice_the_size_a_fight_reflows_downwards(sit_down):
    ann, _, anns, _ = sit_down(edition=2)
    ann.play("chase")
    anns.tap("Next: your risk")
    anns.tap("Risk 1")
    anns.page.evaluate("() => (document.documentElement.style.fontSize = '200%')")
    anns.keep_steps("wizards-large-text")
    faults = anns.page.evaluate(fit.FAULTS, False)
    assert faults
    assert [fault for fault in faults if "scrolls by" not in fault] == []


def test_the_first_edition_is_under_more_settings_and_its_sequel_may_move_up(phone):
    ann = phone("Ann")
    ann.open_table("Muscle Wizards")
    ann.tap(ann.moment.locator(".ready").first)
    ann.unfold("More settings")
    ann.tap("First edition")
    assert not ann.sees("Three acts")
    ann.tap("Start with bots")
    ann.tap(ann.moment.locator(".villain-card").first)
    for element in ("Power", "Minions"):
        ann.choose(f"{element}, threat 3")
    ann.tap("Place my tokens")
    expect(ann.headline).to_have_text("Your move: choose a scene")
    ann.open_drawer("Table")
    ann.unfold("Adjust a number")
    ann.page.get_by_label("Which number?").select_option("scheme")
    ann.page.get_by_label("Set it to").fill("9")
    ann.tap("Adjust")
    ann.close_drawer()
    for button in ("And so", "Your epilogue", "The end", "In the second edition"):
        ann.tap(button)
    expect(ann.story).to_contain_text("This table plays the second edition.")
