"""The keys that a pack may have. The reader, the workshop's forms and the manual's tables all follow from this."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

from gonzo_table.kit.offers import Choice
from gonzo_table.kit.values import NAME_LIMIT, Value, replace

Document = dict[str, Any]
# The way to a part of a document: ("adventures", 0, "scenes", 2).
Path = tuple[str | int, ...]
Options = Mapping[Any, str] | Iterable[str]

LINE_LIMIT = 300
# About as much as a phone can show at once.
PROSE_LIMIT = 1000


class Key(Value, omit_defaults=True):
    name: str
    # A `parts` is a list of tables. In a `phrasebook` each table has a name of the writer's own.
    kind: Literal["text", "texts", "number", "flag", "choice", "choices", "part", "parts", "phrasebook"]
    label: str
    hint: str = ""
    required: bool = False
    # The range of a number. `most` is also the length of a list.
    least: int = 0
    most: int = 0
    # In characters, for each text.
    longest: int = 0
    blanks: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    # Where there are several, an entry's `type` says which it is.
    parts: tuple["Part", ...] = ()
    # What it names, such as the entries of one of the pack's lists.
    refers_to: str = ""
    # The workshop folds a `rare` key away, and has no box at all for a `hidden` one.
    shown: Literal["always", "rare", "hidden"] = "always"
    # It matters only where some other key has one of these values.
    only_if: dict[str, tuple[str, ...]] = {}

    def part_of(self, entry: Mapping[str, Any]) -> "Part":
        return next((part for part in self.parts if part.type == entry.get("type")), self.parts[0])


class Part(Value, omit_defaults=True):
    """One table of a pack, such as a scene. Its first key names it."""

    noun: str
    keys: tuple[Key, ...]
    type: str = ""
    # The workshop gives each a page of its own.
    paged: bool = False
    # The noun of another part, whose built-in entries make better suggestions than its own.
    like: str = ""

    def key(self, name: str | int) -> Key | None:
        return next((key for key in self.keys if key.name == name), None)


def name(key: str, label: str, hint: str = "", *, required: bool = False, refers_to: str = "") -> Key:
    return Key(key, "text", label, hint, required, longest=NAME_LIMIT, refers_to=refers_to)


def names(key: str, label: str, most: int, hint: str = "", *, refers_to: str = "") -> Key:
    return Key(key, "texts", label, hint, most=most, longest=NAME_LIMIT, refers_to=refers_to)


def line(key: str, label: str, hint: str = "", blanks: tuple[str, ...] = (), longest: int = LINE_LIMIT) -> Key:
    return Key(key, "text", label, hint, longest=longest, blanks=blanks)


def lines(key: str, label: str, most: int, hint: str = "", blanks: tuple[str, ...] = ()) -> Key:
    return Key(key, "texts", label, hint, most=most, longest=LINE_LIMIT, blanks=blanks)


def prose(key: str, label: str, hint: str = "", blanks: tuple[str, ...] = ()) -> Key:
    return line(key, label, hint, blanks, PROSE_LIMIT)


def number(key: str, label: str, least: int, most: int, hint: str = "") -> Key:
    return Key(key, "number", label, hint, least=least, most=most)


def flag(key: str, label: str) -> Key:
    return Key(key, "flag", label)


def choice(key: str, label: str, options: Options, hint: str = "") -> Key:
    labels = (
        options if isinstance(options, Mapping) else {each: each.replace("_", " ").capitalize() for each in options}
    )
    return Key(key, "choice", label, hint, choices=tuple(Choice(*each) for each in labels.items()))


def choices(key: str, label: str, options: Options, hint: str = "") -> Key:
    one = choice(key, label, options, hint)
    return replace(one, kind="choices", most=len(one.choices))


def part(key: str, label: str, what: Part) -> Key:
    return Key(key, "part", label, parts=(what,))


def parts(key: str, label: str, most: int, *what: Part, hint: str = "") -> Key:
    return Key(key, "parts", label, hint, most=most, parts=what)


def rare(*keys: Key) -> tuple[Key, ...]:
    return tuple(replace(key, shown="rare") for key in keys)


def hidden(key: Key) -> Key:
    return replace(key, shown="hidden")


def only(when: Mapping[str, tuple[str, ...]], *keys: Key) -> tuple[Key, ...]:
    return tuple(replace(key, only_if=dict(when)) for key in keys)


def pack(*sections: Key) -> Part:
    return Part("pack", (name("pack", "The pack’s name", required=True), hidden(name("game", "Game")), *sections))


def lead(layout: Part) -> Key:
    """The list of what an evening is about."""
    return next(key for key in layout.keys if key.kind == "parts")


def entries(what: Part, entry: Document, path: Path = ()) -> Iterator[tuple[Path, Part, Document]]:
    """An entry that fits the layout, and then every one inside it."""
    yield path, what, entry
    for key in what.keys:
        if key.kind == "part" and key.name in entry:
            yield from entries(key.parts[0], entry[key.name], (*path, key.name))
        for index, each in enumerate(entry.get(key.name, ()) if key.kind == "parts" else ()):
            yield from entries(key.part_of(each), each, (*path, key.name, index))


def merged(documents: Iterable[Document]) -> Document:
    """Several packs as one, with no entry twice."""
    whole: Document = {}
    for document in documents:
        for key, value in document.items():
            if isinstance(value, list):
                whole[key] = [*whole.get(key, []), *(each for each in value if each not in whole.get(key, []))]
            else:
                whole[key] = merged([whole.get(key, {}), value]) if isinstance(value, dict) else value
    return whole
