"""What a cowboy can do at any time in a scene. Each has a step of its own, and the rarer ones wait under More."""

from typing import Self

from gonzo_table.kit import Blank, Offer, Presenter, Value
from gonzo_table.kit.wording import capital

from ..rules import campfire, edge, harm, loops
from ..rules.handling import Handle
from ..rules.second import bridge, showing
from ..state import Cowboy
from . import fight
from .contests import Throws, watched
from .parts import Button, Picks, Viewer
from .scenery import Scenery

MOST_AIDS = 4
GAINS = {"stash": "A thing to use later, with no throw", "tag": "Lift a tag"}


class Dying(Presenter):
    template = "play/dying.html"
    offer: Offer


class Gain(Value):
    key: str
    label: str
    which: Blank | None
    throws: Throws


class Looping(Presenter):
    template = "play/looping.html"
    form: str
    percent: str
    tip: str
    gains: list[Gain]
    scenery: Scenery

    @classmethod
    def of(cls, viewer: Viewer, cowboy: Cowboy, form: str) -> Self | None:
        evening, gains = viewer.view.evening, list[Gain]()
        for offer in sorted(viewer.all_offers(loops.Loop), key=lambda offer: offer.fixed["gain"] != "stash"):
            gain = offer.fixed["gain"]
            label = (evening.second_edition and GAINS.get(gain)) or capital(loops.prize(evening, gain))
            gains.append(Gain(gain, label, offer.blank("tag"), Throws.of(offer, "Loop!")))
        if not gains:
            return None
        percent = edge.percent(evening, loops.contest(evening, cowboy.seat, "stash"))
        return cls(
            form, percent, loops.tip(evening), gains, Scenery.of(viewer, "C40" if evening.second_edition else "C27")
        )


class Handling(Presenter):
    template = "play/handling.html"
    form: str
    offer: Offer
    picks: list[Picks]
    fields: list[Blank]

    @classmethod
    def of(cls, offer: Offer, cowboy: Cowboy) -> Self:
        picks = [
            Picks(each, each.label, cowboy.held[: each.most], single=each.most == 1)
            for each in offer.blanks
            if each.choices
        ]
        return cls(f"handle-{offer.fixed['action']}", offer, picks, [each for each in offer.blanks if not each.choices])


def handlings(viewer: Viewer, cowboy: Cowboy) -> list[Handling]:
    return [Handling.of(offer, cowboy) for offer in viewer.all_offers(Handle) if offer.blanks]


class More(Presenter):
    template = "play/more.html"
    aims: list[fight.Aim]
    buttons: list[Button]
    # By step.
    steps: list[tuple[str, str]]

    @classmethod
    def of(cls, viewer: Viewer, cowboy: Cowboy, aims: list[fight.Aim]) -> Self:
        evening = viewer.view.evening
        buttons = [*fight.other_actions(viewer), *[aid for each in watched(viewer) for aid in each.aids][:MOST_AIDS]]
        if offer := viewer.offer(campfire.MakeCamp):
            buttons.append(Button(offer, note=campfire.tip(evening), look="wide"))
        if offer := viewer.offer(bridge.StormTheBridge):
            tip, sure = bridge.tip(evening, viewer.view.party), "Jump the whole posse straight to the villain?"
            buttons.append(Button(offer, "Jump straight to the villain", look="wide", confirm=sure, note=tip))
        buttons += [Button(offer) for offer in viewer.all_offers(Handle) if offer.fixed["action"] == "drop"]
        buttons += [Button(offer) for offer in viewer.all_offers(showing.ThrowMyOwn)]
        steps = [("loop", "Loop through time")] * bool(viewer.offer(loops.Loop))
        steps += [(each.form, each.offer.label) for each in handlings(viewer, cowboy)]
        steps += [("die", "Is this the end?")] * bool(viewer.offer(harm.Die))
        return cls(aims, buttons, steps)
