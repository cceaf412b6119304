"""The two sides of an exchange: each one's face and score, and its traits as cards."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value

from ..phases import Conflict, Exchange
from ..rules.advantages import Exploit, UseLuck, luck_amounts
from ..rules.gonzo import Applaud
from ..rules.interference import Interfere
from ..rules.second import prizes
from ..rules.showdown import relentless
from ..state import Evening
from .base import Viewer
from .portraits import Face, face_of


class Corner(Value):
    name: str
    face: Face
    aim: str
    threat: int
    gonzo: bool

    @classmethod
    def of(cls, evening: Evening, conflict: Conflict, side: int) -> Self:
        name, face = evening.fighter(conflict, side).name, face_of(evening, conflict, side)
        it = conflict.sides[side]
        return cls(name, face, it.aim, it.threat, it.gonzo)


class Card(Value):
    name: str
    look: str = "trait"
    # None for a card that holds none.
    tokens: int | None = None
    caption: str = ""
    out: bool = False
    # What a tap on it puts in which field, and the step that it then leads to. A card with no field is only on show.
    field: str = ""
    value: int | str = ""
    step: str = "tell"


class Hand(Presenter):
    template = "fight/hand.html"
    label: str
    cards: list[Card]

    @classmethod
    def of(cls, viewer: Viewer, phase: Exchange, side: int, label: str, *, whole: bool) -> Self:
        """A side that is not the viewer's shows only its traits."""
        evening, conflict, moving = viewer.view.evening, phase.conflict, side == phase.to_move
        fighter, field = evening.fighter(conflict, side), "using" if moving else "target"
        choices = open_choices(viewer, field)
        cards = [
            Card(
                trait.name,
                "trait",
                trait.tokens,
                "",
                index in conflict.sides[side].out,
                field * (index in choices),
                index,
            )
            for index, trait in enumerate(fighter.traits)
        ]
        if not whole:
            return cls(label, cards)

        def using(offer: Offer | None) -> str:
            return "using" if moving and offer else ""

        several = moving and len(luck_amounts(evening, phase)) > 1
        luck = using(viewer.offer(UseLuck))
        caption = "All at once" if fighter.free > 1 and evening.second_edition and relentless(conflict, side) else ""
        cards.append(Card("Luck", "free", fighter.free, caption, False, luck, "luck", "amount" if several else "tell"))
        if prize := prizes.in_hand(evening, conflict, side):
            field = using(viewer.offer(prizes.SpringPrize))
            cards.append(Card(prize.name, "prize", caption=f"Prize +{prizes.WORTH}", field=field, value="prize"))
        if using(viewer.offer(Interfere)):
            cards.append(
                Card("Interfere", "evil", caption="The Antagonist", field="using", value="meddle", step="meddler")
            )
        return cls(label, cards)


def open_choices(viewer: Viewer, field: str) -> list[int | str]:
    exploit = viewer.offer(Exploit)
    blank = exploit.blank(field) if exploit else None
    return [choice.value for choice in blank.choices] if blank else []


class Cheer(Presenter):
    template = "fight/cheer.html"
    offer: Offer
    whom: str
    big: bool

    @classmethod
    def of(cls, viewer: Viewer, side: int, *, big: bool = True) -> Self | None:
        evening = viewer.view.evening
        offer = next((each for each in viewer.all_offers(Applaud) if each.fixed["side"] == side), None)
        return cls(offer, evening.fighter(evening.conflict, side).name, big) if offer else None
