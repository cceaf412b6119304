"""The answer to a blank, to and from the way that it is typed."""

import re
from collections.abc import Mapping
from typing import Any

from gonzo_table.kit import Blank, require

# A comma inside brackets belongs to its item, as in "Phobia (eels, mostly)".
COMMA = re.compile(r",(?![^(]*\))")
YES_OR_NO = {"y": True, "yes": True, "n": False, "no": False}


def found(move: Mapping[str, Any], name: str) -> Any:
    """A dot in a blank's name reaches into an object."""
    outer, dot, inner = name.partition(".")
    return (move.get(outer) or {}).get(inner) if dot else move.get(name)


def whole_number(typed: str) -> int | None:
    return int(typed) if re.fullmatch(r"[-+]?[0-9]{1,9}", typed) else None


def how_to_type(blank: Blank) -> str:
    hows = {"flag": "y or n", "number": _count(blank), "choices": f"pick {_count(blank)}", "texts": "with ; between"}
    return f" ({hows[blank.kind]})" if blank.kind in hows else ""


def as_typed(blank: Blank, answer: Any) -> str:
    """Empty if there is no answer, or it is not among the choices."""
    if answer is None:
        return ""
    if blank.kind == "flag":
        return "y" if answer else "n"
    items = answer if isinstance(answer, list | tuple) else [answer]
    if numbers := {choice.value: str(number) for number, choice in enumerate(blank.choices, 1)}:
        return " ".join(numbers[each] for each in items) if numbers.keys() >= {*items} else ""
    return "; ".join(map(str, items))


def understood(blank: Blank, typed: str) -> Any:
    match blank.kind:
        case "text":
            return typed
        case "flag":
            require(typed.lower() in YES_OR_NO, "Type y or n.")
            return YES_OR_NO[typed.lower()]
        case "number":
            number = whole_number(typed)
            require(number is not None and blank.least <= number <= blank.most, f"Type a number, {_count(blank)}.")
            return number
        case "choice":
            return _chosen(blank, typed)
        case "choices":
            items = [_chosen(blank, each) for each in typed.replace(",", " ").split()]
        case "texts":
            items = [
                each.strip() for each in (typed.split(";") if ";" in typed else COMMA.split(typed)) if each.strip()
            ]
    require(blank.least <= len(items) <= blank.most, f"That is {len(items)}, and this takes {_count(blank)}.")
    return items


def _count(blank: Blank) -> str:
    return str(blank.most) if blank.least == blank.most else f"{blank.least} to {blank.most}"


def _chosen(blank: Blank, typed: str) -> int | str:
    """By its number, or by a word that only its label has, or else that only it begins with."""
    if (number := whole_number(typed)) is None:
        matches = [choice for choice in blank.choices if typed.casefold() in choice.label.casefold()]
        if matches[1:]:
            matches = [choice for choice in matches if choice.label.casefold().startswith(typed.casefold())]
    else:
        matches = [choice for place, choice in enumerate(blank.choices, 1) if place == number]
    require(len(matches) == 1, f"Type a number from 1 to {len(blank.choices)}, or < to go back.")
    return matches[0].value
