"""What a seat has picked and is still telling. It is for the stage, and is never stored."""

from collections.abc import Mapping
from typing import Any

from gonzo_table.kit.show import Musing
from gonzo_table.kit.values import tag
from gonzo_table.table.model.history import History


def musing(history: History, seat: int, draft: Mapping[str, Any]) -> Musing | None:
    """Only choices that are on offer are taken from the draft, so it can put no words of its own on the stage."""
    game = history.game
    if not game.show or draft.get("type") not in [*map(tag, game.show.mused)]:
        return None
    for offer in game.offers(history.view(seat)):
        if offer.type == draft["type"]:
            choices = ((blank.name, choice) for blank in offer.blanks for choice in blank.choices)
            return Musing(seat, offer.type, {name: it for name, it in choices if str(it.value) == str(draft.get(name))})
    return None
