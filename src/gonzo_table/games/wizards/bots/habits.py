"""Players with a habit in place of judgement. The lab uses them to show that no one recipe solves the game."""

from ..phases import CHASES, HERO, Conflict
from ..rules.base import Move
from ..rules.risk import HIGHEST_RISK, RISKS
from ..rules.second import acts
from .wary import Wary


class Hasty(Wary):
    """Never Chases."""

    def turn(self) -> Move:
        return acts.SkipChase() if self.evening.act == CHASES else super().turn()


class Careless(Hasty):
    """Always Strikes, risks 4 and stops two ahead."""

    lead_wanted = 2

    def time_to_spare(self) -> bool:
        return False

    def safe_risk(self) -> int:
        return HIGHEST_RISK

    def risk(self, conflict: Conflict) -> int:
        return HIGHEST_RISK

    def presses_on(self, conflict: Conflict, side: int) -> bool:
        in_a_scene = side == HERO and conflict.scene.kind in ("chase", "strike")
        return self.shortfall(conflict) > 0 if in_a_scene else super().presses_on(conflict, side)


def _always_risking(fixed: int) -> type[Wary]:
    class Steady(Wary):
        def risk(self, conflict: Conflict) -> int:
            return super().risk(conflict) if conflict.scene.kind == "showdown" else fixed

    return Steady


ONE_HABIT: dict[str, type[Wary]] = {"no-chase": Hasty, **{f"risk-{risk}": _always_risking(risk) for risk in RISKS}}
