"""A game that the server has never heard of."""

from pathlib import Path

from tests.toy.game import Toy

TOY = Toy()
TEMPLATES = Path(__file__).parent / "templates"
