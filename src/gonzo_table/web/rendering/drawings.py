"""Presenters as pieces of HTML, each drawn once however many screens hold it.

A piece holds a mark in place of each piece inside it. So a page can be sent only those that it lacks.
"""

import re
from collections.abc import Callable
from contextvars import ContextVar

from markupsafe import Markup
from msgspec.msgpack import Encoder

from gonzo_table.kit import Parts, Presenter, Value
from gonzo_table.web.rendering.accents import without_towers

# People's text is escaped, so it cannot hold one.
MARK = re.compile(r"<!--#(\w+)-->")
# Anything shorter is not worth a mark.
SHORTEST_PIECE = 120
# The characters that are drawn before the pieces that went unused meanwhile are forgotten.
# At 50 busy tables, a million would save 4% of the drawing and take 3 MB more.
GENERATION = 600_000

Pieces = dict[str, str]

# Those in whatever is being drawn.
_inside: ContextVar[Pieces | None] = ContextVar("inside", default=None)
_digestible = Encoder(enc_hook=lambda _: None).encode


class Drawing(Value):
    presenter: Presenter
    mark: Markup
    # By name, its own and all that are inside it.
    pieces: Pieces


class Drawings:
    """A template sees nothing but its presenter, so what was drawn for one seat is safe for any with an equal one."""

    def __init__(self, render: Callable[[Presenter], str]) -> None:
        self._render = render
        self._young: dict[int, Drawing] = {}
        self._old: dict[int, Drawing] = {}
        self._drawn = 0

    def draw(self, parts: Parts) -> Markup:
        """The templates' filter."""
        if (inside := _inside.get()) is None:
            return Markup(whole(self.marked(parts, pieces := Pieces()), pieces))
        marks = self.marked(parts, inside)
        return marks if type(marks) is Markup else Markup(marks) if marks else NOTHING

    def marked(self, parts: Parts, pieces: Pieces) -> str:
        """What stands for these parts. It adds the `pieces` that this takes."""
        if not isinstance(parts, Presenter):
            return "".join([self.marked(part, pieces) for part in parts if part]) if parts else ""
        key = hash((parts.template, _digestible(parts)))
        drawing = self._young.get(key)
        if drawing is None or drawing.presenter != parts:
            drawing = self._old.get(key)
            if drawing is None or drawing.presenter != parts:
                drawing = self._afresh(parts)
            self._young[key] = drawing
        pieces.update(drawing.pieces)
        return drawing.mark

    def _afresh(self, presenter: Presenter) -> Drawing:
        outer = _inside.set(pieces := Pieces())
        try:
            html = without_towers(self._render(presenter))
        finally:
            _inside.reset(outer)
        self._drawn += SHORTEST_PIECE + len(html)
        if self._drawn > GENERATION:
            self._young, self._old, self._drawn = {}, self._young, 0
        if len(html) < SHORTEST_PIECE:
            return Drawing(presenter, Markup(html), pieces)
        name = f"{hash(html) % 2**64:x}"
        pieces[name] = html
        return Drawing(presenter, Markup(f"<!--#{name}-->"), pieces)


NOTHING = Markup()


def whole(html: str, pieces: Pieces) -> str:
    return MARK.sub(lambda mark: whole(pieces[mark[1]], pieces), html)
