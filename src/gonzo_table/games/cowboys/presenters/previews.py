"""What a move would come to, for a form that shows it as it is filled in."""

from typing import Self

from gonzo_table.kit import Parts, Picker, Presenter

from ..odds.estimate import Estimate, estimate, estimate_of
from ..rules import cowboys, modifiers
from ..rules.base import Move
from ..rules.cowboys import WriteCowboy
from ..rules.fights import StartFight
from ..rules.second.ideas import TryIdea
from ..rules.second.made_up import MakeUpEnemy
from ..rules.second.rulings import RuleOnIdea
from ..ruleset import Ruleset
from ..scene import Scene
from ..sheet import ABILITIES, Ability, Build
from ..tagging import fear_tag
from .gm_rulings import Terms
from .ideas import IdeaPreview
from .parts import Viewer

# The tags that the builder shows odds for, where they differ from the plain ones.
SITUATIONS: dict[Ability, dict[str, str]] = {
    "pistols": {"in the dark": "dark"},
    "pilot": {"in the ship": "spacecraft"},
    "stunts": {"leaping": "jump"},
    "brawl": {"unarmed": "unarmed", "armed": "melee"},
    "survival": {"when shot": "damage", "in an ambush": "ambush"},
}
MOST_COMPLAINTS = 2


class FightPreview(Presenter):
    template = "previews/fight.html"
    percent: int
    rounds: int
    foes: list[tuple[str, int]]

    @classmethod
    def of(cls, guess: Estimate) -> Self:
        # To the nearest five, since it is only an estimate, and never a promise.
        percent = min(round(guess.win_rate * 20) * 5, 99)
        return cls(percent, round(guess.rounds), [(foe.name, foe.health) for foe in guess.foes])


class CowboyPreview(Presenter):
    template = "previews/cowboy.html"
    chances: dict[Ability, list[str]]
    # Each virtue as it was typed.
    taken: tuple[str, ...]
    points: int
    points_left: int
    overspent: int
    health: int
    faults: list[str]
    warnings: list[str]

    @classmethod
    def of(cls, viewer: Viewer, move: WriteCowboy) -> Self:
        evening = viewer.view.evening
        sheet, appraisal = cowboys.judge(evening, viewer.seat, move)
        return cls(
            chances={ability: _chances(sheet.build, ability, evening.ruleset) for ability in ABILITIES},
            taken=move.virtues,
            points=appraisal.points,
            points_left=appraisal.points_left,
            overspent=max(0, -appraisal.points_left),
            health=appraisal.health,
            faults=[fault.message for fault in appraisal.faults[:MOST_COMPLAINTS]],
            warnings=appraisal.warnings[:MOST_COMPLAINTS],
        )


def _chances(build: Build, ability: Ability, ruleset: Ruleset) -> list[str]:
    plain = modifiers.alone(build, ability, (), 0, ruleset).edge
    situations = SITUATIONS[ability] | {f"near {fear}": fear_tag(fear) for fear in build.fears[:1]}
    edges = {label: modifiers.alone(build, ability, [tag], 0, ruleset).edge for label, tag in situations.items()}
    unusual = (f"{modifiers.percent_at(edge)} {label}" for label, edge in edges.items() if edge != plain)
    return [modifiers.percent_at(plain), *unusual]


def preview(viewer: Viewer, move: Move, picker: Picker) -> Parts:
    view = viewer.view
    if isinstance(move, StartFight) and view.running and isinstance(view.evening.phase, Scene):
        return FightPreview.of(estimate(view.evening, view.party, viewer.content, move, picker))
    if isinstance(move, MakeUpEnemy) and view.running and viewer.offer(MakeUpEnemy) and view.evening.scene.quiet:
        return FightPreview.of(estimate_of(view.evening, view.party, move.began(view.evening, view.party), picker))
    if isinstance(move, TryIdea) and view.cowboy and viewer.offer(TryIdea):
        return IdeaPreview.of(viewer, move, view.cowboy)
    if isinstance(move, RuleOnIdea) and viewer.offer(RuleOnIdea):
        asked = move.asked(view.evening, view.party)
        return Terms.of(viewer, move.changed(view.evening, view.party, asked)) if asked else None
    return CowboyPreview.of(viewer, move) if isinstance(move, WriteCowboy) else None
