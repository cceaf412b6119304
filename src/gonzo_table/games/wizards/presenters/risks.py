"""The choice of a risk, with what each would win and cost."""

from collections.abc import Callable
from typing import Self

from gonzo_table.kit import Offer, Presenter, Value

from ..odds import estimate
from ..phases import HERO, OPPOSITION, Risking
from ..rules import harm, risk, scheme
from ..rules.editions import numbers
from ..rules.second import style
from ..state import Evening, Hero
from .base import Viewer
from .forecast import chance_at

ADVICE = "It is your starting score, and the harm you take if you get hurt."


class RiskOption(Value):
    risk: int
    # Against another hero there is no telling.
    outlook: str
    if_hurt: str
    style: int


class RiskChoice(Presenter):
    template = "phases/risk_choice.html"
    choose: Offer
    advice: str
    options: list[RiskOption]
    run: int
    run_label: str

    @classmethod
    def of(
        cls, viewer: Viewer, choose: Offer, advice: str, outlook: Callable[[int], str], stylish: bool = False
    ) -> Self:
        evening, hero = viewer.view.evening, viewer.view.hero
        assert hero
        options = [
            RiskOption(each, outlook(each), _if_hurt(evening, hero, each), style.most(each) * stylish)
            for each in risk.RISKS
        ]
        return cls(choose, advice, options, risk.RUN, risk.running_away(evening))

    @classmethod
    def of_conflict(cls, viewer: Viewer, phase: Risking) -> Self | None:
        evening, conflict, choose = viewer.view.evening, phase.conflict, viewer.offer(risk.RiskHarm)
        if not choose:
            return None
        if not conflict.enemy:
            return cls.of(viewer, choose, ADVICE, lambda _: "")
        foe = conflict.sides[OPPOSITION]
        advice = ADVICE if foe.hurts else f"{ADVICE} Here only a draw or a “yes, but” hurts."
        if not evening.second_edition:
            return cls.of(viewer, choose, advice, lambda each: f"Start {_standing(each - foe.threat)}")
        gain = estimate.gain(evening, conflict)
        if not conflict.scene.place:
            return cls.of(viewer, choose, advice, lambda each: _at_best(each + gain))
        advice += " Low risks win tokens back."
        return cls.of(
            viewer, choose, advice, lambda each: f"Spend all: {chance_at(evening, conflict, HERO, each + gain)}", True
        )

    @classmethod
    def of_stepping_up(cls, viewer: Viewer, step_up: Offer, hero: Hero) -> Self:
        gain = estimate.gain_in_the_showdown(viewer.view.evening, hero)
        return cls.of(viewer, step_up, ADVICE, lambda each: _at_best(each + gain))


def _standing(lead: int) -> str:
    return f"{lead} ahead" if lead > 0 else f"{-lead} behind" if lead else "level"


def _at_best(lead: int) -> str:
    return f"Spend all: about {_standing(lead)}"


def _if_hurt(evening: Evening, hero: Hero, boxes: int) -> str:
    if harm.carries_on(hero, boxes):
        return f"{boxes} harm, and you carry on"
    growth = numbers(evening).scheme_for_harm.get(harm.last_box(hero, boxes), 0)
    # The scene itself may grow it too.
    fatal = growth and not evening.showdown and evening.scheme + scheme.GROWTH + growth >= evening.scheme_limit
    return f"{harm.fate(hero, boxes)}. Could lose the evening!" if fatal else harm.fate(hero, boxes)
