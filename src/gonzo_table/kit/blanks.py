"""Writing may have blanks, such as {hero}. Anybody can write a pack, so any other use of braces is only text."""

import re
from collections.abc import Mapping

BLANK = re.compile(r"\{(\w+)\}")


def blanks_in(text: str) -> set[str]:
    return set(BLANK.findall(text))


def fill(text: str, names: Mapping[str, str]) -> str:
    return BLANK.sub(lambda blank: names.get(blank[1], blank[0]), text)
