"""Whoever and whatever the players name joins the cast, and comes back (W54)."""

from gonzo_table.kit import Line, replace
from gonzo_table.kit.wording import in_quotes

from ...content import Content
from ...listening import handle
from ...phases import Exchange, Scene
from ...records import ELEMENTS, Cameo, Part
from ...state import Evening
from ...teller import Teller, mid_sentence
from ...view import View
from ..base import Event, Now

# How often a suggestion brings somebody back, when it could.
COMES_BACK = 0.5
IN_ROTATION = 3
FRIENDS_RECALLED = 2
# The topic of the lines in which each brings luck.
RETURNS: dict[Part, str] = {"friend": "friend_helps", "rival": "rival_returns", "ruin": "ruin_avenged"}


class CastJoined(Event):
    cameo: Cameo
    # Its name is only a part of what was said, so its player is told which.
    shortened: bool = False

    def change(self, evening: Evening) -> Evening:
        others = (each for each in evening.cast if (each.name, each.hero) != (self.cameo.name, self.cameo.hero))
        return replace(evening, cast=(*others, self.cameo))

    def narrate(self, before: View, content: Content) -> Line | None:
        joined = Line(f"{in_quotes(self.cameo.name)} joined the cast.", kind="aside", rule="W54")
        return joined if self.shortened else None


def joins(now: Now, said: str, part: Part) -> list[Event]:
    """For what a hero's player has said, if it names anything."""
    evening = now.state.evening
    name = handle(said, evening.heroes[now.seat].name, now.content.cues) if evening.second_edition else None
    return [CastJoined(Cameo(name, part, now.seat), shortened=len(name.split()) < len(said.split()))] if name else []


def surroundings(evening: Evening, scene: Scene | None = None) -> dict[str, str]:
    """The names that any line may use."""
    villain = evening.villain
    names: dict[str, str] = {kind: villain.element(kind).name for kind in ELEMENTS}
    names["antagonist"] = villain.name
    if scene and scene.place:
        return {**names, "place": mid_sentence(scene.place.name), "feature": scene.place.feature}
    return names


def without_the_fallen(evening: Evening, teller: Teller) -> Teller:
    """A defence that is down stays out of the story until the Showdown, where the Antagonist wields what is left."""
    fallen = [kind for kind in ELEMENTS if kind not in evening.defences and not evening.showdown]
    names = [evening.villain.element(kind).name.lower().removeprefix("the ") for kind in fallen]
    return replace(teller, gone=(*(f"{{{kind}}}" for kind in fallen), *names))


def any_cameo(evening: Evening, teller: Teller, *parts: Part, hero: int | None = None) -> Cameo | None:
    """The one that has been off stage the longest."""
    able = [each for each in evening.cast if each.part in parts and hero in (None, each.hero)]
    return teller.picker.fresh(able, lambda each: each.name[1:]) if able else None


def friends(evening: Evening, seat: int | None) -> list[str]:
    """A hero's latest, to put them in mind."""
    return [each.name for each in evening.cast if (each.part, each.hero) == ("friend", seat)][-FRIENDS_RECALLED:]


def lucky_cameo(evening: Evening, phase: Exchange) -> Cameo | None:
    """Who would bring the next lucky break. It takes no luck, so that the question and a suggested answer agree."""
    conflict, seat = phase.conflict, phase.conflict.sides[phase.to_move].seat
    if seat is not None:
        able = [each for each in evening.cast if each.part != "rival" and each.hero == seat]
    else:
        # The Antagonist needs no help.
        foe = evening.fighter(conflict, phase.to_move).name
        able = [each for each in evening.cast if each.part == "rival" and each.name != foe and not evening.showdown]
    return able[(conflict.id + phase.beat) // IN_ROTATION % len(able)] if able and somebody_returns(phase) else None


def somebody_returns(phase: Exchange) -> bool:
    """In two of a hero's three lucky breaks, and one of the opposition's, since an old enemy wears thin sooner."""
    usually = (phase.conflict.id + phase.beat) % IN_ROTATION > 0
    return usually == (phase.conflict.sides[phase.to_move].seat is not None)
