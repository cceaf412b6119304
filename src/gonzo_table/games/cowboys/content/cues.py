"""The words of one language by which a bot guesses what a player means. `second/cues.toml` explains each."""

from gonzo_table.kit import Value

from ..records import FoeKind, Payoff, Topic
from ..sheet import Ability

Words = tuple[str, ...]


class Cues(Value):
    # Grammar
    endings: Words
    spellings: dict[str, str]
    determiners: Words
    possessives: Words
    small_words: frozenset[str]
    before_verbs: Words
    pronouns: dict[str, str]

    # Talk
    talk: Words
    searching: Words
    requests: Words
    open_questions: Words
    closed_questions: Words
    no_questions: Words
    before_questions: Words
    subjects: Words
    speakers: Words
    greetings: Words
    asking_leave: Words
    acting: Words
    whether: Words
    knowing: Words
    anything: Words
    prying: Words
    is_there: Words
    seeking: Words
    helping: Words
    promising: Words
    dreading: Words
    topics: dict[Topic, Words]
    looks: dict[str, Words]

    # Threads
    abducting: Words
    before_a_captive: Words
    # Deeds
    for_a_friend: Words
    myself: Words
    several: Words
    getting: Words
    somebody_else: Words
    the_plot: Words
    yourself: Words
    guilt: Words
    wielding: Words
    aiming: Words
    ridding: Words
    left: Words
    no_things: Words
    payoffs: dict[Payoff, Words]
    hints: dict[Payoff, Words]
    changes: dict[str, Words]
    lifts: dict[str, Words]
    abilities: dict[Ability, Words]
    kinds: dict[str, Words]
    mutations: dict[str, Words]
    foes: dict[FoeKind, Words]
