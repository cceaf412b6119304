"""The keys of a pack. Tables store packs, so a key is never renamed or dropped, and a limit never falls."""

from typing import get_args

from gonzo_table.kit import replace
from gonzo_table.kit.packs import layout as key
from gonzo_table.kit.packs.layout import Key, Part
from gonzo_table.kit.wording import capital

from ..adventure import GimmickKind
from ..content.material import Backdrop, BeatStep, Look, Sky
from ..equipment import WEAPONS
from ..laws import LAWS
from ..names import TIES
from ..rules.adventures import SHAPES
from ..rules.fights import MOST_KINDS_OF_FOE, OPENINGS
from ..rules.modifiers import DIFFICULTIES
from ..rules.second import gimmicks
from ..sheet import ABILITIES

MOST_STEPS = 5
MOST_ENEMIES = 200
BLANKS = ("tyrant", "underdog", "device", "ship")
PLOT_BLANKS = (*BLANKS, "ally", "old_foe")

# Built-in material keeps its ids for ever. In a group's pack one is only another name to refer to it by.
ID = key.hidden(key.name("id", "Its id"))
LOOK = key.choice("look", "How they are drawn", get_args(Look), "By their name")
WEAPON = key.choice("weapon", "Weapon", {name: capital(each.name) for name, each in WEAPONS.items()}, "The usual")
SHAPE = key.choice("shape", "Shape", SHAPES, "By its finale")
GIMMICKS = {kind: gimmicks.RULES[kind].format(detail="smoke", Detail="one ability") for kind in get_args(GimmickKind)}


def _person(named: bool, blanks: tuple[str, ...] = BLANKS) -> tuple[Key, ...]:
    prices = {"nothing": "Nothing", "health": "1 health", "tick": "A tick"}
    gains = {"short_cut": "A short cut", "prop": "A prop", "weakness": "The villain’s weakness"}
    return (
        *[key.name("name", "Name", required=True, refers_to="people")] * named,
        key.line("wants", "What they want", "Somebody to carry her trunk", blanks),
        key.line("secret", "The secret that they tell in return", "", blanks),
        key.choice("gain", "What the secret is worth", gains, "Their weakness, if it names the villain"),
        *key.only({"gain": ("prop", "weakness")}, key.name("prop", "The thing that they hand over")),
        *key.rare(
            key.line("about", "Who they are", "", blanks),
            key.line("says", "What they say first", "", blanks),
            key.choice("price", "What the favour costs", prices, "Nothing"),
            key.line("thanks", "How the favour goes", "", blanks),
            LOOK,
            *[key.name("clears", "The suspect whom they can clear", refers_to="suspects")] * named,
        ),
    )


PERSON = Part("person", _person(named=True))
APPROACH = Part(
    "approach",
    (
        key.name("label", "What you do", "Jump from the footbridge"),
        key.choice("ability", "Ability", ABILITIES, "Guessed from its words, or else Stunts"),
        key.choice("difficulty", "How hard", dict(enumerate(map(capital, DIFFICULTIES))), capital(DIFFICULTIES[0])),
        key.flag("dangerous", "Failing hurts"),
        *key.rare(key.names("tags", "Tags that a mutation or a phobia may answer to", 6, "jump")),
    ),
)
ROAD_KEYS = (
    key.name("label", "The way", "Swim the rapids"),
    key.line("text", "How it goes", "", BLANKS),
    key.number("ticks", "Ticks that it costs", 0, 3, "None"),
    key.number("health", "Health that it costs each cowboy", 0, 3, "None"),
    key.name("prop", "A prop that it gains"),
)
SUSPECT = Part(
    "suspect",
    (
        key.name("name", "Name", required=True),
        key.line("about", "Why they look guilty", "", BLANKS),
        key.line("alibi", "Their alibi, if they are innocent", "", BLANKS),
        key.line("unmasked", "How they are unmasked, if not", "", BLANKS),
    ),
)
TRIALS = {"lock": "A lock: most must succeed", "race": "A race: successes add up", "loop": "A loop: all at once"}
OBSTACLE = Part(
    "obstacle",
    (
        key.prose("text", "What is in the way", "", BLANKS),
        key.parts("approaches", "Ways past it", 5, APPROACH),
        key.line("through", "How it ends, once they are through", "", BLANKS),
        *key.rare(
            key.choice("trial", "Repeat it until it is beaten, as", TRIALS, "No, unless it ends the adventure"),
            key.lines("again", "What each further round looks like", 5, "", BLANKS),
        ),
    ),
    type="obstacle",
)
FIGHT = Part(
    "fight",
    (
        key.names("foes", "Against", MOST_KINDS_OF_FOE, "Any enemy’s name", refers_to="enemies"),
        key.prose("text", "How it starts", "", BLANKS),
        key.choice("opening", "Opening", OPENINGS, OPENINGS["draw"]),
        *key.rare(key.flag("siege", "A siege: the posse wins the finale by holding out")),
    ),
    type="fight",
)
ROAD = Part("road", (*ROAD_KEYS, key.parts("steps", "What they meet on it", 2, OBSTACLE, FIGHT)))
FORK = Part("fork", (key.prose("text", "The choice", "", BLANKS), key.parts("roads", "Roads", 3, ROAD)), type="fork")
JUMP = Part(
    "jump",
    (
        key.prose("text", "Why they must jump", "", BLANKS),
        key.name("era", "To when", refers_to="eras"),
        key.name("or_era", "Or, if they choose, to", refers_to="eras"),
        *key.rare(key.choice("precision", "How exact", dict(enumerate(("Day", "Hour", "Second"))), "Day")),
    ),
    type="jump",
)
ACCUSATION = Part(
    "accusation",
    (
        key.prose("text", "What one of them did", "", BLANKS),
        key.parts("suspects", "Suspects", 4, SUSPECT),
        key.name("culprit", "Who did it", refers_to="suspects"),
    ),
    type="accusation",
)


def _setting(blanks: tuple[str, ...], *, titled: bool = True) -> tuple[Key, ...]:
    return (
        key.name("title", "Title", required=titled),
        key.name("place", "Where", "A station where the clocks run backward"),
        key.prose("text", "What everyone is told", "", blanks),
        key.prose("notes", "Notes for the GM alone", "", blanks),
        key.names("props", "Props", 4, "a runaway luggage trolley"),
        *key.rare(
            key.choice("backdrop", "Picture", get_args(Backdrop), "By the place’s name"),
            key.names("tags", "Tags: dim, dark, smoke, cover, vacuum, or something to fear", 6),
            key.name("loop", "What a cowboy’s future self might leave here"),
            key.flag("named_place", "The place’s “The” is part of a name, and keeps its capital"),
        ),
    )


STEPS = key.parts("steps", "What happens", MOST_STEPS, OBSTACLE, FIGHT, FORK, JUMP, ACCUSATION)
PEOPLE = key.parts("people", "People", 3, PERSON)
SCENE = Part(
    "scene",
    (
        *_setting(BLANKS),
        PEOPLE,
        STEPS,
        *key.rare(
            key.name("era", "Era, if it is not wherever they have come to", refers_to="eras"),
            key.flag("optional", "Play it only if the posse chose to jump to that era"),
        ),
    ),
    paged=True,
    like="place",
)
ADVENTURE = Part(
    "adventure",
    (
        key.name("title", "Title", required=True),
        key.name("underdog", "Who needs saving", "the signalmen of Halt"),
        key.name("tyrant", "From whom", "Madame Terminus", refers_to="villains"),
        key.name("device", "And from what device", "the Last Timetable"),
        key.name("era", "The era that it starts in", refers_to="eras"),
        key.prose("hook", "A hook for next time, if they win. Anyone that it names comes back", "", BLANKS),
        key.number("ticks", "Ticks on the Countdown", 1, 20, "6, or more for a long adventure"),
        key.parts("scenes", "Scenes", 12, SCENE, hint="The last one is the finale."),
        *key.rare(SHAPE, key.name("villain", "The enemy who plays the tyrant", refers_to="villains")),
        ID,
    ),
    paged=True,
)


def _enemy(kinds: dict[str, str]) -> tuple[Key, ...]:
    return (
        key.name("name", "Name", "Clockwork Basilisk", required=True),
        key.choice("kind", "Kind", kinds, kinds["toughs"]),
        key.line("about", "What they are like, for the GM"),
        WEAPON,
        key.number("rating", "Rating, 0 to 5", 0, 5, "To suit"),
        key.number("health", "Health", 1, 60, "To suit"),
        *key.only({"kind": ("", "toughs")}, key.number("count", "How many", 1, 6, "One each")),
        *key.rare(
            LOOK,
            key.names("virtues", "Mutations and flaws", 6, "Vulnerability (melee)", refers_to="virtues"),
            *key.only({"kind": ("", "toughs")}, key.name("plural", "What several are called")),
        ),
        ID,
    )


KINDS = {"toughs": "Toughs", "gang": "A gang", "ship": "A ship"}
VILLAINY = key.only(
    {"kind": ("villain",)},
    key.choice("gimmick", "Gimmick", GIMMICKS, GIMMICKS["learns"]),
    key.line("secret", "The secret of their weakness", "For whoever knows it, and has no words of their own", BLANKS),
    key.name("weakness", "The thing that breaks the gimmick", "Unless somebody hands over another"),
    *key.rare(
        key.choice("detail", "The gimmick’s one ability, or what it brings", (*ABILITIES, "smoke", "dim", "dark")),
        key.line("trick", "The gimmick, as the posse sees it", "", BLANKS),
        key.name("gang", "Their gang"),
        replace(LOOK, name="gang_look", label="How the gang is drawn"),
        key.line("fear", "What they dread", "", BLANKS),
        key.name("fright", "A thing that brings it on"),
        key.line("motive", "Why they do it", "", BLANKS),
        key.lines("entrances", "Entrances", 6, "", BLANKS),
        key.lines("defeats", "Defeats", 6, "", BLANKS),
    ),
)
ENEMY = Part("enemy", (*_enemy(KINDS | {"villain": "A villain"}), *VILLAINY), paged=True)
PLACE = Part(
    "place",
    (
        *_setting(BLANKS),
        key.part("person", "Who is there", PERSON),
        key.part("obstacle", "Its obstacle, for a plot that wants one", OBSTACLE),
        key.part("fight", "Its fight, for a plot that wants one", FIGHT),
    ),
    paged=True,
)
ERA = Part(
    "era",
    (
        key.name("name", "Name", "the Steam Millennium", required=True),
        key.line("about", "What it is like"),
        key.choice("law", "Its one rule", {name: law.text for name, law in LAWS.items()}, "None"),
        key.choice("sky", "Its sky", get_args(Sky), "Plain"),
        key.parts("places", "Places, for adventures that are made to measure", 12, PLACE),
        *key.rare(
            key.parts("enemies", "Enemies", 8, Part("enemy", _enemy(KINDS))), key.parts("forks", "Forks", 6, FORK)
        ),
    ),
    paged=True,
)
BEAT = Part(
    "beat",
    (
        key.line("text", "What everyone is told", "", PLOT_BLANKS),
        key.line("notes", "Notes for the GM alone", "", PLOT_BLANKS),
        key.choices("steps", "What happens", get_args(BeatStep)),
    ),
)
PLOT = Part(
    "plot",
    (
        key.names("titles", "Titles", 6),
        SHAPE,
        key.prose("hook", "A hook for next time", "", PLOT_BLANKS),
        key.line("jump", "Why the posse must jump", "", PLOT_BLANKS),
        key.parts("beats", "Beats, each laid over one of an era’s places", 5, BEAT),
        key.part("finale", "The finale", Part("finale", (*_setting(PLOT_BLANKS, titled=False), STEPS))),
        *key.rare(key.flag("arc", "It is only for the third evening of an arc")),
    ),
    paged=True,
)
TIE = Part("tie", (key.name("name", "Name", required=True), key.choice("kind", "Kind", TIES, "Rival")))
COWBOY = Part(
    "cowboy",
    (
        key.name("name", "Name", required=True),
        key.line("looks", "Looks"),
        key.line("personality", "Personality"),
        key.part(
            "abilities",
            "Abilities",
            Part("abilities", tuple(key.number(each, each.title(), 0, 5) for each in ABILITIES)),
        ),
        key.names("virtues", "Mutations and flaws", 12, "Phobia (eels)", refers_to="virtues"),
        WEAPON,
        *key.rare(key.part("tie", "Somebody from their past", TIE)),
    ),
    paged=True,
)
SIDEKICK = Part(
    "sidekick",
    (key.name("name", "Name", required=True), key.line("quirk", "Quirk"), key.choice("ability", "Handy at", ABILITIES)),
    paged=True,
)
PART_FOR_A_TIE = Part("part", _person(named=False, blanks=(*BLANKS, "cowboy", "name")))
PARTS_FOR_TIES = Part("ties", tuple(key.parts(kind, label, 12, PART_FOR_A_TIE) for kind, label in TIES.items()))

LAYOUT = key.pack(
    key.parts("adventures", "Adventures", 20, ADVENTURE),
    key.parts("enemies", "Enemies", MOST_ENEMIES, ENEMY),
    key.parts("people", "People", 100, replace(PERSON, paged=True), hint="Any scene may name them."),
    key.parts("eras", "Eras", 20, ERA),
    *key.rare(
        key.parts("plots", "Plots", 40, PLOT, hint="For adventures that are made to measure."),
        key.parts("cowboys", "Ready-made cowboys", 50, COWBOY),
        key.parts("sidekicks", "Sidekicks", 50, SIDEKICK),
        key.part("ties", "Parts that a cowboy’s tie can play", PARTS_FOR_TIES),
    ),
)
