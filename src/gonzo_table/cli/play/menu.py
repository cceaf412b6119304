"""Sorting a seat's offers into the few that matter now, and the rest."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from rich.text import Text

from gonzo_table.cli.play.answers import found
from gonzo_table.cli.play.boards import Board
from gonzo_table.cli.play.connection import Move
from gonzo_table.game import Offer, replace
from gonzo_table.game.values import tag
from gonzo_table.table.moves import TableMove

# The game stands still until one of these is made.
PRESSING = {"answer_undo", "resume", "come_back"}
HOUSEKEEPING = {*map(tag, get_args(TableMove)), "configure", "adjust"} - PRESSING


class Menu(NamedTuple):
    now: list[Offer]
    more: list[Offer]
    # By the letter that throws each.
    hands: dict[str, Offer]

    @property
    def numbered(self) -> list[Offer]:
        return self.now + self.more


def arrange(offers: list[Offer], board: Board, suggested: Move | None) -> Menu:
    menu, awaited = Menu([], [], {}), offer_for(suggested, offers)
    for offer in offers:
        if offer.blank("hand") and not menu.hands:
            menu.hands.update({each.label[0].lower(): each for each in _spread(offer, "{}")})
        elif offer is not awaited and (offer.type in HOUSEKEEPING or offer.type in board.SIDELINES):
            menu.more.append(offer)
        elif offer.type in board.SPREAD:
            menu.now.extend(_spread(offer, board.SPREAD[offer.type]))
        else:
            menu.now.append(offer)
    return menu


def _spread(offer: Offer, label: str) -> Iterator[Offer]:
    """An entry for each choice of the first blank, which saves a question."""
    first, *others = offer.blanks
    for choice in first.choices:
        fixed = {**offer.fixed, first.name: choice.value}
        yield replace(offer, label=label.format(choice.label), fixed=fixed, blanks=tuple(others))


def offer_for(move: Move | None, offers: list[Offer]) -> Offer | None:
    def makes(offer: Offer) -> bool:
        return bool(move and move["type"] == offer.type and all(move.get(k) == v for k, v in offer.fixed.items()))

    return next(filter(makes, offers), None)


def described(move: Move, menu: Menu) -> Text:
    """A whole move in a line or two: what it is, what it picks, and what it says."""
    offer = offer_for(move, [*menu.numbered, *menu.hands.values()])
    if not offer:
        return Text(move["type"].replace("_", " ").capitalize())
    picked, said = [], ""
    for blank in offer.blanks:
        answer = found(move, blank.name)
        if blank.choices and "name" not in move:
            labels = {choice.value: choice.label for choice in blank.choices}
            picked += [labels[each] for each in (answer if isinstance(answer, list) else [answer]) if each in labels]
        elif answer and blank.name == "name":
            picked.append(answer)
        elif answer and blank.kind == "flag" and "name" not in move:
            picked.append(blank.label[0].lower() + blank.label[1:])
        elif answer and blank.kind == "number" and "." not in blank.name and blank.required:
            picked.append(f"{blank.label.lower()} {answer}")
        elif answer and blank.kind == "texts":
            picked.append(f"with {', '.join(answer)}")
        elif answer and blank.kind == "text" and blank.name != "last_words":
            said = said or answer
    details = f": {', '.join(picked)}" if picked else ""
    return Text.assemble((offer.label, "bold"), details, (f" “{said}”", "italic cyan") if said else "")
