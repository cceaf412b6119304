"""The GM's tools: contests to call, tags to switch, and ways of making things up."""

from typing import Self

from gonzo_table.kit import Blank, Offer, Parts, Presenter, Value, replace
from gonzo_table.kit.offers import choice

from .. import names
from ..content.material import Beast
from ..rules import checks, jumps, obstacles, scenes, tags
from ..rules.endings import EndEvening
from ..rules.fights import StartFight
from ..rules.jumps import CallJump
from ..rules.second import made_up
from ..rules.second.props import AddProp
from ..rules.throws import TakeTheHand
from ..rules.vacuum import PassRound
from ..state import Evening
from .parts import Button, Picks, Viewer, blank, each_choice, end_the_evening, values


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


class TagSwitches(Presenter):
    template = "gm/tags.html"
    switch: Offer | None
    # Whether each is on.
    tags: list[tuple[str, bool]]
    pass_round: Offer | None
    add_prop: Offer | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening = viewer.view.evening
        return cls(
            switch=viewer.offer(tags.SwitchTag),
            tags=[(tag, tag in evening.scene.tags) for tag in tags.known(evening)],
            pass_round=viewer.offer(PassRound),
            add_prop=viewer.offer(AddProp),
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


class Invention(Presenter):
    template = "gm/invention.html"
    offer: Offer
    picks: list[Picks]
    weapon: Blank
    fighting: bool

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        if not (offer := viewer.offer(made_up.MakeUpEnemy)):
            return None
        posse = max(1, len(viewer.view.cowboys))
        healths = sorted({2, 4, *(min(made_up.MOST_HEALTH, each * posse) for each in (2, 3, 5))})
        picks = [
            Picks.of(offer, "kind", ["villain"]),
            Picks(
                choice("rating", "", ((each, str(each)) for each in range(made_up.HIGHEST_RATING + 1))), "Rating", (1,)
            ),
            Picks(
                choice("health", "", ((each, str(each)) for each in healths)), "Health", (healths[len(healths) // 2],)
            ),
        ]
        return cls(offer, picks, blank(offer, "weapon"), fighting=viewer.view.evening.scene.fight is not None)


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
        call = viewer.offer(checks.CallContest)
        calling = CallForm.of(call, viewer.view.evening) if call else None
        forms = [
            calling,
            Invention.of(viewer),
            musters,
            Improvising.of(viewer),
            TagSwitches.of(viewer),
            Feud.of(viewer),
        ]
        return cls(viewer.notes, viewer.offer("jot"), forms, wrap_up)
