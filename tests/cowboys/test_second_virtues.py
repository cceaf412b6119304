"""Each virtue does in the second edition what it does in the first, and counts in a cowboy's own idea."""

import pytest

from gonzo_table.games.cowboys.virtues import VIRTUES
from tests.cowboys import test_virtues as first_edition
from tests.cowboys.play import MANTISES, cowboy, refused
from tests.cowboys.second import HORDE, fight, obstacle, ride

# These lean on the first edition's turns or adventures, and have their like below.
OTHERWISE = (
    "v18_a_tentacle_handles",
    "v21",
    "v22_taking_cover",
    "v22_a_cowboy_who_swoops",
    "v2_a_phobia_that_is_worked",
)
ALIKE = [
    pytest.param(test, case if isinstance(case, tuple) else (case,), id=f"{name}{case or ''}")
    for name, test in vars(first_edition).items()
    if name.startswith("test_") and not name.removeprefix("test_").startswith(OTHERWISE)
    for case in (test.pytestmark[0].args[1] if hasattr(test, "pytestmark") else [()])
]


@pytest.mark.parametrize(("test", "case"), ALIKE)
def test_as_in_the_first_edition(test, case, monkeypatch):
    monkeypatch.setattr(first_edition, "ride", ride)
    monkeypatch.setattr(first_edition, "fight", fight)
    test(*case)


def test_v18_a_tentacle_handles_once_a_round_for_free_and_never_attacks():
    table, tex = fight(cowboy("Tentacle"), enemies=HORDE)
    tex.does("handle", action="other").shoots()
    assert not tex.may("attack")
    assert table.ready


def test_v21_each_extra_arm_attacks_at_1_more_dc_and_all_are_shown_together():
    table, tex = fight(cowboy("Extra Arm x2", pistols=3), enemies=HORDE)
    tex.says(payoff="hurt", using="nothing")
    with refused("V21"):
        tex.does("take_cover")
    assert not tex.shoots().table.ready
    tex.shoots()
    table.shows()
    assert ([each.odds.edge for each in table.scene.results], table.foe.health) == ([3, 2, 1], 14)


def test_v21_an_extra_arm_cannot_fire_two_handed_and_has_no_aim_from_cover():
    table, tex = fight(cowboy("Extra Arm", weapon="particle"), enemies=HORDE)
    tex.does("take_cover", hand="rock").does("hold_fire").wins().loses().shoots(weapon="particle")
    with refused("C14"):
        tex.shoots(weapon="particle")
    tex.shoots()
    table.shows()
    assert [each.odds.edge for each in table.scene.results] == [1, -1]


@pytest.mark.parametrize(("ability", "in_reach"), [("pistols", False), ("brawl", True)])
def test_v22_wings_lift_a_cowboy_out_of_reach_until_they_swoop_to_brawl(ability, in_reach):
    table, dove = fight(cowboy("Wings"), against=MANTISES)
    dove.does("take_cover").wins()
    assert not table.attacked
    dove.says(ability=ability).loses()
    assert bool(table.attacked) == in_reach


@pytest.mark.parametrize(
    ("virtue", "words", "ability", "tags", "worth"),
    [
        ("Phobia (the dark)", "", "stunts", ["dim", "dark"], -1),
        ("Ability Penalty (brawl)", "", "brawl", [], -1),
        ("Night Blindness", "", "pistols", ["dim"], -1),
        ("Vehicle Ineptitude (riding)", "I gallop straight at it", "pilot", [], -1),
        ("Vehicle Ineptitude (riding)", "I ram it with the ship", "pilot", [], 0),
        ("Weapon Ineptitude", "I bash it with a shovel", "brawl", [], -1),
        ("Weapon Ineptitude", "I punch it", "brawl", [], 0),
        ("Night Vision", "", "pistols", ["dark"], 1),
        ("Martial Artist", "I punch it", "brawl", [], 1),
        ("Increased Ability (pilot)", "", "pilot", [], 1),
        ("Ability Aptitude (pilot)", "", "pilot", [], 1),
        ("Sonar", "", "pistols", ["dark", "smoke"], 3),
        # These are used as well, for 1 more.
        ("Spring Legs", "I leap over it", "stunts", [], 2),
        ("Wings", "I fly across the gap", "stunts", [], 2),
        ("Martial Artist", "I karate chop it", "brawl", [], 2),
    ],
)
def test_a_virtue_counts_in_an_idea(virtue, words, ability, tags, worth):
    _, mutant, plain = obstacle(cowboy(virtue), cowboy(), tags=tags)
    assert mutant.says(words, ability=ability).edge - plain.says(words, ability=ability).edge == worth


def test_claws_add_to_an_ideas_damage():
    table, tex = fight(cowboy("Claws x2"), enemies=HORDE)
    tex.says("I slash at them").wins()
    assert table.foe.health == 20 - 4


@pytest.mark.parametrize("key", [key for key, virtue in VIRTUES.items() if virtue.thing])
def test_each_mutation_can_be_used_by_naming_it(key):
    virtue = VIRTUES[key]
    choice = {"ability": " (pilot)", "damage": " (plasma)"}.get(virtue.choice, "")
    _, tex = obstacle(cowboy(virtue.name + choice))
    assert tex.says(f"I get past with {virtue.thing}").idea.means.name == virtue.thing
