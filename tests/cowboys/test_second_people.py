"""The people in a scene and the questions that anyone may ask (C36), and a cowboy's tie (C41)."""

from random import Random

import pytest

from gonzo_table.games.cowboys.adventure import Person
from gonzo_table.games.cowboys.rules.second import oracle
from gonzo_table.games.cowboys.rules.voice import Voice
from gonzo_table.kit import HOUSE, Picker, replace
from tests.cowboys.play import GM, cowboy, refused
from tests.cowboys.second import JUDGE, KNOWS_THE_WEAKNESS, WILF, fight, lobby, ride, scene


def meeting(*sheets, **wilf):
    return ride(*sheets, people=(replace(WILF, **wilf),))


def test_c36_doing_what_somebody_wants_gets_their_secret_with_no_throw():
    table, tex = meeting(gain="prop", prop="a ladle")
    tex.does("oblige", person=0)
    assert (table.scene.secrets[0].words, table.saddlebag) == (WILF.secret, ["a ladle"])
    assert table.evening.contests == 0
    with refused("C36", "too_late"):
        tex.does("oblige", person=0)


@pytest.mark.parametrize(("price", "left"), [("nothing", (5, 6)), ("health", (4, 6)), ("tick", (5, 5))])
def test_c36_a_favour_has_its_price(price, left):
    table, tex = meeting(price=price)
    tex.does("oblige", person=0)
    assert (tex.health, table.ticks) == left


@pytest.mark.parametrize(("price", "dial"), [("health", "cowboy.2.health"), ("tick", "ticks")])
def test_c36_no_favour_takes_the_last_of_anything(price, dial):
    table, tex = meeting(price=price)
    table.adjust(dial, 1)
    with refused("C36"):
        tex.does("oblige", person=0)


def test_c36_a_promise_does_as_well_and_is_left_hanging():
    table, tex, kid = ride(cowboy(), cowboy(), people=(replace(WILF, price="tick"), Person("Agnes")))
    tex.does("oblige", person=0, promise=True)
    assert (table.ticks, [(each.whom, each.text) for each in table.evening.threads]) == (6, [("Wilf", WILF.wants)])
    with refused("C36"):
        tex.does("oblige", person=1, promise=True)
    kid.does("oblige", person=1, promise=True)


def test_c36_nobody_does_favours_in_a_fight():
    with refused("C36"):
        fight(people=(WILF,))[1].does("oblige", person=0)


def test_c36_a_short_cut_saves_the_next_tick():
    table, tex = meeting(gain="short_cut")
    tex.does("oblige", person=0)
    for ticks in (6, 5):
        table.gm("make_camp")
        assert table.ticks == ticks


def test_c36_a_weakness_keeps_until_the_villain_is_there():
    table, tex = ride(people=(KNOWS_THE_WEAKNESS,))
    tex.does("oblige", person=0)
    assert table.saddlebag == [JUDGE.weakness]
    with refused("C35"):
        tex.says(using="weakness.0")


def test_c36_a_question_is_free_and_its_answer_is_a_fact():
    table, tex = fight(gm="person")
    tex.does("ask", words="Are they paid by the hour?")
    assert set(table.waiting) == {GM, tex.seat}
    with refused("C36"):
        tex.does("ask", words="And overtime?")
    table.gm("answer", seat=tex.seat, words="By the minute.", verdict="no")
    assert table.evening.lore.facts[0].answer == table.story()[-1].words == "By the minute."
    assert tex.may("attack")


def test_c36_a_yes_puts_the_thing_in_the_scene():
    table, tex = ride(gm="person")
    for thing, verdict in (("a piano", "no"), ("a chandelier", "yes"), ("a guard", "yes")):
        tex.does("ask", words=f"Is there {thing}?")
        table.gm("answer", seat=tex.seat, verdict=verdict)
    assert table.props == ["a chandelier"]


@pytest.mark.parametrize(("likely", "share"), [("unlikely", 0.25), ("even", 0.5), ("likely", 0.75)])
def test_c36_the_oracle_says_yes_as_often_as_is_likely(likely, share):
    table, tex = ride()
    tex.does("ask", words="Is this a trap?", likely=likely)
    voice = Voice(table.history.view(GM), table.game.content, Picker(Random(0)), repeats=True)
    answers = [oracle.answer(voice, table.scene.questions[0]) for _ in range(600)]
    assert sum(verdict == "yes" for _, verdict in answers) / len(answers) == pytest.approx(share, abs=0.06)
    assert all(any(f", {turn} " in words for words, _ in answers) for turn in ("and", "but"))


def test_c36_asking_again_gets_the_same_answer():
    table, tex = ride()
    tex.does("ask", words="Is it a trap?")
    first = table.bot_gm_answers().answer
    tex.does("ask", words="is it a trap")
    assert table.bot_gm_answers().answer == first


def test_c36_the_oracle_says_who_knows_a_secret_and_not_what_it_is():
    table, tex = ride(scenes=[scene(), scene(people=(KNOWS_THE_WEAKNESS,))])
    tex.does("ask", words="What is his weakness?")
    answer = table.bot_gm_answers().answer
    assert KNOWS_THE_WEAKNESS.name in answer
    assert JUDGE.secret not in answer


def test_c36_the_house_answers_for_a_gm_who_has_gone():
    table, tex = ride(gm="person")
    tex.does("ask", words="Is it raining?")
    table.play(GM, "mark_away", seat=GM)
    table.follow_suggestion(HOUSE)
    assert table.evening.lore.facts[0].verdict


def test_c36_a_question_outlives_the_cowboy_who_asked_it():
    table, tex, _ = ride(cowboy(), cowboy())
    tex.does("ask", words="Is it bad, doc?").has_health(0)
    tex.does("die")
    assert table.bot_gm_answers().verdict


def ties_on_stage(table, story):
    table.gm("begin_adventure", story=story)
    return [each for scene in table.state.plan.adventure.scenes for each in scene.people if each.tie]


@pytest.mark.parametrize("story", ["clymexia", "generated"])
def test_c41_each_adventure_brings_on_one_of_the_posses_ties_in_turn(story):
    table, *_ = lobby(cowboy() | {"tie": "Belle", "tie_kind": "old_flame"}, cowboy(), cowboy() | {"tie": "Slim"})
    table.gm("start")
    table.gm("name_ship", name="Old Paint", features=("armoured", "fast"))
    met = ties_on_stage(table, story)
    table.ends()
    table.gm("next_adventure")
    for player in table.players:
        player.does("keep_points")
    met += ties_on_stage(table, story)
    assert sorted((each.name, each.about) for each in met) == [
        ("Belle", "Old flame of Tex 2"),
        ("Slim", "Rival of Tex 4"),
    ]


def test_c41_a_tie_has_a_want_and_a_secret_like_anybody():
    table, tex = ride(cowboy() | {"tie": "Belle"}, scenes=[scene(), scene()])
    table.gm("ride_on")
    assert "Belle" in table.scene.text
    assert table.scene.people[0].wants
    tex.does("oblige", person=0, promise=True)
    assert table.scene.secrets[0].words
