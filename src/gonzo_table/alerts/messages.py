"""What an alert says. It names people and the game, and quotes nothing from the story, which may yet be veiled."""

from collections.abc import Collection
from typing import NamedTuple

from gonzo_table.kit.plain import plain
from gonzo_table.kit.seats import listed
from gonzo_table.table.model.history import History
from gonzo_table.table.story.spans import spoken
from gonzo_table.table.views import waits


class Message(NamedTuple):
    title: str
    text: str
    link: str


def your_move(history: History, seats: Collection[int], link: str) -> Message:
    table = history.table
    names = listed(plain(" ".join(table.name(seat).split())) for seat in sorted(seats))
    limit = f" The deadline for a move is {spoken(table.deadline)}." if waits.deadlines(history) else ""
    return Message(history.game.title, f"Your move, {names}.{limit}", link)


def the_end(history: History, link: str) -> Message:
    if history.game.show:
        return Message(history.game.title, "The evening is over, and its comic is out.", f"{link}/comic")
    return Message(history.game.title, "The evening is over.", link)


def greeting(history: History, link: str) -> Message:
    return Message(history.game.title, "This table will say here whose move it is.", link)
