import json
from pathlib import Path

from tests.support.command import gonzo

SHEETS = Path(__file__).parents[1] / "cowboys" / "sheets"


def check(*arguments):
    return gonzo("check", *arguments, cwd=SHEETS)


def reports(*names):
    result = check("--json", *(f"{name}.toml" for name in names))
    return result.returncode, *map(json.loads, result.stdout.splitlines())


def test_legal_sheets_have_a_line_of_json_each():
    status, vex, as_typed, boone, rex = reports("vex", "vex-as-typed", "boone", "rex")
    assert status == 0
    for report in (vex, boone, rex):
        assert (report["ok"], report["errors"], report["warnings"]) == (True, [], [])
    assert (vex["name"], vex["points_left"], vex["health"]) == ("Calamity Vex", 0, 4)
    assert vex["abilities"] == {"pistols": 2, "pilot": 1, "stunts": 0, "brawl": 0, "survival": 1}
    assert as_typed | {"file": "vex.toml"} == vex
    assert (boone["points_left"], boone["health"], boone["unarmed_damage"]) == (0, 5, 3)
    assert rex["name"] == "Tyrannosaurus Flex"


def test_illegal_sheets_have_all_their_errors_at_once():
    status, overspent, misspelt, vex = reports("overspent", "misspelt", "vex")
    assert (status, overspent["ok"], misspelt["ok"], vex["ok"]) == (1, False, False, True)
    [error] = overspent["errors"]
    assert "spends 7 of 5 points" in error
    spelling, choice = misspelt["errors"]
    assert "Did you mean Night Vision?" in spelling
    assert "Vulnerability needs one of the five weapon types" in choice


def test_plain_output_gives_a_verdict_on_each_file():
    result = check("vex.toml", "overspent.toml", "absent.toml")
    assert (result.returncode, result.stderr) == (1, "")
    assert "vex.toml: Calamity Vex is legal" in result.stdout
    assert "overspent.toml: Greedy Pete is not legal" in result.stdout
    assert "absent.toml: this is not legal" in result.stdout


def test_a_number_too_long_to_write_is_an_error_in_any_base(tmp_path):
    (tmp_path / "hex.toml").write_text(f'game = "cowboys"\nname = "Hex"\nearned = 0x{"f" * 4000}')
    result = check(tmp_path / "hex.toml")
    assert (result.returncode, "too long" in result.stdout + result.stderr) == (1, True)
    assert "Traceback" not in result.stderr


def test_a_tie_is_read_however_its_kind_is_spelt_and_needs_a_name(tmp_path):
    ties = {
        "flame": 'tie = "Doña Holloway"\nTie-Kind = "Old Flame"',
        "plain": 'tie = "Doc"',
        "nameless": 'tie_kind = "partner"',
        "odd": 'tie = "Doc"\ntie_kind = "relatve"',
    }
    for name, lines in ties.items():
        (tmp_path / name).write_text(f'game = "cowboys"\nname = "Vex"\n{lines}\n', "utf-8")
    shown = check("--json", *(str(tmp_path / name) for name in ties)).stdout
    flame, plain, nameless, odd = map(json.loads, shown.splitlines())
    assert (flame["tie"], flame["tie_kind"], plain["tie_kind"]) == ("Doña Holloway", "old_flame", "rival")
    assert "Add a line with their name" in nameless["errors"][0]
    assert "Did you mean relative?" in odd["errors"][0]
