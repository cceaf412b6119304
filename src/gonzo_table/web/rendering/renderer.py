"""Presenters as HTML."""

import re
from collections.abc import Iterator, Mapping, MutableMapping
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any

from jinja2 import BaseLoader, ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup
from msgspec.structs import asdict

from gonzo_table import kit
from gonzo_table.kit import AnyGame, Parts, Presenter
from gonzo_table.kit.rulebook import KINDS
from gonzo_table.kit.values import NAME_LIMIT, TEXT_LIMIT
from gonzo_table.web.rendering import assets
from gonzo_table.web.rendering.accents import without_towers
from gonzo_table.web.rendering.drawings import Drawings
from gonzo_table.web.rendering.filters import FILTERS

SHARED = {"kit": Path(kit.__file__).parent / "templates", "web": Path(__file__).parents[1] / "templates"}


class Renderer:
    def __init__(self, games: Mapping[str, AnyGame], base: str = "") -> None:
        self._environments = {game and game.id: environment_for(game, base) for game in (None, *games.values())}
        self._ready: set[str] = set()

    def render(self, game: AnyGame | None, parts: Parts) -> Markup:
        environment = self._environments[game and game.id]
        if isinstance(parts, Presenter):
            # A whole page is not worth keeping.
            return Markup(without_towers(environment.fill(parts)))
        return environment.drawings.draw(parts)

    def get_ready(self, game: AnyGame) -> None:
        """Compile its templates in the background, so that no tap waits for a screen that nobody has seen yet."""
        if game.id not in self._ready:
            self._ready.add(game.id)
            Thread(target=self._environments[game.id].load_all, daemon=True).start()

    def drawings(self, game: AnyGame) -> Drawings:
        return self._environments[game.id].drawings

    def stream(self, game: AnyGame, page: Presenter) -> Iterator[str]:
        """A little at a time, for a page that may be too long to hold."""
        return self._environments[game.id].get_template(page.template).generate(asdict(page))


class _Unindented(Extension):
    """A template's indentation is for its readers, and leaving it out saves 15% of the bytes that a phone is sent."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


class _Environment(Environment):
    drawings: Drawings

    def fill(self, presenter: Presenter) -> str:
        return self.get_template(presenter.template).render(asdict(presenter))

    def load_all(self) -> None:
        for name in self.list_templates(["html", "svg"]):
            self.get_template(name)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Ours never change, and Jinja walks its ChainMap at each drawing."""
        return {**self.globals, **(d or {})}


def environment_for(game: AnyGame | None, base: str = "") -> _Environment:
    loaders: list[BaseLoader] = [PrefixLoader({name: FileSystemLoader(path) for name, path in SHARED.items()})]
    loaders += [FileSystemLoader(assets.folder(game, "templates"))] if game else []
    environment = _Environment(
        loader=ChoiceLoader(loaders),
        extensions=[_Unindented],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    environment.drawings = Drawings(environment.fill)
    environment.globals.update(
        base=base,
        game=game,
        rules=game.rulebook.index() if game else {},
        inlined=assets.inlined,
        KINDS=KINDS,
        NAME_LIMIT=NAME_LIMIT,
        TEXT_LIMIT=TEXT_LIMIT,
    )
    environment.filters.update(FILTERS, draw=environment.drawings.draw, assets=partial(assets.addresses, base))
    return environment
