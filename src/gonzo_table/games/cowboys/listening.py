"""What a bot makes of a player's own words. These are guesses: the player sees them before the throw, and a GM after."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise, takewhile
from typing import TypeVar

from gonzo_table.kit.values import NAME_LIMIT

from .content.cues import Cues
from .records import Topic

T = TypeVar("T")

WORD = re.compile(r"\w[\w’-]*")
CLAUSE_END = re.compile(r"[,;:.!?()\n—–…]")
# Only the start of a long text is read.
LONGEST_READ = 400
MOST_WORDS_IN_A_NAME = 4
# "I ask", "We go and ask": any later, and the talk is part of some deed.
WORDS_BEFORE_TALK = 4


class Hearing:
    def __init__(self, words: str, cues: Cues) -> None:
        self.text = words[:LONGEST_READ].replace("'", "’")
        self.cues = cues
        self.words = WORD.findall(self.text.lower())

    def without(self, name: str) -> "Hearing":
        """A prop called "the smoke machine" is no cue to make smoke."""
        gone = self._stems(name)
        return Hearing(WORD.sub(lambda word: "_" if _stem(word[0]) in gone else word[0], self.text), self.cues)

    def find(self, cues: Iterable[str]) -> re.Match[str] | None:
        phrases = "|".join(map(re.escape, sorted(cues, key=len, reverse=True)))
        pattern = rf"(?<![\w-])(?:{phrases})(?:{'|'.join(self.cues.endings)})?(?![\w’-])"
        return re.search(pattern, self.text, re.IGNORECASE) if phrases else None

    def first(self, table: Mapping[T, Iterable[str]]) -> T | None:
        return next((key for key, cues in table.items() if self.find(cues)), None)

    def named(self, names: Mapping[T, str], by_last_word: bool = False) -> T | None:
        """The one that has the most of its name in the words, or else the earliest. "The great station clock" is
        not meant by "great", so a thing may be known `by_last_word` of some part of its name."""
        heard = [_stem(word) for word in self.words]
        if by_last_word:
            names = {key: name for key, name in names.items() if not self._heads(name).isdisjoint(heard)}
        found = {key: [heard.index(stem) for stem in self._stems(name) if stem in heard] for key, name in names.items()}
        return max(
            (key for key in found if found[key]), key=lambda key: (len(found[key]), -min(found[key])), default=None
        )

    def _stems(self, name: str) -> set[str]:
        return {_stem(word) for word in WORD.findall(name.lower()) if word not in self.cues.small_words}

    def _heads(self, name: str) -> set[str]:
        words, small = WORD.findall(name.lower()), self.cues.small_words
        return {_stem(word) for word, later in pairwise([*words, small[0]]) if later in small and word not in small}

    def things(self, start: int = 0) -> list[str]:
        """Each "the chandelier" or "a bucket of eels" from that place on, as it can stand in a sentence."""
        found = []
        for clause in CLAUSE_END.split(self.text[start:]):
            words = WORD.findall(clause)
            for at, word in enumerate(words):
                if word.lower() in self.cues.determiners and (name := self._name(words[at + 1 :])):
                    article = word.lower() if word.lower() in ("a", "an", "some") else "the"
                    found.append(f"{article} {name}"[:NAME_LIMIT])
        return found

    def _name(self, words: list[str]) -> str:
        name = list(takewhile(lambda word: word.lower() not in self.cues.small_words, words))[:MOST_WORDS_IN_A_NAME]
        rest = words[len(name) :]
        more = self._name(rest[1:]) if name and rest[:1] == ["of"] else ""
        return " ".join([*name, "of", more] if more else name)

    def after(self, cues: Iterable[str]) -> str:
        """The thing that one of the cues leads up to, if any."""
        cue = self.find(cues)
        return next(iter(self.things(cue.end())), "") if cue else ""

    @property
    def is_talk(self) -> bool:
        cue = self.find(self.cues.talk)
        early = cue is not None and len(WORD.findall(self.text[: cue.start()])) <= WORDS_BEFORE_TALK
        # "Can I swing on the chandelier?" asks leave for a deed.
        asks_leave = self.words[:2] in (["can", "i"], ["could", "i"]) and not self.find(self.cues.is_there)
        opens = bool(self.words) and self.words[0] in (*self.cues.open_questions, *self.cues.closed_questions)
        return early or (not asks_leave and ("?" in self.text or opens))

    @property
    def addressed(self) -> str:
        """Whom "I ask the oldest orphan…" is put to."""
        if not (cue := self.find(self.cues.talk)):
            return ""
        first, *rest = WORD.findall(CLAUSE_END.split(self.text[cue.end() :])[0]) or [""]
        if first.lower() in self.cues.determiners:
            return f"the {name}"[:NAME_LIMIT] if (name := self._name(rest)) else ""
        return self._name([first, *rest])[:NAME_LIMIT] if first[:1].isupper() else ""

    @property
    def topic(self) -> Topic:
        cues = self.cues
        asking = next((word for word in self.words if word in (*cues.open_questions, *cues.whether)), "")
        opens_closed = bool(self.words) and self.words[0] in cues.closed_questions
        found = self.first(cues.topics)
        if (opens_closed and "know" not in self.words) or asking in cues.whether or not self.words:
            return "whether"
        if asking:
            return found or "rumour"
        return "whether" if "?" in self.text else found or "chat"


def _stem(word: str) -> str:
    return word.lower().removesuffix("’s").removesuffix("s")
