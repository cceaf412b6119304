"""Words from the table's content, for a bot to say or a person to borrow."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from gonzo_table.kit import Picker

from .. import seating
from ..content import Content
from ..content.material import Place
from ..names import shortened
from ..scene import Scene
from ..view import View


class Voice:
    """A bot falls silent sooner than repeat a line. A person who asks for one always gets one."""

    def __init__(self, view: View, content: Content, picker: Picker, *, repeats: bool) -> None:
        self.view = view
        self.evening = view.evening
        self.content = content
        self.picker = picker
        self.repeats = repeats

    def has_more(self, topic: str) -> bool:
        return topic in self.content.lines and self.picker.has_more(self.content.lines[topic])

    def say(self, topic: str, **names: str) -> str:
        if not self.repeats and not self.has_more(topic):
            return ""
        ship = self.evening.ship.name if self.evening.ship else "the ship"
        return self.picker.tell(self.content.lines[topic], **{"me": self._speaker(), "ship": ship} | names)

    def _speaker(self) -> str:
        # The GM's lines, such as those by the campfire, go to any cowboy.
        crew = [self.view.cowboy] if self.view.cowboy else seating.posse(self.evening, self.view.party)
        return max(crew, key=attrgetter("health")).name if crew else "somebody"

    def describe(self, templates: Sequence[str]) -> str:
        """One of the lines that adventures are made from, with this evening's names in it."""
        told = self.evening.premise or self.content.adventures.clymexia
        names = {"underdog": told.underdog, "tyrant": told.tyrant, "device": told.device, "era": told.era}
        return self.picker.tell(templates, ship=self.evening.skimmer.name, foe="trouble", **names)


class Draft(Voice):
    """A half-filled move that a person wants ideas for. In a fight it is aimed at a `foe`: theirs, or else any."""

    def __init__(self, view: View, content: Content, picker: Picker, answers: Mapping[str, Any]) -> None:
        super().__init__(view, content, picker, repeats=True)
        self.answers = answers
        fight = view.evening.phase.fight if isinstance(view.evening.phase, Scene) else None
        self.foe = picker.chosen(answers.get("foe"), fight.standing, attrgetter("id")) if fight else None

    def scenery(self, texts: Sequence[str] = ()) -> dict[str, Any]:
        """A place, an era, a text and props, for whatever the GM is making up."""
        if not self.evening.ship:
            return {}
        setting = self.picker.any(self.content.adventures.settings)
        text = self.describe(texts or [setting.text])
        place = shortened(self.describe([setting.place]))
        era, props = self.picker.fresh(self.content.adventures.eras), self.some_place().props
        return {"place": place, "era": era, "text": text, "props": props}

    def some_place(self) -> Place:
        """In the posse's own era, if that is one of ours."""
        scene = self.evening.phase
        # Anyone may ask for ideas, so a pack's places, which may be scenes to come, are not among them.
        here = scene.era if isinstance(scene, Scene) else ""
        era = next((each for each in self.content.built_in.eras if each.name.casefold() == here.casefold()), None)
        places = (era or self.picker.any(self.content.built_in.eras)).places
        return self.picker.fresh(places, attrgetter("title"))
