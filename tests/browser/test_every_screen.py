"""Whole evenings with every name at its longest, seen from each seat with all unfolded, and on the stage."""

import itertools
import re

import pytest

from gonzo_table.kit.values import NAME_LIMIT
from tests.browser import audit
from tests.support.games import GAMES
from tests.support.server import ok

NAMES = {"name", "traits", "ruined", "answer"}
SHAPES = ("W" * NAME_LIMIT, "The Wandering Woman " * 5, "عبد الرحمن " * 10, "宇宙" * 50)
UNFOLD = "() => document.querySelectorAll('details').forEach((each) => (each.open = true))"


def at_their_longest(move, numbers):
    def longest(value):
        if isinstance(value, list):
            return [longest(each) for each in value]
        number = next(numbers)
        return f"{number}{SHAPES[number % len(SHAPES)]}"[:NAME_LIMIT]

    return {
        key: at_their_longest(value, numbers) if isinstance(value, dict) else longest(value) if key in NAMES else value
        for key, value in move.items()
    }


def kind_of_screen(seat_view):
    phase = seat_view["view"]["evening"]["phase"]
    doing = "contest" if phase.get("contests") else (phase.get("activity") or {}).get("type", "")
    task = re.match(r"Your move: (\w+)", seat_view["headline"])
    return "-".join(filter(None, [phase["type"], doing, task[1] if task else "others"]))


def evening(seats):
    """Yields before each move, and at the end."""
    numbers = itertools.count()
    for seat in seats:
        ok(seat.send(at_their_longest({"type": "rename", "name": ""}, numbers)))
    while not (seat_view := seats[0].get())["over"]:
        if due := [seat for seat in seats if seat.id in seat_view["waiting"]]:
            yield
            if move := due[0].get("/suggestion")["move"]:
                due[0].send(at_their_longest(move, numbers))
    yield


@pytest.mark.parametrize(("game", "roles"), [("wizards", ["player"] * 3), ("cowboys", ["gm", "player", "player"])])
def test_every_seat_and_the_stage_all_evening(server, phone, game, roles):
    seats = server.open_table(game, roles, **GAMES[game].settings_for_people)
    player, tv = phone("player"), phone("tv", width=1280, height=720)
    tv.page.goto(f"{tv.url}/t/{seats[0].code}")
    tv.tap("Show on a TV")
    seen, stage = set(), tv.page.url
    for _ in evening(seats):
        for seat, role in zip(seats, roles, strict=True):
            seat_view = seat.get()
            if (screen := f"longest-{game}-{role}-{kind_of_screen(seat_view)}") not in seen:
                # A phone that held every seat would show its cover.
                player.context.clear_cookies()
                player.take(seat)
                player.page.evaluate(UNFOLD)
                player.look(screen)
            seen.add(screen)
        if (screen := f"longest-stage-{game}-{kind_of_screen({**seat_view, 'headline': ''})}") not in seen:
            # Left open, it would first play the news, in its own time.
            tv.page.goto(stage)
            tv.look(screen)
            tv.page.goto("about:blank")
        seen.add(screen)
    assert len(seen) > 15
    for drawer in ("Sheet", "Story", "Undo", "Pause", "Table"):
        player.open_drawer(drawer)
        player.page.evaluate(UNFOLD)
        player.look(f"longest-{game}-{drawer.lower()}")
        player.close_drawer()
    for page in ("", f"/t/{seats[0].code}?another"):
        player.page.goto(player.url + page)
        player.look(f"longest-{game}-{'join' if page else 'front'}")


def test_the_audit_finds_each_kind_of_fault(phone):
    page = phone("auditor").page
    page.set_content("<main><button></button><pre>" + "W" * 100)
    found = " ".join(audit.faults(page))
    assert all(fault in found for fault in ("the page scrolls sideways", "only 16 by", "button-name"))
