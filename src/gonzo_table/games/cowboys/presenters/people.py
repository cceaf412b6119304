"""Talking to somebody in the scene: what they want, and once they have it, what they know."""

from typing import Self

from gonzo_table.kit import Offer, Presenter

from ..adventure import Gain
from ..rules.second import people, questions
from .parts import Button, Viewer
from .scenery import Bystander, Scenery, person_step

WORTH: dict[Gain, str] = {
    "prop": "It is in your saddlebag, for an idea to use.",
    "short_cut": "That short cut will save the next tick that you would lose.",
    "weakness": "Use it on the villain in an idea, to break their gimmick. Their tell is no bluff to you now.",
}


class Talking(Presenter):
    template = "play/talking.html"
    step: str
    scenery: Scenery
    about: str
    # What they say on meeting, or else their secret.
    says: str
    wants: str
    worth: str
    favours: list[Button]
    ask: Offer | None
    index: int
    # The table is waiting for this seat to do something else.
    wanted: bool

    @classmethod
    def of(cls, viewer: Viewer, index: int, wanted: bool) -> Self:
        evening = viewer.view.evening
        person, secret, cost = (
            evening.scene.people[index],
            evening.scene.secrets.get(index),
            people.cost(evening, index),
        )
        favours = [
            Button(offer, "Promise it", note="a debt for later")
            if offer.fixed.get("promise")
            else Button(offer, "Do it now", look="main", note=f"costs {cost or 'nothing'}")
            for offer in viewer.all_offers(people.Oblige)
            if offer.fixed["person"] == index
        ]
        return cls(
            step=person_step(viewer, index),
            scenery=Scenery.of(viewer, "C36", [Bystander.of(person, has_a_secret=False)]),
            about=person.about,
            says=secret.words if secret else person.says,
            wants="" if secret else person.wants,
            worth=WORTH[secret.gain] if secret else "",
            favours=favours,
            ask=viewer.offer(questions.Ask),
            index=index,
            wanted=wanted,
        )
