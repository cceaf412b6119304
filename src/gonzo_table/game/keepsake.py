"""What an evening leaves behind, to stand before and after its story."""

from gonzo_table.game.values import Value


class Item(Value):
    name: str
    about: str = ""
    # Somebody's own.
    words: str = ""


class Keepsake(Value):
    title: str
    cast: list[Item]
    # By heading. An empty one is left out.
    lists: dict[str, list[Item]]
