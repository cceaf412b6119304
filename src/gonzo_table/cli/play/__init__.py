"""gonzo play"""

import getpass
import io
import shlex
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import click
from click.core import ParameterSource

from gonzo_table.cli import database
from gonzo_table.cli.play import keyboard, local, remote, seats
from gonzo_table.cli.play.blanks import Asker, Back
from gonzo_table.cli.play.connection import Connection
from gonzo_table.cli.play.screen import Screen
from gonzo_table.cli.play.sitting import Sitting
from gonzo_table.game import AnyGame, Name, Refusal
from gonzo_table.game.files import unknown
from gonzo_table.games import GAMES
from gonzo_table.table import characters
from gonzo_table.table.reading import read

INTERRUPTED = 130
LINKS_OFFERED = 3


def _name(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    try:
        return None if typed is None else read(typed.encode(errors="replace").decode(), Name)
    except Refusal as refusal:
        raise click.BadParameter(refusal.message) from refusal


@click.command("play")
@click.argument("target", metavar="[GAME | LINK]", required=False)
@click.option("--name", callback=_name, help="Your name at a new seat.")
@click.option("--new", is_flag=True, help="Start a new table, or take a new seat, and do not resume.")
@database.option
@click.option(
    "--pace", type=click.FloatRange(0, 10), default=1, help="How long bots pause for reading: 0 is not at all."
)
def command(target: str | None, name: str | None, new: bool, db: str, pace: float) -> int:
    """Play in the terminal, alone with bots or at a running table.

    GAME is wizards or cowboys. LINK is a table's join link, or your personal link.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    screen, status, farewell = Screen(), 0, "Nothing was started. To play: gonzo play"
    where = db if "://" in db else str(Path(db).expanduser().resolve())
    try:
        with keyboard.opened(screen) as keys, ExitStack() as stack:
            asker = Asker(screen, keys)
            target = target or _choose(asker, where, new)
            connection: Connection
            if "/" in target:
                link = remote.Link.read(target)
                connection = stack.enter_context(remote.seated(link, new, lambda: name or _ask_name(asker), screen))
                again = shlex.quote(link.table)
            else:
                game, pace = _game(target), pace if screen.live else 0
                connection = stack.enter_context(local.seated(game, where, new, name or _login(), pace, screen))
                again = game.id + _db_flag(db)
            farewell = f"Everything is saved. To carry on: gonzo play {again}"
            sitting = stack.enter_context(_remembered(Sitting(connection, asker)))
            with suppress(EOFError):
                sitting.play()
            if sitting.outlook.over:
                farewell = "Thanks for playing."
    except (EOFError, Back):
        pass
    except KeyboardInterrupt:
        status = INTERRUPTED
    screen.gap()
    screen.unbroken(farewell)
    return status


@contextmanager
def _remembered(sitting: Sitting) -> Iterator[Sitting]:
    """Moves are saved as they are made. This keeps the rest: a half-written one, and whether the evening is over."""
    try:
        yield sitting
    finally:
        seat = sitting.connection.seat
        seat.over = sitting.outlook.over
        seats.keep(seat)


def _game(typed: str) -> AnyGame:
    if game := characters.named(GAMES, typed):
        return game
    raise click.UsageError(unknown(typed, "a game or a link", GAMES))


def _choose(asker: Asker, db: str, new: bool) -> str:
    unfinished = [] if new else [seat for seat in seats.kept() if not seat.over and seat.game in GAMES]
    begun = {seat.game for seat in unfinished if seat.where == db}
    options = {
        game.id: f"Carry on with {game.title}" if game.id in begun else f"{game.title}. {game.blurb}"
        for game in sorted(GAMES.values(), key=lambda game: game.id not in begun)
    }
    for seat in [seat for seat in unfinished if seat.where.startswith("http")][:LINKS_OFFERED]:
        options[seat.where] = f"Go back to {seat.where}"
    return asker.pick("What shall we play?", options)


def _ask_name(asker: Asker) -> str:
    return asker.line("What is your name?", _login())


def _login() -> str:
    try:
        return getpass.getuser().title()
    except (KeyError, OSError):
        return "Stranger"


def _db_flag(db: str) -> str:
    given = click.get_current_context().get_parameter_source("db") is ParameterSource.COMMANDLINE
    # A database's URL may hold a password.
    return f" --db {'URL' if '://' in db else shlex.quote(db)}" if given else ""
