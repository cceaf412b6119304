"""Saying the stakes (W10). A hero may put their aim another way until a risk is chosen."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Picker, Text, replace, require
from gonzo_table.kit.offers import flag, offer, text

from ..content import Content
from ..phases import Entrant, Risking
from ..state import Evening
from ..teller import Teller
from ..view import View
from . import joining
from .base import Draft, Event, Ideas, Move, Now
from .scenes import AIM

HURTS = flag("hurts", "Getting it would hurt")


class DeclareAim(Move):
    aim: Text

    def decide(self, now: Now) -> list[Event]:
        in_time = _may_declare(now.state.evening, now.seat)
        require(in_time, "Aims are for those in a conflict, before the risk is chosen.", "W10")
        return [AimDeclared(now.seat, self.aim)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        return joining.aim_ideas(view, Teller(content, picker))


class AimDeclared(Event):
    seat: int
    aim: str

    def change(self, evening: Evening) -> Evening:
        if isinstance(evening.phase, Risking) and self.seat in evening.conflict.seats:
            index = evening.conflict.side_of(self.seat)
            return evening.with_side(index, replace(evening.conflict.sides[index], aim=self.aim))
        line = (Entrant(self.seat, self.aim) if each.seat == self.seat else each for each in evening.scene.line)
        return evening.with_scene(replace(evening.scene, line=tuple(line)))

    def narrate(self, before: View, content: Content) -> Line:
        return Line(f"What {before.evening.heroes[self.seat].name} wanted:", self.aim, rule="W10")


def _may_declare(evening: Evening, seat: int) -> bool:
    if isinstance(evening.phase, Risking) and seat in evening.conflict.seats:
        return not evening.phase.sealed
    scene = joining.open_scene(evening)
    return scene is not None and any(entrant.seat == seat for entrant in scene.line)


def offers(view: View, seat: int) -> Iterator[Offer]:
    if _may_declare(view.evening, seat):
        yield offer(DeclareAim, "Say what you want", "W10", text("aim", AIM.label))
