"""The numbers on which the editions differ. What the second adds is in its own chapters, under `second`."""

from collections.abc import Mapping

from gonzo_table.kit import Value

from ..records import ELEMENTS, Difficulty, Edition, ElementKind, Fate
from ..state import Evening


class Force(Value):
    """An element, as a Strike meets it."""

    threat: int
    traits: int


class Numbers(Value):
    forces: Mapping[ElementKind, Force]
    # The rule that sets those.
    strike_rule: str
    strikes_always_hurt: bool
    felled_by_a_total_win: int
    # Before the Showdown.
    scheme_for_harm: Mapping[Fate, int]
    # The Antagonist's, in each conflict of the Showdown.
    free_tokens: Mapping[Difficulty, int]


EDITIONS: Mapping[Edition, Numbers] = {
    1: Numbers(
        forces=dict.fromkeys(ELEMENTS, Force(threat=3, traits=3)),
        strike_rule="W38",
        strikes_always_hurt=False,
        felled_by_a_total_win=1,
        scheme_for_harm={"destroyed": 1},
        free_tokens={"easy": 0, "normal": 1, "turbo": 2, "vampire": 3},
    ),
    2: Numbers(
        forces={"minions": Force(2, 3), "fortress": Force(3, 3), "power": Force(4, 2)},
        strike_rule="W48",
        strikes_always_hurt=True,
        felled_by_a_total_win=2,
        scheme_for_harm={"transformed": 1, "destroyed": 2},
        free_tokens={"easy": 3, "normal": 5, "turbo": 6, "vampire": 7},
    ),
}


def numbers(evening: Evening) -> Numbers:
    return EDITIONS[evening.settings.edition]
