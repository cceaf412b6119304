"""What a bot makes of a player's own words: the kind of scene, who is in the way, and what to call an answer.

These are guesses from the cues of one language. They steer what is dealt and suggested, which anybody can change.
"""

import re
from collections.abc import Collection
from itertools import takewhile

from gonzo_table.kit import Value
from gonzo_table.kit.values import NAME_LIMIT
from gonzo_table.kit.wording import capital

from .content.ready_made import Cues
from .records import Genre

WORD = re.compile(r"\w[\w’-]*")
# A full stop ends a clause, unless it ends an initial, or a title such as "Dr." or "Mrs.".
CLAUSE_END = re.compile(r"[,;:!?()\n—–…]| - |(?<!\bM[rs])(?<!\bMrs)(?<!\b[DS][rt])(?<!\b[A-Z])\.(?:\s|$)")
MOST_WORDS_IN_A_NAME = 4
# "A boy who was mostly bees" is a name, where a longer clause is a story.
MOST_WORDS_KEPT_WHOLE = 8
# Only the start of a long text is read.
LONGEST_READ = 400


class Intent(Value):
    genre: Genre | None
    against: str | None


def intent(aim: str, hero: str, cues: Cues) -> Intent:
    """The first cue decides. Of two that start together the longer does, so that "beat up" is no contest.

    If it names nobody, a later one may, as in "win the race against Bob".
    """
    aim = _tidied(aim)
    found = [
        (at.start(), -at.end(), genre, names_foe)
        for names_foe, table in ((True, cues.against), (False, cues.genres))
        for genre, words in table.items()
        if (at := _first(words, aim))
    ]
    _, end, genre, names_foe = min(found, default=(0, 0, None, False))
    later = _first(cues.before_a_foe, aim)
    foe = _foe(aim[-end:], hero, cues) if names_foe else None
    return Intent(genre, foe or (_foe(aim[later.end() :], hero, cues) if later else None))


def _foe(text: str, hero: str, cues: Cues) -> str | None:
    words = _clause(text, cues.after_a_name)
    is_name = 0 < len(words) <= MOST_WORDS_IN_A_NAME and (words[0][0].isupper() or _has_determiner(words, cues))
    return capitalised(as_name(words, hero, cues)) if is_name else None


def handle(answer: str, hero: str, cues: Cues) -> str | None:
    """An answer as it can stand in a later sentence: "My ex, who has the van" becomes "Brenda’s ex"."""
    answer = _tidied(answer)
    while (lead_in := _first(cues.lead_ins, answer)) and not lead_in.start():
        answer = answer[lead_in.end() :].lstrip(",.!?…:—- ")
    first, *rest = CLAUSE_END.split(answer)[0].split() or [""]
    if first.lower() in cues.pronouns:
        proper = re.search(r"\b[A-Z][a-z]\w*(?: [A-Z]\w+)*", answer[len(first) :])
        return proper[0][:NAME_LIMIT] if proper else None
    # With a capital, such a word is part of the name, as in "Doctor Who".
    named = list(takewhile(lambda word: word not in cues.after_an_answer, rest))
    if len(rest) < MOST_WORDS_KEPT_WHOLE and set(rest[len(named) :][:1]) & set(cues.relatives):
        named = rest
    return as_name([first, *named], hero, cues) if WORD.search(first) else None


def whereabouts(aim: str, hero: str, cues: Cues) -> str | None:
    """The place that an aim names: "at the hospice", but not "at the same time" or "in the morning"."""
    words, known = _tidied(aim).split(), {cue for each in cues.backdrops.values() for cue in each}
    for nth, word in enumerate(words):
        named = _clause(" ".join(words[nth + 1 :]), cues.after_a_name) if word.lower() in cues.prepositions else []
        if _has_determiner(named, cues) and len(named) <= MOST_WORDS_IN_A_NAME:
            noun, trusted = named[-1].lower(), word.lower() == cues.prepositions[0]
            if noun in known or (trusted and noun not in cues.not_places):
                return capitalised(as_name(named, hero, cues))
    return None


def capitalised(name: str | None) -> str | None:
    return name and capital(name)


def possessive(name: str) -> str:
    return f"{name}’" if name.endswith("s") else f"{name}’s"


def is_a_clause(text: str, cues: Cues) -> bool:
    """Such as "Gareth was three badgers", which a sentence cannot treat as a thing."""
    ends = [word.lower() for word in text.split()[1:] if word.lower() in cues.after_an_answer]
    return bool(ends) and ends[0] not in cues.relatives


def words_of(text: str) -> set[str]:
    return set(WORD.findall(_tidied(text).lower()))


def _tidied(text: str) -> str:
    return text[:LONGEST_READ].replace("'", "’")


def _first(cues: Collection[str], text: str) -> re.Match[str] | None:
    longest_first = "|".join(map(re.escape, sorted(cues, key=len, reverse=True)))
    return re.search(rf"(?<![\w-])(?:{longest_first})(?![\w-])", text, re.IGNORECASE)


def _clause(text: str, ends: Collection[str]) -> list[str]:
    return list(takewhile(lambda word: word.lower() not in ends, CLAUSE_END.split(text)[0].split()))


def _has_determiner(words: list[str], cues: Cues) -> bool:
    return len(words) > 1 and words[0].lower() in cues.determiners


def as_name(words: list[str], hero: str, cues: Cues) -> str | None:
    """For the middle of a sentence that somebody else tells."""
    first, *rest = words
    if _has_determiner(words, cues):
        # A phone capitalises whatever is typed first, but "The Repo Raptors" is a name as it stands.
        titled = all(word[0].isupper() for word in rest) and first == "The"
        first = possessive(hero) if first.lower() == "my" else first if titled else first.lower()
    return name if len(name := " ".join([first, *rest])) <= NAME_LIMIT else None
