"""Reading a game's built-in writing."""

from importlib.resources import files
from typing import TypeVar

import msgspec

T = TypeVar("T")


def packaged(package: str, name: str, shape: type[T]) -> T:
    """One of the TOML files that stand beside a package's `__init__.py`."""
    return msgspec.toml.decode((files(package) / name).read_bytes(), type=shape)
