"""The keys of a pack. Tables store packs, so a key is never renamed or dropped, and a limit never falls."""

from typing import get_args

from gonzo_table.kit.packs import layout as key
from gonzo_table.kit.packs.layout import Key, Part

from ..content.ready_made import Backdrop
from ..records import ELEMENTS, GENRES, PRIZE_KINDS
from ..rules.heroes import TRAIT_COUNT
from ..rules.opposition import MOST_TRAITS

OF_THE_EVENING = ("antagonist", *ELEMENTS)
OF_THE_CAST = ("friend", "rival", "ruin")
TWIST_BLANKS = ("hero", "foe", "place", "feature", *OF_THE_EVENING)
FINAL_BLANKS = ("hero", *OF_THE_EVENING)
KIND = key.choice("kind", "Kind of scene", GENRES, "Any")


def _twist(blanks: tuple[str, ...], noun: str = "twist", *, paged: bool = False) -> Part:
    value = key.number("value", "What it adds to the opposition", -1, 3, "1")
    return Part(noun, (key.line("text", "What happens", "", blanks), value), paged=paged)


def _element(noun: str, hint: str) -> Key:
    notes = key.line("notes", "Its traits, with commas", "Three to five, and one a weakness")
    return key.part(noun, f"Their {noun}", Part(noun, (key.name("name", "Name", hint), notes)))


ANTAGONIST = Part(
    "Antagonist",
    (
        key.name("name", "Name", "Bridezilla Prime", required=True),
        key.line("want", "But they want…", "To make one perfect day last for ever"),
        _element("power", "The Seating Plan"),
        _element("fortress", "The Ninety-Tier Cake"),
        _element("minions", "The Bridesmaids"),
        *key.rare(
            key.lines("meanwhiles", "Meanwhile: their plan, getting worse", 8, "", OF_THE_EVENING),
            key.lines("outbursts", "All-out attacks in the Showdown", 8, "", FINAL_BLANKS),
            key.parts("twists", "Their own twists", 12, _twist(TWIST_BLANKS)),
            key.parts("final_form", "Their final form", 12, _twist(FINAL_BLANKS, "final form")),
            key.part(
                "heir",
                "Who comes after them",
                Part("heir", (key.name("name", "Name", required=True), key.line("want", "But they want…"))),
            ),
        ),
    ),
    paged=True,
)
PLACE = Part(
    "place",
    (
        key.name("name", "Name", "The hotel ballroom", required=True),
        key.name("feature", "One thing there, to exploit", "A Champagne Pyramid"),
        key.line("question", "What it asks the hero", "Whom did you hope not to be seated next to?"),
        *key.rare(
            key.choice("backdrop", "Picture", get_args(Backdrop), "By its name"),
            key.choices("suits", "It suits, if not every scene", (*GENRES, *ELEMENTS)),
            key.names("answers", "Answers that a bot might give", 8),
            key.names("cues", "Words of an aim that call for it", 30),
            key.parts("twists", "Its own twists", 12, _twist(TWIST_BLANKS)),
        ),
    ),
    paged=True,
)
ENEMY = Part(
    "opposition",
    (
        key.name("name", "Name", "The Best Man", required=True),
        key.number("threat", "Threat", 1, 4, "2"),
        key.names("traits", "Two or three traits", MOST_TRAITS, "Forty-Page Speech"),
        key.line("aim", "What it wants", "To tell everybody about that weekend", ("hero",)),
        KIND,
        key.flag("hurts", "Losing to it hurts"),
    ),
    paged=True,
)
PURSUIT = Part("pursuit", (key.line("aim", "The aim"), KIND, key.name("against", "Who is in the way")))
PRIZE = Part("prize", (key.name("name", "Name", required=True), key.choice("kind", "Kind", PRIZE_KINDS, "Thing")))
HERO = Part(
    "hero",
    (
        key.name("name", "Name", required=True),
        key.line("want", "They want…"),
        key.names("traits", "Five traits", TRAIT_COUNT),
        *key.rare(
            key.parts("pursuits", "Chases that suit their want", 6, PURSUIT),
            key.parts("prizes", "Prizes", 6, PRIZE),
            key.line("happy_ending", "If they get their want"),
            key.line("sad_ending", "If they do not"),
        ),
    ),
    paged=True,
)
PHRASES = Part(
    "phrase",
    (
        key.lines("used", "What its owner did, with no subject", 8),
        key.lines("gently", "The same, in a talk", 8),
        key.lines("beaten", "What became of it, as a whole clause", 8),
    ),
)

LAYOUT = key.pack(
    key.parts("antagonists", "Antagonists", 50, ANTAGONIST),
    key.parts("places", "Places", 200, PLACE),
    key.parts("enemies", "Oppositions", 200, ENEMY, hint="What gets in the way of a Chase."),
    *key.rare(
        key.parts("heroes", "Ready-made heroes", 100, HERO),
        key.parts("twists", "Twists", 200, _twist((*TWIST_BLANKS, *OF_THE_CAST), paged=True)),
        key.parts("final_form", "Final forms", 200, _twist((*FINAL_BLANKS, *OF_THE_CAST), "final form", paged=True)),
    ),
    key.hidden(Key("phrases", "phrasebook", "Phrases, by the name of a trait", most=3000, parts=(PHRASES,))),
)
