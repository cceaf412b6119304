"""The cast, and what bots make of what players frame and name."""

import re
from collections import Counter
from random import Random

import pytest

from gonzo_table.games.wizards import GAME
from gonzo_table.games.wizards.listening import Intent, handle, intent
from gonzo_table.games.wizards.presenters import questions
from gonzo_table.games.wizards.records import ELEMENTS, GENRES
from gonzo_table.games.wizards.rules.second.twists import DECK
from gonzo_table.kit import HOUSE, Picker
from gonzo_table.kit.blanks import blanks_in
from gonzo_table.table.simulation import Setup, Simulation
from tests.wizards.play import Fight, lobby, refused
from tests.wizards.second import chases, first_act, second_act, strikes, twist

CONTENT = GAME.content
WEDDING = "Persuade my daughter, at her wedding, to be my co-driver"


def names(table):
    return {each.name: each.part for each in table.evening.cast}


def test_w54_answers_oppositions_and_ruined_things_join_the_cast():
    table, ann, bo = first_act(2)
    chases(ann, risk=2, answer="My cousin Gerald, badly", hurts=True)
    twist(table, 2)
    ann.accepts(ruining="The good saucepan")
    assert names(table) == {"Brenda’s cousin Gerald": "friend", "the good saucepan": "ruin", "Tax Goblins": "rival"}
    table.tells_meanwhile()
    chases(bo, kind="talk")
    ann.does("oppose", name="Aunt Flo", threat=2, traits=["Pearls", "Views"])
    bo.risks(4)
    twist(table, 0)
    assert names(table)["Aunt Flo"] == "friend"


@pytest.mark.parametrize("seed", range(5))
def test_w54_what_a_player_names_comes_back_in_a_later_scene_and_in_their_epilogue(seed):
    table, ann, *_ = first_act(1, bots=2, seed=seed)
    chases(ann, risk=4, answer="Wobbly Gerald")
    twist(table, 0)
    since = len(table.story())
    while not table.over:
        move = GAME.suggest(table.history.view(table.waiting[0]), table.picker)
        if table.waiting[0] == ann.seat and type(move).__name__ == "RiskHarm":
            ann.risks(move.risk)
        else:
            table.follow_suggestion(table.waiting[0])
    back = [passage for passage in table.story()[since:] if "Wobbly Gerald" in passage.words]
    assert {passage.kind == "epilogue" for passage in back} == {True, False}


def test_w54_a_lucky_break_asks_after_the_cast_or_after_an_answer_that_was_only_said_aloud():
    for answer, asked in (("Wobbly Gerald", "Look, it’s Wobbly Gerald!"), ("", "“Who taught you to swim?” Your")):
        table, ann = second_act(1)
        chases(ann, risk=0, answer=answer)
        table.tells_meanwhile()
        strikes(ann, "fortress", risk=1)
        ann.gets_lucky()
        table.house.passes()
        assert str(questions.luck(table.evening, table.evening.phase)).startswith(asked)


def test_w54_a_hero_whom_only_bots_oppose_picks_one_of_three_or_names_their_own():
    table, ann, _ = first_act(1, bots=1)
    ann.does("chase", kind="contest")
    table.follow_suggestion(HOUSE)
    ideas = GAME.ideas(table.history.view(ann.seat), {"type": "oppose"}, Picker(Random(0)))
    contests = {each.name for each in CONTENT.enemies if each.kind == "contest"}
    assert len({card["name"] for card in ideas["ready"]} & contests) == 3
    ann.does("oppose", **ideas["unnamed"] | {"name": "Derek"})
    enemy = Fight(table).enemy
    assert enemy.name == "Derek"
    assert {trait.name for trait in enemy.traits} <= set(CONTENT.genre_traits["contest"])


def test_w54_nobody_picks_what_their_own_strike_meets():
    _, ann = second_act(1)
    strikes(ann, "minions")
    with refused("W37"):
        ann.opposes()


@pytest.mark.parametrize("seed", range(8))
def test_w54_a_daughter_at_her_wedding_is_dealt_and_played_as_a_talk(seed):
    table, ann, *_ = lobby(1, seed=seed, edition=2)
    table.play_until(lambda: table.turn == ann)
    ann.does("chase", aim=WEDDING)
    table.follow_suggestion(HOUSE)
    scene, enemy = table.evening.scene, Fight(table).enemy
    assert (scene.genre, enemy.name, scene.card.hurts) == ("talk", f"{ann.sheet.name}’s daughter", False)
    assert "wedding" in CONTENT.ready_place(scene.place.name).cues
    ann.risks(4)
    table.follow_suggestion()
    said = table.story()[-1].words
    assert any(used in said for trait in CONTENT.genre_traits["talk"] for used in CONTENT.phrases[trait].used)


@pytest.mark.parametrize(
    ("aim", "genre", "against"),
    [
        (WEDDING, "talk", "Bo’s daughter"),
        ("I try to apologise to Dr. Whiskers for the fire", "talk", "Dr. Whiskers"),
        ("ask nicely", "talk", None),
        ("Beat the reigning champion at darts", "contest", "The reigning champion"),
        ("beat up the landlord's goons", "fight", "The landlord’s goons"),
        ("Win the chilli cook-off", "contest", None),
        ("Win the race against Big Bob", "contest", "Big Bob"),
        ("Get my pond back from Councillor Briggs", None, "Councillor Briggs"),
        ("revenge on the council", "fight", "The council"),
        ("Come back from nowhere", None, None),
        ("Steal back my van", "caper", None),
        ("Sneak past a sleeping dragon!", "caper", "A sleeping dragon"),
        ("Multitask and embrace basking", None, None),
        ("説得する " * 900, None, None),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_bot_reads_the_kind_of_scene_and_who_is_in_the_way(aim, genre, against):
    assert intent(aim, "Bo", CONTENT.cues) == Intent(genre, against)


@pytest.mark.parametrize(
    ("answer", "name"),
    [
        ("Big Maureen", "Big Maureen"),
        ("A stolen tuba.", "a stolen tuba"),
        ("The Repo Raptors", "The Repo Raptors"),
        ("a boy who was mostly bees", "a boy who was mostly bees"),
        ("Linda still owes me forty quid", "Linda"),
        ("It's my ex, Mrs. Plum", "Bo’s ex"),
        ("I owe Fat Tony forty quid", "Fat Tony"),
        ("Honestly? Captain Ros", "Captain Ros"),
        ("ugh, Derek. he owes me money", "Derek"),
        ("It was Dr. Who", "Dr. Who"),
        ("Gerald the last T. rex", "Gerald the last T. rex"),
        ("Not telling", None),
        ("Nobody at all", None),
        ("???", None),
        ("x" * 300, None),
        ("おばあちゃん", "おばあちゃん"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_an_answer_becomes_a_name_that_can_stand_in_a_sentence(answer, name):
    assert handle(answer, "Bo", CONTENT.cues) == name


@pytest.mark.parametrize(
    ("aim", "place"),
    [
        ("Tell my father the truth at the hospice, before Friday", "The hospice"),
        ("Find the key in my shed", "Brenda’s shed"),
        ("Sing to Nan at the care home", "The care home"),
        ("Juggle and sing at the same time", None),
        ("Get up in the morning", None),
    ],
)
def test_a_scene_is_set_where_its_aim_says(aim, place):
    table, ann, _ = first_act(2)
    ann.does("chase", aim=aim)
    table.follow_suggestion(HOUSE)
    dealt = table.evening.scene.place.name
    assert dealt == place if place else CONTENT.ready_place(dealt)


def test_a_secret_that_is_a_sentence_is_quoted_in_others():
    table, ann, bo = first_act(2, length="short")
    ann.does("name_prize", kind="secret", name="Gareth was three badgers.")
    bo.does("name_prize", kind="thing", name="My late wife’s rolling pin")
    assert ann.sheet.prize.name == "“Gareth was three badgers”"
    assert "their late wife’s rolling pin" in table.told()[-1]


@pytest.mark.parametrize(("answer", "name"), [("My cousin Gerald, badly", "Gerald"), ("李明", "李明")])
def test_a_veiled_answer_does_not_come_back(answer, name):
    table, ann, *_ = first_act(1, bots=1)
    chases(ann, risk=4, answer=answer)
    answered = table.history.seq
    table.play_out()
    assert sum(name in told for told in table.told()) > 1
    ann.does("veil_passage", seq=answered)
    assert name not in f"{table.told()} {table.evening}"


def test_a_veiled_aim_takes_with_it_whoever_and_wherever_was_dealt_from_it():
    table, ann, *_ = first_act(1, bots=1)
    ann.does("chase", aim="Persuade Gerald to leave at the Hellhole")
    framed = table.history.seq
    table.play_out()
    assert all(sum(name in told for told in table.told()) > 1 for name in ("Gerald", "Hellhole"))
    ann.does("veil_passage", seq=framed)
    assert not re.search("Gerald|Hellhole", f"{table.told()} {table.evening}")


def test_a_ready_made_trait_is_told_in_its_own_phrases_and_a_written_one_is_quoted_or_asked_after():
    table, ann, _ = first_act(1, bots=1)
    chases(ann, risk=4, traits=2)
    enemy = CONTENT.enemies[-1]
    table.play(ann.seat, "undo")
    ann.does("oppose", name=enemy.name, threat=2, traits=enemy.traits)
    ann.risks(4)
    view, picker = table.history.view(2), Picker(Random(0))
    told = {GAME.ideas(view, {"type": "exploit", "using": 0, "target": 1}, picker)["words"] for _ in range(40)}
    assert all(each.startswith(f"{enemy.name} {CONTENT.phrases[enemy.traits[0]].used[0]}") for each in told)
    assert all("“Bad Knee”" in each for each in told)
    assert {each.endswith("?") for each in told} == {True, False}


def test_there_is_enough_of_everything_and_every_ready_made_trait_has_its_phrases():
    sizes = [len(each) for each in (CONTENT.heroes, CONTENT.antagonists, CONTENT.places, CONTENT.twists)]
    assert all(size >= least for size, least in zip(sizes, (24, 20, 40, 60), strict=True))
    elements = [villain.element(kind) for villain in CONTENT.antagonists for kind in ELEMENTS]
    assert {len(element.notes.split(", ")) for element in elements} == {5}
    traits = [trait for each in (*CONTENT.heroes, *CONTENT.enemies) for trait in each.traits]
    traits += [trait for element in elements for trait in (element.name, *element.notes.split(", "))]
    traits += [*CONTENT.traits, *CONTENT.changed_traits, *CONTENT.element_traits]
    traits += [trait for genre in GENRES for trait in CONTENT.genre_traits[genre]]
    features = [place.feature for place in CONTENT.places] + [*CONTENT.features]
    assert [name for name, times in Counter([*traits, *features]).items() if times > 1] == []
    assert [trait for trait in traits if not (CONTENT.phrases[trait].used and CONTENT.phrases[trait].beaten)] == []
    assert all(CONTENT.phrases[feature].beaten for feature in features)


def test_every_card_has_words_that_need_no_cast():
    for lines in (CONTENT.twists, CONTENT.final_form):
        plain = {line.value for line in lines if not blanks_in(line.text) & {"friend", "rival", "ruin"}}
        assert plain == set(DECK)


def test_every_line_uses_only_names_that_its_teller_has():
    villain, scene = {"antagonist", *ELEMENTS}, {"hero", "foe", "place", "feature"}
    cast = {"friend", "rival", "ruin"}
    allowed = [(line.text, villain | scene | cast) for line in CONTENT.twists]
    allowed += [
        (line.text, villain | scene) for each in (*CONTENT.places, *CONTENT.antagonists) for line in each.twists
    ]
    allowed += [(line.text, villain | {"hero"} | cast) for line in CONTENT.final_form]
    allowed += [(line.text, villain | {"hero"}) for each in CONTENT.antagonists for line in each.final_form]
    allowed += [(line, villain | {"hero"}) for each in CONTENT.antagonists for line in each.outbursts]
    allowed += [(line, villain) for each in CONTENT.antagonists for line in each.meanwhiles]
    clash = {"me", "mine", "them", "theirs"}
    by_topic = {
        # A lucky break may come where there is no place: in a duel, or the Showdown.
        "friend_helps": {"friend", "hero", "foe"},
        "rival_returns": {"rival", "hero", "foe"},
        "ruin_avenged": {"ruin", "hero", "foe"},
        "scene_won": {"hero"},
        "friend_montage": {"friend", "hero"},
        "friend_epilogue": {"friend", "hero"},
        "friend_meanwhile": villain | {"friend"},
        "rival_meanwhile": villain | {"rival"},
        "showdown_luck|antagonist_luck": villain | {"hero"},
        "use_.*": villain | {"hero", "prize"},
        "gift": villain | {"hero", "giver"},
        "ask_beaten|.*_used|.*_beaten": clash,
        ".*_foe_aim": {"hero"},
        ".*chase_aim": {"want"},
        "(talk|contest|caper)_(hero|foe)_(luck|wins.*)": scene,
    }
    for pattern, known in by_topic.items():
        topics = [lines for topic, lines in CONTENT.lines.items() if re.fullmatch(pattern, topic)]
        assert topics
        allowed += [(line, known) for lines in topics for line in lines]
    assert [line for line, known in allowed if not blanks_in(line) <= known] == []


def test_a_sequel_meets_no_antagonist_or_place_that_its_table_has_seen():
    table, ann, *_ = lobby(1, edition=2)
    seen = []
    for _ in range(2):
        while not table.over:
            table.picker.heard = "\n".join(table.told())
            table.follow_suggestion()
        ann.does("begin_sequel")
    for event in (event for step in table.history.steps for event in step.events):
        seen += [each.name for each in (getattr(event, "place", None), getattr(event, "sheet", None)) if each]
    assert len(seen) > 15
    assert [name for name, times in Counter(seen).items() if times > 1] == []


@pytest.mark.parametrize("seed", "123")
def test_nothing_is_said_twice_in_an_evening(seed):
    story = []
    Simulation(GAME, Setup(4, "casual", {"edition": 2})).play(seed, story)
    spoken = Counter(line.words for line in story if line.words and line.kind != "antagonist")
    assert len(spoken) > 100
    assert [words for words, times in spoken.items() if times > 1 or "{" in words] == []


@pytest.mark.parametrize("seed", range(6))
def test_a_defence_that_has_fallen_stays_out_of_suggestions_until_the_showdown(seed):
    table = lobby(3, seed=seed, edition=2)[0]
    checked = 0
    while not table.evening.showdown and not table.over:
        evening, seq = table.evening, table.history.seq
        table.follow_suggestion()
        # The conflict that takes a defence down may still speak of it.
        if evening.act and table.phase in ("exchange", "turn") and not evening.upshot:
            fallen = [evening.villain.element(kind).name for kind in ELEMENTS if kind not in evening.defences]
            said = " ".join(passage.words for passage in table.story() if passage.seq > seq)
            assert [name for name in fallen if name in said] == []
            checked += bool(fallen and said)
    assert checked
