"""A digest of all the code and content that a history depends on. A checkpoint is good only for the same."""

import hashlib
import sys
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

import msgspec

from gonzo_table.kit import AnyGame

OURS = ("gonzo_table.kit", "gonzo_table.table.model", "gonzo_table.table.story")
NO_BEARING = ("__pycache__", "templates", "static")


def fingerprint(game: AnyGame) -> str:
    hashed = hashlib.blake2b(f"{game.id} {msgspec.__version__} {sys.byteorder}".encode(), digest_size=16)
    for package in (*OURS, game.package):
        hashed.update(_of_package(package))
    for chapter in game.rules.chapters:
        if chapter.__file__ and not chapter.__name__.startswith(f"{game.package}."):
            hashed.update(Path(chapter.__file__).read_bytes())
    return hashed.hexdigest()


@cache
def _of_package(package: str) -> bytes:
    return hashlib.blake2b(b"\0".join(_contents(files(package)))).digest()


def _contents(folder: Traversable) -> Iterator[bytes]:
    for each in sorted(folder.iterdir(), key=lambda each: each.name):
        if each.name not in NO_BEARING and not each.name.startswith("."):
            yield each.name.encode()
            yield from _contents(each) if each.is_dir() else [each.read_bytes()]
