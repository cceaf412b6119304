"""The GM's screen: proposals to rule on, contests to call, tags to switch, and tools for making things up."""

from typing import Self

from gonzo_table.kit import Offer, Parts, Presenter, Value, replace

from .. import names
from ..content.material import Beast
from ..records import Proposal
from ..rules import adventures, checks, jumps, obstacles, proposals, scenes, spotlight, tags
from ..rules.endings import EndEvening
from ..rules.fights import StartFight
from ..rules.jumps import CallJump
from ..rules.throws import TakeTheHand
from ..rules.vacuum import PassRound
from ..state import Evening
from .parts import Button, Picks, Viewer, each_choice, end_the_evening, values


class Ruling(Presenter):
    template = "gm/ruling.html"
    seat: int
    name: str
    ability: str
    words: str
    contests: list[Button]
    answers: list[Button]

    @classmethod
    def of(cls, viewer: Viewer, call: Offer, proposal: Proposal) -> Self:
        seat = proposal.seat
        contests = [
            replace(each, chosen={"seats": [seat], "ability": proposal.ability, **each.chosen, "what": proposal.words})
            for each in each_choice(call, "difficulty")
        ]
        answers = [
            Button(offer, "It just works" if offer.fixed["works"] else "Not this time")
            for offer in viewer.all_offers(proposals.AnswerProposal)
            if offer.fixed["seat"] == seat
        ]
        return cls(seat, viewer.view.name(seat), proposal.ability.title(), proposal.words, contests, answers)


def rulings(viewer: Viewer) -> list[Ruling]:
    if not (call := viewer.offer(checks.CallContest)):
        return []
    return [Ruling.of(viewer, call, each) for each in proposals.pending(viewer.view.evening, viewer.view.party)]


class Hazards(Presenter):
    template = "gm/hazards.html"
    form: str
    kinds: Picks
    harms: range

    @classmethod
    def of(cls, form: str, offer: Offer) -> Self:
        return cls(form, Picks.of(offer, "tags"), range(checks.MOST_HARM + 1))


class CallForm(Presenter):
    template = "gm/call.html"
    who: Picks
    ability: Picks
    hazards: Hazards
    difficulties: list[Button]
    tip: str

    @classmethod
    def of(cls, offer: Offer, evening: Evening) -> Self:
        hazards, difficulties = Hazards.of("call", offer), each_choice(offer, "difficulty")
        return cls(Picks.of(offer, "seats"), Picks.abilities(), hazards, difficulties, checks.tip(evening))


class SceneNotes(Presenter):
    """For while something is happening. A quiet moment's own panel has them."""

    template = "gm/scene_notes.html"
    notes: str


class TagSwitches(Presenter):
    template = "gm/tags.html"
    switch: Offer | None
    # Whether each is on.
    tags: list[tuple[str, bool]]
    pass_round: Offer | None
    # Each cowboy's name, and what on their sheet has not come up.
    uncalled: list[tuple[str, list[str]]]

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening = viewer.view.evening
        return cls(
            switch=viewer.offer(tags.SwitchTag),
            tags=[(tag, tag in evening.scene.tags) for tag in dict.fromkeys(tags.known(evening))],
            pass_round=viewer.offer(PassRound),
            uncalled=[(each.name, spotlight.uncalled(each)) for each in viewer.view.cowboys if not each.dead],
        )


class Muster(Presenter):
    template = "gm/muster.html"
    form: str
    offer: Offer
    opening: Picks
    beasts: list[Beast]
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer, offer: Offer, number: int) -> Self:
        beasts = [viewer.content.enemies(viewer.view.evening.edition)[str(id)] for id in values(offer, "foes")]
        return cls(f"muster-{number}", offer, Picks.of(offer, "opening", ["draw"]), beasts, viewer.typing)


class Improvising(Presenter):
    template = "gm/improvising.html"
    difficulties: list[Button]
    precisions: list[Button]
    set_scene: Offer
    era: str
    danger_tip: str
    jump_tip: str
    scene_tip: str

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        obstacle, jump, scene = (
            viewer.offer(obstacles.SetObstacle),
            viewer.offer(CallJump),
            viewer.offer(scenes.SetScene),
        )
        if not (obstacle and jump and scene):
            return None
        evening = viewer.view.evening
        return cls(
            difficulties=each_choice(obstacle, "difficulty"),
            precisions=each_choice(jump, "precision"),
            set_scene=scene,
            era=names.era(evening.scene.era),
            danger_tip=obstacles.danger_tip(evening),
            jump_tip=jumps.tip(evening),
            scene_tip=scenes.TIP if evening.premise else "",
        )


class Corner(Value):
    """One side of a feud."""

    who: Picks
    ability: Picks


class Feud(Presenter):
    template = "gm/feud.html"
    corners: list[Corner]
    hazards: Hazards
    calls: list[Button]

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        call, rivalry = viewer.offer(checks.CallContest), viewer.offer(checks.CallRivalry)
        if not (call and rivalry):
            return None
        crew, seats = Picks.of(call, "seats").blank, values(call, "seats")
        sides = ("seat", "Who?", "ability"), ("rival", "Against whom?", "rival_ability")
        corners = [
            Corner(
                Picks(replace(crew, name=name, kind="choice"), legend, (seat,)),
                Picks.abilities("Using", "brawl", using),
            )
            for (name, legend, using), seat in zip(sides, seats, strict=False)
        ]
        calls = [Button(rivalry, "Call it", {"seat": seat}, when=f"seat={seat}") for seat in seats]
        return cls(corners, Hazards.of("feud", rivalry), calls)


class Tools(Presenter):
    template = "gm/tools.html"
    notes: str
    jot: Offer | None
    forms: Parts
    wrap_up: list[Button]

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        musters = [Muster.of(viewer, offer, number) for number, offer in enumerate(viewer.all_offers(StartFight), 1)]
        wrap_up = [Button(offer) for move in (TakeTheHand, scenes.CallOff) if (offer := viewer.offer(move))]
        if end := viewer.offer(EndEvening):
            wrap_up += end_the_evening(end, "they")
        return cls(viewer.notes, viewer.offer("jot"), [musters, Improvising.of(viewer), Feud.of(viewer)], wrap_up)


def screen(viewer: Viewer) -> Parts:
    evening, call = viewer.view.evening, viewer.offer(checks.CallContest)
    notes = "" if evening.scene.quiet else adventures.notes(evening, viewer.view.plan)
    return [
        SceneNotes(notes) if notes else None,
        CallForm.of(call, evening) if call else None,
        TagSwitches.of(viewer),
        Tools.of(viewer),
    ]
