"""Whatever the GM does along the way, the adventure is still there to go back to."""

import pytest

from gonzo_table.table.story.whole import whole_story
from tests.cowboys import second
from tests.cowboys.play import GM, GRODZ, GUNS, cowboy, fight, obstacle, ride, showdown


def foes(table):
    return [foe.name for foe in table.fight.foes]


def test_c28_a_free_scene_is_an_interlude_and_drops_nothing():
    table, tex = ride(story="clymexia", tags=["smoke"])
    tex.loops().wins()
    interrupted = table.scene
    for place in ("A saloon", "The back room"):
        table.gm("set_scene", place=place)
    assert f"Back to “{interrupted.title}”" in table.screen(GM)
    table.gm("ride_on")
    assert (table.scene.title, table.scene.tags, tex.may("loop")) == (interrupted.title, interrupted.tags, False)
    table.gm("ride_on")
    assert foes(table) == ["Imperial Bailiffs"]


@pytest.mark.parametrize(
    ("title", "resumed", "coming"),
    [
        ("The Gulch", "The Gulch, continued", "The Gulch."),
        ("Who Goes There?", "Who Goes There? Continued", "Who Goes There?"),
        ("“Draw!”", "“Draw!” Continued", "“Draw!”"),
        ("Meanwhile,", "Meanwhile, continued", "Meanwhile,"),
    ],
)
def test_c28_a_title_keeps_its_own_punctuation(title, resumed, coming):
    table, _ = second.ride(
        scenes=[second.scene(), second.scene(second.A_WALL, second.A_WALL, title=title)], gm="person"
    )
    assert f"Next, when you ride on {coming} " in table.screen(GM)
    table.gm("ride_on")
    table.gm("set_scene", place="A saloon")
    table.gm("ride_on")
    assert any(each.text.startswith(f"{resumed} (") for each in table.story())


def test_c28_after_a_finished_scene_a_free_one_leads_to_the_next():
    table, _ = ride(story="clymexia")
    while table.scene.steps_left:
        table.gm("ride_on")
        while not table.scene.quiet:
            table.gm("call_off")
    table.gm("set_scene", place="A saloon")
    table.gm("ride_on")
    assert table.scene.title == table.state.plan.adventure.scenes[1].title


def test_c30_a_free_scene_in_the_showdown_leads_back_to_the_villain():
    table, tex = ride(story="clymexia")
    table.rides_to(scenes_left=0)
    table.gm("set_scene", place="A broom cupboard")
    tex.does("mark_away", seat=GM)
    assert table.waiting == [tex.seat]
    table.play_until(lambda: table.fight)
    assert (table.fight.finale, foes(table)[0]) == (True, "Herr Grodz")


def test_c30_a_showdown_that_is_called_off_is_still_to_be_won():
    table, tex = showdown()
    table.gm("call_off")
    assert "Next, when you ride on A fight: Herr Grodz." in table.screen(GM)
    tex.does("lend_seat", seat=GM)
    assert table.waiting == [tex.seat]
    table.follow_suggestion()
    assert (table.fight.finale, foes(table)[0]) == (True, "Herr Grodz")


def test_c30_of_two_villains_only_the_tyrant_has_that_name_and_ends_the_evening():
    table, _ = ride(story="clymexia")
    table.rides_to(scenes_left=0)
    other = next(each for each in table.game.content.bestiary.values() if each.kind == "villain" and each.id != GRODZ)
    table.gm("start_fight", foes=[other.id, GRODZ])
    assert foes(table) == ["Herr Grodz", "Hired Fists", other.name, "Hired Fists (2)", "the Oblititron"]
    table.adjust("foe.2.health", 0)
    assert table.fight
    table.adjust("foe.0.health", 0)
    assert table.evening.phase.outcome == "won"


def test_the_gms_notes_on_a_scene_stay_in_sight_while_it_is_played():
    for table, tex in (fight(story="clymexia", against=GUNS), obstacle(1)):
        notes = table.state.plan.adventure.scenes[0].notes
        assert (notes in table.screen(GM), notes in tex.screen) == (True, False)


def test_a_gms_own_story_has_no_empty_chapter_and_says_nothing_twice():
    table, tex, kid = ride(cowboy(), cowboy())
    table.gm("set_scene", place="A saloon", text="The piano stopped.")
    tex.does("propose", ability="stunts", words="I swing on the lamp")
    table.gm("call_contest", seats=[tex.seat], ability="stunts", what="I swing on the lamp")
    table.settles(won=True)
    table.gm("call_contest", seats=[tex.seat, kid.seat], ability="survival", what="The roof comes in")
    [part] = whole_story(table.history).parts
    assert [chapter.title for chapter in part.chapters] == ["How it began", "A saloon (Now)."]
    assert [stop.name for stop in part.summary.lists["The timeline"]] == ["A saloon"]
    lines = part.chapters[1].lines
    assert [line.words for line in lines if line.words] == ["I swing on the lamp", "The roof comes in"]
    assert lines[-1].text == "Tex 3 tried to tough it out."
