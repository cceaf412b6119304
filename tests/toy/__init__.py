"""A game that the server has never heard of, in a package of its own."""

from tests.toy.gonzo_toy import GAME as TOY

__all__ = ["TOY"]
