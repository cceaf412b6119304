"""The seats that this user holds: a private file for each, so that two terminals never write the same one."""

import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec
from platformdirs import user_data_path

from gonzo_table.table.model.keys import digest


class KeptSeat(msgspec.Struct):
    # A table's join link, or the store that holds a solo table.
    where: str
    code: str
    token: str
    game: str
    over: bool = False
    # Answers that have not yet made a move, by the move's type and then the blank's name.
    drafts: dict[str, dict[str, str]] = {}
    # The line that Ctrl-C broke off.
    typed: str = ""

    @property
    def linked(self) -> bool:
        return self.where.startswith(("http://", "https://"))


def kept() -> list[KeptSeat]:
    """The one last played comes first."""
    found = []
    for path in _folder().glob("*.json"):
        with suppress(FileNotFoundError, msgspec.DecodeError):
            found.append((path.stat().st_mtime_ns, msgspec.json.decode(path.read_bytes(), type=KeptSeat)))
    return [seat for _, seat in sorted(found, key=lambda pair: -pair[0])]


def keep(seat: KeptSeat) -> KeptSeat:
    _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file is born with mode 0600, and renaming it leaves no half-written seat.
    with tempfile.NamedTemporaryFile(dir=_folder(), delete=False) as file:
        file.write(msgspec.json.encode(seat))
    Path(file.name).replace(_path(seat))
    return seat


def _folder() -> Path:
    return user_data_path("gonzo-table", appauthor=False) / "seats"


def _path(seat: KeptSeat) -> Path:
    return _folder() / f"{digest(f'{seat.where} {seat.token}'.encode(errors='replace'))}.json"
