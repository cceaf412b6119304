"""Templates. A game's own folder is searched before the shared one."""

import re
from base64 import b64encode
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import Markup

from gonzo_table.game import AnyGame
from gonzo_table.game.rulebook import KINDS
from gonzo_table.game.values import NAME_LIMIT, TEXT_LIMIT
from gonzo_table.web.filters import FILTERS

TEMPLATES = Path(__file__).parent / "templates"
STATIC = Path(__file__).parent / "static"
FONTS = [("fontpkg_luckiest_guy", "files"), ("fontpkg_alfa_slab_one", "files")]
FONT_ADDRESS = re.compile(r"\.\./\.\./fonts/([\w.-]+)")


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


class _Context(Context):
    def call(self, callee: Callable[..., Any], /, *args: Any, **options: Any) -> Any:
        """Nothing that our templates call wants their context, and asking takes as long as most calls."""
        options.pop("_loop_vars", None)
        options.pop("_block_vars", None)
        return callee(*args, **options)


class _Environment(Environment):
    """Jinja with its slowest look-ups cut short."""

    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **d} if d else self.globals

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)


def _environment(folders: Sequence[Path], **names: Any) -> Environment:
    environment = _Environment(
        loader=FileSystemLoader(folders),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    environment.globals.update(names, inlined=inlined, KINDS=KINDS, NAME_LIMIT=NAME_LIMIT, TEXT_LIMIT=TEXT_LIMIT)
    environment.filters.update(FILTERS)
    return environment


def inlined(name: str) -> Markup:
    """One of our static files, with any font that it names, for a page that must stand alone."""
    path = STATIC / name
    # A game need not have a look of its own.
    return Markup(FONT_ADDRESS.sub(_embedded, path.read_text("utf-8")) if path.exists() else "")


def _embedded(address: re.Match[str]) -> str:
    [font] = (path for package, folder in FONTS if (path := files(package) / folder / address[1]).is_file())
    return f"data:font/ttf;base64,{b64encode(font.read_bytes()).decode()}"
