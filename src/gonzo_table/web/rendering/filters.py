"""What templates may ask of Python."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
import segno
from markupsafe import Markup, escape
from rich.cells import cell_len, set_cell_size

from gonzo_table.kit import Offer
from gonzo_table.kit.hints import cued
from gonzo_table.kit.wording import MARKS, ONE_QUOTATION
from gonzo_table.table.model.keys import digest
from gonzo_table.web.rendering import assets

_RTL = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067"
RIGHT_TO_LEFT = re.compile(f"[{_RTL}](?:[{_RTL} \u200c\u200d]*[{_RTL}])?")
UNLETTERED = re.compile("[^\x20-\xff“”‘’…–−]")
# A mark of any shape opens a quotation if it stands before a word, and after none.
OPENING_MARK = re.compile(r'(?<![^\s(\[])["“„](?=\S)')
SINGLE_MARKS = str.maketrans(dict.fromkeys(MARKS, "’"))
NAME_SIZES = {"short": 22, "middling": 50, "long": 100}


def bidi(sentence: str) -> str:
    """Isolate right-to-left names, which would otherwise drag the words and figures beside them about."""
    if not RIGHT_TO_LEFT.search(str(sentence)):
        return sentence
    return Markup(RIGHT_TO_LEFT.sub(r"<bdi>\g<0></bdi>", str(escape(sentence))))


def direction(text: str) -> str:
    """That of most of it. A browser goes by the first letter, which may be a name's."""
    return "rtl" if 2 * len("".join(RIGHT_TO_LEFT.findall(text))) > len(text) else "ltr"


def quotable(words: str) -> str:
    """For inside a <q>, which brings double marks of its own."""
    bare = words.strip()
    if ONE_QUOTATION.fullmatch(bare) and bare[1:-1].strip():
        return bare[1:-1]
    if bare.startswith(MARKS) or bare.endswith(MARKS):
        return OPENING_MARK.sub("‘", bare).translate(SINGLE_MARKS)
    return words


# The cache saves 55% of drawing a TV's frame.
@lru_cache(maxsize=256)
def qr(link: str) -> str:
    # Any mask will scan, and not trying all eight for the best saves 69% of the time.
    return segno.make_qr(link, error="m", mask=2).svg_data_uri(border=2, light="#fff", omitsize=True)


def drawn(name: str, options: Sequence[Any], salt: str = "") -> Any:
    """One of the options, always the same for the same name, which is how a portrait gets its features."""
    return options[int(digest(f"{salt} {name}"), 16) % len(options)]


def json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def recipe(offer: Offer, chosen: Mapping[str, Any]) -> str:
    """What a button tells the browser: the move so far, and the blanks to read from its form."""
    answered = {name.partition(".")[0] for name in chosen}
    blanks = {blank.name: blank.kind for blank in offer.blanks if blank.name.partition(".")[0] not in answered}
    return json({"move": offer.fill(chosen), "blanks": blanks})


class Fitted(NamedTuple):
    text: str
    cut: bool
    # Enough to need smaller type.
    many: bool


def fitted(text: str, width: int) -> Fitted:
    """As one paragraph for paper, no wider than so many Latin letters. Chinese characters and emoji count double."""
    whole = " ".join(text.split())
    shown = whole if cell_len(whole) <= width else f"{set_cell_size(whole, width).rstrip()}…"
    return Fitted(shown, shown != whole, cell_len(shown) > 120)


def name_size(name: str) -> str:
    """The longer a name is, the smaller it is set, so it is always there in full."""
    return next((size for size, widest in NAME_SIZES.items() if cell_len(name) <= widest), "longest")


def lettered(text: str) -> bool:
    """Whether the games' display fonts have all its letters. Anything else looks better all in the device's own."""
    return not UNLETTERED.search(text)


FILTERS: dict[str, Callable[..., Any]] = {
    each.__name__: each
    for each in (bidi, direction, quotable, qr, drawn, cued, json, recipe, fitted, name_size, lettered)
}
FILTERS.update(static=assets.static, modules=assets.modules)
# For a small macro that draws no presenter and has no `caller`.
FILTERS["cached"] = lru_cache(maxsize=512, typed=True)
