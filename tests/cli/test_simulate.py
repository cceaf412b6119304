import csv
import json
import re

import pytest

from gonzo_table.cli.simulate.results import wilson
from tests.support.command import complaint, output


def simulate(arguments, **options):
    return json.loads(output("simulate", *arguments.split(), "--json", **options))


def test_a_seed_gives_the_same_figures_on_any_number_of_cores():
    figures = simulate("wizards --games 60 --seed 7 --jobs 1")
    assert simulate("wizards --games 60 --seed 7 --jobs 2") == figures
    assert simulate("wizards --games 60 --seed 8")["means"] != figures["means"]
    assert (figures["games"], figures["players"]) == (60, 3)
    assert figures["interval"] == list(wilson(figures["wins"], 60))
    assert sum(figures["endings"].values()) == pytest.approx(1)
    assert figures["endings"]["Showdown won"] == figures["win_rate"]
    assert {"moves", "scenes", "transformations", "deaths"} <= set(figures["means"])


def test_two_rulesets_are_compared_on_the_same_seeds(tmp_path):
    (tmp_path / "=grim<b>.toml").write_bytes('\ufeff[Time]\r\nticks = "1"\r\n'.encode())
    flags = "--versus =grim<b>.toml --versus time.ticks=1 --csv each.csv --html report.html"
    standard = simulate(f"cowboys --games 12 --players 2 {flags}", cwd=tmp_path)
    by_file, by_flag = standard["versus"]
    assert by_file["win_rate"] == by_flag["win_rate"] < standard["win_rate"]
    with (tmp_path / "each.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert [row["setup"] for row in rows[::12]] == ["standard", "'=grim<b>.toml", "time.ticks=1"]
    assert sum(int(row["won"]) for row in rows[:12]) == standard["wins"]
    page = (tmp_path / "report.html").read_text("utf-8")
    assert page.count("<svg") == 4
    assert "=grim&lt;b&gt;.toml" in page
    assert not re.search("<link|<script|src=", page)


def test_the_table_for_people_has_a_column_for_each_setup():
    table = output("simulate", "Muscle Wizards", "--games", 5, "--set", "difficulty=easy", "--versus", "players=1")
    assert re.search(r"difficulty=easy +players=1", table)
    assert re.search(r"Players +3 casual +1 casual", table)
    assert "Trait moves an evening" in table


def test_one_evening_can_be_told():
    assert "What became of" in output("simulate", "wizards", "--tell")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("wizzards", "Did you mean wizards?"),
        ("wizards --players 7", "1 to 6 players"),
        ("wizards --set difficulty=brutal", "'brutal' is not one of the choices"),
        ("wizards --set dificulty=easy", "no setting “dificulty”"),
        ("wizards --set difficulty", "KEY=VALUE"),
        ("cowboys --set time.tick=3", "Did you mean ticks?"),
        ("cowboys --set time.ticks=0", "from 1 to 20"),
        ("cowboys --ruleset missing.toml", "missing.toml: No such file"),
        ("cowboys --csv no/such/folder.csv", "No such file"),
    ],
)
def test_a_mistake_is_named(arguments, cause, tmp_path):
    assert cause in complaint("simulate", *arguments.split(), cwd=tmp_path)


def test_the_interval_is_wilsons():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert wilson(20, 20) == pytest.approx((0.8389, 1), abs=1e-4)
