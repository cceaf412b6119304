"""The story of an evening: what it says, what it leaves to asides, and that it does not repeat itself."""

import re
from collections import Counter
from random import Random
from string import Formatter

import pytest

from gonzo_table.games.cowboys import GAME
from gonzo_table.games.cowboys.rules import defence, edge, modifiers
from gonzo_table.games.cowboys.rules.generator import Order, generate
from gonzo_table.kit import Picker
from gonzo_table.table.simulation import Setup, Simulation
from gonzo_table.table.story import lines
from tests.cowboys import second
from tests.cowboys.play import CUTTER, GM, GRODZ, GUNS, MANTISES, TROOPERS, cowboy, fight, ride

ADVENTURES, BESTIARY = GAME.content.adventures, GAME.content.bestiary
LINES, MOTIFS = GAME.content.lines, GAME.content.motifs
LONG_FIGHTS = {"cowboy": {"health": 20}, "enemies": {"gang_heads": 20, "heads_per_attack": 20, "ship_hull": 12}}


def bots_tell(players, seed, **settings):
    story = []
    Simulation(GAME, Setup(players, "casual", settings)).play(str(seed), story)
    return [f"{line.text} {line.words}".strip() for line in story if line.kind != "aside"]


def kept(table):
    told = (line for step in table.history.in_force for line in lines(table.history, step))
    return [line.text for line in told if line.kind != "aside"]


def pattern(template):
    return "".join(re.escape(text) + ".+" * bool(name) for text, name, *_ in Formatter().parse(template))


def uses(templates, story):
    """How often each template was told, whatever the names in it."""
    counts = Counter()
    for template in templates:
        mark = max((text for text, *_ in Formatter().parse(template)), key=len)[1:]
        counts[template] = sum(bool(mark in line and re.search(pattern(template), line, re.I)) for line in story)
    return counts


@pytest.mark.parametrize("settings", [{}, {"ruleset": LONG_FIGHTS}], ids=["standard", "long fights"])
@pytest.mark.parametrize("players", range(1, 7))
def test_no_bot_says_a_line_twice_in_an_evening(players, settings):
    templates = [*(each for pool in LINES.values() for each in pool), *ADVENTURES.fear_lines]
    counts = uses(templates, bots_tell(players, seed=players, **settings))
    assert counts.total() > 10
    assert [template for template, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("players", range(1, 7))
def test_the_story_is_whole_sentences_with_no_arithmetic(players):
    for line in bots_tell(players, seed=10 + players):
        assert not re.search(r"\d|[{}]|\bthe the\b|^[a-z]|\. the ", re.sub(r"\d+:\d\d", "", line)), line


def test_every_wording_of_a_motif_is_used_before_any_comes_again():
    table, tex = fight(cowboy(), enemies={"gang_heads": 1})
    for _ in MOTIFS["missed_shot"]:
        tex.attacks().loses()
        table.enemies_attack()
        tex.wins()
    assert set(uses(MOTIFS["missed_shot"], kept(table)).values()) == {1}


def test_the_figures_are_in_asides():
    table, tex = fight(against=TROOPERS)
    tex.attacks().wins()
    assert "Conduit Trooper lost 2 levels, with 1 left." in table.told()
    assert not any("levels" in line for line in kept(table))


def test_toughs_arrive_together_and_are_shot_at_one_by_one():
    table, tex, _ = fight(cowboy(), cowboy(), against=MANTISES)
    assert any("the Bounty Mantises" in line for line in kept(table))
    tex.does("attack", foe=1, weapon="lazon", words="Yee-haw!")
    assert table.told()[-1] == "Tex 2 went for the second Bounty Mantis with a lazon pistol. Yee-haw!"


@pytest.mark.parametrize(
    ("posse", "named"), [(1, r" a lone [A-Z]\w+ [A-Z]\w+[,.]"), (3, r"(?<!lone) [A-Z]\w+ [A-Z]\w+s[,.]")]
)
def test_an_ambush_is_announced_in_the_right_number(posse, named):
    table, *_ = ride(*[cowboy()] * posse, story="generated")
    assert re.search(named, table.state.plan.adventure.scenes[1].steps[-1].text)


def test_the_enemies_turn_is_told_of_whoever_attacks_first():
    table, _ = fight(against=GRODZ, first=False)
    view = table.history.view(GM)
    for seed in range(10):
        assert "Herr Grodz" in table.game.suggest(view, Picker(Random(seed)), "casual").words


@pytest.mark.parametrize("times_heard", range(3))
def test_looks_are_quoted_once_more_unless_they_were_veiled(times_heard):
    table, tex = fight(cowboy() | {"looks": "Glows in the dark"})
    view, heard = table.history.view(tex.seat), "Glows in the dark. " * times_heard
    ideas = [table.game.ideas(view, {"type": "attack"}, Picker(Random(seed), heard)) for seed in range(30)]
    assert any("“Glows in the dark”" in idea["words"] for idea in ideas) == (times_heard == 1)


def test_a_boarder_fights_the_crew():
    table, tex = fight(against=CUTTER)
    tex.does("board", foe=0).wins()
    table.enemies_attack()
    tex.wins()
    tex.attacks("unarmed")
    assert table.told()[-1] == "Tex 2 went for the crew of the Imperial Cutter with bare hands."


def test_a_foe_that_changes_nothing_is_not_in_the_odds():
    table, tex = fight(against=GUNS)
    contest = tex.attacks().contest
    odds = edge.odds_of(table.evening, contest)
    assert [modifiers.label(line) for line in odds.modifiers] == ["Pistols"]


def test_a_throw_is_told_with_no_capital_after_the_colon():
    table, tex = ride()
    tex.tries("pilot").throws("rock", against="rock").throws("paper", against="rock")
    assert {"Tex 2: both threw rock. Again!", "Tex 2: paper beat rock."} <= set(table.told())


@pytest.mark.parametrize("players", [1, 2, 3])
def test_no_sentence_of_an_evening_comes_twice(players):
    for seed in range(4):
        assert [line for line, count in Counter(bots_tell(players, seed)).items() if count > 1] == []


@pytest.mark.parametrize("extras", [0, 1])
def test_a_villains_extras_are_introduced_before_they_swing(extras):
    story = bots_tell(2, seed=1, ruleset={"enemies": {"villain_extras": extras}})
    mentions = [line for line in story if "Hired Fists" in line]
    assert [line.endswith("came the Hired Fists.") for line in mentions[:1]] == [True] * extras


def test_a_nimble_ship_is_never_met_in_bad_light():
    table, _ = ride()
    posse, met = list(table.evening.cowboys.values()), set()
    for variation in range(100):
        scene = generate(posse, "Old Paint", Order(variation), GAME.content).scenes[2]
        met.add((BESTIARY[scene.steps[-1].foes[0]].rating > 1, bool(scene.tags)))
    assert met == {(False, False), (False, True), (True, False)}


def test_a_cowboy_who_needs_air_is_told_of_once_in_a_vacuum():
    table, _ = ride(tags=["vacuum"])
    for _ in range(2):
        table.gm("pass_round")
    assert uses(MOTIFS["choking"], kept(table)).total() == 1


def test_every_place_can_follow_a_colon_without_its_capital():
    places = [each.place for each in (*ADVENTURES.settings, *ADVENTURES.clymexia.scenes)]
    assert [place for place in places if not re.match("(An?|The) ", place)] == []


def test_every_virtue_that_gets_the_credit_for_a_dodge_has_wordings_enough():
    wordings = {motif: len(lines) for motif, lines in MOTIFS.items() if motif.startswith("dodged_with_")}
    assert set(wordings) == {f"dodged_with_{virtue}" for virtue in defence.NIMBLE_VIRTUES}
    assert min(wordings.values()) >= defence.DODGES_EACH


def test_no_colon_follows_a_title_that_ends_in_punctuation():
    table, _ = second.ride(title="Who Goes There?", place="the gate")
    assert [text for text in kept(table) if text.startswith("Who Goes There? The gate (")]
    table, _ = second.lobby(cowboy())
    table.gm("start")
    table.gm("name_ship", name="Old Paint", features=("armoured", "fast"))
    table.gm("begin_adventure", story="who_stole_lake_plenty")
    assert [text for text in kept(table) if text.startswith("Who Stole Lake Plenty? Who would save ")]
