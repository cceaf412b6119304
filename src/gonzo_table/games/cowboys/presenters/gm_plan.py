"""The adventure as its GM sees it: all of it, with its notes and secrets, and open to change (C43)."""

from typing import Any, Self
from zlib import crc32

from gonzo_table.kit import Offer, Presenter, Tagged, Value
from gonzo_table.kit.blanks import fill
from gonzo_table.kit.seats import listed
from gonzo_table.kit.values import tag
from gonzo_table.kit.wording import capital

from .. import names
from ..adventure import AccusationStep, FightStep, ForkStep, JumpStep, ObstacleStep, Person, PlannedScene, Step
from ..records import Gimmick
from ..rules import adventures
from ..rules.fights import StartFight
from ..rules.second import crossroads, gimmicks, planning
from ..rules.telling import premise_names
from .parts import Button, Entry, Viewer, values


def _heading(viewer: Viewer, step: Step) -> str:
    match step:
        case FightStep():
            # A terminal at another machine knows none of the table's own enemies.
            beasts = map(viewer.content.enemies(viewer.view.evening.edition).get, step.foes)
            foes = listed(each.plural or each.name if each else "an enemy from your pack" for each in beasts)
            return f"{'A siege' if step.siege else 'An ambush' if step.opening == 'ambush' else 'A fight'}: {foes}"
        case JumpStep():
            return f"A jump to {' or '.join(filter(None, (step.era, step.or_era)))}"
        case ObstacleStep():
            return f"A trial: the {step.trial}" if step.trial else "An obstacle"
        case ForkStep():
            return "A fork"
        case AccusationStep():
            return f"The accusation: it was {step.culprit}"


def _details(viewer: Viewer, step: Step) -> str:
    roads = step.roads if isinstance(step, ForkStep) else ()
    terms = (crossroads.terms(viewer.view.evening, "road", crossroads.option(road), viewer.content) for road in roads)
    return " ".join(
        [step.text, *(names.headed(road.label, names.uncapital(told)) for road, told in zip(roads, terms, strict=True))]
    )


class Coming(Value):
    """What riding on will bring."""

    title: str
    text: str
    # For a screen with room for only one of those.
    in_brief: str
    # The move that would start it, if it is a fight, for the sake of its estimate.
    fight: dict[str, Any] | None = None

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening = viewer.view.evening
        if evening.closing_loops or not (step := adventures.coming(evening, viewer.view.plan)):
            return None
        if isinstance(step, PlannedScene):
            return cls(f"Back to “{step.title}”" if evening.set_aside else step.title, step.place, step.title)
        move = None
        if isinstance(step, FightStep) and not step.siege:
            move = {
                "type": tag(StartFight),
                "foes": step.foes,
                "opening": adventures.opening(step, evening, viewer.content),
            }
        return cls(_heading(viewer, step), _details(viewer, step), step.text, move)


def worth(person: Person) -> str:
    gain = {"prop": f"Gives {person.prop}.", "short_cut": "A short cut.", "weakness": f"The weakness: {person.prop}."}
    return f"{gain[person.gain]}{person.clears and f' Clears {person.clears}.'}"


class Episode(Value):
    """One scene of the plan."""

    form: str
    index: int
    scene: PlannedScene
    # "past", "here" or "ahead".
    when: str
    steps: list[Entry]
    people: list[Entry]
    buttons: list[Button]
    edit: Button | None

    @classmethod
    def of(cls, viewer: Viewer, index: int, scene: PlannedScene, here: int) -> Self:
        def button(move: type[Tagged], label: str) -> Button | None:
            offer = viewer.offer(move)
            return Button(offer, label, {"scene": index}) if offer and index in values(offer, "scene") else None

        return cls(
            # A form follows its scene about the plan, and never shows another's words.
            form=f"plan-{index}-{crc32(scene.title.encode()):x}",
            index=index,
            scene=scene,
            when="past" if index < here else "here" if index == here else "ahead",
            steps=[Entry(_heading(viewer, step), _details(viewer, step)) for step in scene.steps],
            people=[Entry(each.name, f"Wants: {each.wants}. “{each.secret}” {worth(each)}") for each in scene.people],
            buttons=list(
                filter(None, (button(planning.BringForward, "Play it sooner"), button(planning.SkipScene, "Skip it")))
            ),
            edit=button(planning.EditScene, "Keep the changes"),
        )


class WholePlan(Presenter):
    template = "gm/plan.html"
    title: str
    premise: str
    tyrant: str
    villain: list[Entry]
    episodes: list[Episode]
    add: Offer | None
    # On the scene in hand.
    notes: str

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        if not (plan := viewer.view.plan):
            return None
        told, facts = plan.adventure, list[Entry]()
        if villain := viewer.content.villain(told.villain, told.comeback):
            gimmick, blanks = (
                gimmicks.rule(Gimmick(villain.gimmick, villain.detail)),
                premise_names(viewer.view.evening),
            )
            known = {
                "Gimmick": f"{villain.trick} {gimmick}",
                "Weakness": villain.secret,
                "Fear": villain.fear,
                "Motive": villain.motive,
            }
            facts = [Entry(name, fill(text, blanks)) for name, text in known.items()]
        shape = adventures.SHAPES[told.shape] if told.shape else "A rescue"
        return cls(
            title=told.title,
            premise=f"{shape}, to save {told.underdog} from {told.device}.",
            tyrant=capital(told.tyrant),
            villain=facts,
            episodes=[Episode.of(viewer, index, scene, plan.scene) for index, scene in enumerate(told.scenes)],
            notes=adventures.notes(viewer.view.evening, plan),
            add=viewer.offer(planning.AddScene),
        )
