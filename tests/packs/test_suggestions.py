"""The workshop has something to suggest for any blank, and it is something that can be played."""

import re
from random import Random

import pytest

from gonzo_table.kit.packs.layout import entries
from gonzo_table.table import packs, workshop
from tests.packs.files import COWBOYS, TIME_TRAIN, WIZARDS, adventure, checked, fight


def one_of_everything(part):
    entry = {"type": part.type} if part.type else {}
    for key in part.keys:
        inner = [one_of_everything(each) for each in key.parts]
        entry |= {key.name: inner} if key.kind == "parts" else {key.name: inner[0]} if key.kind == "part" else {}
    return entry | ({"name": part.noun} if part.key("name") else {})


@pytest.mark.parametrize("game", [COWBOYS, WIZARDS], ids=lambda game: game.id)
def test_every_box_for_words_has_a_suggestion(game):
    draft = packs.check(game, one_of_everything(game.packs.layout)).draft
    boxes = [
        (path, key.name)
        for path, part, _ in entries(game.packs.layout, draft)
        for key in part.keys
        if key.kind in ("text", "texts") and key.shown != "hidden"
    ]
    assert len(boxes) > 30
    assert [box for box in boxes if not workshop.suggestion(game, draft, *box, Random(0)).get(box[1])] == []


def test_a_suggestion_uses_the_writers_own_names_and_goes_on_with_what_was_begun():
    draft = checked(adventure([{"type": "fight"}], {"title": "All Change for Saturn"}, tyrant="Aunt Entropy")).draft
    starts = [
        workshop.suggestion(COWBOYS, draft, ("adventures", 0, "scenes", 0, "steps", 0), "text", Random(seed))["text"]
        for seed in range(30)
    ]
    assert any("Aunt Entropy" in each for each in starts)
    assert not any("{tyrant}" in each for each in starts)
    scene = workshop.suggestion(COWBOYS, draft, ("adventures", 0, "scenes", 1), "place", Random(0))
    assert scene["place"] == "The grand railway station of the planets"


def test_a_suggested_culprit_is_one_of_the_suspects():
    draft = checked(adventure([{"type": "accusation", "suspects": ["Ann", "Bo"]}, fight()])).draft
    assert workshop.suggestion(COWBOYS, draft, ("adventures", 0, "scenes", 0, "steps", 0), "culprit", Random(0))[
        "culprit"
    ] in ("Ann", "Bo")


def test_each_fight_has_an_estimate_and_a_harder_enemy_lowers_it():
    def chance(**numbers):
        pack = checked(adventure([fight("Blob")], [fight()]) | {"enemies": [{"name": "Blob", **numbers}]}).playable()
        first, finale, _ = workshop.findings(COWBOYS, pack, 0, 3)
        assert (first.path, finale.path) == (
            ("adventures", 0, "scenes", 0, "steps", 0),
            ("adventures", 0, "scenes", 1, "steps", 0),
        )
        return int(first.text.partition("%")[0])

    assert chance(rating=0, health=1) > 90 > 10 > chance(rating=5, health=60)


def test_a_villains_fight_is_also_estimated_with_the_gimmick_broken():
    villain = {"name": "Blob", "kind": "villain", "gimmick": "mends", "rating": 2, "health": 12}
    pack = checked(adventure([fight("Blob")]) | {"enemies": [villain]}).playable()
    told = next(workshop.findings(COWBOYS, pack, 0, 3)).text
    plain, broken = map(int, re.findall(r"(\d+)%", told))
    assert plain < broken
    assert told.endswith("Rating 2 and health 12.")


def test_the_abilities_that_never_come_up_are_named():
    def idle(source):
        return list(workshop.findings(COWBOYS, checked(source).playable(), 0, 2))[-1].text

    assert idle(adventure([fight()])).startswith("Pilot and Stunts.")
    assert idle(TIME_TRAIN) == "Every one of them comes up."
