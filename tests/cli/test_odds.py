import json
import subprocess
import sys
from pathlib import Path

import pytest

SHEETS = Path(__file__).parents[1] / "cowboys" / "sheets"


def odds(arguments):
    command = [sys.executable, "-m", "gonzo_table", "odds", *arguments.split()]
    return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=SHEETS, timeout=60)


@pytest.mark.parametrize(
    ("arguments", "edge", "success"),
    [
        ("--rating 3 --difficulty 1", 2, "17/18"),
        ("--sheet vex.toml --ability pistols --tag dark", 1, "5/6"),
        ("--sheet vex.toml --ability pistols --tag dark --tag eels", 0, "1/2"),
        ("--sheet vex-as-typed.toml --ability pistols --tag dark --tag eels", 0, "1/2"),
        ("--sheet boone.toml --ability survival --tag ambush", -3, "1/54"),
    ],
)
def test_a_contest_has_exact_odds_and_modifiers_that_add_up(arguments, edge, success):
    answer = json.loads(odds(f"contest --json {arguments}").stdout)
    assert (answer["edge"], answer["success"]) == (edge, success)
    assert sum(line["amount"] for line in answer["modifiers"]) == edge


def test_only_the_second_edition_adds_the_chance_with_a_tell():
    plain = {"edge": 0, "success": "1/2", "modifiers": [{"label": "rating", "amount": 0}]}
    assert json.loads(odds("contest --rating 0 --json").stdout) == plain
    assert json.loads(odds("contest --rating 0 --json --set edition=2").stdout) == plain | {"success_if_read": "5/8"}
    assert odds("contest --rating 0 --difficulty 1 --tell").stdout.splitlines()[-2:] == [
        "Edge -1: success 1/6, or 17%.",
        "With a tell read right: success 1/4, or 25%.",
    ]
    refused = odds("contest --rating 0 --tell --set edition=1")
    assert (refused.returncode, "The first edition has no tells" in refused.stderr) == (2, True)


@pytest.mark.parametrize(("sheet", "why"), [("overspent", "spends 7 of 5 points"), ("rex", "is not a cowboy")])
def test_a_contest_needs_a_legal_cowboy(sheet, why):
    result = odds(f"contest --sheet {sheet}.toml --ability pistols")
    assert (result.returncode, result.stdout) == (1, "")
    assert why in result.stderr


def test_a_conflict_has_an_exact_margin():
    fresh_hero = "conflict --risk 2 --threat 3 --traits 3 --trait-tokens 5 --free 3"
    assert json.loads(odds(f"{fresh_hero} --json").stdout) == {"margin": 3}
    assert odds(fresh_hero).stdout == "Margin 3: the hero wins by 3.\n"


def test_a_hero_has_no_sixth_trait_to_hold_a_token():
    result = odds("conflict --risk 2 --threat 3 --traits 3 --trait-tokens 6 --free 3")
    assert (result.returncode, result.stdout) == (2, "")
    assert "--trait-tokens" in result.stderr


def test_a_conflict_of_the_second_edition_has_the_feature_and_the_chances_of_a_whole_deck():
    asked = "conflict --risk 2 --threat 3 --traits 3 --trait-tokens 5 --free 1 --json"
    assert json.loads(odds(asked).stdout) == {"margin": 1}
    chances = {"total_win": 4 / 12, "narrow_win": 4 / 12, "draw": 3 / 12, "loss": 1 / 12}
    assert json.loads(odds(f"{asked} --set edition=2").stdout) == {"margin": 2, "chances": chances}
