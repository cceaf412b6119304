"""Tokens and tracks. Each reads the same without colour."""

from collections.abc import Iterable

from rich.text import Text

from gonzo_table.cli.play.screen import BETWEEN

LONGEST_ROW = 12


def tokens(count: int, style: str = "yellow") -> Text:
    return Text("●" * count if count <= LONGEST_ROW else f"●×{count}", style) if count else Text("○", "dim")


def track(filled: int, length: int, style: str) -> Text:
    if max(filled, length) > LONGEST_ROW:
        return Text(f"{filled}/{length}", style)
    return Text.assemble(("■" * filled, style), ("□" * (length - filled), "dim"))


def row(items: Iterable[Text | str]) -> Text:
    return Text(BETWEEN).join(Text.assemble(item) for item in items if item)
