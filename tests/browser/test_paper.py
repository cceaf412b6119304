import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.phone import SCREENSHOTS

MARKUP = "<i id=loose>{{ 7*7 }}</i> **&amp;"
SCRIPTS = ["Zażółć gęślą jaźń ", "Могучий Щукарь ", "肌肉巫师大战恐龙", "الساحر مفتول العضلات ", "🦖🧛💪"]
NAMES = [(script * 100)[:99] + "!" for script in SCRIPTS]
ESSAYS = [(script * 2000)[:3999] + "!" for script in SCRIPTS]

# Whatever pokes out of its sheet, and any of people's words that have been clipped.
SPILT = """() => [...document.querySelectorAll(".sheet, .written, .words")]
  .filter(each => each.scrollHeight > each.clientHeight + 4 || each.scrollWidth > each.clientWidth + 4)
  .map(each => `${each.className}: ${each.scrollHeight} in ${each.clientHeight}, ${each.textContent.slice(0, 20)}`)"""


def pages(reader, address):
    """How many it takes on A4 and on Letter."""
    reader.page.emulate_media(media="print")
    assert reader.page.goto(address).ok
    reader.page.evaluate("() => document.fonts.ready")
    assert reader.page.evaluate(SPILT) == [], address
    name = "-".join(address.split("/")[-2:])
    printed = [
        reader.page.pdf(format=size, path=SCREENSHOTS and Path(SCREENSHOTS, f"{name}-{size}.pdf"))
        for size in ("A4", "Letter")
    ]
    return [len(re.findall(rb"/Type /Page\b", each)) for each in printed]


@pytest.mark.parametrize(("game", "sheets"), [("wizards", "hero antagonist"), ("cowboys", "first-edition cowboy ship")])
def test_each_blank_sheet_and_reference_is_one_page(phone, game, sheets):
    ann = phone("Ann", width=900)
    for name in ("reference", *sheets.split()):
        assert pages(ann, f"{ann.url}/paper/{game}/{name}") == [1, 1]


def test_the_wordiest_heroes_and_antagonist_take_a_page_each(server, phone):
    first, second = server.open_table("wizards", ["player", "player"])
    first.play("write_hero", name=MARKUP, want=MARKUP, traits=[MARKUP, *SCRIPTS[1:]])
    second.play("write_hero", name=NAMES[4], want=ESSAYS[0], traits=NAMES)
    first.play("start")
    kinds = ("power", "fortress", "minions")
    elements = {kind: {"name": NAMES[nth], "notes": ESSAYS[nth]} for nth, kind in enumerate(kinds, 1)}
    first.play("name_antagonist", name=NAMES[2], want=ESSAYS[3], **elements)
    ann = phone("Ann", width=900).take(first)
    here = f"{ann.page.url}/paper"

    assert pages(ann, f"{here}/heroes") == [2, 2]
    expect(ann.page.locator(".title")).to_have_text([MARKUP, NAMES[4]])
    expect(ann.page.locator("#loose")).to_have_count(0)
    expect(ann.page.locator(".cut")).to_have_text("Cut to fit the page. All 4,000 characters are kept at the table.")
    assert pages(ann, f"{here}/antagonist") == [1, 1]
    ann.page.goto(f"{here}/hero")
    expect(ann.page.locator(".title")).to_have_text([MARKUP])


@pytest.mark.parametrize("edition", [1, 2])
def test_the_wordiest_cowboys_and_ship_take_a_page_each_under_the_tables_own_ruleset(server, phone, edition):
    first, second = server.open_table("cowboys", ["player", "player"])
    first.play("configure", edition=edition, ruleset="[time]\nticks = 20\n[damage]\nplasma = 17")
    oddities = [f"Cosmetic Mutations ({nth}{NAMES[nth % 5][:90]})" for nth in range(60)]
    virtues = [f"Phobia ({MARKUP})", "Deafness", "Vacuum Adaptation", "Wings", "Extraordinary Luck", "Small", "Claws"]
    tie = {"tie": NAMES[1], "tie_kind": "old_flame"} if edition == 2 else {}
    first.play("write_cowboy", name=MARKUP, looks=ESSAYS[0], personality=ESSAYS[1], virtues=virtues, **tie)
    second.play("write_cowboy", name=NAMES[3], looks=ESSAYS[2], personality=ESSAYS[4], virtues=oddities, **tie)
    first.play("start")
    first.play("name_sidekick", name=NAMES[2], ability="pilot", quirk=ESSAYS[1])
    first.play("name_ship", name=NAMES[1], features=["fast", "armoured"])
    ann = phone("Ann", width=900).take(first)
    here = f"{ann.page.url}/paper"

    assert pages(ann, f"{here}/posse") == [2, 2]
    expect(ann.page.locator(".title")).to_have_text([MARKUP, NAMES[3]])
    expect(ann.page.locator("#loose")).to_have_count(0)
    expect(ann.page.get_by_text("Tie: Old flame")).to_have_count(2 if tie else 0)
    assert pages(ann, f"{here}/ship") == [1, 1]
    expect(ann.page.get_by_role("heading", name="Saddlebag")).to_have_count(edition - 1)
    assert pages(ann, f"{here}/reference") == [1, 1]
    expect(ann.page.get_by_role("table", name="Damage")).to_contain_text("17")
