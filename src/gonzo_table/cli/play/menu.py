"""Sorting a seat's offers into the few that matter now, and the rest."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rich.text import Text

from gonzo_table.cli.play.answers import found
from gonzo_table.cli.play.connection import Move
from gonzo_table.kit import Blank, Offer, Terminal, replace
from gonzo_table.kit.seats import listed
from gonzo_table.table.rules.parsing import TABLE_MOVES

# The game stands still until one of these is made.
PRESSING = {"answer_undo", "resume", "come_back"}
HOUSEKEEPING = {*TABLE_MOVES, "configure", "adjust"} - PRESSING
IN_FULL = ", choosing every detail"


class Menu(NamedTuple):
    now: list[Offer]
    more: list[Offer]
    # By the letter that makes each.
    lettered: dict[str, Offer]

    @property
    def numbered(self) -> list[Offer]:
        return self.now + self.more


def arrange(offers: list[Offer], terminal: Terminal[Any, Any], suggested: Move | None) -> Menu:
    menu, expected = Menu([], [], {}), offer_for(suggested, offers)
    lettered = terminal.lettered.blank if terminal.lettered else ""
    for offer in offers:
        if [blank.name for blank in offer.blanks] == [lettered] and not menu.lettered:
            menu.lettered.update(_by_letter(offer))
        elif offer is not expected and (offer.type in HOUSEKEEPING or offer.type in terminal.rare):
            menu.more.append(offer)
        elif offer.type in terminal.spread:
            menu.now.extend(_spread(offer, terminal.spread[offer.type]))
        elif (asked := terminal.brief.get(offer.type)) is not None:
            menu.now.append(replace(offer, blanks=tuple(blank for blank in offer.blanks if blank.name in asked)))
            menu.more.append(replace(offer, label=offer.label + IN_FULL))
        else:
            menu.now.append(offer)
    if suggested and expected and (blank := expected.blank(lettered)) and not menu.lettered:
        menu.lettered.update(_by_letter(replace(expected, fixed=suggested, blanks=(blank,))))
    return menu


def _by_letter(offer: Offer) -> dict[str, Offer]:
    return {each.label[0].lower(): each for each in _spread(offer, "{}")}


def _spread(offer: Offer, label: str) -> Iterator[Offer]:
    """An entry for each choice of the first blank, which saves a question."""
    first, *others = offer.blanks
    for choice in first.choices:
        fixed = {**offer.fixed, first.name: choice.value}
        yield replace(offer, label=label.format(choice.label), fixed=fixed, blanks=tuple(others))


def offer_for(move: Move | None, offers: list[Offer]) -> Offer | None:
    def makes(offer: Offer) -> bool:
        return bool(move and move["type"] == offer.type and all(move.get(k) == v for k, v in offer.fixed.items()))

    # One offer may be another with a field more fixed, or with fewer blanks.
    return max(filter(makes, offers), key=lambda offer: (len(offer.fixed), len(offer.blanks)), default=None)


def described(move: Move, menu: Menu, terminal: Terminal[Any, Any]) -> tuple[Text, str]:
    """A whole move in brief: what it is and what it picks, and then what it says."""
    offer = offer_for(move, menu.numbered) or offer_for(move, [*menu.lettered.values()])
    if not offer:
        return Text(move["type"].replace("_", " ").capitalize()), ""
    answered = [(blank, answer) for blank in offer.blanks if (answer := found(move, blank.name)) not in (None, "", [])]
    said = (answer for blank, answer in answered if blank.kind == "text" and blank.name not in terminal.unquoted)
    details = ""
    for blank, answer in answered:
        word = terminal.prepositions.get(blank.name)
        if detail := str(answer) if word and blank.kind == "number" else _detail(blank, answer):
            details += f"{' ' if details else ': '}{word} {detail}" if word else f"{', ' if details else ': '}{detail}"
    return Text.assemble((offer.label.removesuffix(IN_FULL), "bold"), details), next(said, "")


def _detail(blank: Blank, answer: Any) -> str:
    labels = {choice.value: choice.label for choice in blank.choices}
    match blank.kind:
        case "choice":
            return labels.get(answer, "")
        case "choices":
            return listed(labels[each] for each in answer if each in labels)
        case "texts":
            return f"with {listed(answer)}"
        case "flag" if answer:
            return blank.label[0].lower() + blank.label[1:]
        case "number" if blank.required:
            return f"{blank.label.lower()} {answer}"
    return answer if blank.name == "name" else ""
