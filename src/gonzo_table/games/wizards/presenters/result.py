"""The reckoning: the loser's "yes, but", and the harm that a hero accepts."""

from typing import Self

from gonzo_table.kit import Offer, Presenter

from ..phases import SIDES, Reckoning
from ..rules import harm, result
from ..rules.editions import numbers
from ..state import Evening, Hero
from .base import Viewer
from .portraits import face_of
from .questions import Question, ask
from .scenery import Scenery
from .sheets import HarmTrack
from .upshot import UpshotCard


class ConditionScreen(Presenter):
    template = "phases/condition.html"
    form: str
    offer: Offer
    question: Question
    upshot: UpshotCard | None
    scenery: Scenery
    typing: bool
    note: str
    # Only a winner who is a hero can be hurt.
    harm: int = 0
    warning: str | None = None

    @classmethod
    def of(cls, viewer: Viewer, phase: Reckoning) -> Self | None:
        offer, conflict = viewer.offer(result.SetCondition), phase.conflict
        if not offer or conflict.winner is None:
            return None
        winner, risk = viewer.view.evening.fighter(conflict, conflict.winner), conflict.sides[conflict.winner].risk
        earned = "Your Gonzo earns a catch. " if result.of(conflict.margin) == "total_win" else ""
        question = ask("It goes to ", winner.name, ". Yes, but what is the catch?")
        shared = (
            f"condition-{conflict.id}",
            offer,
            question,
            UpshotCard.of(viewer),
            _scenery(viewer, "W24"),
            viewer.typing,
        )
        if not isinstance(winner, Hero):
            return cls(*shared, f"{earned}It colours the win, but cannot undo it.")
        certainty = "will" if harm.destroys(winner, harm.after_collateral(risk)) else "could"
        warning = f"This {certainty} Destroy your friend’s hero." if harm.destroys(winner, risk) else None
        worst = "carry on" if harm.carries_on(winner, risk) else f"may be {harm.fate(winner, risk)}"
        note = warning or f"A catch that hurts does {risk} harm, and they {worst}."
        return cls(*shared, earned + note, risk, warning)


class HarmScreen(Presenter):
    template = "phases/harm.html"
    form: str
    accept: Offer
    due: int
    spared: int
    advised: bool
    # Not even Collateral would help.
    doomed: bool
    track: HarmTrack
    fate_with: str
    fate_without: str
    upshot: UpshotCard | None
    scenery: Scenery
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer, phase: Reckoning) -> Self | None:
        evening, accept, hero = viewer.view.evening, viewer.offer(result.AcceptResult), viewer.view.hero
        if not accept or not hero or not (due := result.harm_due(phase, hero.seat)):
            return None
        return cls(
            f"accept-{phase.conflict.id}",
            accept,
            due,
            spared=harm.SPARED_BY_COLLATERAL,
            advised=harm.saved_by_collateral(hero, due),
            doomed=harm.destroys(hero, harm.after_collateral(due)),
            track=HarmTrack.of(hero.harm, due),
            fate_with=_priced(evening, hero, harm.after_collateral(due)),
            fate_without=_priced(evening, hero, due),
            upshot=UpshotCard.of(viewer),
            scenery=_scenery(viewer, "W27"),
            typing=viewer.typing,
        )


def _priced(evening: Evening, hero: Hero, boxes: int) -> str:
    growth = numbers(evening).scheme_for_harm.get(harm.last_box(hero, boxes)) if boxes and not evening.showdown else 0
    return f"{harm.fate(hero, boxes)}, and Scheme +{growth}" if growth else harm.fate(hero, boxes)


class ResultScreen(Presenter):
    """For a hero with no harm to decide on, and for whoever is watching."""

    template = "phases/result.html"
    form: str
    accept: Offer | None
    label: str
    harm_coming: list[str]
    upshot: UpshotCard | None
    scenery: Scenery

    @classmethod
    def of(cls, viewer: Viewer, phase: Reckoning) -> Self:
        conflict, accept = phase.conflict, viewer.offer(result.AcceptResult)
        label = "Take the win" if conflict.winner == conflict.side_of(viewer.seat) else "Limp away"
        coming = harm_coming(viewer.view.evening, phase)
        return cls(f"result-{conflict.id}", accept, label, coming, UpshotCard.of(viewer), _scenery(viewer, "W24"))


def screen(viewer: Viewer, phase: Reckoning) -> Presenter:
    return ConditionScreen.of(viewer, phase) or HarmScreen.of(viewer, phase) or ResultScreen.of(viewer, phase)


def _scenery(viewer: Viewer, rule: str) -> Scenery:
    evening, conflict = viewer.view.evening, viewer.view.evening.conflict
    faces = [face_of(evening, conflict, side) for side in SIDES]
    return Scenery.of_scene(viewer, conflict.scene, rule, faces, retold=conflict.twist is not None)


def harm_coming(evening: Evening, phase: Reckoning) -> list[str]:
    hurt = [(evening.heroes[seat], result.harm_due(phase, seat)) for seat in result.yet_to_accept(phase)]
    return [f"{hero.name} takes {due} harm: {harm.if_hurt(hero, due)}." for hero, due in hurt if due]
