import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec import to_builtins

from gonzo_table.games.cowboys import GAME
from gonzo_table.games.cowboys.rules.modifiers import chance_if_read
from gonzo_table.games.cowboys.rules.second import bridge, oracle, people, trials
from gonzo_table.games.cowboys.ruleset import STANDARDS
from gonzo_table.games.cowboys.sheet import VEHICLES, DamageType

# The words in which each of the second edition's rules gives each of its figures.
FIGURES = {
    "C33": {
        "enemies.gang_rating": "a gang has rating {} ",
        "enemies.gang_heads": "and {} heads for each cowboy, a tough",
        "enemies.tough_health": "a tough has health {},",
        "enemies.villain_health": "a villain has {} health levels for each cowboy,",
        "enemies.device_health": "the device has {} levels",
        "enemies.device_each": "and {} more for each cowboy",
    },
    "C35": {
        "ideas.difficulty": "otherwise it is DC {}.",
        "ideas.set_up": "Set up adds {} to",
        "ideas.patch": "Patch up gives back {} health",
        "ideas.own_ground": "own ground, which adds {} to",
        "ideas.prop": "That adds {} to your edge",
        "ideas.hurt": "and {} to the damage",
        "ideas.roll": "on a roll, which adds {} to",
    },
    "C37": {
        "time.ride": "a new scene takes {} tick",
        "finales.wrong_suspect": "a wrong one costs {} tick",
        "finales.siege_rounds": "hold out for {} rounds",
        "finales.siege_heads": "a gang of {} heads for each cowboy",
        "finales.overrun": "A round costs {} tick",
        "finales.short_lock": "in one round, and falling short costs {} tick",
        "finales.race_each": "a race to {} successes for each cowboy",
        "finales.short_race": "each round that falls short costs {} tick",
        "finales.short_loop": "may slip. Falling short costs {} tick",
        "finales.trial": "The villain adds {} to the DC",
        "finales.gimmick": "an unbroken gimmick adds {} to the DC",
    },
    "C39": {"time.jump_second": "at DC {} (C26)", "ideas.bridge_missed": "A miss costs {} tick"},
    "C40": {
        "ideas.loop": "time to plan it adds {}.",
        "time.doubles_at": "When Paradox reaches {},",
        "ideas.doubles": "to argue, which costs {} tick",
        "ideas.closing": "best ability at DC {}.",
    },
}


def numbers(edition):
    sections = to_builtins(STANDARDS[edition])
    return {f"{name}.{key}": number for name, section in sections.items() for key, number in section.items()}


def test_every_rule_and_virtue_has_a_test_named_for_it():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    tested = {id.upper() for id in re.findall(r"^def test_([cv]\d+)_", source, re.MULTILINE)}
    assert tested == set(GAME.rulebook.index())


def test_the_rulebook_names_every_choice_that_a_virtue_can_take():
    rules = GAME.rulebook.index()
    assert all(vehicle in rules["V5"].text for vehicle in VEHICLES)
    assert all(kind in rules[id].text for kind in get_args(DamageType) for id in ("V9", "V25", "C14"))


def test_no_gist_gives_a_figure_that_a_ruleset_can_change():
    """They are shown at the table, beside its own figures."""
    figure = r"\b(a|one|two|five|six|\d) (tick|level|health|hull|virtue point)|\badds? \d"
    house = [rule for rule in GAME.rulebook.index().values() if rule.kind == "house"]
    assert [rule.id for rule in house if re.search(figure, rule.gist, re.IGNORECASE)] == []


@pytest.mark.parametrize("id", FIGURES)
def test_the_second_editions_figures_are_those_of_its_ruleset(id):
    phrases = [phrase.format(numbers(2)[key]) for key, phrase in FIGURES[id].items()]
    assert [phrase for phrase in phrases if phrase not in GAME.rulebook.index()[id].text] == []


def test_the_rulebook_gives_every_number_that_the_second_edition_adds_or_changes():
    first, second = numbers(1), numbers(2)
    its_own = {key for key in second if key.startswith(("ideas.", "finales.")) or second[key] != first[key]}
    assert its_own - {key for figures in FIGURES.values() for key in figures} == set()


def test_the_figures_that_no_ruleset_changes_are_the_engines_too():
    def times(share):
        wins, tries = share.as_integer_ratio()
        return f"{wins} time{'s' * (wins > 1)} in {tries}"

    text = {id: rule.text for id, rule in GAME.rulebook.index().items()}
    for written, edge in (("0", 0), ("+1", 1), ("−1", -1)):
        assert f"edge {written} succeeds {times(chance_if_read(edge))}" in text["C34"]
    unlikely, even, likely = map(times, oracle.YES.values())
    assert f"yes {unlikely} if you call that unlikely, {even} at evens and {likely} if it is likely" in text["C36"]
    assert f"or {people.PROMISES_ALONE} if you ride alone" in text["C36"]
    assert f"one of a posse of {trials.ONE_MAY_SLIP_IN} may slip" in text["C37"]
    assert f"from scene {bridge.FROM_SCENE} on" in text["C39"]


def test_the_rulebook_lists_every_era_and_gimmick_and_keeps_the_villains_secrets():
    notes, material = {each.title: each.notes for each in GAME.rulebook.chapters}, GAME.content.built_in
    eras, villains = notes["The rule of each era"], notes["The gimmick of each villain"]
    assert (len(eras), len(villains)) == (len(material.eras), len(material.villains))
    assert "The Years of Low Gravity: Stunts and jumps are one easier." in eras
    assert "Sheriff Mirage: Takes 1 from anything but Brawl." in villains
    secrets = [secret for each in material.villains for secret in (each.secret, each.weakness, each.fright)]
    assert [secret for secret in secrets if secret in repr(GAME.rulebook)] == []
