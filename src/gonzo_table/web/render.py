"""Templates. A game's own folder is searched before the shared one."""

import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec
import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from gonzo_table.game import AnyGame, Offer
from gonzo_table.game.rulebook import KINDS
from gonzo_table.game.values import NAME_LIMIT, TEXT_LIMIT, tag
from gonzo_table.table.keys import digest

TEMPLATES = Path(__file__).parent / "templates"
STATIC = Path(__file__).parent / "static"
FONTS = [("fontpkg_luckiest_guy", "files"), ("fontpkg_alfa_slab_one", "files")]
FONT_ADDRESS = re.compile(r"\.\./\.\./fonts/([\w.-]+)")

_RTL = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067"
RIGHT_TO_LEFT = re.compile(f"[{_RTL}](?:[{_RTL} \u200c\u200d]*[{_RTL}])?")


class Renderer:
    def __init__(self, games: Mapping[str, AnyGame], base: str = "", more: Sequence[Path] = ()) -> None:
        roots = [*more, TEMPLATES]
        self._environments = {None: _environment(roots, base=base, games=games, game=None)} | {
            game.id: _environment(
                [*(root / game.id for root in roots), *roots], base=base, game=game, rules=game.rulebook.index()
            )
            for game in games.values()
        }

    def render(self, game: AnyGame | None, template: str, /, **context: Any) -> str:
        return self._environments[game.id if game else None].get_template(template).render(context)


def _environment(folders: Sequence[Path], **names: Any) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(folders),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(names, inlined=inlined, KINDS=KINDS, NAME_LIMIT=NAME_LIMIT, TEXT_LIMIT=TEXT_LIMIT)
    environment.filters.update(bidi=bidi, qr=qr, tag=tag, json=as_json, recipe=recipe, drawn=drawn)
    return environment


def bidi(sentence: str) -> Markup:
    """Isolate right-to-left names, which would otherwise drag the words and figures beside them about."""
    return Markup(RIGHT_TO_LEFT.sub(r"<bdi>\g<0></bdi>", str(escape(sentence))))


def inlined(name: str) -> Markup:
    """One of our static files, with any font that it names, for a page that must stand alone."""
    path = STATIC / name
    # A game need not have a look of its own.
    return Markup(FONT_ADDRESS.sub(_embedded, path.read_text("utf-8")) if path.exists() else "")


def _embedded(address: re.Match[str]) -> str:
    [font] = (path for package, folder in FONTS if (path := files(package) / folder / address[1]).is_file())
    return f"data:font/ttf;base64,{b64encode(font.read_bytes()).decode()}"


@lru_cache(maxsize=256)
def qr(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(border=2, light="#fff", omitsize=True)


def drawn(name: str, options: Sequence[Any], salt: str = "") -> Any:
    """One of the options, always the same for the same name, which is how a portrait gets its features."""
    return options[int(digest(f"{salt} {name}"), 16) % len(options)]


def as_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def recipe(offer: Offer, chosen: Mapping[str, Any]) -> str:
    """What a button tells the browser: the move so far, and the blanks to read from its form."""
    answered = {name.partition(".")[0] for name in chosen}
    blanks = {blank.name: blank.kind for blank in offer.blanks if blank.name.partition(".")[0] not in answered}
    return as_json({"move": offer.fill(chosen), "blanks": blanks})
