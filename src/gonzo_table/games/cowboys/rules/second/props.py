"""What an idea can use: the scene's props, the posse's saddlebag, a mutation, or a thing just thought of (C35)."""

from collections.abc import Iterator

from gonzo_table.kit import Line, Name, Offer, replace, require
from gonzo_table.kit.offers import offer, text
from gonzo_table.kit.values import put, without

from ... import virtues
from ...content import Content
from ...listening import Hearing
from ...records import Means, PropKind
from ...scene import Prop
from ...state import Cowboy, Evening
from ...view import View
from ..base import Asker, Event, GmMove, Ideas, Now, in_second_edition
from ..telling import aside
from ..voice import Draft

MOST_PROPS = 8
# What a cowboy's own invention, and a Loop's gift, are called when their words name nothing.
SOMETHING, SOMETHING_USEFUL = "something handy", "something useful"
OWN = Means("own", 0, "")


def called(means: Means) -> str:
    return means.name or (SOMETHING_USEFUL if means.kind == "stash" else SOMETHING)


def stashes(evening: Evening) -> list[Means]:
    return [each for each in _saddlebag(evening) if each.kind == "stash"]


def _saddlebag(evening: Evening) -> list[Means]:
    return [Means(prop.kind, index, prop.name) for index, prop in enumerate(evening.saddlebag) if not prop.used]


def facing_the_tyrant(evening: Evening) -> bool:
    fight, obstacle = evening.scene.fight, evening.scene.obstacle
    return bool((fight and (fight.finale or fight.brush)) or (obstacle and obstacle.trial))


def to_hand(evening: Evening, cowboy: Cowboy) -> list[Means]:
    """The most telling first. A weakness keeps until the tyrant is there to have it used on them."""
    scene = evening.scene
    carried = [each for each in _saddlebag(evening) if each.kind != "stash"]
    weakness = [each for each in carried if each.kind == "weakness" and facing_the_tyrant(evening)]
    about = [Means("prop", index, prop.name) for index, prop in enumerate(scene.props) if not prop.used]
    mutations = [
        Means("mutation", index, thing)
        for index, taken in enumerate(cowboy.build.virtues)
        if (thing := virtues.VIRTUES[taken.virtue].thing)
    ]
    own = [each for each in (*mutations, OWN) if each.key not in scene.shown_off.get(cowboy.seat, ())]
    return [*weakness, *about, *(each for each in carried if each.kind == "keepsake"), *own]


def virtue(cowboy: Cowboy, means: Means | None) -> str:
    """Its key, if it is a mutation."""
    return cowboy.build.virtues[means.index].virtue if means and means.kind == "mutation" else ""


def bonus(evening: Evening, means: Means) -> int:
    helps = means.kind != "own" or evening.scene.law.inventions_help
    return evening.ruleset.ideas.prop * helps


def left_waiting(words: str, content: Content) -> str:
    """What to call the thing that a Loop's words promise."""
    heard = Hearing(words, content.cues)
    return heard.after(content.cues.left) or next(iter(heard.things()), "")


class MeansUsed(Event):
    seat: int
    means: Means
    # Or else it is given back.
    used: bool = True

    def change(self, evening: Evening) -> Evening:
        scene, index = evening.scene, self.means.index
        if self.means.kind in ("mutation", "own"):
            keys = (*without(scene.shown_off.get(self.seat, ()), self.means.key), *[self.means.key] * self.used)
            return evening.with_scene(replace(scene, shown_off={**scene.shown_off, self.seat: keys}))
        if self.means.kind == "prop":
            return evening.with_scene(replace(scene, props=self._marked(scene.props, index)))
        return replace(evening, saddlebag=self._marked(evening.saddlebag, index))

    def _marked(self, props: tuple[Prop, ...], index: int) -> tuple[Prop, ...]:
        return put(props, index, replace(props[index], used=self.used))


class Stowed(Event):
    """It goes with the posse until it is used."""

    name: str
    kind: PropKind

    def change(self, evening: Evening) -> Evening:
        return replace(evening, saddlebag=(*evening.saddlebag, Prop(self.name, self.kind)))

    def narrate(self, before: View, content: Content) -> Line:
        return aside(f"Into the saddlebag went {self.name or SOMETHING_USEFUL}.", "C35")


class AddProp(GmMove):
    name: Name

    def decide(self, now: Now) -> list[Event]:
        require(has_room(in_second_edition(now, "C35")), f"A scene has room for {MOST_PROPS} props.", "C35")
        return [PropAdded(self.name)]

    @classmethod
    def ideas_for(cls, draft: Draft) -> Ideas:
        return {"name": draft.picker.any(draft.some_place().props)}


class PropAdded(Event):
    name: str

    def change(self, evening: Evening) -> Evening:
        return evening.with_scene(replace(evening.scene, props=(*evening.scene.props, Prop(self.name))))

    def narrate(self, before: View, content: Content) -> Line:
        return aside(f"There for the using: {self.name}.", "C35")


def has_room(evening: Evening) -> bool:
    return sum(not prop.used for prop in evening.scene.props) < MOST_PROPS


def offers(asker: Asker) -> Iterator[Offer]:
    if has_room(asker.evening):
        yield offer(AddProp, "Add a prop", "C35", text("name", "What is there?"))
