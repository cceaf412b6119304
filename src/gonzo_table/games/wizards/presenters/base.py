"""What this game's presenters are built on."""

from gonzo_table import kit
from gonzo_table.kit.values import tag

from ..content import Content
from ..rules.base import Ideas, Move
from ..view import View

Viewer = kit.Viewer[View, Content]


def ideas(viewer: Viewer, move: type[Move], occasion: str, **draft: int) -> Ideas:
    """To fill a form in advance. They hold still for as long as the occasion does."""
    return viewer.ideas({"type": tag(move), **draft}, occasion)
