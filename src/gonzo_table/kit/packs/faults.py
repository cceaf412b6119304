"""What is wrong with a pack, each with its place and its cure."""

from gonzo_table.kit.files import shortened
from gonzo_table.kit.packs.layout import Document, Part, Path
from gonzo_table.kit.refusal import require
from gonzo_table.kit.values import Value
from gonzo_table.kit.wording import capital

# Looking for the nearest name is slow, so a file that is nothing but faults must not be read to its end.
MOST_FAULTS = 200


class Fault(Value):
    path: Path
    text: str
    # The pack can be played all the same.
    warning: bool


class Faults:
    def __init__(self) -> None:
        self.found: list[Fault] = []
        self._warnings = 0

    def error(self, path: Path, text: str) -> None:
        many = f"There are over {MOST_FAULTS} faults. Mend these, and check it again."
        require(len(self.found) - self._warnings < MOST_FAULTS, many, code="malformed")
        self.found.append(Fault(path, text, warning=False))

    def warn(self, path: Path, text: str) -> None:
        if self._warnings < MOST_FAULTS:
            self._warnings += 1
            self.found.append(Fault(path, text, warning=True))


def place(layout: Part, document: Document, path: Path) -> str:
    """As a writer would say it: "Adventure “The Job”, scene 2 “The Vault”, fight 1"."""
    found, part, entry, steps = [], layout, document, list(path)
    while steps and (key := part.key(steps.pop(0))) and key.parts:
        inner, nth = entry.get(key.name, {}), ""
        if key.kind != "part":
            if not steps:
                break
            index = steps.pop(0)
            inner, nth = inner[index], f" {index + 1}" if isinstance(index, int) else f" “{shortened(index)}”"
        part, entry = key.part_of(inner), inner
        title = entry.get(part.keys[0].name) if part.keys[0].required else None
        noun = "step" if part.type and nth else key.name if key.kind == "part" else part.noun
        found.append(f"{noun}{nth}" + (f" “{shortened(title)}”" if title else ""))
    return capital(", ".join(found))
