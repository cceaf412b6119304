"""The second edition of Mutant Space Cowboys in the terminal."""

import dataclasses
import re

import pytest

from gonzo_table.games.cowboys import GAME
from gonzo_table.games.cowboys.records import Gimmick
from gonzo_table.games.cowboys.scene import Prop
from gonzo_table.kit import replace
from gonzo_table.table import views
from tests.support.memory_table import MemoryTable
from tests.support.terminal import ENTER, MENU, Terminal

GM, TEX = 1, 2


def flat(shown):
    return " ".join(shown.split())


def pick(terminal, shown, label):
    terminal.type(re.findall(rf"(\d+)  {label}", shown)[-1] + ENTER)


def test_a_person_alone_has_an_idea_asks_a_question_and_votes(tmp_path):
    with Terminal(tmp_path, "cowboys", "--name", "Ada") as ada:
        while "Try my own idea" not in (shown := ada.asks(MENU)):
            ada.type(ENTER)
        assert "Props: " in shown
        assert "Wants:" in shown

        pick(ada, shown, "Try my own idea")
        ada.answer("What do you do?", "I barricade the door" + ENTER)
        understood = flat(ada.answer("Throw", "p" + ENTER))
        assert "You try to bring on the barricade" in understood
        assert "Which ability?" not in understood
        shown = ada.asks(MENU)
        assert re.search(r": (paper (beat|lost to)|both threw paper)", flat(shown))
        while "Ride on" not in shown:
            ada.type(ENTER)
            shown = ada.asks(MENU)

        pick(ada, shown, "Ask a question")
        ada.answer("What do you ask?", "Is it going to rain?" + ENTER)
        shown = ada.asks(MENU)
        assert "found out." in flat(shown)

        while "Your move: choose an era" not in shown:
            ada.type(ENTER)
            shown = ada.asks(MENU)
        [era] = [each.name for each in GAME.content.built_in.eras if f"2 {each.name}.".lower() in flat(shown).lower()]
        ada.type("2" + ENTER)
        assert f"To jump to {era}:" in ada.answer(MENU, "q" + ENTER)
        assert ada.ends()[0] == 0


def test_a_fight_takes_one_letter_or_an_idea_with_every_detail_chosen(server, tmp_path):
    gm, tex = server.open_table("cowboys", ["gm", "player"])
    gm.play("configure", edition=2)
    tex.play("write_cowboy", name="Tex", abilities={"pistols": 5, "survival": 5}, earned=15, weapon="lazon")
    gm.play("start")
    gm.play("name_ship", name="Old Paint", features=["fast", "armoured"])
    gm.play("begin_adventure", story="free")
    gm.play("make_up_enemy", name="Ox", rating=0, health=30)
    with Terminal(tmp_path, f"{server.url}/t/{tex.code}/rejoin#{tex.token}") as ada:
        while "Attack Ox" not in (shown := ada.asks(MENU)):
            ada.type(ENTER)
        assert "The same, with your own pick: Rock, Paper, Scissors" in shown
        ada.type("m" + ENTER)
        pick(ada, ada.asks("choosing every detail"), "Try my own idea, choosing")
        ada.answer("What do you do?", "I trip him up" + ENTER)
        assert "What does it achieve? [3] 1 Hurt 2 Talk down 3 Trip" in flat(ada.answer("What does it achieve?", ENTER))
        ada.answer("Which ability?", "brawl" + ENTER)
        ada.answer("Using what?", ENTER)
        ada.answer("Ox", ENTER)
        assert "No next attack for the Ox. Brawl: " in flat(ada.answer("Throw", "<" + ENTER))
        ada.answer(MENU, "s" + ENTER)
        assert re.search("Tex: (scissors (beat|lost to)|both threw scissors)", flat(ada.asks(MENU)))


@pytest.fixture
def table():
    table = MemoryTable(GAME, ["gm", "player"], edition=2)
    table.play(TEX, "write_cowboy", name="Tex", abilities={"pistols": 1}, weapon="lazon")
    table.play(GM, "start")
    table.play(GM, "name_ship", name="Old Paint", features=["fast", "armoured"])
    return table


def viewer(table, evening=None):
    found = views.viewer(GAME, table.seat_view(TEX))
    return dataclasses.replace(found, view=replace(found.view, evening=evening or found.view.evening))


def board(table, evening=None):
    return [line.plain.strip() for line in GAME.terminal.board(viewer(table, evening))]


def test_the_board_gives_a_foes_gimmick_and_tell_and_the_second_chance_only_if_it_is_no_bluff(table):
    table.play(GM, "begin_adventure", story="free")
    table.play(GM, "make_up_enemy", name="Ox", kind="villain", rating=1, weapon="unarmed")
    table.play_until(lambda: table.offers(TEX, "attack"))
    evening = table.state.evening
    evening = evening.with_foe(replace(evening.fight.foes[0], gimmick=Gimmick("prickly"), tell="rock"))
    evening = evening.with_each_cowboy(lambda each: replace(each, boost=0))
    *_, gimmick, tell, shots, _ = board(table, evening)
    assert (gimmick, shots) == ("Gimmick: A miss costs you 1 health.", "lazon pistol 50% for 2 · bare hands 17% for 1")
    detail = tell.removeprefix("Tell: ").removesuffix(" (A bluff, until you know their secret.)")
    assert (detail in GAME.content.motifs["tell_rock"], "bluff" in tell) == (True, True)
    *_, tell, shots, _ = board(table, evening.with_lore(replace(evening.lore, knows_the_secret=True)))
    assert (tell, shots.partition(" · ")[2]) == (f"Tell: {detail}", "bare hands 17% (25% if read) for 1")


def test_the_board_gives_the_eras_rule_the_saddlebag_and_a_trials_goal(table):
    table.play(GM, "begin_adventure", story="a_thousand_head_of_stars")
    table.play(GM, "set_obstacle", text="The last mile")
    evening = table.state.evening
    bag = Prop("a pie", "stash"), Prop("a spanner", "weakness"), Prop("a spent match", "keepsake", used=True)
    scene = replace(evening.scene, era="the Steam Millennium", law_key="steam")
    shown = board(
        table, replace(evening, phase=scene, saddlebag=bag).with_activity(replace(scene.obstacle, trial="race"))
    )
    assert "The Steam Millennium: Pilot is one easier." in shown
    assert "Saddlebag: a pie (no throw) · a spanner (the villain’s weakness)" in shown
    assert f"0 of {evening.ruleset.finales.race_each} successes so far." in shown[-1]


@pytest.mark.parametrize(
    ("words", "asked"), [("I flood the street", True), ("Is there a back door?", False), ("I eat the pie", False)]
)
def test_no_hand_is_asked_for_a_question_or_for_what_a_loop_left(table, words, asked):
    table.play(GM, "begin_adventure", story="free")
    seen = viewer(table, replace(table.state.evening, saddlebag=(Prop("a pie", "stash"),)))
    hand = seen.offer("try_idea").blank("hand")
    assert GAME.terminal.asks(seen, hand, {"type": "try_idea", "words": words}) == asked
