"""A pack as people really type and save it, and what is said of one that is wrong."""

import re
import tomllib
from bisect import bisect

import pytest
from msgspec.json import encode

from gonzo_table.kit import Refusal
from gonzo_table.table import packs
from gonzo_table.web.rendering.assets import folder
from tests.packs.files import COWBOYS, TIME_TRAIN, WEDDING, WIZARDS, adventure, checked, fight
from tests.support.games import GAMES

CHOICES = r'(?m)\b((?:type|kind|weapon|ability|opening|game) = |foes = \[)("[^\n,}]*")'
AS_SAVED = {
    "a byte-order mark": lambda text: f"\ufeff{text}",
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "keys in capitals": lambda text: re.sub(r"\b\w+(?= = )|(?m:^\[.*\]$)", lambda found: found[0].upper(), text),
    "only some headings in capitals": lambda text: re.sub(r"(?m)^\[\[\w+\]\]", lambda found: found[0].title(), text),
    "choices and foes in capitals": lambda text: re.sub(CHOICES, lambda found: found[1] + found[2].upper(), text),
    "numbers and flags in quotes": lambda text: re.sub(r"= (\d+|true|false)\b", r'= "\1"', text),
    "no game": lambda text: re.sub(r"(?m)^game = .*", "", text),
    "indents and trailing spaces": lambda text: text.replace("\n", "  \n\t"),
    "a list of one with no brackets": lambda text: re.sub(r'= \[("[^"]*")\]', r"= \1", text),
}


@pytest.mark.parametrize("change", AS_SAVED)
@pytest.mark.parametrize(("path", "game"), [(TIME_TRAIN, COWBOYS), (WEDDING, WIZARDS)], ids=["cowboys", "wizards"])
def test_a_pack_as_people_save_it_is_the_same_as_a_clean_one(path, game, change):
    source = AS_SAVED[change](path.read_text("utf-8")).encode()
    assert packs.game_of(GAMES, packs.parsed(source)) is game
    assert checked(source, game).playable() == checked(path, game).playable()


def test_accents_are_the_same_however_they_were_typed():
    assert checked({"enemies": ["Be\u0301be\u0301"]}).playable() == checked({"enemies": ["Bébé"]}).playable()


def test_a_heading_inside_somebodys_words_keeps_its_capitals():
    source = 'pack = "P"\n[[Adventures]]\ntitle = "T"\nhook = """\n[LATER]\n[[Much Later]]"""'
    assert checked(source).draft["adventures"][0]["hook"] == "[LATER]\n[[Much Later]]"


def test_a_misspelt_foe_is_refused_with_its_scene_and_the_name_that_was_meant():
    source = TIME_TRAIN.read_text("utf-8").replace('["Clockwork Basilisk"]', '["Clockwork Basilsk"]')
    assert checked(source).errors == [
        "Adventure 1 “The 3:10 to Yesterday”, scene 2 “The Mail Car”, step 1: "
        "“Clockwork Basilsk” is not an enemy. Did you mean Clockwork Basilisk?"
    ]


def test_every_fault_is_listed_at_once_with_its_place_and_its_cure():
    wall = {"approaches": [{"ability": "stuns", "difficulty": 7, "dangerous": "perhaps"}]}
    pack = adventure({"title": "", "porps": ["a mop"], "steps": [wall]}, [fight("Nobody At All")])
    found = checked(pack | {"enemies": [{"name": "Blob", "virtues": ["Thik Skin"], "about": 3}]})
    assert found.finished is None
    assert [each.removeprefix("Adventure 1 “A Tale”, ") for each in found.errors] == [
        "scene 1: “porps” is not a key of this scene. Did you mean props?",
        "scene 1: This scene needs a title.",
        "scene 1, step 1: This step needs a type. Choose from: obstacle, fight, fork, jump, accusation.",
        "scene 1, step 1, approach 1: “stuns” is not a choice for ability. Did you mean stunts?",
        "scene 1, step 1, approach 1: “7” is not a choice for difficulty. Choose from: 0, 1, 2, 3.",
        "scene 1, step 1, approach 1: dangerous should be true or false, and not “perhaps”.",
        "Enemy 1 “Blob”: about should be text, in straight quotes, and not 3.",
        "Enemy 1 “Blob”: “Thik Skin” is not a virtue. Did you mean Thick Skin?",
        "scene 2 “Scene 2”, step 1: “Nobody At All” is not an enemy. Add it to the pack’s enemies.",
    ]


SHIP = next(each.name for each in COWBOYS.content.bestiary.values() if each.kind == "ship")
WHODUNNIT = {"type": "accusation", "suspects": ["Ann", "Bo"]}


@pytest.mark.parametrize(
    ("pack", "told"),
    [
        (adventure([fight(SHIP, "Tin Deputies")]), "against ships or on foot, and not both"),
        (adventure([fight(SHIP, opening="duel")]), "opens as a draw or an ambush"),
        (adventure([fight("villain", siege=True)], [fight()]), "Only a finale can be a siege"),
        (adventure([fight()], tyrant="Tin Deputies"), "“Tin Deputies” cannot be the tyrant"),
        (adventure({"optional": True}, [fight()]), "first and last scenes are always played"),
        (adventure([], {"optional": True, "era": "Lunchtime"}, [fight()]), "one of the adventure’s jumps leads to"),
        (adventure([WHODUNNIT | {"culprit": "Anne"}]), "“Anne” is not a suspect. Did you mean Ann?"),
        (adventure([WHODUNNIT | {"suspects": ["Ann"]}]), "One suspect is no mystery"),
        (adventure({"people": [{"name": "Wilf", "clears": "Ann"}]}), "Add an accusation that has them"),
        (adventure([{"type": "jump"}] * 5), "must end in a fight or an obstacle"),
        (adventure(*[[]] * 13), "scenes has 13 entries. Keep it to 12."),
        (adventure({"text": "x" * 1001}), "text has 1,001 characters. Keep it to 1,000."),
        (adventure(*[[{"type": "obstacle", "text": "x" * 999, "again": ["x" * 299] * 5}] * 5] * 12), "over 100 KB"),
        (adventure(*[[fight()] * 4] * 3), "It has 12 fights. Keep it to 10"),
        (adventure({"text": "{ship}" * 11}), "has 11 blanks in braces"),
        ({"enemies": [{"name": "Blob"}, {"name": "the BLOB"}]}, "Another is also called “the BLOB”"),
        ({"enemies": [{"name": "Blob", "virtues": ["Thick Skin x9"]}]}, "at most 3 times"),
        ({"enemies": [{"name": "B", "kind": "villain", "gimmick": "only", "detail": "dark"}]}, "choose from: pistols"),
        ({"cowboys": [{"name": "Tex", "abilities": {"pistols": 5}}]}, "This spends 10 of 5 points"),
        ({"enemies": [4]}, "enemies should hold tables"),
    ],
)
def test_what_could_not_be_played_is_refused(pack, told):
    [error] = checked(pack).errors
    assert told in error


def test_an_adventures_limit_counts_1024_bytes_to_the_kilobyte():
    def sized(padding):
        step = {"type": "obstacle", "text": "x" * 999, "again": ["x" * padding] * 5}
        return checked(adventure(*[[step] * 5] * 10))

    longest = bisect(range(1, 300), False, key=lambda padding: bool(sized(padding).errors))
    assert 101_000 < len(encode(sized(longest).finished["adventures"][0]["scenes"])) <= 100 * 1024


def test_what_may_be_a_slip_is_a_warning_and_the_pack_still_plays():
    found = checked(adventure({"text": "{Tyrant} met {tyrnt}."}))
    assert found.finished["adventures"][0]["scenes"][0]["text"] == "{tyrant} met {tyrnt}."
    assert [each.partition(": ")[2] for each in found.warnings] == [
        "{tyrnt} will be shown just as it is. The blanks here are {tyrant}, {underdog}, {device}, {ship}.",
        "The last scene ends in no fight or obstacle, so a fight with the tyrant is added.",
    ]


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (WEDDING.read_bytes(), "That pack is for Muscle Wizards vs Laser Dinosaurs, and this is Mutant Space Cowboys."),
        (b'game = "cowboys"\nname = "Tex"', "That is a character file, and not a pack."),
        (b"[time]\nticks = 7", "That is not a pack."),
        (b'pack = "P"\ngame = "chess"', "“chess” is not a game here."),
        ("pack = “P”".encode(), "Line 1 has curly quotes."),
        (b'pack = "P\ngame = "cowboys"', "Line 1 opens a quote and does not close it."),
        ('pack = "P"'.encode("utf-16"), "is not UTF-8 text"),
        (b"#" * (1024 * 1024 + 1), "over the limit of 1 MB"),
        ("#" + "é" * 600_000, "over the limit of 1 MB"),
        (b"a." * 400 + b"a = 1", "nested too deeply, to be a pack"),
        (b"a = [" + b"1," * 50_000 + b"]", "far too many entries"),
    ],
    ids=lambda each: ascii(each[:20]),
)
def test_a_file_that_is_no_pack_for_this_game_is_told_what_it_is(source, told):
    with pytest.raises(Refusal, match=re.escape(told)):
        checked(source)


def test_a_file_of_nothing_but_faults_is_given_up_on():
    found = checked({"people": [{"name": "Wilf", "wnats": ""}] * 100, "enemies": [{"nmae": "Blob"}] * 200})
    assert len(found.errors) == 201
    assert found.errors[-1].startswith("There are over 200 faults.")


@pytest.mark.parametrize("game", [COWBOYS, WIZARDS], ids=lambda game: game.id)
def test_all_the_built_in_material_is_a_pack_that_passes_and_so_is_each_part_of_it(game):
    for document in (packs.everything(game), *(each.document for each in game.packs.samples(game.content))):
        found = checked(packs.written(game, document), game)
        assert found.remarks == []
        assert game.with_pack(found.playable()).content.own


@pytest.mark.parametrize("game", [COWBOYS, WIZARDS], ids=lambda game: game.id)
def test_each_built_in_file_is_written_as_a_pack(game):
    files = list(folder(game, "content/packs").rglob("*.toml"))
    assert len(files) > 5
    assert {path.name: checked(path, game).remarks for path in files} == {path.name: [] for path in files}
    assert {tomllib.loads(path.read_text("utf-8"))["game"] for path in files} == {game.id}
