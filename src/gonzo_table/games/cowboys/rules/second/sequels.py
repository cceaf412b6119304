"""How the trail gets into the next adventure: the thread, a villain who is back, friends, and an arc's end (C42)."""

from collections.abc import Callable
from zlib import crc32

from gonzo_table.kit import Value, replace
from gonzo_table.kit.blanks import fill
from gonzo_table.kit.seats import listed
from gonzo_table.kit.values import put
from gonzo_table.kit.wording import capital

from ...adventure import Adventure, Person, PlannedScene
from ...content import Content
from ...names import shortened
from ...records import Mark
from ...state import ARC, Evening, Trail
from ..generator import Order
from . import plots
from .recognising import carried_off, named_in


class Lead(Value):
    """Whom and when a thread is about, as far as can be told."""

    villain: str = ""
    captive: str = ""
    era: str = ""


def lead_of(mark: Mark | None, trail: Trail, content: Content) -> Lead:
    if not mark or mark.kind in ("promise", "loop"):
        return Lead()
    if mark.kind == "enemy":
        return Lead(villain=mark.name)
    words, enemies = f"{mark.name}. {mark.text}", trail.of("enemy")[::-1]
    villain = named_in(words, [each.name for each in enemies])
    villain = villain or named_in(words, [each.name for pack in content.packs for each in pack.villains], whole=True)
    # The name of a thread that somebody added is only its heading.
    captive = mark.name if mark.kind == "hook" else ""
    captive = captive or named_in(words, [each.name for each in trail.of("ally")]) or carried_off(words, content.cues)
    captive = "" if named_in(captive, [villain]) else shortened(captive)
    # Whoever got away on the night that somebody went missing has taken them.
    kidnappers = (each.name for each in enemies if captive and each.at_large and each.evening == mark.evening)
    era = named_in(words, [era.name for pack in content.packs for era in pack.eras], whole=True)
    return Lead(villain or next(kidnappers, ""), captive, era)


def _nemesis(trail: Trail) -> str:
    """At an arc's end, whoever is most owed a reckoning."""
    owed = trail.of("enemy")[1 - ARC :] if trail.arc_ends else []
    return max(owed, key=lambda each: (each.at_large, each.returns)).name if owed else ""


def ordered(order: Order, trail: Trail, content: Content) -> Order:
    """Whatever the GM has left blank is filled from the trail."""
    thread = trail.followed
    lead = lead_of(thread, trail, content)
    tyrant = order.tyrant or lead.villain or _nemesis(trail)
    known, written = (
        trail.called("enemy", tyrant),
        any(each.name == tyrant for pack in content.packs for each in pack.villains),
    )
    friends = [each.name for each in trail.of("ally") if each.name != lead.captive]
    others = [each.name for each in trail.of("enemy") if each.name != tyrant]
    return replace(
        order,
        tyrant=tyrant,
        villain=(known.villain or ("" if written else content.gaps.villain.id)) if known else "",
        era=order.era or lead.era,
        shape=order.shape or ("loop" if thread and thread.kind == "loop" and not trail.arc_ends else None),
        arc=trail.arc_ends,
        ally=friends[-1] if friends else order.ally,
        old_foe=others[-1] if others else order.old_foe,
        stale=frozenset((*trail.been, *(each.name for each in trail.marks), *(each.title for each in trail.evenings))),
    )


class Weaver:
    def __init__(self, adventure: Adventure, evening: Evening, content: Content) -> None:
        self.adventure, self.trail, self.content = adventure, evening.trail, content
        self.number = evening.number
        self.blanks = plots.blanks_of(adventure, evening.skimmer.name)
        # What the opening scene tells, and who is in it.
        self.news: list[str] = []
        self.callers: list[Person] = []

    def tell(self, topic: str, mark: Mark) -> str:
        lines = self.content.trail[topic]
        return fill(lines[(self.number + mark.id) % len(lines)], self.blanks | {"name": mark.name, "by": mark.by})

    def person(self, part: str, mark: Mark) -> Person:
        about, says, wants, thanks, secret = (
            capital(self.tell(f"{part}_{topic}", mark)) for topic in ("about", "says", "wants", "thanks", "secret")
        )
        known = self.trail.called("ally", mark.name)
        look, about = (known.look, known.text or about) if known else (mark.look, about)
        return Person(mark.name, about, look, says, wants, thanks=thanks, secret=secret)

    def edit(self, index: int, change: Callable[[PlannedScene], PlannedScene]) -> None:
        scenes = self.adventure.scenes
        self.adventure = replace(self.adventure, scenes=put(scenes, index % len(scenes), change(scenes[index])))

    def bring_on(self, index: int, person: Person, told: str) -> None:
        def with_them(scene: PlannedScene) -> PlannedScene:
            others = (each for each in scene.people if each.name != person.name)
            return replace(scene, text=f"{scene.text} {capital(told)}".strip(), people=(person, *others))

        self.edit(index, with_them)

    def the_thread_leads_in(self) -> None:
        if not (thread := self.trail.followed) or thread.kind == "enemy":
            return
        if captive := lead_of(thread, self.trail, self.content).captive:
            mark = replace(thread, name=captive)
            self.news.append(self.tell("missing", mark))
            self.bring_on(-1, self.person("captive", mark), self.tell("captive", mark))
            return
        self.news.append(self.tell("rumour" if thread.kind == "hook" else thread.kind, thread))
        if thread.kind == "promise":
            caller = self.person("promise", thread)
            self.callers.append(replace(caller, wants=thread.text or caller.wants))

    def the_villain_returns(self) -> None:
        enemy, villain = self.trail.called("enemy", self.adventure.tyrant), self.content.villain(self.adventure.villain)
        if not enemy or not villain:
            return
        tricks = [kind for kind, trick in self.content.tricks.items() if trick.comeback and kind != villain.gimmick]
        comeback = tricks[(crc32(enemy.name.encode()) + enemy.returns) % len(tricks)]
        changed, trick = self.content.villain(villain.id, comeback), self.content.tricks[comeback]
        assert changed
        adventure = plots.with_the_weakness(self.adventure, changed, self.blanks, anew=True)
        self.adventure = replace(adventure, comeback=comeback)
        outcomes = [each.outcome for each in self.trail.evenings if each.tyrant == enemy.name]
        self.news.append(fill(trick.comeback if outcomes[-1:] == ["won"] else trick.triumph, self.blanks))

    def the_dead_are_missed(self) -> None:
        if dead := [each for each in self.trail.of("dead") if each.evening >= self.number - 1 and each.name]:
            self.news.append(self.tell("mourning", dead[-1]))

    def old_friends_turn_up(self) -> None:
        cast = (*self.callers, *(each for scene in self.adventure.scenes for each in scene.people))
        busy = {"", *(each.name for each in cast)}
        if not (allies := [each for each in self.trail.of("ally") if each.name not in busy]):
            return
        if not self.trail.arc_ends:
            ally = allies[self.number % len(allies)]
            self.bring_on(self.adventure.early_scene, self.person("ally", ally), self.tell("ally", ally))
            return
        gifts = list(zip(self.content.trail["gifts"], allies[::-1], strict=False))
        props = tuple(fill(gift, {"name": ally.name}) for gift, ally in gifts)
        told = self.tell("rescue", Mark("ally", listed(ally.name for _, ally in gifts)))
        self.edit(-1, lambda scene: replace(scene, text=f"{scene.text} {told}", props=(*props, *scene.props)))

    def recap(self) -> list[PlannedScene]:
        if not self.news:
            return []
        title, place, notes = (self.tell(topic, Mark("hook")) for topic in ("title", "place", "notes"))
        told = " ".join(map(capital, self.news))
        scene = PlannedScene(title, place, self.adventure.scenes[0].era, told, notes, backdrop="camp")
        return [replace(scene, props=self.content.trail["props"], people=tuple(self.callers), recap=True)]


def woven(adventure: Adventure, evening: Evening, content: Content) -> Adventure:
    weaver = Weaver(adventure, evening, content)
    weaver.the_thread_leads_in()
    weaver.the_villain_returns()
    weaver.the_dead_are_missed()
    weaver.old_friends_turn_up()
    return replace(weaver.adventure, scenes=(*weaver.recap(), *weaver.adventure.scenes))
