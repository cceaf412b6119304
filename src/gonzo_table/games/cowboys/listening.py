"""Finding cues, names and things in a player's own words, so that a bot can guess what they mean."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import count
from typing import NamedTuple, TypeVar

from gonzo_table.kit.values import NAME_LIMIT

from . import spelling
from .content.cues import Cues
from .names import shortened

T = TypeVar("T")

# Accents and vowel signs, which `\w` leaves out.
SIGNS = "".join(each for each in map(chr, range(0x300, 0x3100)) if unicodedata.category(each) in ("Mn", "Mc"))
WORD = re.compile(rf"\w[\w’{SIGNS}-]*")
WORD_OR_STOP = re.compile(rf"{WORD.pattern}|[,;:.!?()\n—–…]")
STOP = "."
# Anything else between two words, such as an emoji or a bracket, ends a name.
WITHIN_A_NAME = re.compile(r"[\s\"“”‘’*]*")
# In a cue, it stands for a few words.
GAP, LONGEST_GAP = "*", 4
# Only the start of a long text is read.
LONGEST_READ = 400
MOST_WORDS_IN_A_NAME = 4
BEFORE_SUBJECTS = (STOP, "and", "but", "so", "then", "while", "as", "when", "until")
OBJECTS = ("him", "them", "it", "everyone")


class Span(NamedTuple):
    start: int
    end: int
    # The words of the cue, less any gaps.
    weight: int = 1


def plain(word: str) -> str:
    return word.lower().replace("’", "").replace("'", "")


def _fitted(article: str, name: str) -> str:
    """Short enough to be a name. An article or an "of" is not left hanging."""
    room = NAME_LIMIT - len(article) - 1
    return f"{article} {shortened(name, room).removesuffix(' of')}".lstrip() if name else ""


class Hearing:
    def __init__(self, words: str, cues: Cues) -> None:
        self.cues = cues
        read = shortened(words, LONGEST_READ).replace("'", "’")
        self.typed: list[str] = WORD_OR_STOP.findall(read)
        # Whether each is set apart from the one before.
        self.apart = [not WITHIN_A_NAME.fullmatch(gap) for gap in WORD_OR_STOP.split(read)]
        self.words = [cues.spellings.get(plain(each), plain(each)) if WORD.match(each) else STOP for each in self.typed]
        while self.words[-1:] == [STOP]:
            self.words.pop()

    def at(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else STOP

    def is_small(self, index: int) -> bool:
        return self.at(index) == STOP or self.at(index) in self.cues.small_words

    def replacing(self, span: Span, word: str) -> "Hearing":
        changed = copy(self)
        changed.words = [*self.words[: span.start], word, *self.words[span.end :]]
        changed.typed = [*self.typed[: span.start], word, *self.typed[span.end :]]
        changed.apart = [*self.apart[: span.start + 1], *self.apart[span.end :]]
        return changed

    # Cues

    def spans(self, cues: Iterable[str]) -> Iterator[Span]:
        for cue in cues:
            parts = cue.split()
            if self._forms(parts[0]).isdisjoint(self.words):
                continue
            for start in range(len(self.words)):
                if (end := self._end(parts, start)) is not None:
                    yield Span(start, end, len(parts) - parts.count(GAP))

    def _forms(self, word: str) -> frozenset[str]:
        return spelling.forms(word, self.cues.endings) if word not in self.cues.small_words else frozenset([word])

    def _end(self, parts: Sequence[str], at: int) -> int | None:
        if not parts:
            return at
        if parts[0] != GAP:
            return self._end(parts[1:], at + 1) if self.at(at) in self._forms(parts[0]) else None
        gaps = (size for size in range(1, LONGEST_GAP + 1) if STOP not in self.words[at : at + size])
        return next(filter(None, (self._end(parts[1:], at + size) for size in gaps)), None)

    def find(self, cues: Iterable[str]) -> Span | None:
        return min(self.spans(cues), key=lambda span: (span.start, -span.weight), default=None)

    def first(self, table: Mapping[T, Iterable[str]]) -> T | None:
        """A cue is not heard inside a longer one: there is no blow in "kick up dust"."""
        found = [(key, span) for key, cues in table.items() for span in self.spans(cues)]

        def drowned(span: Span) -> bool:
            return any(it.weight > span.weight and it.start < span.end and span.start < it.end for _, it in found)

        return next((key for key, span in found if not drowned(span)), None)

    # Names

    def parts(self, name: str) -> list[str]:
        """The words of a name that could pick it out."""
        words = [plain(word.removesuffix("’s")) for word in WORD.findall(name.replace("'", "’"))]
        return [word for word in words if word not in self.cues.small_words] or words[-1:]

    def heads(self, name: str) -> list[str]:
        """Of "a pot of boiling coffee", the pot and the coffee."""
        heard = Hearing(name, self.cues)
        return [word for at, word in enumerate(heard.words) if not heard.is_small(at) and heard.is_small(at + 1)]

    def places(self, words: Iterable[str]) -> list[int]:
        """Where any of these is, as one or as many."""
        singulars = {word.removesuffix("s") or word for word in words}
        spelt = {form for word in singulars for form in (word, f"{word}s", f"{word}es", *spelling.slips(word))}
        spelt |= {slip for word in singulars for slip in spelling.slips(f"{word}s") if len(slip) > len(word) + 1}
        return [at for at, word in enumerate(self.words) if word in spelt]

    def named(self, names: Mapping[T, str]) -> T | None:
        """The one that has the most of its name in the words, or else the earliest."""
        found = {key: places for key, name in names.items() if (places := self.places(self.parts(name)))}
        return max(found, key=lambda key: (len(found[key]), -found[key][0]), default=None)

    def is_verb(self, index: int) -> bool:
        return self.at(index - 1) in self.cues.before_verbs

    # Things

    def thing_at(self, index: int, bare: bool = False) -> str:
        """Such as "a bucket of eels", as it can stand in a sentence. A `bare` one was typed with no article."""
        if self.at(index) not in self.cues.determiners:
            name = self.name_at(index) if bare else ""
            # A capital in the middle of a sentence is somebody's own name.
            return _fitted("" if index and name.istitle() else "the", name)
        article = self.at(index) if self.at(index) in ("a", "an", "some") else "the"
        start = index + 1 + (self.at(index + 1) == "own")
        return _fitted(article, self.name_at(start, subject=self.at(index - 1) in BEFORE_SUBJECTS))

    def _acts_on_something(self, index: int) -> bool:
        """As "bites" does in "my ferret bites him"."""
        word, after = self.at(index), self.at(index + 1)
        has_object = after in (*self.cues.determiners, *OBJECTS) or not self.is_small(index + 1)
        return has_object and word.endswith("s") and not self.typed[index].endswith(("ss", "us", "’s"))

    def name_at(self, start: int, subject: bool = False) -> str:
        """The name of a `subject` may run straight on into what it does, and so may "the ferret Zoë"."""

        def ends(at: int) -> bool:
            if self.is_small(at) or at == start:
                return self.is_small(at)
            named = at > start + 1 and self.typed[at - 2].islower() and self.typed[at - 1].istitle()
            return self.apart[at] or ((subject or named) and self._acts_on_something(at))

        end = next(filter(ends, count(start)))
        name = self.typed[start : min(end, start + MOST_WORDS_IN_A_NAME)]
        more = self.name_at(end + 1) if name and self.at(end) == "of" else ""
        return " ".join([*name, "of", more] if more else name)

    def things(self, start: int = 0) -> list[str]:
        return [thing for at in range(start, len(self.words)) if (thing := self.thing_at(at))]

    def after(self, cues: Iterable[str]) -> str:
        """The thing that one of the cues leads up to, if any."""
        cue = self.find(cues)
        return next(iter(self.things(cue.end)), "") if cue else ""
