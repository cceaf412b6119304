"""Words made up on the spot. They serve "Suggest one" and the bots alike."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from gonzo_table.kit import Picker, Value
from gonzo_table.kit.writing import LONGEST_QUOTE

from .content import Content
from .records import Genre

T = TypeVar("T")

# How often something from the table's own packs is dealt, while any of it is unheard.
OWN_FIRST = 0.9
ARTICLES = ("the ", "a ", "an ")


class Teller(Value):
    content: Content
    picker: Picker
    # Names and placeholders, in lower case, that the story has done with.
    gone: tuple[str, ...] = ()

    def fitting(self, lines: Sequence[str]) -> Sequence[str]:
        return [line for line in lines if not any(mark in line.lower() for mark in self.gone)] if self.gone else lines

    def own(self, options: Sequence[T], mark: Callable[[T], str]) -> T | None:
        unheard = [each for each in options if mark(each) not in self.picker.heard]
        return self.picker.any(unheard) if unheard and self.picker.chance(OWN_FIRST) else None

    def topic(self, genre: Genre | None, usual: str) -> str:
        """That kind of scene's own version of a topic, if it has one."""
        return own if (own := f"{genre}_{usual}") in self.content.lines else usual

    def tell(self, topic: str, preferred: Sequence[str] = (), /, **names: str) -> str:
        """One of the `preferred` lines while any is unheard, and then one of the topic's."""
        preferred = self.fitting(preferred)
        return self.say(preferred if self.picker.has_more(preferred) else self.content.lines[topic], **names)

    def say(self, lines: Sequence[str], /, **names: str) -> str:
        lines = self.fitting(lines) or lines
        for placeholder, unfit in self.content.article_before.items():
            if placeholder in names and names[placeholder].lower().startswith(ARTICLES):
                lines = tuple(line for line in lines if line not in unfit)
        return self.picker.tell(lines, **{placeholder: name[:LONGEST_QUOTE] for placeholder, name in names.items()})


def mid_sentence(name: str) -> str:
    return name[0].lower() + name[1:] if name.lower().startswith(ARTICLES) else name
