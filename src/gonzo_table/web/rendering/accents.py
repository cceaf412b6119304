"""A letter under a tower of accents paints over the lines around it, so a page shows only the first few."""

import re
import unicodedata
from collections import Counter

# Writing needs no more: Vietnamese puts two marks above a letter, and Tibetan and Hebrew give one up to five in all.
MOST_IN_ONE_PLACE, MOST_IN_ALL = 2, 5
# Three or more characters that may be marks. Starting with a set, and not a repeat, lets `re` skip ahead to one.
SUSPECT = re.compile(r"[\xad\u0300-\U0010ffff][\xad\u0300-\U0010ffff]{2,}")
# The gap is the punctuation and signs that our own words use.
MAYBE_A_MARK = re.compile(r"[\u0300-\u1fff\u20d0-\u20ff\u2c00-\U0010ffff]")
ASCII = bytes(range(128))
# What a field or an attribute holds may be sent back, and so must stay exact.
KEPT_OR_SUSPECT = re.compile(rf"(<textarea.*?</textarea>|<[^>]*>)|{SUSPECT.pattern}", re.DOTALL)


def without_towers(html: str) -> str:
    # Dropping the ASCII first is ten times as quick as searching it.
    if html.isascii() or not MAYBE_A_MARK.search(html.encode(errors="replace").translate(None, ASCII).decode()):
        return html
    if all(_lowered(run[0]) == run[0] for run in SUSPECT.finditer(html)):
        return html
    return KEPT_OR_SUSPECT.sub(lambda found: found[1] or _lowered(found[0]), html)


def _lowered(text: str) -> str:
    if text.isalpha():
        return text
    kept, marks = [], Counter[int | str]()
    for character in text:
        category = unicodedata.category(character)
        if category in ("Mn", "Me"):
            place = unicodedata.combining(character) or character
            if marks[place] >= MOST_IN_ONE_PLACE or marks.total() >= MOST_IN_ALL:
                continue
            marks[place] += 1
        elif marks and category != "Cf":
            # Only a character that takes up room starts a new stack.
            marks.clear()
        kept.append(character)
    return "".join(kept)
