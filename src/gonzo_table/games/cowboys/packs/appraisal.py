"""What the workshop says of an adventure: how each fight is likely to go, and which abilities it never calls on."""

from collections.abc import Iterator, Sequence

from gonzo_table.kit import Party, Picker, Seat, replace
from gonzo_table.kit.packs import Finding
from gonzo_table.kit.packs.layout import Path
from gonzo_table.kit.seats import listed

from .. import names
from ..adventure import Adventure, FightStep, ForkStep, JumpStep, ObstacleStep, PlannedScene, Step
from ..content import Content
from ..odds.estimate import estimate_of
from ..rules import adventures, cowboys, fights, lobby, ship
from ..rules.base import after
from ..rules.second.eras import EraTookHold
from ..sheet import ABILITIES, Ability
from ..state import Evening

HARD = 0.5
TOO_HARD = "That is hard, so early: try fewer enemies, or a lower rating."


def appraise(content: Content, index: int, players: int, picker: Picker) -> Iterator[Finding]:
    adventure, called_on = list(content.own[0].adventures.values())[index], set[Ability]()
    party = Party.of((Seat(seat, "", bot="casual") for seat in range(1, players + 1)), 1)
    fresh, era = _fresh_posse(content, adventure, players), adventure.era
    for at, scene in enumerate(adventure.scenes):
        era = scene.era or era
        for path, step in _steps(scene.steps, ("adventures", index, "scenes", at)):
            called_on.update(_abilities(step, content))
            if isinstance(step, JumpStep):
                era = step.era
            elif isinstance(step, FightStep):
                evening = _in(scene, era, scene is adventure.scenes[-1], fresh, content)
                last = evening.scene.finale and step is scene.steps[-1]
                began = fights.muster(evening, party, content, step.foes, step.opening, siege=step.siege, finale=last)
                yield _finding(path, scene, evening, party, began, picker)
    idle = [each.title() for each in ABILITIES if each not in called_on]
    told = f"{listed(idle)}. Give an obstacle an approach for {'it' if len(idle) == 1 else 'each'}."
    label, told = ("Never called on", told) if idle else ("Abilities", "Every one of them comes up.")
    yield Finding(("adventures", index), label, told)


def _steps(steps: Sequence[Step], within: Path) -> Iterator[tuple[Path, Step]]:
    for index, step in enumerate(steps):
        yield (path := (*within, "steps", index)), step
        for way, road in enumerate(step.roads if isinstance(step, ForkStep) else ()):
            yield from _steps(road.steps, (*path, "roads", way))


def _abilities(step: Step, content: Content) -> Sequence[Ability]:
    if isinstance(step, FightStep):
        in_space = content.second_bestiary[step.foes[0]].kind == "ship"
        return ("pistols", "pilot") if in_space else ("pistols", "brawl", "survival")
    if isinstance(step, ObstacleStep):
        return [each.ability for each in step.approaches]
    return ("pilot",) if isinstance(step, JumpStep) else ()


def _fresh_posse(content: Content, adventure: Adventure, players: int) -> Evening:
    evening = lobby.EditionChosen(2, {}).change(Evening())
    sheets = (cowboys.WriteCowboy.ready(made).read()[0] for made in content.built_in.cowboys[:players])
    written = (cowboys.written(seat, sheet, evening.ruleset) for seat, sheet in enumerate(sheets, 1))
    began = adventures.AdventureBegan(adventure, adventure.ticks or evening.ruleset.time.ticks)
    return after(evening, [*written, ship.fitted_out("", ("fast", "armoured"), evening.ruleset), began])


def _in(scene: PlannedScene, era: str, last: bool, fresh: Evening, content: Content) -> Evening:
    known = content.era(era)
    return after(
        fresh, [adventures.opened(scene, era, last), EraTookHold(era, known.law if known else None, arrived=False)]
    )


def _finding(
    path: Path, scene: PlannedScene, evening: Evening, party: Party, began: fights.FightBegan, picker: Picker
) -> Finding:
    found = estimate_of(evening, party, began, picker)
    foes = [foe for foe in found.foes if foe.kind != "device" and not foe.extras]
    told = f"{found.win_rate:.0%} to win if they just fight, in about {names.counted(round(found.rounds), 'round')}."
    if began.fight.tyrant:
        broken = estimate_of(evening.with_lore(replace(evening.lore, gimmick_broken=True)), party, began, picker)
        told += f" {broken.win_rate:.0%} with the gimmick broken."
    if found.win_rate < HARD:
        told += " They will need what they have gathered on the way." if began.finale else f" {TOO_HARD}"
    sizes = dict.fromkeys(f"{foe.rating} and health {foe.full_health}" for foe in foes)
    return Finding(path, names.headed(scene.title, names.company(foes)), f"{told} Rating {'; rating '.join(sizes)}.")
