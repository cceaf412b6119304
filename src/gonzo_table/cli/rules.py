"""gonzo rules"""

import re
import shutil
import textwrap
from collections.abc import Callable, Iterator

import click

from gonzo_table.kit import Refusal, Rulebook, replace
from gonzo_table.kit.files import plain_key, shortened
from gonzo_table.kit.rulebook import KINDS, Rule
from gonzo_table.table import installed
from gonzo_table.table.installed import named

WIDEST = 100


@click.command("rules")
@click.argument("words", nargs=-1, metavar="[GAME] [RULE]")
@click.option("--markdown", is_flag=True, help="Print Markdown.")
def command(words: tuple[str, ...], markdown: bool) -> None:
    """Read a rulebook, or look up a rule.

    RULE is a rule's id or name, or words to search for. For example:

    \b
      gonzo rules wizards
      gonzo rules w12
      gonzo rules cowboys night vision
    """
    game = named(installed.games(), words[0]) if words else None
    books = [game.rulebook] if game else [each.rulebook for each in installed.games().values()]
    if wanted := " ".join(words[1:] if game else words):
        books = _search(books, wanted)
    if markdown:
        # As bytes, so that a file made from it is UTF-8 in any locale.
        click.echo("\n\n".join(block for book in books for block in _markdown(book)).encode())
    elif words:
        click.echo("\n\n".join(block for book in books for block in _text(book)))
    else:
        click.echo("\n\n".join(_contents()))


def _search(books: list[Rulebook], wanted: str) -> list[Rulebook]:
    """The rule with that id or name, or failing that, every rule and note that has those words."""
    key = plain_key(wanted)
    phrase = re.compile(r"\b" + r"\W+".join(re.findall(r"\w+", wanted)), re.IGNORECASE)

    def called(rule: Rule | str) -> bool:
        return isinstance(rule, Rule) and key in (plain_key(rule.id), plain_key(rule.name))

    def mentions(rule: Rule | str) -> bool:
        return bool(key and phrase.search(f"{rule.name} {rule.gist} {rule.text}" if isinstance(rule, Rule) else rule))

    for test in (called, mentions):
        if found := [excerpt for book in books if (excerpt := _excerpt(book, test)).chapters]:
            return found
    raise Refusal("not_found", f"No rule matches “{shortened(wanted)}”. “gonzo rules” lists them all.")


def _excerpt(book: Rulebook, test: Callable[[Rule | str], bool]) -> Rulebook:
    chapters = (
        replace(each, rules=tuple(filter(test, each.rules)), notes=tuple(filter(test, each.notes)))
        for each in book.chapters
    )
    return replace(book, intro="", chapters=tuple(each for each in chapters if each.rules or each.notes))


def _contents() -> Iterator[str]:
    for game in installed.games().values():
        yield _wrapped(f"{game.rulebook.title} (gonzo rules {game.id})", bold=True)
        for chapter in game.rulebook.chapters:
            if listed := ", ".join(f"{rule.id} {rule.name}" for rule in chapter.rules):
                yield _wrapped(f"{chapter.title}: {listed}", "  ")
        yield _wrapped(game.rulebook.credit, "  ")


def _text(book: Rulebook) -> Iterator[str]:
    yield _wrapped(book.title, bold=True)
    if book.intro:
        yield _wrapped(book.intro)
    for chapter in book.chapters:
        yield _wrapped(chapter.title.upper(), bold=True)
        for rule in chapter.rules:
            heading = _wrapped(f"{rule.id} {rule.name} ({rule.kind}: {KINDS[rule.kind]})", bold=True)
            yield f"{heading}\n{_wrapped(rule.text, '  ')}"
        yield from map(_wrapped, chapter.notes)
    yield _wrapped(book.credit)


def _wrapped(text: str, indent: str = "", *, bold: bool = False) -> str:
    width = min(shutil.get_terminal_size().columns, WIDEST)
    lines = (textwrap.fill(line, width, initial_indent=indent, subsequent_indent=indent) for line in text.splitlines())
    return click.style("\n".join(lines), bold=bold)


def _markdown(book: Rulebook) -> Iterator[str]:
    yield f"# {book.title}"
    if book.intro:
        yield book.intro
    for chapter in book.chapters:
        yield f"## {chapter.title}"
        for rule in chapter.rules:
            yield from (f"### {rule.id} {rule.name} ({rule.kind})", rule.text)
        yield from chapter.notes
    yield from ("---", book.credit)
