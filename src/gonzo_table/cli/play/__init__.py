"""gonzo play"""

import os
import platform
import shlex
from contextlib import ExitStack, suppress
from subprocess import list2cmdline
from typing import get_args

import click
from click.core import ParameterSource

from gonzo_table.cli import database
from gonzo_table.cli.arguments import GameName, pace_option
from gonzo_table.cli.play import keyboard, local, remote, seats
from gonzo_table.cli.play.blanks import Asker, Back
from gonzo_table.cli.play.connection import Connection, Newcomer
from gonzo_table.cli.play.link import Link
from gonzo_table.cli.play.loop import PlayLoop
from gonzo_table.cli.play.screen import Screen
from gonzo_table.cli.play.seats import KeptSeat
from gonzo_table.kit import AnyGame, Name, Refusal, Role
from gonzo_table.store.engines import is_url
from gonzo_table.table import installed
from gonzo_table.table.rules.parsing import read

INTERRUPTED = 130
SEATS_OFFERED = 7


def _name(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    try:
        return None if typed is None else read(typed.encode(errors="replace").decode(), Name)
    except Refusal as refusal:
        raise click.BadParameter(refusal.message) from refusal


@click.command("play")
@click.argument("target", metavar="[GAME | LINK]", required=False)
@click.option("--name", callback=_name, help="Your name at a new seat.")
@click.option("--role", type=click.Choice(get_args(Role)), default="player", help="What you do at a new seat.")
@click.option("--new", is_flag=True, help="Start a new table, or take a new seat, and do not resume.")
@database.option
@pace_option
def command(target: str | None, name: str | None, role: Role, new: bool, db: str, pace: float) -> int:
    """Play in the terminal, alone with bots or at a running table.

    GAME is a game's id, such as wizards or cowboys. LINK is a table's join link, or your personal link.
    With neither, choose from the games and the tables that you have played at.
    """
    screen, status, farewell = Screen(), 0, "Nothing was started. To play: gonzo play"
    asker = Asker(screen, keyboard.attached(screen))
    store = db if is_url(db) else os.path.realpath(os.path.expanduser(db))  # noqa: PTH111

    def newcomer() -> Newcomer:
        return Newcomer(name or asker.name(), role)

    try:
        with suppress(EOFError, Back), ExitStack() as stack:
            chosen, kept = _choose(asker, store, new) if target is None else _named(target, store, new)
            connection: Connection
            if isinstance(chosen, Link):
                connection = stack.enter_context(remote.seated(chosen, kept, newcomer, screen))
                again = _quoted(chosen.table)
            else:
                pace = pace if pace > 0 and not asker.keyboard.scripted else 0
                connection = stack.enter_context(local.seated(chosen, store, kept, newcomer, pace, screen))
                again = chosen.id + _db_flag(db)
            farewell = f"Everything is saved. To play on: gonzo play {again}"
            PlayLoop(connection, asker).play()
            if connection.seat.over and not isinstance(chosen, Link):
                farewell = f"The evening is saved. For a sequel, or a new game: gonzo play{_db_flag(db)}"
    except KeyboardInterrupt:
        status = INTERRUPTED
    screen.gap()
    screen.unbroken(farewell)
    return status


def _named(target: str, store: str, new: bool) -> tuple[AnyGame | Link, list[KeptSeat]]:
    """What to play, and the seats to try before taking a new one."""
    kept = [] if new else seats.kept()
    if "/" in target:
        link = Link.read(target)
        return link, [seat for seat in kept if seat.where == link.table]
    game = GameName().convert(target, None, None)
    return game, [seat for seat in kept if (seat.where, seat.game, seat.over) == (store, game.id, False)]


def _choose(asker: Asker, store: str, new: bool) -> tuple[AnyGame | Link, list[KeptSeat]]:
    known = [
        seat
        for seat in seats.kept()
        if seat.game in installed.games() and (seat.where == store or seat.linked) and not new
    ]
    options: list[tuple[str, tuple[AnyGame | Link, list[KeptSeat]]]] = []
    for seat in known[:SEATS_OFFERED]:
        game = installed.games()[seat.game]
        label = f"{game.title} at {seat.where if seat.linked else f'table {seat.code}'}"
        way_in = Link.read(seat.where) if seat.linked else game
        options.append((f"Go back to {label} (finished)" if seat.over else f"Carry on with {label}", (way_in, [seat])))
    options += [(f"{game.title}. {game.blurb}", (game, [])) for game in installed.games().values()]
    return asker.pick("What shall we play?", sorted(options, key=lambda each: any(seat.over for seat in each[1][1])))


def _db_flag(db: str) -> str:
    given = click.get_current_context().get_parameter_source("db") is ParameterSource.COMMANDLINE
    # A database's URL may hold a password.
    return f" --db {'URL' if is_url(db) else _quoted(db)}" if given else ""


def _quoted(word: str) -> str:
    """Windows' cmd takes a single quote for part of the word."""
    return list2cmdline([word]) if platform.system() == "Windows" else shlex.quote(word)
