"""Evenings for a show: told aloud, so that nothing is typed, or typed in words that a test can recognise."""

from functools import cache
from html.parser import HTMLParser

import msgspec
import pytest

from gonzo_table.kit import HOUSE
from gonzo_table.table.story import comic
from gonzo_table.web.downloads import comic_file
from gonzo_table.web.rendering.renderer import Renderer
from tests.support.games import GAMES
from tests.support.memory_table import MemoryTable

RENDERER = Renderer(GAMES)
SEQUELS = {"wizards": "begin_sequel", "cowboys": "next_adventure"}
EACH_EDITION = pytest.mark.parametrize(("game", "edition"), [(game, edition) for game in GAMES for edition in (1, 2)])
EACH_GAME = pytest.mark.parametrize("game", GAMES)


def sit_down(game, players=3, seed=0, edition=2):
    return MemoryTable(GAMES[game], ["player"] * players, seed, edition=edition)


def move(table, change):
    """The next move, as suggested but for whatever a person would `change`."""
    seat = table.rng.choice(table.waiting)
    if seat == HOUSE or table.table.seats[seat].bot:
        return table.follow_suggestion(seat)
    suggested = msgspec.to_builtins(table.game.suggest(table.history.view(seat), table.picker))
    return table.make(seat, change(suggested, seat))


def aloud(suggested, _):
    needs_words = suggested["type"] in ("retell_twist", "ask", "propose")
    return suggested if needs_words else {key: each for key, each in suggested.items() if key != "words"}


def play(table, change=aloud, until=None):
    while not (until() if until else table.over):
        move(table, change)
    return table


@cache
def talked_through(game, edition, players):
    """For tests that only read it."""
    return play(sit_down(game, players, players, edition))


class Reader(HTMLParser):
    """What a page shows, and what it would fetch."""

    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self.addresses, self._unseen = "", [], [], False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self._unseen = tag in ("style", "script")
        self.addresses += [value for name, value in attributes if name in ("src", "href") and value[0] != "#"]

    def handle_data(self, data):
        self.text += "" if self._unseen else f"{data} "


def page(table, issue=None):
    return comic_file(RENDERER, table.game, comic.comic(table.history, issue)).decode()


def read(table, issue=None):
    return " ".join(Reader(page(table, issue)).text.split())
