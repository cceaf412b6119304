"""Character files and ruleset overrides, as they are written, typed and mangled."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gonzo_table.games.cowboys.equipment import WEAPONS
from gonzo_table.games.cowboys.ruleset import overridden, read_override
from gonzo_table.games.cowboys.sheet import ABILITIES
from gonzo_table.games.cowboys.virtues import CHOICES, VIRTUES
from gonzo_table.kit import Refusal
from gonzo_table.kit.files import FILE_BYTES, read_toml
from gonzo_table.table import characters
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable

SHEETS = Path(__file__).parents[1] / "cowboys" / "sheets"
VEX, REX = ((SHEETS / f"{name}.toml").read_text("utf-8") for name in ("vex", "rex"))
RULESET = (Path(characters.__file__).parents[1] / "games/cowboys/content/ruleset.toml").read_text("utf-8")
SEEDED = settings(max_examples=150, derandomize=True, deadline=None)

names = st.text(min_size=1, max_size=100).filter(str.strip)


@st.composite
def virtues(draw):
    virtue = draw(st.sampled_from(list(VIRTUES.values())))
    free = names | st.text("x×2 ():[],a", min_size=1)
    choice = (
        virtue.choice and f" ({draw(st.sampled_from(CHOICES[virtue.choice]) if virtue.choice in CHOICES else free)})"
    )
    return virtue.name + choice + draw(st.sampled_from(["", "", " x2"]))


heroes = st.fixed_dictionaries({"name": names, "want": names, "traits": st.lists(names, min_size=5, max_size=5)})
cowboys = st.fixed_dictionaries(
    {
        "name": names,
        "looks": st.text(),
        "personality": st.text(),
        "abilities": st.dictionaries(st.sampled_from(ABILITIES), st.integers(0, 3), max_size=3),
        "virtues": st.lists(virtues(), max_size=4),
        "weapon": st.sampled_from([weapon for weapon in WEAPONS if weapon != "unarmed"]),
        "earned": st.integers(0, 20),
    }
)


def check(source):
    return characters.check(GAMES, source)[1]


def round_trip(game, type, fields):
    one, other = MemoryTable(game, ["player"]), MemoryTable(game, ["player"])
    try:
        one.play(1, type, **fields)
    except Refusal:
        assume(False)
    report = check(characters.written(game, characters.document_of(game, one.history.view(1))).encode())
    assert report.errors == []
    other.make(1, report.move)
    assert other.state == one.state


@SEEDED
@given(heroes)
def test_any_hero_comes_back_from_its_file(hero):
    round_trip(GAMES["wizards"], "write_hero", hero)


@SEEDED
@given(cowboys)
def test_any_legal_cowboy_comes_back_from_its_file(cowboy):
    round_trip(GAMES["cowboys"], "write_cowboy", cowboy)


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("name =", "  NAME\t=").replace("[abilities]", "[ Abilities ]"),
        lambda text: text.replace("Night Vision", "night_vision").replace("pistols = 2", 'Pistols = " 2"'),
        lambda text: text.replace('"cowboys"', '"Mutant Space Cowboys"'),
        lambda text: text.replace('"wizards"', '"Muscle Wizards vs. Laser Dinosaurs: Turbo Vampire Edition"'),
    ],
)
@pytest.mark.parametrize("clean", [VEX, REX], ids=["cowboy", "hero"])
def test_the_way_it_is_typed_or_saved_makes_no_difference(clean, retyped):
    assert check(retyped(clean).encode()) == check(clean.encode())


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ('game = "wizards"\nname = “Rex”'.encode(), "Line 2 has curly quotes. Use straight ones"),
        ('game = "wizards"\nname = "Zoë"'.encode("cp1252"), "Line 2 is not UTF-8 text. Save the file again"),
        (REX.encode("utf-16"), "Line 1 is not UTF-8 text"),
        (REX.replace("want", "wnat").encode(), "Did you mean want?"),
        ('game =\u00a0"wizards"'.encode(), "Line 1 has a no-break or invisible space"),
        (f"```toml\n{REX}```".encode(), "Line 1 is a Markdown fence"),
        (b"", "game is missing"),
        (b"#" * (FILE_BYTES + 1), "over the limit of 256 KB"),
        (b"a = " + b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_told_with_its_place_and_its_cure(file, advice):
    assert advice in " ".join(check(file).errors)


SCRAPS = [
    *"[]{}\"'=.,#\n\r\0\\“-_ x",
    "[[",
    '"""',
    "true",
    "1e999",
    "nan",
    "-1",
    "9" * 5000,
    "2020-01-01",
    "[]",
    "{}",
    "x9",
]


def mangled(text, rng):
    lines = text.split("\n")
    for _ in range(rng.randint(1, 3)):
        line = lines[number := rng.randrange(len(lines))]
        at, scrap, key = rng.randint(0, len(line)), rng.choice(SCRAPS), line.partition("=")[0]
        choices = line[:at] + scrap + line[at:], line[:at], f"{key}= {scrap}", f"{key}= [{scrap}]", rng.choice(lines)
        lines[number] = rng.choice([*choices, f'{key}= "{scrap}"', f"[{key}]", f"{key.strip()}.{line}"])
    return "\n".join(lines).encode(rng.choice(["utf-8"] * 8 + ["utf-16", "cp1252"]), "replace")


def clear(message):
    return 10 < len(message) < 700 and message.rstrip("]")[-1] in '.?"…'


@pytest.mark.parametrize("clean", [VEX, REX], ids=["cowboy", "hero"])
def test_a_mangled_character_gets_clear_errors_or_can_be_played(clean):
    rng, verdicts = Random(1), set()
    for _ in range(1500):
        game, report = characters.check(GAMES, mangled(clean, rng))
        assert all(map(clear, report.errors)), report.errors
        verdicts.add(bool(report.errors))
        if not report.errors:
            MemoryTable(game, ["player"]).make(1, report.move)
    assert verdicts == {True, False}


def test_a_mangled_ruleset_gets_a_clear_error_or_is_read():
    rng, refusals = Random(1), []
    for _ in range(600):
        try:
            overridden(read_override(read_toml(mangled(RULESET, rng))))
        except Refusal as refusal:
            refusals.append(refusal.message)
    assert 0 < len(refusals) < 600
    assert [message for message in refusals if len(message) < 10 or "Traceback" in message or "`" in message] == []
