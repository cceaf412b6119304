"""What the second edition's adventures are made from, and what every one of them comes to: C37 and C38."""

import re
from collections import Counter
from importlib.resources import files
from itertools import product
from string import Formatter
from typing import get_args

import msgspec
import pytest

from gonzo_table.games.cowboys import GAME
from gonzo_table.games.cowboys.adventure import AccusationStep, FightStep, ForkStep, JumpStep, Shape
from gonzo_table.games.cowboys.content.material import Look
from gonzo_table.games.cowboys.laws import LAWS
from gonzo_table.games.cowboys.records import GimmickKind
from gonzo_table.games.cowboys.rules.generator import Order
from gonzo_table.games.cowboys.rules.second import plots
from gonzo_table.games.cowboys.rules.typed_virtues import assemble
from gonzo_table.games.cowboys.tagging import fear_tag
from gonzo_table.kit.values import TEXT_LIMIT
from tests.cowboys.play import cowboy
from tests.cowboys.second import lobby

CONTENT, MATERIAL = GAME.content, GAME.content.built_in
SHAPES = set(get_args(Shape))
STATIC = files(GAME.package) / "static"
WRITTEN = [plots.written(key, "Old Paint", CONTENT) for key in MATERIAL.adventures]


@pytest.fixture(scope="module")
def generated():
    return [plots.generate([], "Old Paint", Order(variation), CONTENT) for variation in range(200)]


@pytest.fixture(scope="module")
def adventures(generated):
    return [*WRITTEN, *generated]


def steps_of(scenes, kind=object):
    steps = [step for scene in scenes for step in scene.steps]
    steps += [step for fork in steps for road in getattr(fork, "roads", ()) for step in road.steps]
    return [step for step in steps if isinstance(step, kind)]


def paths(adventure):
    """The scenes and the steps, for each era and each road that the posse could pick."""
    [jump] = steps_of(adventure.scenes, JumpStep)
    for era in (jump.era, jump.or_era):
        scenes = [each for each in adventure.scenes if not each.optional or each.era == era]
        assert any(each.optional for each in scenes)
        for roads in product(*(fork.roads for fork in steps_of(scenes, ForkStep))):
            yield scenes, [step for part in (*scenes, *roads) for step in part.steps]


def test_there_is_a_written_adventure_of_each_shape_and_the_generator_makes_them_all(generated):
    assert sorted(each.shape for each in WRITTEN) == sorted(SHAPES)
    assert {each.shape for each in generated} == SHAPES
    assert all(plots.generate([], "", Order(0, shape=shape), CONTENT).shape == shape for shape in SHAPES)


def test_every_path_has_four_to_six_scenes_at_most_three_fights_a_fork_and_one_weakness(adventures):
    for adventure in adventures:
        for scenes, steps in paths(adventure):
            kinds = Counter(map(type, steps))
            assert 4 <= len(scenes) <= 6, adventure.title
            assert kinds[FightStep] <= 3, adventure.title
            assert kinds[ForkStep], adventure.title
            assert [each.gain for scene in scenes for each in scene.people].count("weakness") == 1, adventure.title


def test_each_shape_ends_in_its_own_finale(adventures):
    for adventure in adventures:
        first, last = (adventure.scenes[-1].steps[at] for at in (0, -1))
        assert getattr(last, "trial", None) == {"heist": "lock", "drive": "race", "loop": "loop"}.get(adventure.shape)
        assert getattr(last, "siege", False) == (adventure.shape == "siege")
        assert getattr(last, "foes", (adventure.villain,)) == (adventure.villain,)
        assert isinstance(first, AccusationStep) == (adventure.shape == "mystery")


def test_on_every_path_of_a_mystery_there_is_an_alibi_for_all_but_the_culprit(adventures):
    for adventure in (each for each in adventures if each.shape == "mystery"):
        [accusation] = steps_of(adventure.scenes, AccusationStep)
        for scenes, _ in paths(adventure):
            cleared = {each.clears for scene in scenes for each in scene.people}
            assert {each.name for each in accusation.suspects} - cleared == {accusation.culprit}


def test_every_scene_has_props_and_a_loop_and_every_secret_is_worth_something(adventures):
    for scene in (scene for adventure in adventures for scene in adventure.scenes):
        assert len(scene.props) in (2, 3), scene.title
        assert scene.loop, scene.title
        assert all(each.wants and each.secret and (each.prop or each.gain == "short_cut") for each in scene.people)


def test_there_are_eras_villains_and_people_enough():
    assert len(MATERIAL.eras) >= 12
    assert {era.law for era in MATERIAL.eras} == set(LAWS)
    assert len(MATERIAL.villains) >= 16
    assert {villain.gimmick for villain in MATERIAL.villains} == set(get_args(GimmickKind))
    assert len({place.person.name for era in MATERIAL.eras for place in era.places}) >= 40


def test_every_foe_era_and_picture_is_there(adventures):
    scenes = [scene for adventure in adventures for scene in adventure.scenes]
    places = [place for era in MATERIAL.eras for place in era.places]
    fights = [*steps_of(scenes, FightStep), *(place.fight for place in places)]
    fights += [step for era in MATERIAL.eras for fork in era.forks for road in fork.roads for step in road.steps]
    assert {id for step in fights for id in getattr(step, "foes", ())} <= set(CONTENT.second_bestiary)
    assert not [beast.id for beast in CONTENT.second_bestiary.values() if assemble({}, beast.virtues)[1]]
    eras = {era for step in steps_of(scenes, JumpStep) for era in (step.era, step.or_era)} | {it.era for it in scenes}
    assert all(CONTENT.era(era) for era in eras - {""})
    assert all((STATIC / "eras" / f"{era.sky}.svg").is_file() for era in MATERIAL.eras)
    assert all((STATIC / "places" / f"{name}.svg").is_file() for name in {it.backdrop for it in (*scenes, *places)})
    assert {each.look for scene in scenes for each in scene.people} <= set(get_args(Look))


def test_no_enemy_is_in_over_half_of_the_adventures(generated):
    for adventures in (WRITTEN, generated):
        met = Counter(
            id for it in adventures for id in {id for step in steps_of(it.scenes, FightStep) for id in step.foes}
        )
        assert max(met.values()) <= len(adventures) / 2


def blanks(writing):
    texts = re.findall(r'"(?:[^"\\]|\\.)*"', msgspec.json.encode(writing).decode())
    return {blank.lower() for text in texts for _, blank, *_ in Formatter().parse(text) if blank is not None}


PREMISE = {"tyrant", "underdog", "device", "ship"}
AN_IDEA = {"me", "thing", "ship"}
# By how a motif's key or a line's topic begins, the blanks that the rules fill in.
MOTIFS = {
    ("idea_hurt", "idea_trip", "idea_disarm", "idea_scare", "idea_talk"): AN_IDEA | {"foe"},
    ("idea_keepsake",): {"me", "keepsake"},
    ("gave_up",): {"foe"},
    ("idea_set_up", "idea_patch", "idea_fuss"): AN_IDEA | {"friend"},
    ("idea_", "changed_", "tag_lifted", "stash_used"): AN_IDEA,
    ("weakness_used", "gimmick_pricked", "gimmick_wrecked"): {"me", "foe", "thing"},
    ("gimmick_", "siege_", "enemies_answered", "villain_fled", "ricochet"): {"foe"},
    ("promised", "obliged"): {"me", "person"},
    ("confided", "accused_"): {"person"},
    ("bridge_",): PREMISE | {"me"},
    ("closing_",): {"me", "ship"},
    ("jump_called",): {"me", "ship", "era"},
    ("jumped_",): {"ship", "era"},
    ("tell_", "short_cut_taken", "loops_due", "doubles_argued", "trial_short", "rested"): set(),
}
LINES = {
    ("idea_",): AN_IDEA | {"foe", "friend"},
    ("favour", "promise"): {"me", "ship", "person"},
    ("answer_secret_ahead",): PREMISE | {"person", "era"},
    ("oracle_", "answer_", "small_talk"): PREMISE | {"thing", "person", "place", "clock"},
    ("own_ideas",): {"thing"},
    ("hook_lost",): PREMISE,
    ("questions", "rulings"): set(),
}


@pytest.mark.parametrize(
    ("wordings", "filled"), [(CONTENT.motifs, MOTIFS), (CONTENT.lines, LINES)], ids=["motifs", "lines"]
)
def test_every_blank_in_a_wording_is_one_that_is_filled(wordings, filled):
    for key, lines in wordings.items():
        if (given := next((names for starts, names in filled.items() if key.startswith(starts)), None)) is not None:
            assert blanks(lines) <= given, key


def test_every_blank_in_the_material_is_one_that_is_filled():
    assert blanks([MATERIAL.eras, MATERIAL.villains, MATERIAL.adventures]) <= PREMISE
    assert blanks(MATERIAL.plots) <= PREMISE | {"ally", "old_foe"}
    assert blanks(MATERIAL.ties) <= PREMISE | {"cowboy", "name"}
    unfilled = [place.props for era in MATERIAL.eras for place in era.places], [plot.titles for plot in MATERIAL.plots]
    assert not blanks([unfilled, [(villain.fright, villain.gang) for villain in MATERIAL.villains]])


@pytest.mark.parametrize("name", ["{tyrant} {0} }{", "X" * 100], ids=["braces", "long"])
@pytest.mark.parametrize("shape", sorted(SHAPES))
def test_odd_names_survive_a_whole_evening(shape, name):
    sheet = cowboy(f"Phobia ({name})", pistols=3, pilot=3) | {"name": name, "tie": name}
    table, _ = lobby(sheet, time={"ticks": 20})
    table.gm("start")
    table.gm("name_ship", name=name, features=("armoured", "fast"))
    premise = dict.fromkeys(("underdog", "tyrant", "device", "era"), name)
    table.gm("begin_adventure", story="generated", shape=shape, **premise)
    scenes = table.state.plan.adventure.scenes
    assert any(fear_tag(name.lower()) in scene.tags for scene in scenes)
    assert all(len(scene.text) <= TEXT_LIMIT for scene in scenes)
    assert f"save {name} from {name} and {name}?" in "".join(table.play_out().told())
