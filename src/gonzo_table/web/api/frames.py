"""What an API socket is sent after each move: the whole table, or for a client that asks, what has changed."""

from typing import Any

from msgspec import Raw, Struct
from msgspec.json import encode
from msgspec.structs import asdict, astuple

from gonzo_table.kit import Offer
from gonzo_table.table.views import SeatView, SeatViews

Changed = dict[str, Any]

# By name, what was last encoded or compared. A table's sockets are served one after another, and share most of theirs.
_encoded: dict[str, tuple[object, Raw]] = {}
_compared: dict[str, tuple[object, object, Changed]] = {}
# The table's own offers to the seats that were served last. To keep every seat's would take 8 KB for each table.
_offered: dict[int, tuple[list[Offer], Raw]] = {}
MOST_OFFERED = 256


def state(views: SeatViews, seat: int) -> bytes:
    """A `SeatView`, in which nothing that seats share is encoded twice."""
    seen, table_offers = views.of(seat), views.table_offers(seat)
    frame = {"type": "state", **asdict(seen)}
    frame["offers"][_place(table_offers, seen)] = (_without_brackets(table_offers),)
    frame["table"], frame["story"] = _once("$table", seen.table), _once("$story", seen.story)
    if isinstance(seen.view, Struct):
        parts = asdict(seen.view)
        for name, part in parts.items():
            if hasattr(part, "__struct_fields__"):
                parts[name] = _once(name, part)
        frame["view"] = type(seen.view)(**parts)
    return encode(frame)


class Changes:
    """One socket's `changes` frames. Each holds the values that differ from the last frame's, by their paths."""

    def __init__(self) -> None:
        self._sent: SeatView | None = None
        self._table_offers: list[Offer] = []

    def next(self, views: SeatViews, seat: int) -> bytes:
        seen, table_offers = views.of(seat, tools=False), views.table_offers(seat)
        del seen.offers[_place(table_offers, seen)]
        changed = _since(self._sent, seen) if self._sent else asdict(seen)
        if table_offers is not self._table_offers:
            changed["table_offers"] = table_offers
        self._sent, self._table_offers = seen, table_offers
        return encode({"type": "changes", "seq": seen.seq, "set": changed})


def _place(table_offers: list[Offer], seen: SeatView) -> slice:
    first = seen.offers.index(table_offers[0])
    return slice(first, first + len(table_offers))


def _without_brackets(offers: list[Offer]) -> Raw:
    if id(offers) not in _offered:
        if len(_offered) == MOST_OFFERED:
            del _offered[next(iter(_offered))]
        _offered[id(offers)] = offers, Raw(encode(offers)[1:-1])
    return _offered[id(offers)][1]


def _once(name: str, value: object) -> Raw:
    known = _encoded.get(name)
    if known is None or known[0] is not value:
        known = _encoded[name] = value, Raw(encode(value))
    return known[1]


def _since(sent: SeatView, seen: SeatView) -> Changed:
    changed: Changed = {}
    for name, before, after in zip(SeatView.__struct_fields__, astuple(sent), astuple(seen), strict=True):
        if before is after:
            continue
        if name == "view":
            _compare(name, before, after, changed, shared=True)
        elif before != after:
            changed[name] = _once("$story", after) if name == "story" else after
    return changed


def _compare(path: str, before: Any, after: Any, changed: Changed, *, shared: bool = False) -> None:
    """With `shared`, other seats are likely to have the very same parts."""
    config = getattr(after, "__struct_config__", None)
    if not config or config.omit_defaults or config.array_like or type(before) is not type(after):
        if before != after:
            changed[path] = Raw(encode(after))
        return
    for name, old, new in zip(after.__struct_encode_fields__, astuple(before), astuple(after), strict=True):
        if old is new:
            continue
        if not shared:
            _compare(f"{path}.{name}", old, new, changed)
            continue
        known = _compared.get(name)
        if known is None or known[0] is not old or known[1] is not new:
            known = _compared[name] = old, new, {}
            _compare(f"{path}.{name}", old, new, known[2])
        changed |= known[2]
