import re
from pathlib import Path

from gonzo_table.games.cowboys import GAME


def test_every_rule_and_virtue_has_a_test_named_for_it():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    tested = {id.upper() for id in re.findall(r"^def test_([cv]\d+)_", source, re.MULTILINE)}
    assert tested == set(GAME.rulebook.index())
