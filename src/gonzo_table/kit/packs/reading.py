"""From a pack as somebody typed it to one that fits the layout, with no gap filled and no word lost."""

from collections.abc import Mapping
from typing import Any
from unicodedata import normalize

from gonzo_table.kit.blanks import BLANK
from gonzo_table.kit.files import lookup, plain_key, shortened, unknown, whole_number
from gonzo_table.kit.packs.faults import Faults
from gonzo_table.kit.packs.layout import Document, Key, Part, Path
from gonzo_table.kit.values import NAME_LIMIT, tidy

FLAGS = {"true": True, "yes": True, "false": False, "no": False}
# Each may bring a long name, and the text must still fit in a move.
MOST_BLANKS = 10


def read(part: Part, table: Mapping[str, Any], faults: Faults, path: Path = ()) -> Document:
    known, given = {plain_key(key.name): key for key in part.keys}, dict[str, Any]()
    for typed, value in table.items():
        if key := known.get(plain_key(typed)):
            if key.name in given:
                faults.error((*path, key.name), f"{key.name} is given twice. Keep one.")
            given.setdefault(key.name, value)
        elif not (part.type and plain_key(typed) == "type"):
            names = [key.name for key in part.keys if key.shown != "hidden"]
            faults.error(path, unknown(typed, f"a key of this {part.noun}", names))
    found: Document = {"type": part.type} if part.type else {}
    for key in part.keys:
        value = _value(key, given[key.name], faults, (*path, key.name)) if given.get(key.name, "") != "" else None
        if value not in (None, "", [], {}):
            found[key.name] = value
        elif key.required and not str(given.get(key.name, "")).strip():
            faults.error((*path, key.name), f"This {part.noun} needs a {_called(key)}.")
    return found


def _called(key: Key) -> str:
    return 'name, as in pack = "Our Pack"' if key.name == "pack" else key.name


def _value(key: Key, value: Any, faults: Faults, path: Path) -> Any:
    match key.kind:
        case "text":
            return _text(key, value, faults, path)
        case "choice":
            return _choice(key, value, faults, path)
        case "texts" | "choices":
            one = _text if key.kind == "texts" else _choice
            return [item for each in _listed(key, value, faults, path) if (item := one(key, each, faults, path))]
        case "part":
            return _entry(key, value, faults, path)
        case "parts":
            return [
                _entry(key, each, faults, (*path, nth)) for nth, each in enumerate(_listed(key, value, faults, path))
            ]
        case "phrasebook":
            return _phrasebook(key, value, faults, path)
        case "flag" if (answer := FLAGS.get(str(value).strip().lower())) is not None:
            return answer
        case "number" if (number := whole_number(value)) is not None and key.least <= number <= key.most:
            return number
    wanted = "true or false" if key.kind == "flag" else f"a whole number from {key.least} to {key.most}"
    shown = f"“{shortened(value)}”" if isinstance(value, str) else shortened(value)
    faults.error(path, f"{key.name} should be {wanted}, and not {shown}.")
    return None


def _listed(key: Key, value: Any, faults: Faults, path: Path) -> list[Any]:
    """One on its own is as good as a list of one."""
    items = value if isinstance(value, list) else [value]
    if len(items) > key.most:
        faults.error(path, f"{key.name} has {len(items):,} entries. Keep it to {key.most:,}.")
    return items


def _text(key: Key, value: Any, faults: Faults, path: Path) -> str | None:
    if not isinstance(value, str):
        faults.error(path, f"{key.name} should be text, in straight quotes, and not {shortened(value)}.")
        return None
    text = normalize("NFC", tidy(value) if key.longest > NAME_LIMIT else " ".join(value.split()))
    if len(text) > key.longest:
        faults.error(path, f"{key.name} has {len(text):,} characters. Keep it to {key.longest:,}.")
    elif key.blanks:
        return _with_blanks(key, text, faults, path)
    return text


def _with_blanks(key: Key, text: str, faults: Faults, path: Path) -> str:
    found = BLANK.findall(text)
    if len(found) > MOST_BLANKS:
        faults.error(path, f"{key.name} has {len(found)} blanks in braces. Keep it to {MOST_BLANKS}.")
    elif stranger := next((each for each in found if each.lower() not in key.blanks), None):
        known = ", ".join(f"{{{each}}}" for each in key.blanks)
        faults.warn(path, f"{{{shortened(stranger)}}} will be shown just as it is. The blanks here are {known}.")
    return BLANK.sub(lambda blank: blank[0].lower() if blank[1].lower() in key.blanks else blank[0], text)


def _choice(key: Key, value: Any, faults: Faults, path: Path) -> int | str | None:
    values = {str(each.value): each.value for each in key.choices}
    either = {each.label: each.value for each in key.choices} | values
    if isinstance(value, str | int) and (found := lookup(str(value), either)):
        return either[found]
    faults.error(path, unknown(str(value), f"a choice for {key.name}", values))
    return None


def _entry(key: Key, value: Any, faults: Faults, path: Path) -> Document:
    first = key.parts[0].keys[0]
    if isinstance(value, str) and first.kind == "text" and len(key.parts) == 1:
        value = {first.name: value}
    if not isinstance(value, dict):
        faults.error(path, f"{key.name} should hold tables, as in {{ {first.name} = … }}, and not {shortened(value)}.")
        return {"type": key.parts[0].type} if key.parts[0].type else {}
    return read(_part(key, value, faults, path), value, faults, path)


def _part(key: Key, table: Mapping[str, Any], faults: Faults, path: Path) -> Part:
    if len(key.parts) == 1:
        return key.parts[0]
    types, typed = {part.type: part for part in key.parts}, str(table.get(lookup("type", table) or "", ""))
    if found := lookup(typed, types):
        return types[found]
    missing = f"This step needs a type. Choose from: {', '.join(types)}."
    faults.error((*path, "type"), unknown(typed, "a type of step here", types) if typed else missing)
    # The likeliest, so that its other faults are found too.
    given = set(map(plain_key, table))
    return max(key.parts, key=lambda part: sum(plain_key(each.name) in given for each in part.keys))


def _phrasebook(key: Key, value: Any, faults: Faults, path: Path) -> Document | None:
    if not isinstance(value, dict):
        faults.error(path, f'{key.name} should be tables, each headed as in [{key.name}."Its Name"].')
        return None
    _listed(key, list(value), faults, path)
    if long := next((name for name in value if len(name) > NAME_LIMIT), None):
        faults.error(path, f"“{shortened(long)}” is too long for a name. Keep it to {NAME_LIMIT} characters.")
    return {name: _entry(key, each, faults, (*path, name)) for name, each in value.items()}
