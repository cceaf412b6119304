import re
from pathlib import Path

from gonzo_table.games.wizards import GAME


def test_every_rule_has_a_test_named_for_it():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    tested = {f"W{number}" for number in re.findall(r"^def test_w(\d+)_", source, re.MULTILINE)}
    assert tested == set(GAME.rulebook.index())
