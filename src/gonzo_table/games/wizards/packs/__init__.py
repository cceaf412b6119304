"""A group's own Antagonists, oppositions, places, twists and heroes. docs/packs.md describes the file."""

from gonzo_table.kit.packs import Packs

from ..content import Content
from ..state import State
from .finishing import finish
from .layout import LAYOUT
from .samples import samples

PACKS = Packs[State, Content](
    layout=LAYOUT, finish=finish, added=Content.with_pack, removed=Content.without_pack, samples=samples
)
