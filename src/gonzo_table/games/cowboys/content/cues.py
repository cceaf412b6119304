"""The words of one language by which a bot guesses what a player means."""

from gonzo_table.kit import Value

from ..records import FoeKind, Payoff, Topic
from ..sheet import Ability

Words = tuple[str, ...]


class Cues(Value):
    """In each table the earliest key that has a cue in the words wins."""

    talk: Words
    # The words that begin a question, by whether yes or no answers it.
    open_questions: Words
    closed_questions: Words
    whether: Words
    is_there: Words
    topics: dict[Topic, Words]
    payoffs: dict[Payoff, Words]
    changes: dict[str, Words]
    lifts: dict[str, Words]
    abilities: dict[Ability, Words]
    foes: dict[FoeKind, Words]
    myself: Words
    no_things: Words
    left: Words
    determiners: Words
    # These end the name of a thing, and are too common to pick one out.
    small_words: Words
    endings: Words
