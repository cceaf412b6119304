"""Reading TOML as people really type and save it. Every complaint says where the fault is, and its cure."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple
from unicodedata import normalize

from gonzo_table.kit.refusal import Refusal
from gonzo_table.kit.values import Value, tidy

FILE_BYTES = 256 * 1024
CURLY = "“”‘’„«»"
# Of the dots on one line. tomllib takes gigabytes over one long dotted key.
MOST_DOTS = 50
STRINGS_AND_COMMENTS = re.compile(
    r'"""(?:\\.|[^"\\]|"(?!""))*"{0,5}|"(?:\\.|[^"\\\n])*"?'
    r"|'''(?:[^']|'(?!''))*'{0,5}|'[^'\n]*'?|#[^\n]*",
    re.DOTALL,
)


STRINGS_OR_HEADINGS = re.compile(rf"{STRINGS_AND_COMMENTS.pattern}|(^[ \t]*\[[\w.\[ -]+)", re.DOTALL | re.MULTILINE)


class Limits(NamedTuple):
    """For one kind of file."""

    what: str
    size: str
    bytes: int
    # Of the marks that make keys, sections and items.
    marks: int
    # TOML takes [[Scenes]] and [[scenes.steps]] for two lists, where a person means one.
    nests: bool = False


SMALL = Limits("a character or a ruleset", "256 KB", FILE_BYTES, 1000)
PACK = Limits("a pack", "1 MB", 1024 * 1024, 40_000, nests=True)


class Report(Value):
    """What a game makes of a character file. `move` would bring the character to a table, if it could be read."""

    name: str
    errors: list[str]
    warnings: list[str] = []
    figures: dict[str, Any] = {}
    move: Any = None


def unreadable(message: str) -> Refusal:
    return Refusal("malformed", message)


def read_toml(source: bytes | str, limits: Limits = SMALL) -> dict[str, Any]:
    if len(source) > limits.bytes:
        raise Refusal("too_large", f"The file is over the limit of {limits.size}.")
    try:
        text = source.removeprefix("\ufeff") if isinstance(source, str) else source.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise unreadable(f"Line {line} is not UTF-8 text. Save the file again, with UTF-8 as its encoding.") from error
    text = re.sub(r"\r\n?", "\n", text)
    bare = STRINGS_AND_COMMENTS.sub("", text)
    if sum(map(bare.count, ".,=[")) > limits.marks or any(line.count(".") > MOST_DOTS for line in bare.split("\n")):
        raise unreadable(f"The file has far too many entries, or is nested too deeply, to be {limits.what}.")
    if limits.nests:
        text = STRINGS_OR_HEADINGS.sub(lambda found: found[1].lower() if found[1] else found[0], text)
    try:
        document = tomllib.loads(text)
        repr(document)  # Python reads a hexadecimal number of any length, but will not then write it.
        return document
    except tomllib.TOMLDecodeError as error:
        raise unreadable(_explained(str(error), text)) from error
    except (RecursionError, ValueError) as error:
        raise unreadable("The file has a number that is too long, or brackets nested too deeply.") from error


def _explained(error: str, text: str) -> str:
    lines = text.split("\n")
    problem, _, where = error.rpartition(" (at ")
    number = int(found[1]) if (found := re.match(r"line (\d+)", where)) else len(lines)
    line = lines[number - 1]
    if "\0" in line:
        return f"Line {number} is not UTF-8 text. Save the file again, with UTF-8 as its encoding."
    closed_by_one = re.search(f'^[^"]*"[^"]*[{CURLY}][^\\w{CURLY}]*$', line)
    if closed_by_one or any(quote in re.sub(r'"[^"]*"', "", line) for quote in CURLY):
        return f'Line {number} has curly quotes. Use straight ones, like "this".'
    if re.search(r"[^\S \t]|[\u200b\ufeff]", re.sub(r'"[^"]*"', "", line)):
        return f"Line {number} has a no-break or invisible space, as text from a web page may. Type its spaces again."
    if line.startswith("```"):
        return f"Line {number} is a Markdown fence. Leave out the lines of backticks."
    if problem.startswith(("Illegal character '\\n'", "Unterminated string")):
        return f'Line {number} opens a quote and does not close it. End the text with a straight one, like "this".'
    if problem.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return f"Line {number} sets something that is already set. Keep one of the two."
    return f'Line {number}: {problem[:80]}. Write each line as name = "text", name = 2 or name = ["one", "two"].'


def plain_key(typed: str) -> str:
    """Letter case, spacing, hyphens and underscores make no difference."""
    return re.sub(r"[\W_]+", "", normalize("NFKC", typed).casefold())


def lookup(typed: str, names: Iterable[str]) -> str | None:
    key = plain_key(typed)
    return next((name for name in names if plain_key(name) == key), None)


def unknown(typed: str, what: str, names: Iterable[str], otherwise: str = "") -> str:
    """`otherwise` is the cure where no name is near, and there are too many to list."""
    known = {plain_key(name): name for name in names}
    close = get_close_matches(plain_key(typed)[:60], known, n=1)
    cure = f"Did you mean {known[close[0]]}?" if close else otherwise or f"Choose from: {', '.join(known.values())}."
    return f"“{shortened(typed)}” is not {what}. {cure}"


def shortened(typed: object) -> str:
    text = " ".join(str(typed).split())
    return text if len(text) <= 60 else f"{text[:60]}…"


def whole_number(typed: object) -> int | None:
    whole = re.fullmatch(r"([+-]?\d{1,9})(\.0*)?", str(typed).strip())
    return int(whole[1]) if whole else None


class Fields:
    """One table of a file. It gathers every fault in `errors`, so that they can be mended all at once."""

    def __init__(self, table: Mapping[str, Any], names: Iterable[str], errors: list[str], within: str = "") -> None:
        self.errors = errors
        self.within = within
        self.found: dict[str, Any] = {}
        names = list(names)
        for typed, value in table.items():
            if (name := lookup(typed, names)) is None:
                errors.append(unknown(typed, f"a field of {within.rstrip('.')}" if within else "a field", names))
            elif name in self.found:
                self.fault(name, "is given twice. Keep one")
            else:
                self.found[name] = value

    def fault(self, name: str, problem: str) -> None:
        self.errors.append(f"{self.within}{name} {problem}.")

    def text(self, name: str, limit: int, *, required: bool = False) -> str:
        value = self._text(name, self.found.get(name, ""), limit)
        if required and value == "":
            self.fault(name, f'is missing. Add a line: {name} = "…"')
        return value or ""

    def texts(self, name: str, limit: int) -> list[str]:
        value = self.found.get(name, [])
        if isinstance(value, dict):
            self.fault(name, f'should be a list, as in {name} = ["one", "two"]')
            return []
        return [
            text for item in (value if isinstance(value, list) else [value]) if (text := self._text(name, item, limit))
        ]

    def _text(self, name: str, value: Any, limit: int) -> str | None:
        if not isinstance(value, str):
            self.fault(name, f"should be text, in straight quotes, and not {shortened(value)}")
        elif len(tidy(value)) > limit:
            self.fault(name, f"is too long. Keep it to {limit:,} characters")
        else:
            return tidy(value)
        return None

    def number(self, name: str, least: int, most: int, default: int = 0) -> int:
        value = self.found.get(name, default)
        if (whole := whole_number(value)) is not None and least <= whole <= most:
            return whole
        self.fault(name, f"should be a whole number from {least} to {most}, and not {shortened(value) or 'empty'}")
        return default

    def table(self, name: str, names: Iterable[str]) -> "Fields":
        value = self.found.get(name, {})
        if not isinstance(value, dict):
            self.fault(name, f"should be a section, with [{name}] on a line above its numbers")
        return Fields(value if isinstance(value, dict) else {}, names, self.errors, f"{self.within}{name}.")
