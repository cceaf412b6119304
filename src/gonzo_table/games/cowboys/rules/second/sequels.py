"""How the trail gets into the next adventure: the thread, a villain who is back, friends, and an arc's end (C42)."""

from collections.abc import Callable
from zlib import crc32

from gonzo_table.kit import replace
from gonzo_table.kit.blanks import fill
from gonzo_table.kit.seats import listed
from gonzo_table.kit.values import put

from ...adventure import Adventure, Person, PlannedScene
from ...content import Content
from ...names import capital
from ...records import Mark
from ...state import ARC, Evening, Trail
from ..generator import Order
from . import plots
from .trail import named_in

MOST_RESCUERS = 3


def pursued(trail: Trail) -> Mark | None:
    """The enemy whom the thread is about."""
    lead, enemies = trail.followed, trail.of("enemy")
    if lead and lead.kind == "enemy":
        return lead
    if lead and (name := named_in(f"{lead.name} {lead.text}", [each.name for each in enemies])):
        return trail.called("enemy", name)
    # Whoever got away on the night that somebody went missing has taken them.
    taken = lead and lead.kind == "hook" and lead.name
    return next((each for each in enemies if lead and taken and each.at_large and each.evening == lead.evening), None)


def nemesis(trail: Trail) -> Mark | None:
    """At an arc's end, failing that, it is whoever is most owed a reckoning."""
    owed = trail.of("enemy")[1 - ARC :] if trail.arc_ends else []
    return pursued(trail) or max(owed, key=lambda each: (each.at_large, each.returns), default=None)


def ordered(order: Order, trail: Trail, content: Content) -> Order:
    """Whatever the GM has left blank is filled from the trail."""
    lead, enemy = trail.followed, nemesis(trail)
    words = f"{lead.name} {lead.text}" if lead else ""
    villains = [each.name for pack in content.packs for each in pack.villains]
    tyrant = order.tyrant or (enemy.name if enemy else named_in(words, villains))
    known = trail.called("enemy", tyrant)
    friends = [each.name for each in trail.of("ally")]
    others = [each.name for each in trail.of("enemy") if each.name != tyrant]
    return replace(
        order,
        tyrant=tyrant,
        villain=(known.villain or content.gaps.villain.id)
        if known and (known.villain or tyrant not in villains)
        else "",
        underdog=order.underdog or _in_danger(trail),
        era=order.era or named_in(words, [era.name for pack in content.packs for era in pack.eras]),
        shape=order.shape or ("loop" if lead and lead.kind == "loop" and not trail.arc_ends else None),
        arc=trail.arc_ends,
        ally=friends[-1] if friends else order.ally,
        old_foe=others[-1] if others else order.old_foe,
    )


def _in_danger(trail: Trail) -> str:
    lead = trail.followed
    if not lead or lead.kind not in ("promise", "hook", "rumour"):
        return ""
    # The name of a thread that somebody added is only its heading.
    whom = "" if lead.kind == "rumour" else lead.name
    name = whom or named_in(f"{lead.name} {lead.text}", [each.name for each in trail.of("ally")])
    return "" if trail.called("enemy", name) else name


class Weaver:
    def __init__(self, adventure: Adventure, evening: Evening, content: Content) -> None:
        self.adventure, self.trail, self.content = adventure, evening.trail, content
        self.number = evening.number
        self.blanks = plots.blanks_of(adventure, evening.skimmer.name)

    def tell(self, topic: str, mark: Mark) -> str:
        lines = self.content.trail[topic]
        return capital(fill(lines[self.number % len(lines)], self.blanks | {"name": mark.name, "by": mark.by}))

    def person(self, part: str, mark: Mark) -> Person:
        told = {topic: self.tell(f"{part}_{topic}", mark) for topic in ("says", "thanks")}
        wants = mark.text if part == "promise" else self.tell(f"{part}_wants", mark)
        secret = self.tell("ally_secret", mark)
        return Person(mark.name, "", mark.look, told["says"], wants, thanks=told["thanks"], secret=secret)

    def edit(self, index: int, change: Callable[[PlannedScene], PlannedScene]) -> None:
        scenes = self.adventure.scenes
        self.adventure = replace(self.adventure, scenes=put(scenes, index % len(scenes), change(scenes[index])))

    def open_with(self, told: str) -> None:
        self.edit(0, lambda scene: replace(scene, text=f"{told} {scene.text}".strip()))

    def bring_on(self, index: int, person: Person, told: str = "") -> None:
        def with_them(scene: PlannedScene) -> PlannedScene:
            others = (each for each in scene.people if each.name != person.name)
            return replace(scene, text=f"{scene.text} {told}".strip(), people=(person, *others))

        self.edit(index, with_them)

    def the_villain_returns(self) -> None:
        enemy, villain = self.trail.called("enemy", self.adventure.tyrant), self.content.villain(self.adventure.villain)
        if not enemy or not villain:
            return
        tricks = [kind for kind, trick in self.content.tricks.items() if trick.comeback and kind != villain.gimmick]
        comeback = tricks[(crc32(enemy.name.encode()) + enemy.returns) % len(tricks)]
        changed = self.content.villain(villain.id, comeback)
        assert changed
        self.adventure = replace(
            plots.with_the_weakness(self.adventure, changed, self.blanks, anew=True), comeback=comeback
        )
        self.open_with(capital(fill(self.content.tricks[comeback].comeback, self.blanks)))

    def the_thread_leads_in(self) -> None:
        lead = self.trail.followed
        if not lead or lead.kind == "enemy":
            return
        if lead.kind in ("promise", "loop"):
            self.open_with(self.tell(lead.kind, lead))
            if lead.kind == "promise":
                self.bring_on(0, self.person("promise", lead))
        elif name := _in_danger(self.trail):
            captive = self.trail.called("ally", name) or replace(lead, name=name)
            self.open_with(self.tell("missing", captive))
            self.bring_on(-1, replace(self.person("captive", captive), about=self.tell("captive_about", captive)))
        else:
            self.open_with(self.tell("rumour", lead))

    def old_friends_turn_up(self) -> None:
        busy = {self.adventure.underdog, *(each.name for scene in self.adventure.scenes for each in scene.people)}
        if not (allies := [each for each in self.trail.of("ally") if each.name and each.name not in busy]):
            return
        if self.trail.arc_ends:
            rescuers = [each.name for each in allies[-MOST_RESCUERS:]]
            told = self.tell("rescue", replace(allies[-1], name=listed(rescuers)))
            self.edit(-1, lambda scene: replace(scene, text=f"{scene.text} {told}", props=(*rescuers, *scene.props)))
            return
        ally = allies[self.number % len(allies)]
        person = replace(self.person("ally", ally), about=ally.text)
        self.bring_on(self.adventure.early_scene, person, self.tell("ally", ally))

    def the_dead_are_missed(self) -> None:
        if dead := [each for each in self.trail.of("dead") if each.evening >= self.number - 1 and each.name]:
            self.open_with(self.tell("mourning", dead[-1]))


def woven(adventure: Adventure, evening: Evening, content: Content) -> Adventure:
    weaver = Weaver(adventure, evening, content)
    weaver.the_dead_are_missed()
    weaver.the_villain_returns()
    weaver.the_thread_leads_in()
    weaver.old_friends_turn_up()
    return weaver.adventure
