"""The whole story as Markdown."""

import re
from collections.abc import Iterator

from gonzo_table.kit import Item, Line
from gonzo_table.kit.seats import listed
from gonzo_table.kit.wording import in_quotes
from gonzo_table.table.story.whole import Part, WholeStory

# What CommonMark and its usual extensions read as markup: anywhere, as a bare link, or at the start of a line.
MARKUP = re.compile(r"[\\`*_\[\]<>#|~&${}^@]|:(?=\S)|(?<=www)\.|^[-+=:]|(?<=\d)[.)](?=\s|$)")


def markdown(story: WholeStory) -> Iterator[str]:
    """A paragraph at a time."""
    byline = f"{story.game}, as told by {listed(story.tellers)}. Begun on {story.began}."
    blocks = (block for part in story.parts for block in _part(part) if block)
    yield f"{next(blocks)}\n\n*{_text(byline)}*\n"
    for block in blocks:
        yield f"\n{block}\n"


def _part(part: Part) -> Iterator[str]:
    yield f"# {_text(part.summary.title)}"
    yield from _list("The cast", part.summary.cast)
    for chapter in part.chapters:
        yield f"## {_text(chapter.title)}"
        yield _quote(chapter.opening.words if chapter.opening else "")
        for line in chapter.lines:
            yield from (_sentence(line), _quote(line.words))
    for heading, items in part.summary.lists.items():
        yield from _list(heading, items)


def _sentence(line: Line) -> str:
    return _text(line.text) if line.kind == "beat" else f"**{_text(line.text)}**"


def _list(heading: str, items: list[Item]) -> Iterator[str]:
    if items:
        yield f"## {heading}"
        yield "\n".join(map(_item, items))


def _item(item: Item) -> str:
    told = item.name and f"**{_text(item.name)}**", _text(item.about), item.words and in_quotes(_text(item.words))
    return "- " + " — ".join(filter(None, told))


def _quote(words: str) -> str:
    return "\n>\n".join(f"> {_text(line)}" for line in words.splitlines() if line.strip())


def _text(words: str) -> str:
    """On one line, and meaning nothing but what it says."""
    return MARKUP.sub(r"\\\g<0>", " ".join(words.split()))
