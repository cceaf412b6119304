"""Only names, titles and types are needed, and what a pack does say is what is played."""

import pytest
from msgspec import to_builtins

from gonzo_table.games.cowboys.rules.generator import Order
from gonzo_table.games.cowboys.rules.second import plots
from gonzo_table.table import packs
from gonzo_table.table.simulation import Setup, Simulation
from tests.packs.files import COWBOYS, TIME_TRAIN, WEDDING, WIZARDS, adventure, checked, fight, table_with

FEEBLE = {"rating": 0, "health": 1}


def told(source, game=COWBOYS, seed=0):
    story = []
    tally = Simulation(game, Setup(3, "casual", {"edition": 2}, checked(source, game).playable())).play(
        str(seed), story
    )
    return "\n".join(f"{line.text} {line.words}" for line in story), tally


def first_fight(source, **how):
    table = table_with(source, **how)
    return table.play_until(lambda: getattr(table.state.evening.phase, "fight", None)).state.evening.fight


def test_the_time_train_is_what_a_bot_gm_runs():
    story, _ = told(TIME_TRAIN)
    for part in ("The 3:10 to Yesterday", "Platform Never", "Old Bess", "Clockwork Basilisk", "Madame Terminus"):
        assert part in story
    assert "buy tickets" not in story


def test_the_wedding_is_what_bots_fight():
    story, _ = told(WEDDING, WIZARDS)
    for part in ("Against them rose Bridezilla Prime", "The Best Man", "hotel ballroom", "A Champagne Pyramid"):
        assert part in story


def test_a_rating_and_health_replace_what_the_posses_size_would_give():
    foes = first_fight(TIME_TRAIN).foes
    assert [(foe.name, foe.rating, foe.health, foe.weapon) for foe in foes] == [
        (f"Clockwork Basilisk {nth}", 2, 4, "particle") for nth in (1, 2)
    ]
    assert foes[0].build.copies("vulnerability", "melee") == 1


def test_toughs_may_be_counted_and_a_foe_named_in_the_plural_or_with_its_article():
    pack = adventure([fight("the foxes")], [fight()]) | {"enemies": [{"name": "The Fox", "count": 1}]}
    assert [foe.name for foe in first_fight(pack).foes] == ["Fox"]


def test_the_packs_own_enemy_comes_before_a_built_in_one_of_that_name():
    pack = adventure([fight("Tin Deputies")], [fight()]) | {
        "enemies": [{"name": "tin deputies", "kind": "gang", "health": 17}]
    }
    assert [foe.health for foe in first_fight(pack).foes] == [17]


def test_a_tyrant_who_is_only_a_name_is_a_villain_with_a_gimmick():
    tyrant = first_fight(adventure([fight()], tyrant="Aunt Entropy")).tyrant
    assert (tyrant.name, tyrant.gimmick.kind) == ("Aunt Entropy", "learns")


def test_a_secret_that_speaks_of_the_villain_is_their_weakness():
    pack = checked(TIME_TRAIN).playable()
    [bess] = pack["adventures"][0]["scenes"][0]["people"]
    assert (bess["gain"], pack["enemies"][1]["secret"]) == ("weakness", bess["secret"])


def test_a_villain_comes_on_with_the_entrance_and_the_gimmick_that_were_written_for_them():
    villain = {"name": "Auntie", "kind": "villain", "entrances": ["Up came {tyrant}."], "trick": "She nibbles."}
    story, _ = told(adventure([fight("Auntie") | {"text": "The vat boiled."}]) | {"enemies": [villain]})
    assert "The vat boiled. Up came Auntie. She nibbles." in story


@pytest.mark.parametrize(("place", "shown"), [("Gouda Prime", ": Gouda Prime"), ("The old mill", ": the old mill")])
def test_a_place_keeps_its_capital_unless_that_is_only_an_articles(place, shown):
    pack = adventure([fight()])
    pack["adventures"][0]["scenes"][0]["place"] = place
    assert shown in told(pack)[0]


def test_the_story_says_which_road_was_taken():
    fork = {"type": "fork", "roads": [{"label": "Left", "text": "Mud."}, {"label": "Right", "text": "Dust."}]}
    story, _ = told(adventure([fork], [fight()]))
    assert "“Left” it was. Mud." in story or "“Right” it was. Dust." in story


def test_a_scene_may_name_one_of_the_packs_people():
    pack = adventure({"people": ["wilf"]}) | {"people": [{"name": "Wilf", "wants": "His tie straightened"}]}
    assert checked(pack).playable()["adventures"][0]["scenes"][0]["people"][0]["wants"] == "His tie straightened"


def test_an_approach_with_no_ability_gets_the_one_that_its_words_suggest():
    wall = {"type": "obstacle", "approaches": ["Shoot the lock", "Punch the guard", {"ability": "pilot"}]}
    [step] = checked(adventure([wall])).playable()["adventures"][0]["scenes"][0]["steps"]
    assert [each["ability"] for each in step["approaches"]] == ["pistols", "brawl", "pilot"]


def test_a_long_adventure_gets_more_ticks_unless_it_says_how_many():
    for more, ticks in (({}, 9), ({"ticks": 3}, 3)):
        table = table_with(adventure(*[[]] * 8, **more))
        assert table.play_until(lambda: table.state.plan).state.evening.ticks == ticks  # noqa: B023


@pytest.mark.parametrize("kind", ["gang", "toughs", "ship"])
def test_a_finale_with_no_villain_is_won_by_beating_them_all(kind):
    _, tally = told(adventure([fight("Mook")], ticks=20) | {"enemies": [{"name": "Mook", "kind": kind, **FEEBLE}]})
    assert tally.won


def test_a_villain_early_in_the_last_scene_does_not_end_the_evening():
    pack = adventure([fight("Boss"), fight("Mook")], ticks=20)
    story, _ = told(pack | {"enemies": [{"name": "Boss", "kind": "villain", **FEEBLE}, {"name": "Mook", **FEEBLE}]})
    assert "Mook" in story


def test_naming_the_culprit_early_skips_no_scene():
    whodunnit = {"type": "accusation", "suspects": ["Ann", "Bo"], "culprit": "Ann"}
    table = table_with(adventure([whodunnit], [], [fight()]), roles=("gm", "player"))
    table.play_until(lambda: getattr(table.state.evening.phase, "crossroads", None)).play(1, "vote", way=0)
    assert (table.state.evening.lore.has_the_drop, table.state.evening.scene.title) == (True, "Scene 1")


def test_an_adventure_made_to_measure_draws_on_the_packs_eras_people_and_villains():
    era = {"name": "the Long Lunch", "law": "balmy", "enemies": ["Waiter"], "places": ["The Terrace"]}
    pack = {"eras": [era], "people": ["Wilf"], "enemies": [{"name": "Chef", "kind": "villain"}]}
    content = COWBOYS.with_pack(checked(pack).playable()).content
    made = str(to_builtins([plots.generate([], "Old Paint", Order(variation), content) for variation in range(20)]))
    assert all(part in made for part in ("the Long Lunch", "The Terrace", "Wilf", "Chef"))


def test_a_saved_adventure_plays_as_the_built_in_one_does():
    def plan(content, key):
        made = to_builtins(plots.written(key, "Old Paint", content))
        for step in (step for scene in made["scenes"] for step in scene["steps"]):
            for each in (step, *(inner for road in step.get("roads", ()) for inner in road["steps"])):
                each["foes"] = [content.second_bestiary[id].name for id in each.get("foes", ())]
        return made | {"villain": content.villain(made["villain"]).name, "ticks": 0}

    content = COWBOYS.with_pack(packs.check(COWBOYS, packs.everything(COWBOYS)).playable()).content
    pairs = zip(content.own_adventures, content.built_in.adventures, strict=True)
    for own, built_in in pairs:
        assert plan(content, own) == plan(content, built_in)


def test_a_trait_of_the_packs_own_has_its_phrases_whatever_their_letter_case():
    source = WEDDING.read_text("utf-8") + '\n[Phrases."lost the RING"]\nbeaten = "the ring turned up in a vol-au-vent"'
    content = WIZARDS.with_pack(checked(source, WIZARDS).playable()).content
    assert content.phrases_for("Lost the Ring").beaten == ("the ring turned up in a vol-au-vent",)


def test_a_chase_that_names_one_of_the_packs_oppositions_or_places_gets_it():
    table = table_with(WEDDING, WIZARDS)
    table.play_until(lambda: table.offers(1, "chase")).play(
        1, "chase", aim="To silence the best man in the hotel ballroom"
    )
    scene = table.play_until(lambda: table.offers(1, "risk_harm")).state.evening.scene
    assert (scene.card.traits, scene.place.feature) == (("Forty-Page Speech", "Lost the Ring"), "A Champagne Pyramid")
