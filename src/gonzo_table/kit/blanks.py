"""Writing may have blanks, such as {hero}. Anybody can write a pack, so any other use of braces is only text."""

import re
from collections.abc import Mapping

from gonzo_table.kit.wording import in_quotes

BLANK = re.compile(r"\{(\w+)\}")
QUOTED_OR_BARE = re.compile(rf"“{BLANK.pattern}”|{BLANK.pattern}")


def blanks_in(text: str) -> set[str]:
    return set(BLANK.findall(text))


def fill(text: str, names: Mapping[str, str]) -> str:
    def filled(blank: re.Match[str]) -> str:
        quoted, bare = blank.groups()
        return in_quotes(names[quoted]) if quoted in names else names.get(bare, blank[0])

    return QUOTED_OR_BARE.sub(filled, text)
