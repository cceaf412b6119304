"""Several heroes in one scene (W8): joining its line, and being called off before one's conflict (W36)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Offer, Party, Picker, Words, replace, require
from gonzo_table.kit.offers import offer
from gonzo_table.kit.seats import listed

from ..content import Content
from ..phases import Entrant, Framing, Lull, Risking, Scene
from ..state import Evening
from ..teller import Teller
from ..view import View
from . import scenes, scheme, turns
from .base import Draft, Event, Ideas, Move, Now
from .roles import ready

# This round's and the next's.
TURNS_IN_HAND = 2


class JoinScene(Move):
    aim: Words = ""

    def decide(self, now: Now) -> list[Event]:
        evening = now.state.evening
        require(not evening.showdown, "Nobody joins a conflict in the Showdown.", "W42")
        require(open_scene(evening), "There is no scene to join just now.", "W36")
        has_turn = _may_join(evening, now.party, now.seat)
        require(has_turn, "Joining uses your turn, and you have none to use just now.", "W36")
        return [SceneJoined(now.seat, self.aim)]

    @classmethod
    def ideas(cls, view: View, content: Content, draft: Draft, picker: Picker) -> Ideas:
        return aim_ideas(view, Teller(content, picker))


class SceneJoined(Event):
    seat: int
    aim: str

    def change(self, evening: Evening) -> Evening:
        scene = evening.scene
        scene = replace(scene, line=(*scene.line, Entrant(self.seat, self.aim)), cast=(*scene.cast, self.seat))
        return evening.with_scene(scene).with_turn_used(self.seat)

    def narrate(self, before: View, content: Content) -> Line:
        return Line(f"{before.evening.heroes[self.seat].name} piled in too.", self.aim, rule="W8")


class CalledOff(Event):
    """Heroes in line leave the scene, and get their turns back."""

    seats: tuple[int, ...]

    def change(self, evening: Evening) -> Evening:
        line = tuple(entrant for entrant in evening.scene.line if entrant.seat not in self.seats)
        evening = evening.with_turns_back(self.seats)
        return evening.with_scene(replace(evening.scene, line=line)) if line else replace(evening, phase=Lull())

    def narrate(self, before: View, content: Content) -> Line:
        names = listed(before.evening.heroes[seat].name for seat in self.seats)
        return Line(f"{names} stood down, and kept the turn for later.", kind="aside", rule="W36")


def open_scene(evening: Evening) -> Scene | None:
    """The Chase or Strike that is being set up, until its hero chooses a risk."""
    if isinstance(evening.phase, Framing | Risking) and evening.scene.kind in ("chase", "strike"):
        return evening.scene
    return None


def _may_join(evening: Evening, party: Party, seat: int) -> bool:
    scene = open_scene(evening)
    if scene is None or seat in scene.cast:
        return False
    return turns.has_scene(evening, party, seat) and evening.had_turn.count(seat) < TURNS_IN_HAND


def offers(view: View, seat: int) -> Iterator[Offer]:
    if _may_join(view.evening, view.party, seat):
        yield offer(JoinScene, "Join the scene", "W36", scenes.AIM)


def follow_up(evening: Evening, party: Party) -> list[Event]:
    if not isinstance(evening.phase, Framing | Lull) or not (scene := evening.phase.scene):
        return []
    pointless = scheme.race_is_over(evening) or (scene.target is not None and scene.target not in evening.defences)
    leaving = tuple(each.seat for each in scene.line if pointless or not ready(evening, party, each.seat))
    return [CalledOff(leaving)] if leaving else []


def aim_ideas(view: View, teller: Teller) -> Ideas:
    """What this seat's hero might want from the scene that is being set up."""
    if not view.hero:
        return {}
    scene = open_scene(view.evening)
    target, genre = (scene.target, scene.genre) if scene else (None, None)
    return {"aim": scenes.any_aim(view.evening, teller, view.hero, target, genre)}
