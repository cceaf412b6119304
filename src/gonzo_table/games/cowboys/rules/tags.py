"""The GM's switches (C10): a scene's tags, and any one modifier of a contest."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from gonzo_table.kit import Line, Name, Offer, replace, require
from gonzo_table.kit.offers import choice, offer
from gonzo_table.kit.values import without
from gonzo_table.kit.wording import in_quotes

from ..content import Content
from ..scene import Contest
from ..state import Evening
from ..tagging import SCENE_TAGS, fear_tag
from ..view import View
from . import contests, edge, modifiers
from .base import Asker, Event, GmMove, Now, in_scene
from .telling import aside


class SwitchTag(GmMove):
    tag: Name
    on: bool

    def decide(self, now: Now) -> list[Event]:
        tag, tags = self.tag.lower(), known(in_scene(now))
        require(tag in tags, f"The tags here are: {', '.join(tags)}.", "C10", field="tag")
        return [TagSwitched(tag, self.on)]


class TagSwitched(Event):
    tag: str
    on: bool

    def change(self, evening: Evening) -> Evening:
        others = without(evening.scene.tags, self.tag)
        return evening.with_scene(replace(evening.scene, tags=(*others, self.tag) if self.on else others))

    def narrate(self, before: View, content: Content) -> Line:
        return aside(f"The scene {'gained' if self.on else 'lost'} the tag {in_quotes(self.tag)}.", "C10")


def known(evening: Evening) -> list[str]:
    fears = (fear_tag(fear) for cowboy in evening.cowboys.values() for fear in cowboy.build.fears)
    return list(dict.fromkeys((*SCENE_TAGS, *fears, *evening.scene.tags)))


class SwitchModifier(GmMove):
    contest: int
    key: Annotated[str, Meta(max_length=200)]
    on: bool

    def decide(self, now: Now) -> list[Event]:
        evening = in_scene(now, or_after=True)
        contest = contests.find_unthrown(evening, self.contest, "C10")
        keys = (*contest.switched_off, *map(modifiers.switch, edge.switchable(evening, contest)))
        require(self.key in keys, "This contest has no such modifier.", "C10", field="key")
        return [ModifierSwitched(contest.id, self.key, self.on)]


class ModifierSwitched(Event):
    contest: int
    key: str
    on: bool

    def change(self, evening: Evening) -> Evening:
        contest = evening.scene.contest(self.contest)
        others = without(contest.switched_off, self.key)
        return evening.with_contest(replace(contest, switched_off=others if self.on else (*others, self.key)))

    def narrate(self, before: View, content: Content) -> Line:
        name = before.name(before.evening.scene.contest(self.contest).seat)
        what = self.key.replace("_", " ").replace(":", " ").strip()
        return aside(f"The GM switched {in_quotes(what)} {'on' if self.on else 'off'} for {name}.", "C10")


def offers(asker: Asker) -> Iterator[Offer]:
    every = known(asker.evening)
    for on in (True, False):
        if tags := [(tag, tag) for tag in every if (tag in asker.evening.scene.tags) != on]:
            yield offer(SwitchTag, f"Switch a tag {'on' if on else 'off'}", "C10", choice("tag", "Which?", tags), on=on)


def modifier_offers(asker: Asker, contest: Contest) -> Iterator[Offer]:
    if asker.running and contest.unthrown:
        for line in edge.switchable(asker.evening, contest):
            key = modifiers.switch(line)
            off = key in contest.switched_off
            label = f"Switch {'on' if off else 'off'}: {modifiers.label(line)}"
            yield offer(SwitchModifier, label, "C10", contest=contest.id, key=key, on=off)
