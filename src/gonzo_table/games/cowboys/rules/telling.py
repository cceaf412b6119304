"""Lines of the story. Figures go in asides, which the story that people take home leaves out."""

from gonzo_table.kit import Line
from gonzo_table.kit.blanks import fill
from gonzo_table.kit.motifs import next_wording
from gonzo_table.kit.wording import capital

from ..content import Content
from ..names import counted
from ..state import Evening
from ..view import View


def line(text: str, words: str = "", *, kind: str = "beat", rule: str = "") -> Line:
    """It may begin with a name, and so with a small letter."""
    return Line(capital(text), words, kind, rule)


def aside(text: str, rule: str = "") -> Line:
    return line(text, kind="aside", rule=rule)


def said(before: View, seat: int, lead: str, words: str, rule: str) -> Line:
    """A bot's words are whole sentences that say who did what. A person's may be anything, and so need a lead."""
    return line(words, rule=rule) if speaks_for_itself(before, seat, words) else line(lead, words, rule=rule)


def speaks_for_itself(before: View, seat: int, words: str) -> bool:
    return bool(words) and seat not in before.party.people


def figures(evening: Evening, text: str, rule: str) -> Line | None:
    """The second edition settles a whole round at once, and its screens have these where its story would drown."""
    return None if evening.second_edition else aside(text, rule)


def levels_lost(evening: Evening, name: str, levels: int, left: int, rule: str) -> Line | None:
    return figures(evening, f"{name} lost {counted(levels, 'level')}, with {left} left.", rule)


def premise_names(evening: Evening) -> dict[str, str]:
    """For the blanks that any of an adventure's writing may have."""
    told = evening.premise
    names = (told.tyrant, told.underdog, told.device) if told else ("the boss", "the locals", "the contraption")
    return dict(zip(("tyrant", "underdog", "device"), names, strict=True), ship=evening.skimmer.name)


def worded(evening: Evening, content: Content, motif: str, /, **names: str) -> str:
    """The next wording of a motif, if there is one."""
    if not motif:
        return ""
    this_evening = f"{evening.skimmer.name}{evening.premise and evening.premise.title}"
    wording = next_wording(content.motifs, evening.motifs, motif, this_evening)
    return capital(fill(wording, names | {capital(blank): capital(name) for blank, name in names.items()}))
