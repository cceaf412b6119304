"""Helps a game to finish a pack. No luck is used, so the same file is always finished in the same way."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar
from zlib import crc32

from msgspec import json

from gonzo_table.kit.files import plain_key, shortened
from gonzo_table.kit.packs.faults import Faults
from gonzo_table.kit.packs.layout import Document, Path

T = TypeVar("T")


def drawn(options: Sequence[T], count: int, salt: object) -> list[T]:
    """Some that depend only on `salt`."""
    return sorted(options, key=lambda each: crc32(f"{salt}{each}".encode()) * 2_654_435_761 % 2**32)[:count]


def own_id(value: object) -> str:
    """It changes with any edit, so that a pack which is brought again takes nothing from a game in progress."""
    return f"own_{crc32(json.encode(value)):08x}"


def each_of(entry: Document, key: str, path: Path = ()) -> Iterator[tuple[Document, Path]]:
    return ((each, (*path, key, index)) for index, each in enumerate(entry.get(key, ())))


def name_key(name: str) -> str:
    """A name that is all emoji or punctuation still has to differ from another."""
    return plain_key(name.casefold().removeprefix("the ")) or name


def require_distinct(found: Iterable[tuple[Document, Path]], key: str, faults: Faults) -> None:
    seen = set()
    for entry, path in found:
        if key in entry and name_key(entry[key]) in seen:
            faults.error((*path, key), f"Another is also called “{shortened(entry[key])}”. Rename one of them.")
        seen.add(name_key(entry.get(key, "")))


def without_blanks(value: T) -> T:
    """A record as a writer would give it, with nothing that is empty or false."""
    result: object = value
    if isinstance(value, dict):
        kept = ((key, without_blanks(each)) for key, each in value.items())
        result = {key: each for key, each in kept if each is not False and each not in (None, "", [], {})}
    elif isinstance(value, list | tuple):
        result = [without_blanks(each) for each in value]
    return result  # type: ignore[return-value]
