"""How a fight opens: with a quick draw (C18), or an ambush by either side (C19)."""

from collections.abc import Iterable, Sequence

from gonzo_table.kit import Line, Party, replace

from .. import names, seating
from ..content import Content
from ..records import Ambush, Modifier, QuickDraw
from ..scene import Contest
from ..sheet import Weapon
from ..state import Evening
from ..view import View
from . import attacks, defence, edge
from .actions import ActionSpent
from .base import Event
from .foes import FoeStalled
from .stakes import FoeStakes
from .telling import figures, line


def contests(evening: Evening, party: Party) -> list[Contest]:
    """For a fight that has just begun."""
    fight, crew, first = evening.fight, seating.standing(evening, party), evening.next_contest
    if evening.scene.law.posse_first and fight.opening in ("draw", "ambush"):
        return []
    if fight.opening == "ambush":
        ambush = Ambush(max(fight.fighters, key=lambda foe: foe.rating).id, raid=False)
        return [Contest(id, each.seat, ambush, "survival", tags=("ambush",)) for id, each in enumerate(crew, first)]
    if fight.opening == "raid":
        return [
            edge.best(evening, (Contest(id, each.seat, Ambush(foe.id, raid=True), "survival") for each in crew))
            for id, foe in enumerate(fight.fighters, first)
        ]
    slow = 0 if fight.in_space else evening.ruleset.modifiers["slow_draw"]
    quickest = max(fight.fighters, key=lambda foe: (foe.rating - slow * (foe.weapon != "lazon"), foe.rating))
    draw = QuickDraw(quickest.id, duel=fight.opening == "duel")
    return [edge.best(evening, (Contest(first, each.seat, draw, "pistols") for each in crew))]


class DrawStakes(FoeStakes[QuickDraw], purpose=QuickDraw):
    won_motif, lost_motif = "drew_first", "drew_second"
    needs_its_foe = False

    def tags(self, given: frozenset[str]) -> frozenset[str]:
        return given - {"cover"}

    def opposition(self, tags: frozenset[str]) -> Iterable[Modifier]:
        yield self.against(self.foe.rating)
        if not self.evening.fight.in_space:
            slow = self.evening.ruleset.modifiers["slow_draw"]
            if "lazon" not in self.cowboy.held:
                yield Modifier("slow_draw", -slow, "dc")
            if self.foe.weapon != "lazon":
                yield Modifier("slow_draw", slow, theirs=True)

    def won(self) -> Sequence[Event]:
        held = self.cowboy.held
        drawn: Weapon = "lazon" if "lazon" in held else held[0] if held else "unarmed"
        hit = attacks.strike(self.evening, self.cowboy, self.foe, drawn) if self.purpose.duel else []
        return [DrawDecided(posse_first=True), *hit]

    def lost(self) -> Sequence[Event]:
        hit = defence.struck(self.evening, self.cowboy, self.foe) if self.purpose.duel else []
        return [DrawDecided(posse_first=False), *hit]

    def hit_coming(self) -> int:
        return defence.damage(self.evening, self.foe, self.cowboy) if self.purpose.duel else 0

    def aim(self) -> str:
        return f"outdraw {names.called(self.foe)}"

    def narrate_call(self, before: View, content: Content, words: str) -> Line | None:
        return figures(self.evening, self.tried(), "C6")


class DrawDecided(Event):
    posse_first: bool

    def change(self, evening: Evening) -> Evening:
        return evening.with_activity(replace(evening.fight, posse_first=self.posse_first))

    def narrate(self, before: View, content: Content) -> Line | None:
        return figures(before.evening, f"The {'posse' if self.posse_first else 'other side'} drew first.", "C18")


class AmbushStakes(FoeStakes[Ambush], purpose=Ambush):
    needs_its_foe = False
    passive = True

    def won(self) -> Sequence[Event]:
        return [FoeSurprised(self.foe.id), FoeStalled(self.foe.id)] if self.purpose.raid else ()

    def lost(self) -> Sequence[Event]:
        seat = self.cowboy.seat
        return () if self.purpose.raid else [CowboySurprised(seat), ActionSpent(seat, "next_action")]

    def at_risk(self, side: int) -> str:
        return "" if self.purpose.raid else "you your first action"

    def aim(self) -> str:
        return f"catch {names.called(self.foe)} napping" if self.purpose.raid else "spot the ambush"

    def narrate_call(self, before: View, content: Content, words: str) -> None:
        return None

    def result_motif(self, won: bool) -> str:
        if self.purpose.raid:
            return "" if won else "spotted"
        return "alert" if won else ""


class CowboySurprised(Event):
    seat: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_stance(self.seat, replace(evening.cowboys[self.seat].stance, surprised=True))

    def motif(self, before: Evening) -> str:
        return "surprised"

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.worded(before, content, me=before.name(self.seat)), rule="C19")


class FoeSurprised(Event):
    foe: int

    def change(self, evening: Evening) -> Evening:
        return evening.with_foe(replace(evening.fight.foes[self.foe], surprised=True))

    def motif(self, before: Evening) -> str:
        return "napping"

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.worded(before, content, foe=names.called(before.evening.fight.foes[self.foe])), rule="C19")


class SurpriseWoreOff(Event):
    def change(self, evening: Evening) -> Evening:
        evening = evening.with_each_cowboy(lambda each: replace(each, stance=replace(each.stance, surprised=False)))
        alert = tuple(replace(foe, surprised=False) for foe in evening.fight.foes)
        return evening.with_activity(replace(evening.fight, foes=alert))


def after_a_round(evening: Evening) -> list[Event]:
    cowboys, foes = evening.cowboys.values(), evening.fight.foes
    surprised = any(each.stance.surprised for each in cowboys) or any(foe.surprised for foe in foes)
    return [SurpriseWoreOff()] if surprised else []
