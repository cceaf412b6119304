"""The question that a move puts to its player. It is the biggest thing on their screen, and a terminal asks it too."""

from gonzo_table.kit import Value
from gonzo_table.kit.wording import in_quotes

from ..phases import Exchange
from ..records import Prize
from ..rules.second import cast
from ..state import Evening
from ..teller import mid_sentence

LONGEST_IN_LARGE_TYPE, LONGEST_IN_MIDDLE_TYPE = 56, 84


class Question(Value):
    """Our words and the players' names by turns, so that every second part can be set off."""

    parts: tuple[str, ...]

    @property
    def size(self) -> str:
        return size_for(len(str(self)))

    def __str__(self) -> str:
        return "".join(self.parts)


def ask(*parts: str) -> Question:
    return Question(parts)


def size_for(letters: int) -> str:
    return "large" if letters <= LONGEST_IN_LARGE_TYPE else "middle" if letters <= LONGEST_IN_MIDDLE_TYPE else "small"


def exploit(mine: str, theirs: str) -> Question:
    return ask("How does ", mine, " beat ", theirs, "?")


def feature(mine: str, feature: str) -> Question:
    return ask("What can ", mine, " do with ", feature, "?")


def interference(element: str) -> Question:
    return ask("Enter ", element, "! How does that spoil things?")


def payoff(prize: Prize) -> Question:
    if prize.kind == "secret":
        return ask("You know ", prize.name, ". What do you do with it?")
    return ask("Now for ", prize.name, "! What happens?")


def luck(evening: Evening, phase: Exchange) -> Question:
    conflict, seat = phase.conflict, phase.conflict.sides[phase.to_move].seat
    if cameo := cast.lucky_cameo(evening, phase):
        if cameo.part == "ruin":
            return ask("Remember ", cameo.name, "? How does that drive you on?")
        return ask("Look, it’s ", cameo.name, "! How does that help?" if seat else ", back for more! What happens?")
    if seat is None and conflict.scene.kind == "showdown":
        return ask("What is the worst that ", evening.villain.name, " can do?")
    if (
        seat in evening.asked
        and cast.somebody_returns(phase)
        and not any(each.hero == seat and each.part == "friend" for each in evening.cast)
    ):
        return ask("", in_quotes(evening.asked[seat]), " Your answer is back! How does that help?")
    whose = ("your way?",) if seat else ("right for ", evening.fighter(conflict, phase.to_move).name, "?")
    if place := conflict.scene.place:
        return ask("At ", mid_sentence(place.name), f", what goes {whose[0]}", *whose[1:])
    return ask(f"What stroke of luck goes {whose[0]}", *whose[1:])
