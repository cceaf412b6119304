"""Pack files, for whichever game they name."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec
import tomli_w

from gonzo_table.kit import AnyGame, Refusal, Value, require
from gonzo_table.kit.files import PACK, lookup, plain_key, read_toml, unknown
from gonzo_table.kit.packs import Packs, layout, reading
from gonzo_table.kit.packs.faults import Faults, place
from gonzo_table.kit.packs.layout import Document, Path
from gonzo_table.table.installed import named


class Remark(Value):
    path: Path
    place: str
    text: str
    warning: bool

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text


class Checked(Value):
    # As much as could be read, with its gaps.
    draft: Document
    remarks: list[Remark]
    # With none, unless there is an error.
    finished: Document | None = None

    @property
    def name(self) -> str:
        return str(self.draft.get("pack", ""))

    @property
    def errors(self) -> list[str]:
        return [str(each) for each in self.remarks if not each.warning]

    @property
    def warnings(self) -> list[str]:
        return [str(each) for each in self.remarks if each.warning]

    def playable(self) -> Document:
        if self.finished is None:
            raise Refusal("malformed", "\n".join(self.errors))
        return self.finished


def support(game: AnyGame) -> Packs[Any, Any]:
    if not game.packs:
        raise Refusal("not_found", f"{game.title} has no packs.")
    return game.packs


def parsed(source: bytes | str) -> Document:
    return read_toml(source.encode() if isinstance(source, str) else source, PACK)


def is_a_pack(games: Mapping[str, AnyGame], document: Document) -> bool:
    """Even one that has no name yet."""
    known = {plain_key(key.name) for game in games.values() if game.packs for key in game.packs.layout.keys}
    return bool(lookup("pack", document) or (not lookup("name", document) and _keys(document) & known))


def _keys(document: Document) -> set[str]:
    return set(map(plain_key, document)) - {"game"}


def game_of(games: Mapping[str, AnyGame], document: Document, likeliest: AnyGame | None = None) -> AnyGame:
    """The one that it names or, failing that, the only one that has all its keys."""
    if not is_a_pack(games, document):
        what = "a character file, and not a pack" if lookup("name", document) else "not a pack"
        raise Refusal("malformed", f'That is {what}. A pack begins with a line such as: pack = "Our Pack"')
    if key := lookup("game", document):
        if game := named(games, str(document[key])):
            return game
        raise Refusal("malformed", unknown(str(document[key]), "a game here", games))
    layouts = ((game, game.packs.layout) for game in games.values() if game.packs)
    fitting = [game for game, part in layouts if _keys(document) <= {plain_key(key.name) for key in part.keys}]
    if likeliest and (likeliest in fitting or not fitting):
        return likeliest
    lines = " or ".join(f'game = "{id}"' for id in games)
    require(len(fitting) == 1, f"game is missing. Add a line at the top: {lines}.", code="malformed")
    return fitting[0]


def check(game: AnyGame, document: Mapping[str, Any]) -> Checked:
    packs, faults, draft, finished, last = support(game), Faults(), {}, None, []
    try:
        draft = reading.read(packs.layout, document, faults)
        draft = {key: draft[key] for key in ("pack",) if key in draft} | {"game": game.id} | draft | {"game": game.id}
        # As the log will give it back, so that a copy brought after a restart is seen to be the same.
        finished = msgspec.json.decode(msgspec.json.encode(packs.finish(draft, game.content, faults)))
    except Refusal as refusal:
        last = [Remark((), "", refusal.message, warning=False)]
    remarks = [Remark(each.path, _place(packs, draft, each.path), each.text, each.warning) for each in faults.found]
    playable = all(each.warning for each in remarks)
    return Checked(draft, remarks + last, finished if playable else None)


def check_draft(game: AnyGame, document: Document) -> Checked:
    """For one that came as JSON, and so has not met the limits on a file."""
    marks = sum(map(msgspec.json.encode(document).count, (b",", b"{")))
    require(marks <= 2 * PACK.marks, "That has far too many entries to be a pack.", code="too_large")
    return check(game, document)


def _place(packs: Packs[Any, Any], draft: Document, path: Path) -> str:
    # A file that was given up on has no draft to find names in.
    with suppress(LookupError):
        return place(packs.layout, draft, path)
    return " ".join(str(each + 1) if isinstance(each, int) else each for each in path).capitalize()


def check_for(game: AnyGame, games: Mapping[str, AnyGame], source: bytes | str) -> Checked:
    document = parsed(source)
    found = game_of(games, document, game)
    require(found.id == game.id, f"That pack is for {found.title}, and this is {game.title}.", code="malformed")
    return check(found, document)


def contents(game: AnyGame, document: Document) -> dict[str, int]:
    """How many entries each of its lists has."""
    lists = (key.name for key in support(game).layout.keys if key.kind == "parts")
    return {name: len(document[name]) for name in lists if name in document}


def everything(game: AnyGame) -> Document:
    """All of a game's built-in material, as one pack."""
    samples = [each.document for each in support(game).samples(game.content) if not each.outline]
    return {**layout.merged(samples), "pack": f"All of {game.title}"}


def written(game: AnyGame, document: Document) -> str:
    """As a file, with its keys in the layout's order."""
    return tomli_w.dumps(check(game, document).draft, multiline_strings=True)
