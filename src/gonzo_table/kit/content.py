"""Reading a game's built-in writing."""

from importlib.resources import files
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


def packaged(package: str, name: str, shape: type[T]) -> T:
    """One of the TOML files that stand beside a package's `__init__.py`."""
    return msgspec.toml.decode((files(package) / name).read_bytes(), type=shape)


def folder(package: str, name: str) -> list[dict[str, Any]]:
    """All those in one of its folders, in the order of their names."""
    found = sorted(each.name for each in (files(package) / name).iterdir() if each.name.endswith(".toml"))
    return [packaged(package, f"{name}/{each}", dict[str, Any]) for each in found]
