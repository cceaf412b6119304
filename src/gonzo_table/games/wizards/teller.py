"""Words made up on the spot. They serve "Suggest one" and the bots alike."""

from gonzo_table.kit import Picker, Value
from gonzo_table.kit.values import NAME_LIMIT

from .content import Content

ARTICLES = ("the ", "a ", "an ")
# A long want is cut short, so that a line built on it stays within the limit on text.
LONGEST_QUOTE = 2 * NAME_LIMIT


class Teller(Value):
    content: Content
    picker: Picker

    def tell(self, topic: str, **names: str) -> str:
        lines = self.content.lines[topic]
        for placeholder, unfit in self.content.article_before.items():
            if placeholder in names and names[placeholder].lower().startswith(ARTICLES):
                lines = tuple(line for line in lines if line not in unfit)
        return self.picker.tell(lines, **{placeholder: name[:LONGEST_QUOTE] for placeholder, name in names.items()})
