"""Styles, pictures and fonts: the site's own, and those in each game's `static` folder."""

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from markupsafe import Markup

from gonzo_table.kit import AnyGame

STATIC = Path(__file__).parents[1] / "static"
FONTS = [("fontpkg_luckiest_guy", "files"), ("fontpkg_alfa_slab_one", "files")]
FONT_ADDRESS = re.compile(r"\.\./\.\./fonts/([\w.-]+)")
IMPORT = re.compile(r'^import (?:[^;]* from )?"\./([\w.]+)";', re.MULTILINE)
PICTURE_ID = re.compile(r' id="|url\(#|href="#')


def folder(game: AnyGame, name: str) -> Path:
    return _folder(game.package, name)


@cache
def _folder(package: str, name: str) -> Path:
    return Path(str(files(package)), name)


def addresses(base: str, game: AnyGame | None, name: str) -> list[str]:
    """The address of a game's file, or none if it has no such file."""
    return [base + address] if game and (address := _addresses(folder(game, "static"), game.id).get(name)) else []


@cache
def _addresses(own: Path, id: str) -> dict[str, str]:
    names = (path.relative_to(own).as_posix() for path in own.rglob("*.*"))
    return {name: f"{version(own)}/static/{id}/{name}" for name in names}


def static(name: str) -> str:
    """The address of one of the site's own files, less the site's base."""
    return f"{version(STATIC)}/static/{name}"


@cache
def version(static: Path) -> str:
    """What goes before the address of a file in this folder. It changes with any of them, so they can be kept."""
    digest = sha256()
    for path in sorted(static.rglob("*.*")):
        digest.update(path.relative_to(static).as_posix().encode() + (path.read_bytes() if path.is_file() else b""))
    return f"/v/{digest.hexdigest()[:10]}"


@cache
def modules(name: str) -> tuple[str, ...]:
    """A script and all that it imports, which a browser would otherwise learn of one round trip at a time."""
    found = [name]
    for each in found:
        found += [new for new in IMPORT.findall((STATIC / each).read_text("utf-8")) if new not in found]
    return tuple(found)


def inlined(name: str, game: AnyGame | None = None) -> Markup:
    """A file with any font that it names, for a page that must stand alone."""
    path = (folder(game, "static") if game else STATIC) / name
    return Markup(FONT_ADDRESS.sub(_embedded, path.read_text("utf-8")) if path.is_file() else "")


def layered(game: AnyGame, names: Iterable[str], id: str) -> Markup:
    """Some of a game's pictures, to go inside an <svg>. Their own ids get this one in front, so that none is shared."""
    known = _pictures(folder(game, "static"))
    return Markup("".join(PICTURE_ID.sub(rf"\g<0>{id}-{nth}-", known.get(it, "")) for nth, it in enumerate(names)))


# Only what is listed here is ever read, whatever name an archive gives.
@cache
def _pictures(static: Path) -> dict[str, str]:
    return {path.relative_to(static).as_posix(): path.read_text("utf-8") for path in static.rglob("*.svg")}


def _embedded(address: re.Match[str]) -> str:
    [font] = (path for package, within in FONTS if (path := files(package) / within / address[1]).is_file())
    return f"data:font/ttf;base64,{b64encode(font.read_bytes()).decode()}"
