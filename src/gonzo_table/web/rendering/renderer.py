"""Presenters as HTML."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from jinja2 import BaseLoader, ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup
from msgspec.structs import asdict

from gonzo_table import kit
from gonzo_table.kit import AnyGame, Parts, Presenter
from gonzo_table.kit.rulebook import KINDS
from gonzo_table.kit.values import NAME_LIMIT, TEXT_LIMIT
from gonzo_table.web.rendering import assets
from gonzo_table.web.rendering.filters import FILTERS

SHARED = {"kit": Path(kit.__file__).parent / "templates", "web": Path(__file__).parents[1] / "templates"}


class Renderer:
    def __init__(self, games: Mapping[str, AnyGame], base: str = "") -> None:
        self._environments = {game and game.id: _environment(game, base) for game in (None, *games.values())}

    def render(self, game: AnyGame | None, parts: Parts) -> Markup:
        return _draw(self._environments[game and game.id], parts)


def _draw(environment: Environment, parts: Parts) -> Markup:
    if isinstance(parts, Presenter):
        return Markup(environment.get_template(parts.template).render(asdict(parts)))
    return Markup("".join([_draw(environment, part) for part in parts or ()]))


class _Unindented(Extension):
    """A template's indentation is for its readers, and need not be sent to phones."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


def _environment(game: AnyGame | None, base: str) -> Environment:
    loaders: list[BaseLoader] = [PrefixLoader({name: FileSystemLoader(path) for name, path in SHARED.items()})]
    loaders += [FileSystemLoader(assets.folder(game, "templates"))] if game else []
    environment = Environment(
        loader=ChoiceLoader(loaders),
        extensions=[_Unindented],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    environment.globals.update(
        base=base,
        game=game,
        rules=game.rulebook.index() if game else {},
        inlined=assets.inlined,
        KINDS=KINDS,
        NAME_LIMIT=NAME_LIMIT,
        TEXT_LIMIT=TEXT_LIMIT,
    )
    environment.filters.update(FILTERS, draw=partial(_draw, environment), assets=partial(assets.addresses, base))
    return environment
