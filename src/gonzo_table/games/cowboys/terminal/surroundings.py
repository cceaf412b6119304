"""What the second edition puts in a scene: the era's rule, things to use, people and what it takes to win."""

from collections.abc import Iterator

from rich.text import Text

from gonzo_table.kit.terminal import row
from gonzo_table.kit.wording import capital

from .. import names
from ..presenters.parts import Viewer
from ..rules import rounds
from ..rules.second import crossroads, people, props, trials
from ..state import Evening

NOTES = {"stash": " (no throw)", "weakness": " (the villain’s weakness)"}


def lines(viewer: Viewer) -> Iterator[Text]:
    evening, scene = viewer.view.evening, viewer.view.evening.scene
    if scene.law.text:
        yield _labelled(capital(scene.era), [scene.law.text])
    if lying_about := [prop.name for prop in scene.props if not prop.used]:
        yield _labelled("Props", lying_about)
    yield from saddlebag(evening)
    for index in () if scene.fight else people.untold(evening):
        person = scene.people[index]
        about = person.about and f"{capital(person.about).rstrip('.')}. "
        yield _labelled(person.name, [f"{about}Wants: {person.wants}"])
    if goal := _goal(viewer):
        yield Text(goal, "bold yellow")


def saddlebag(evening: Evening) -> Iterator[Text]:
    kept = (prop for prop in evening.saddlebag if not prop.used)
    things = [f"{prop.name or props.SOMETHING_USEFUL}{NOTES.get(prop.kind, '')}" for prop in kept]
    if count := evening.lore.short_cuts:
        things.append(f"{names.some(count, 'short cut')} (saves {names.some(count, 'tick')})")
    if things:
        yield _labelled("Saddlebag", things)


def _labelled(label: str, items: list[str]) -> Text:
    return Text.assemble((f"{label}: ", "cyan"), row(items))


def _goal(viewer: Viewer) -> str:
    evening, scene = viewer.view.evening, viewer.view.evening.scene
    if scene.obstacle and scene.obstacle.trial:
        return trials.tip(evening, viewer.view.party)
    if scene.fight:
        brush = "Beat the villain, and the rest will run." * scene.fight.brush
        return rounds.showdown_tip(evening) if scene.fight.finale else brush
    return crossroads.tip(evening, scene.crossroads.kind) if scene.crossroads else ""
