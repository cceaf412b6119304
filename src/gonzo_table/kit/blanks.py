"""Writing may have blanks, such as {hero}. Anybody can write a pack, so any other use of braces is only text."""

import re
from collections.abc import Mapping

BLANK = re.compile(r"\{(\w+)\}")
QUOTED_OR_BARE = re.compile(rf"“{BLANK.pattern}”|{BLANK.pattern}")
MARKS = ('"', "“", "”", "„")
ONE_QUOTATION = re.compile('["“„][^"“”„]*["”“]')


def blanks_in(text: str) -> set[str]:
    return set(BLANK.findall(text))


def fill(text: str, names: Mapping[str, str]) -> str:
    def filled(blank: re.Match[str]) -> str:
        quoted, bare = blank.groups()
        return in_quotes(names[quoted]) if quoted in names else names.get(bare, blank[0])

    return QUOTED_OR_BARE.sub(filled, text)


def in_quotes(words: str) -> str:
    """With no mark doubled. Only our own marks give way, since a veil finds people's words by their exact text."""
    if ONE_QUOTATION.fullmatch(words):
        return words
    return f"‘{words}’" if words.startswith(MARKS) or words.endswith(MARKS) else f"“{words}”"
