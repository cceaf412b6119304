from pathlib import Path

from playwright.sync_api import expect

SHEETS = Path(__file__).parents[1] / "cowboys" / "sheets"


def test_a_cowboys_odds_are_drawn_for_each_ability_under_each_tag(phone):
    ann = phone("Ann")
    ann.page.goto(ann.url)
    ann.tap(ann.page.get_by_role("region", name="Mutant Space Cowboys").get_by_role("link", name="The odds"))
    expect(ann.page.get_by_role("img", name="-1, 17%; 0, 50%; 1, 83%; 2, 94%")).to_be_visible()
    expect(ann.page.get_by_role("img", name="-2, 8%; -1, 25%; 0, 6")).to_be_visible()
    ann.unfold("paste a character file")
    ann.type("A character file", (SHEETS / "misspelt.toml").read_text())
    ann.tap("Show the odds")
    expect(ann.page.get_by_role("alert").first).to_contain_text("Did you mean Night Vision?")
    ann.type("A character file", (SHEETS / "vex.toml").read_text())
    ann.tap("Show the odds")
    expect(ann.page.get_by_role("row", name="dark").get_by_role("cell").first).to_have_text("▼83%")
    expect(ann.page.get_by_role("row", name="eels")).to_be_visible()
    ann.look("cowboys-odds")


def test_a_conflicts_margin_is_drawn_for_each_risk_and_threat(phone):
    ann = phone("Ann")
    ann.page.goto(f"{ann.url}/odds/wizards?free=plenty")
    ann.look("wizards-odds")
    ann.page.get_by_label("traits that hold a token").select_option("0")
    ann.page.get_by_label("free tokens").select_option("0")
    ann.tap("Work it out")
    expect(ann.page.get_by_role("row", name="Risk 1").get_by_role("cell").last).to_contain_text("−4")
