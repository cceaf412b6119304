"""The picture on every screen of play. It takes whatever room is left, and the last thing said is its caption."""

from collections.abc import Sequence
from typing import Self

from gonzo_table.kit import Presenter

from ..content import Content
from ..content.ready_made import Backdrop
from ..listening import words_of
from ..phases import Scene
from ..records import ElementKind, Place
from .base import Viewer
from .hands import Card
from .portraits import Face

# For a scene with no place.
BY_TARGET: dict[ElementKind | None, Backdrop] = {
    "power": "lab",
    "fortress": "castle",
    "minions": "factory",
    None: "street",
}
ON_THE_ROAD: Backdrop = "road"
LAIR: Backdrop = "volcano"


class Scenery(Presenter):
    template = "parts/scenery.html"
    backdrop: Backdrop
    rule: str
    title: str = ""
    faces: tuple[Face, ...] = ()
    # The screen tells the last move itself, so the caption is only for what is said after it.
    retold: bool = False
    feature: Card | None = None

    @classmethod
    def of_scene(
        cls, viewer: Viewer, scene: Scene, rule: str, faces: Sequence[Face] = (), retold: bool = False
    ) -> Self:
        if scene.place:
            return cls(_backdrop(scene.place, viewer.content), rule, scene.place.name, tuple(faces), retold)
        usual = LAIR if scene.kind == "showdown" else "arena" if scene.kind == "duel" else BY_TARGET[scene.target]
        return cls(usual, rule, "", tuple(faces), retold)

    @classmethod
    def between_scenes(cls, viewer: Viewer, rule: str, title: str = "", faces: Sequence[Face] = ()) -> Self:
        evening = viewer.view.evening
        return cls(LAIR if evening.showdown else ON_THE_ROAD, rule, title, tuple(faces), evening.upshot is not None)


def _backdrop(place: Place, content: Content) -> Backdrop:
    if ready := content.ready_place(place.name):
        return ready.backdrop
    said = words_of(place.name)
    return next((name for name, cues in content.cues.backdrops.items() if said.intersection(cues)), "street")
