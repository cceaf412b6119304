"""The game's writing."""

from gonzo_table.kit import Rulebook, Value
from gonzo_table.kit.content import packaged


class Content(Value):
    topics: tuple[str, ...]


RULEBOOK = packaged(__name__, "rulebook.toml", Rulebook)
BUILT_IN = packaged(__name__, "topics.toml", Content)
