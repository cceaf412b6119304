"""The one way out to the terminal. Text is cleaned here, and is never read as markup."""

import re
from collections.abc import Iterable

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from gonzo_table.kit.plain import plain
from gonzo_table.kit.terminal import BETWEEN
from gonzo_table.table.story import Passage

WIDEST = 100
INDENT = 7
QUIET = ("aside", "table", "veiled")


def one_line(text: str) -> str:
    """A line break in a name could otherwise pass for a line of the game's own."""
    return re.sub("[\n\t\u2028\u2029]", " ", plain(text))


class Screen:
    """It scrolls like a story, with the line being typed always at the bottom."""

    def __init__(self) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)
        self._after_gap = True

    @property
    def width(self) -> int:
        return max(20, min(self.console.width, WIDEST))

    def show(self, text: Text | str, style: str = "", *, first: Text | str = "", rest: Text | str = "") -> None:
        """One paragraph, with `first` before its first line and `rest` before the others."""
        text = Text(text, style) if isinstance(text, str) else text.copy()
        text.plain = one_line(text.plain)
        for number, line in enumerate(text.wrap(self.console, self.width - max(len(first), len(rest)))):
            line.rstrip()
            self._print(Text.assemble(rest if number else first, line))

    def note(self, text: str) -> None:
        self.show(text, "dim")

    def warn(self, text: str) -> None:
        self.show(text, "yellow")

    def unbroken(self, text: str) -> None:
        """For a link or a command, which must survive being copied."""
        self._print(Text(one_line(text)))

    def gap(self) -> None:
        if not self._after_gap:
            self._print(Text())

    def heading(self, title: str, style: str) -> None:
        self.gap()
        self.show(f"━━ {title} ".ljust(self.width - cell_len(title) + len(title), "━").rstrip(), style)

    def panel(self, lines: Iterable[Text]) -> None:
        self.gap()
        edge, indented = Text("┃ ", "blue"), Text("┃   ", "blue")
        for line in lines:
            for number, piece in enumerate(_broken_between_items(line, self.width - len(indented))):
                self.show(piece, first=indented if number else edge, rest=indented)

    def quote(self, words: str, indent: int = 2) -> None:
        edge = Text(" " * indent + "│ ", "dim")
        for paragraph in words.splitlines():
            self.show(paragraph, "italic cyan", first=edge, rest=edge)

    def option(self, key: object, label: Text | str) -> None:
        self.show(label, first=Text(f"{key}  ".rjust(INDENT), "bold cyan"), rest=" " * INDENT)

    def tell(self, passage: Passage) -> None:
        lead = passage.lead if passage.words else passage.text
        if passage.kind == "talk":
            self.show(Text.assemble((lead, "bold green"), " ", (passage.words, "green")), rest="  ")
            return
        if passage.kind == "chapter":
            self.gap()
            self.show(lead, "bold magenta", first=Text("§ ", "magenta"), rest="  ")
        elif passage.kind in QUIET:
            self.note(lead)
        elif passage.kind != "beat":
            self.show(lead, "bold yellow", first=Text("★ ", "yellow"), rest="  ")
        elif lead:
            self.show(lead)
        self.quote(passage.words)

    def _print(self, line: Text) -> None:
        self.console.print(line, soft_wrap=True)
        self._after_gap = not line


def _broken_between_items(row: Text, width: int) -> list[Text]:
    first, *items = row.split(BETWEEN, allow_blank=True)
    lines = [first]
    for item in items:
        if (longer := lines[-1] + BETWEEN + item).cell_len <= width:
            lines[-1] = longer
        else:
            lines.append(item)
    return lines
