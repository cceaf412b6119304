"""Making a file that holds secrets: whole or not at all, for its owner's eyes, and never over another."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Gives a draft to write to, which takes the file's name once it is safely on disk."""
    _require_free(path)
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".gonzo-") as folder:
            draft = Path(folder) / "draft"
            draft.touch(0o600)
            yield draft
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            _require_free(path)
            draft.replace(path)
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from error


def _require_free(path: Path) -> None:
    if os.path.lexists(path):
        raise click.ClickException(f"{path} is already there. Move it, or choose another name.")
