"""What a player can look up: the keys, the rules, and who is at the table."""

from typing import Any

from rich.text import Text

from gonzo_table.cli.play.screen import Screen
from gonzo_table.kit import AnyGame, Refusal, Terminal, require
from gonzo_table.kit.files import shortened
from gonzo_table.kit.rulebook import KINDS
from gonzo_table.table.views import SeatView

LETTERS = "m more · c sheet · b rules · t talk · u undo · h help · q quit"


def keys(screen: Screen, terminal: Terminal[Any, Any]) -> None:
    lettered = {terminal.lettered.letters: terminal.lettered.help} if terminal.lettered else {}
    meanings = {
        "Enter": "Make the suggested move, which is shown at the top of the menu",
        "1 2 3": "Make another move, or the same one in your own words",
        **lettered,
        "m": "More moves: the rarer ones, the table’s and the host’s",
        "c": "Character sheets",
        "b": "The rulebook. Add a rule’s id to read it, or a word to search",
        "t": "Talk to the table, as in: t good one!",
        **{each.letter: each.help for each in terminal.shortcuts},
        "u": "Undo your last move",
        "l": "Look again at the board, the menu and who is here",
        "q": "Quit. So do Ctrl-C and Ctrl-D, and every move is already saved",
    }
    for key, does in meanings.items():
        screen.option(key, does)
    screen.note("Press Enter after any of these. You can type while others are moving.")


def rule(screen: Screen, game: AnyGame, wanted: str) -> None:
    book = game.rulebook
    if not wanted:
        for chapter in book.chapters:
            listed = ", ".join(f"{each.id} {each.name}" for each in chapter.rules)
            if listed:
                screen.show(Text.assemble((f"{chapter.title}: ", "bold"), listed), rest="  ")
        screen.note(f"To read one: b {next(iter(book.index()))}")
        return
    rules = book.index()
    found = [rules[wanted.upper()]] if wanted.upper() in rules else []
    found = found or [each for each in rules.values() if wanted.casefold() in f"{each.name} {each.gist}".casefold()]
    require(found, f"No rule matches “{shortened(wanted)}”. b lists them all.")
    if len(found) > 1:
        for each in found:
            screen.option(each.id, f"{each.name}: {each.gist}")
        return
    [only] = found
    title = Text.assemble((f"{only.id} {only.name}", "bold"), (f"  {only.kind}: {KINDS[only.kind]}", "dim"))
    screen.panel([title, *map(Text, only.text.splitlines())])


def refusal(screen: Screen, game: AnyGame, refused: Refusal) -> None:
    screen.warn(refused.message)
    if broken := game.rulebook.index().get(refused.rule):
        screen.note(f"{broken.id} {broken.name}: {broken.gist}")


def company(screen: Screen, seen: SeatView) -> None:
    names = []
    for seat in seen.table.seats:
        marks = {
            "you": seat.id == seen.seat,
            "host": seat.id == seen.table.host,
            "GM": seat.role == "gm",
            "watching": seat.role == "audience",
            "bot": seat.bot,
            "away": seat.away,
        }
        marked = ", ".join(mark for mark, applies in marks.items() if applies)
        names.append(f"{seat.name} ({marked})" if marked else seat.name)
    screen.note(f"At the table: {', '.join(names)}.")
    for boundary in seen.table.boundaries:
        screen.note(f"A {boundary.kind}: {boundary.text}")
    if seen.notes:
        screen.note(f"Your notes: {seen.notes}")
