"""How a lead can end once the twist is turned (W47)."""

from collections.abc import Sequence
from typing import Literal, get_args

from ..rules import result

End = Literal["total_win", "narrow_win", "draw", "loss"]
NAMES: dict[End, str] = {"total_win": "total win", "narrow_win": "narrow win", "draw": "draw", "loss": "loss"}


def piles(lead: int, deck: Sequence[int]) -> dict[End, list[int]]:
    """The cards that give each end, best first."""
    return {end: [card for card in sorted(deck) if _end(lead - card) == end] for end in get_args(End)}


def _end(margin: int) -> End:
    return "loss" if margin < 0 else result.of(margin)


def of(lead: int, deck: Sequence[int]) -> dict[End, int]:
    return {end: len(cards) for end, cards in piles(lead, deck).items()}


def wins(lead: int, deck: Sequence[int]) -> int:
    return sum(card < lead for card in deck)
