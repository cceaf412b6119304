"""A pack is one file of a group's own material for one game. This is what a game says about its packs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from gonzo_table.kit.chapters import Content, State
from gonzo_table.kit.packs.faults import Faults
from gonzo_table.kit.packs.layout import Document, Part, Path
from gonzo_table.kit.picker import Picker
from gonzo_table.kit.values import Value


class Sample(Value):
    """Some built-in material, as a pack to start from."""

    # The list of a pack that it is an entry of.
    section: str
    title: str
    about: str
    document: Document
    # It is only an outline, with blanks to fill.
    outline: bool = False


class Finding(Value):
    """What the workshop tells a writer about one part of a pack."""

    path: Path
    label: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Packs(Generic[State, Content]):
    # Its first list holds what an evening is about, such as adventures.
    layout: Part
    # Fills the gaps of a pack that has been read, and notes any fault that the layout alone does not show.
    # A table stores the result, so it must fit the layout too.
    finish: Callable[[Document, Content, Faults], Document]
    # With a finished pack, and without the pack of some name. Neither may take away what play has already used.
    added: Callable[[Content, Document], Content]
    removed: Callable[[Content, str], Content]
    samples: Callable[[Content], Sequence[Sample]]
    # For each `refers_to` of the layout, the names that a draft may use.
    names: Callable[[Document, Content], Mapping[str, Sequence[str]]] = lambda *_: {}
    # Raises Refusal if a table in this state can make no use of a pack.
    require_usable: Callable[[State], None] = lambda _: None
    # The settings that put an entry of the first list into play.
    featuring: Callable[[Document], Mapping[str, Any]] = lambda _: {}
    # Of the entry of the first list with this index, in the pack added last, for so many players. Each may be slow.
    appraise: Callable[[Content, int, int, Picker], Iterator[Finding]] | None = None
