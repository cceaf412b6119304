"""The picture on every screen of play. It takes whatever room is left, and the last thing said is its caption."""

from collections.abc import Sequence
from typing import Self

from gonzo_table.kit import Presenter

from ..content import Content
from ..content.ready_made import Backdrop
from ..listening import words_of
from ..phases import Scene
from ..records import ElementKind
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
        title = scene.place.name if scene.place else ""
        return cls(backdrop_of(scene, viewer.content), rule, title, tuple(faces), retold)

    @classmethod
    def between_scenes(cls, viewer: Viewer, rule: str, title: str = "", faces: Sequence[Face] = ()) -> Self:
        evening = viewer.view.evening
        return cls(LAIR if evening.showdown else ON_THE_ROAD, rule, title, tuple(faces), evening.upshot is not None)


def backdrop_of(scene: Scene, content: Content) -> Backdrop:
    if scene.place:
        ready = content.ready_place(scene.place.name)
        return ready.backdrop if ready else _spoken_of(scene.place.name, content) or "street"
    if scene.kind in ("showdown", "duel"):
        return LAIR if scene.kind == "showdown" else "arena"
    return _spoken_of(scene.card.name if scene.card else "", content) or BY_TARGET[scene.target]


def _spoken_of(name: str, content: Content) -> Backdrop | None:
    said = words_of(name)
    return next((backdrop for backdrop, cues in content.cues.backdrops.items() if said.intersection(cues)), None)
