"""gonzo check, gonzo simulate --pack and gonzo pack."""

import json

import pytest
from click.testing import CliRunner

from gonzo_table.cli import main
from tests.packs.files import TIME_TRAIN, WEDDING
from tests.support.in_process import complaint, output


def refused(path, *flags):
    result = CliRunner().invoke(main, ["check", str(path), *flags])
    assert result.exit_code == 1
    return result.stdout


def test_check_gives_a_packs_name_and_what_it_holds():
    cowboys, wizards = map(json.loads, output("check", "--json", TIME_TRAIN, WEDDING).splitlines())
    assert cowboys | {"ok": True, "name": "The 3:10 to Yesterday", "game": "cowboys", "enemies": 2} == cowboys
    assert wizards | {"ok": True, "name": "Till Death Us Do Part", "kind": "pack", "errors": []} == wizards


def test_check_lists_every_fault_and_prints_no_escape_code(tmp_path):
    (path := tmp_path / "ours.toml").write_text('[[adventures]]\ntitle = "\\u001b[2J"\nticks = 0\nshap = "raid"')
    _, *lines = refused(path).splitlines()
    assert [line.rpartition(": ")[2] for line in lines if "error" in line] == [
        'This pack needs a name, as in pack = "Our Pack".',
        "“shap” is not a key of this adventure. Did you mean shape?",
        "ticks should be a whole number from 1 to 20, and not 0.",
    ]
    assert "\x1b" not in "".join(lines)


def test_a_file_over_the_limit_is_refused_with_the_limit(tmp_path):
    (path := tmp_path / "big.toml").write_text(TIME_TRAIN.read_text("utf-8") + "#" * 1024**2)
    assert "1 MB" in refused(path)
    assert "1 MB" in complaint("simulate", "cowboys", "--pack", path)


@pytest.mark.parametrize("game", [(), ("cowboys",), ("cowboys", "--set", "edition=2")])
def test_simulate_tells_an_evening_of_the_packs_adventure(game):
    assert "Platform Never" in output("simulate", *game, "--pack", TIME_TRAIN, "--tell")


def test_simulate_gives_figures_for_a_pack_on_several_cores():
    figures = json.loads(output("simulate", "--pack", TIME_TRAIN, "--games", 30, "--jobs", 2, "--json"))
    assert (figures["games"], figures["settings"], figures["means"]["scenes"] <= 3) == (30, {"edition": 2}, True)


def test_simulate_says_why_it_cannot_play_a_pack():
    assert "That pack is for Muscle Wizards" in complaint("simulate", "cowboys", "--pack", WEDDING)
    assert "second edition" in complaint("simulate", "--pack", TIME_TRAIN, "--set", "edition=1")
    assert "Missing argument 'GAME'" in complaint("simulate")


def test_built_in_material_is_listed_and_saved_as_a_pack_that_plays(tmp_path):
    assert "adventures: The Penny Job\n" in output("pack", "cowboys")
    output("pack", "cowboys", "penny job", "Steam Millennium", "-o", path := tmp_path / "ours.toml")
    assert json.loads(output("check", "--json", path)) | {"file": ""} == {
        **{"file": "", "game": "cowboys", "kind": "pack", "ok": True, "name": "The Penny Job"},
        **{"errors": [], "warnings": [], "adventures": 1, "enemies": 2, "eras": 1},
    }
    assert "One Sun, Overdue" in output("simulate", "--pack", path, "--tell")
    assert "exists" in complaint("pack", "cowboys", "all", "-o", path)
    assert "Did you mean The Penny Job?" in complaint("pack", "cowboys", "The Peny Job")
