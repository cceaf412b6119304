"""Telling talk from deeds, and guessing whom a question is put to and what it is about: C36."""

from itertools import chain

from gonzo_table.kit.wording import capital

from .listening import Hearing, Span
from .names import shortened
from .records import Payoff, Topic

# "I ask", "We go and ask", "Hey Wilf, what": any later, and the talk is part of some deed.
WORDS_BEFORE_TALK = 4


def is_talk(heard: Hearing) -> bool:
    cues, deed = heard.cues, deed_in(heard)
    if heard.find(cues.is_there) and not (deed and heard.find(cues.seeking)):
        return bool(_asks(heard) is not None or sought(heard))
    if (leave := heard.find(cues.asking_leave)) and leave.start == 0 and not _talking(heard):
        return not deed and not heard.find(cues.acting)
    if talking := _talking(heard):
        asks = any(word in (*cues.open_questions, *cues.whether) for word in heard.words[talking.end :])
        return asks or not (deed or heard.find(cues.requests))
    return _asks(heard) is not None or ("?" in heard.typed and not deed)


def deed_in(heard: Hearing, but: Payoff | None = None) -> Span | None:
    cues = heard.cues
    payoffs = (words for payoff, words in cues.payoffs.items() if payoff != but)
    return heard.find(chain(*payoffs, *cues.changes.values(), *cues.abilities.values()))


def _talking(heard: Hearing) -> Span | None:
    cue = heard.find((*heard.cues.talk, *heard.cues.searching))
    return cue if cue and cue.start <= WORDS_BEFORE_TALK else None


def _asks(heard: Hearing) -> int | None:
    """Where a direct question begins. Few people type its question mark."""
    cues = heard.cues
    for at, word in enumerate(heard.words[: WORDS_BEFORE_TALK + 1]):
        if word in cues.speakers:
            return None
        if (statement := heard.find(cues.no_questions)) and statement.start == at:
            return None
        # "Wilf do you know" has no comma, but "Tim can shoot" is no question.
        begins = heard.at(at - 1) in cues.before_questions or (at == 1 and heard.at(2) in cues.subjects)
        opens_closed = word in cues.closed_questions and begins
        if opens_closed or (word in cues.open_questions and not any(map(heard.is_small, range(at - 1)))):
            return at
    return None


def addressed(heard: Hearing) -> str:
    """Whom "I ask the oldest orphan…" or "Wilf, what…" is put to."""
    if talking := _talking(heard):
        if heard.find(heard.cues.searching) == talking:
            return ""
        start = talking.end
    elif _asks(heard):
        start = int(heard.at(0) in heard.cues.greetings)
    else:
        return ""
    name = heard.name_at(start)
    return heard.thing_at(start) or shortened(capital(name))


def topic(heard: Hearing) -> Topic:
    cues, found = heard.cues, heard.first(heard.cues.topics)
    asking = next((word for word in heard.words if word in (*cues.open_questions, *cues.whether, "about")), "")
    at = _asks(heard)
    closed = (
        at is not None
        and heard.at(at) in cues.closed_questions
        and not ((asking or found) and heard.find(cues.knowing))
    )
    if closed or asking in cues.whether or sought(heard) or not heard.words:
        # "Is he afraid of anything?" wants more than a yes.
        return found if found in ("fear", "weakness") and heard.find(cues.anything) else "whether"
    if asking:
        return found or "rumour"
    return (
        "whether"
        if "?" in heard.typed and not found
        else found or ("rumour" if heard.find((*cues.prying, *cues.searching)) else "chat")
    )


def sought(heard: Hearing) -> str:
    """What "Is there a chandelier?" hopes for, if it is something that could be used."""
    cue = heard.find(heard.cues.is_there)
    thing = heard.thing_at(cue.end, bare=True) if cue else ""
    return thing if is_a_thing(Hearing(thing, heard.cues)) else ""


def is_a_thing(name: Hearing) -> bool:
    heads = name.heads(" ".join(name.words))[:1]
    return bool(heads) and not Hearing(heads[0], name.cues).find(
        (*name.cues.no_things, *chain(*name.cues.foes.values()))
    )


def dreaded(answer: Hearing) -> str:
    """What "He is terrified of geese", or just "Geese!", comes to."""
    if cue := answer.find(answer.cues.dreading):
        return answer.thing_at(cue.end, bare=True)
    return (
        answer.thing_at(0, bare=True).lower() if all(map(str.isalpha, answer.words[:1])) and answer.is_small(2) else ""
    )
