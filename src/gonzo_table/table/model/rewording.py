"""What a veil, or an answer to one, changes in the events of its entry and of those that came after.

Nothing earlier is touched, and nothing that somebody else coined, however like it is.
"""

import re
from collections.abc import Iterable, Mapping

from gonzo_table.kit.values import NAME_LIMIT
from gonzo_table.kit.writing import ECHO, LONGEST_QUOTE, Coined, Key, Prose, Written

# In bytes, so that a Chinese name of two characters counts. Anything shorter turns up in sentences by chance.
SHORTEST_MENTION = 3
# One short word may be an ordinary one too, and is then told by its capital.
LONGEST_COMMON_WORD = 7


class Rewording:
    def __init__(self, original: Iterable[Written], swaps: Mapping[str, str], *, veiling: bool) -> None:
        """`swaps` has the new text for each of the coined ones that goes."""
        self._veiling = veiling
        self._swaps: dict[str, str] = {}
        self._keys: dict[str, str] = {}
        self._authors: dict[str, set[int | None]] = {}
        # What the game's own sentences became, for when a person's move tells one of them.
        self._echoes: dict[str, str] = {}
        for each in original:
            if isinstance(each.mark, Coined) and each.text in swaps:
                self._swaps[each.text] = swaps[each.text]
                if each.mark.keyed:
                    self._keys[each.text] = swaps[each.text]
            elif not (veiling and isinstance(each.mark, Prose) and each.mark.own):
                continue
            self._authors.setdefault(each.text, set()).add(each.author)
        cuts = (None, LONGEST_QUOTE, NAME_LIMIT)
        quotes = {old[:most].rstrip(".!? "): new for old, new in self._swaps.items() for most in cuts}
        # In this order, a name comes before any shorter one that it begins with.
        self._quotes = sorted((each for each in quotes.items() if _is_distinct(each[0])), reverse=True)
        self._mention = re.compile("|".join(_pattern(old) for old, _ in self._quotes))

    @property
    def removed(self) -> list[str]:
        return list(self._authors)

    def at_source(self, written: Written) -> str:
        if isinstance(written.mark, Coined):
            return self._swaps.get(written.text, written.text)
        return "" if self._veiling and isinstance(written.mark, Prose) and written.mark.own else self.later(written)

    def later(self, written: Written, by_person: bool = False) -> str:
        text, mark = written.text, written.mark
        if isinstance(mark, Key):
            kind, colon, subject = text.partition(":")
            copy = self._keys.get(text) or f"{kind}{colon}{self._keys.get(subject, subject)}"
            return copy if mark.coined else text
        if text in self._authors and (mark.borrowed or written.author in self._authors[text]):
            return self._swaps.get(text, "" if isinstance(mark, Prose) and mark.own else text)
        if not self._quotes or (isinstance(mark, Coined) and not mark.borrowed):
            return text
        if text in self._echoes:
            return self._echoes[text]

        def mentioned(found: re.Match[str]) -> str:
            old, new = self._quotes[(found.lastindex or 1) - 1]
            theirs = by_person and mark != ECHO and written.author not in self._authors.get(old, ())
            return found[0] if theirs and old.islower() and _is_common(old) else new

        changed = self._mention.sub(mentioned, text)
        if mark == ECHO and changed != text:
            self._echoes[text] = changed
        return changed


def mentions(text: str, quotes: Iterable[str]) -> bool:
    return any(re.search(_pattern(quote), text) for quote in quotes if _is_distinct(quote))


def _is_distinct(quote: str) -> bool:
    return len(quote.encode()) >= SHORTEST_MENTION


def _is_common(quote: str) -> bool:
    return len(quote) <= LONGEST_COMMON_WORD and " " not in quote


def _pattern(quote: str) -> str:
    """Whole words only, in a script that has spaces between them."""
    case = "-i" if _is_common(quote) and not quote.islower() else "i"
    return rf"(?<![A-Za-z0-9])((?{case}:{re.escape(quote)}))(?![A-Za-z0-9])"
