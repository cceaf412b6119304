"""Where bots and suggestions get their luck and their lines."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from gonzo_table.kit.blanks import BLANK, fill
from gonzo_table.kit.wording import capital

T = TypeVar("T")


class Picker:
    """Chooses at random, but steers clear of whatever the table has `heard`, the story so far."""

    def __init__(self, rng: Random, heard: str = "") -> None:
        self.rng = rng
        self.heard = heard

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def any(self, options: Sequence[T]) -> T:
        return options[int(self.rng.random() * len(options))]

    def deal(self, options: Sequence[T], seat: int, mark: Callable[[T], str]) -> list[T]:
        """A shuffled deck, cut so that seats which share a seed find different cards on top. The heard go last."""
        deck, cut = self.rng.sample(options, len(options)), 3 * seat % len(options)
        return sorted(deck[cut:] + deck[:cut], key=lambda card: mark(card) in self.heard)

    def chosen(self, picked: object, options: Sequence[T], key: Callable[[T], object] = str) -> T:
        """The option that a half-filled form has picked, or else any."""
        return next((option for option in options if str(key(option)) == str(picked)), self.any(options))

    def has_more(self, templates: Sequence[str]) -> bool:
        return any(_longest_literal(template) not in self.heard for template in templates)

    def fresh(self, options: Sequence[T], mark: Callable[[T], str] = str) -> T:
        """An option whose mark is unheard or, failing that, the one heard longest ago."""
        first = self.any(options)
        if mark(first) not in self.heard:
            return first
        return self.several(options, 1, mark)[0]

    def several(self, options: Sequence[T], count: int, mark: Callable[[T], str] = str) -> list[T]:
        if not self.heard:
            return self.rng.sample(options, count)
        shuffled = self.rng.sample(options, len(options))
        return sorted(shuffled, key=lambda option: self.heard.rfind(mark(option)))[:count]

    def unheard(self, options: Sequence[str]) -> str | None:
        left = [option for option in options if option not in self.heard]
        return self.any(left) if left else None

    def filled(self, templates: Sequence[str], **names: str) -> str:
        return fill(self.fresh(templates, _longest_literal), names)

    def tell(self, templates: Sequence[str], **names: str) -> str:
        return capital(self.filled(templates, **names))


def _longest_literal(template: str) -> str:
    """What gives a template away in the story, whichever names it was told with."""
    return max(BLANK.split(template)[::2], key=len)
