"""Choices that the whole posse makes at once: a road (C37), an era (C38) or a suspect (C37)."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from gonzo_table.kit import Line, Offer, Party, Refusal, replace, require
from gonzo_table.kit.offers import choice, offer
from gonzo_table.kit.seats import listed
from gonzo_table.kit.wording import capital, in_quotes

from ... import laws, seating
from ...adventure import AccusationStep, FightStep, ForkStep, JumpStep, Road
from ...content import Content
from ...records import Option
from ...scene import Crossroads
from ...state import Evening
from ...view import View
from .. import countdown, harm, jumps
from ..base import Asker, Event, Move, Now, Wait, after, in_second_edition
from ..telling import line
from . import breakthroughs, people, planning, props

Kind = Literal["road", "era", "suspect"]
QUESTIONS: dict[Kind, str] = {"road": "Which way?", "era": "To when?", "suspect": "Who did it?"}
RULES: dict[Kind, str] = {"road": "C37", "era": "C38", "suspect": "C37"}


class CrossroadsReached(Event):
    kind: Kind
    text: str
    options: tuple[Option, ...]

    def change(self, evening: Evening) -> Evening:
        # Each cowboy has a fresh idea for it.
        evening = evening.with_scene(replace(evening.scene, dabbled=()))
        return evening.with_new_activity(Crossroads(self.kind, self.text, self.options))

    def narrate(self, before: View, content: Content) -> Line:
        return line(self.text, rule=RULES[self.kind])


def reached(step: ForkStep | JumpStep | AccusationStep) -> CrossroadsReached:
    match step:
        case ForkStep():
            return CrossroadsReached("road", step.text, tuple(map(option, step.roads)))
        case JumpStep():
            return CrossroadsReached("era", step.text, (Option(step.era), Option(step.or_era)))
        case AccusationStep():
            return CrossroadsReached(
                "suspect", step.text, tuple(Option(each.name, each.about) for each in step.suspects)
            )


def option(road: Road) -> Option:
    known = Option(road.label, "", road.ticks, road.health, road.prop)
    if not road.steps:
        return known
    return replace(known, meets="fight" if any(isinstance(step, FightStep) for step in road.steps) else "obstacle")


def terms(evening: Evening, kind: Kind, way: Option, content: Content) -> str:
    """All that the posse knows of a way before it is taken."""
    if kind == "era":
        return laws.LAWS[era.law].text if (era := content.era(way.label)) and era.law else ""
    if kind == "suspect":
        return evening.lore.alibis.get(way.label, "")
    ticks, meets = (
        countdown.cost(evening, countdown.spared(evening, way.ticks)),
        {"fight": "a fight", "obstacle": "an obstacle", "": ""}[way.meets],
    )
    costs = [ticks, f"{way.health} health each" * bool(way.health), meets]
    return f"Costs {listed(filter(None, costs)) if any(costs) else 'nothing'}.{way.prop and f' Gains {way.prop}.'}"


class Vote(Move):
    """The GM's settles it."""

    way: int
    leg: int | None = None

    def decide(self, now: Now) -> list[Event]:
        evening = in_second_edition(now, "C37")
        fork = evening.scene.crossroads
        if not fork or self.leg not in (None, evening.leg):
            raise Refusal("too_late", "There is no such choice to make just now.", "C37")
        require(0 <= self.way < len(fork.options), "There is no such way.", "C37", field="way")
        if now.seat == seating.runner(now.party):
            return [Voted(None, self.way)]
        require(now.seat in _voters(evening, now.party), "That is for the posse to choose.", "C37", code="forbidden")
        return [Voted(now.seat, self.way)]


class Voted(Event):
    # None for the GM.
    seat: int | None
    way: int

    def change(self, evening: Evening) -> Evening:
        fork = evening.scene.crossroads
        assert fork
        if self.seat is None:
            return evening.with_activity(replace(fork, ruled=self.way))
        return evening.with_activity(replace(fork, votes={**fork.votes, self.seat: self.way}))


def _voters(evening: Evening, party: Party) -> list[int]:
    return [each.seat for each in seating.deciders(evening, party)]


def _winner(evening: Evening, party: Party, fork: Crossroads) -> int | None:
    """Of two that tie, it is the one that was spoken for first."""
    voters = _voters(evening, party)
    if fork.ruled is not None or any(seat not in fork.votes for seat in voters):
        return fork.ruled
    return Counter(way for seat, way in fork.votes.items() if seat in voters).most_common(1)[0][0]


class WayChosen(Event):
    way: int
    text: str = ""
    # For a suspect.
    rightly: bool | None = None

    def change(self, evening: Evening) -> Evening:
        lore = replace(evening.lore, has_the_drop=evening.lore.has_the_drop or bool(self.rightly))
        return evening.without_activity().with_lore(lore)

    def motif(self, before: Evening) -> str:
        return "" if self.rightly is None else "accused_rightly" if self.rightly else "accused_wrongly"

    def narrate(self, before: View, content: Content) -> Line | None:
        fork = before.evening.scene.crossroads
        assert fork
        label = fork.options[self.way].label
        chosen = f"{in_quotes(label)} it was." if fork.kind == "road" else self.worded(before, content, person=label)
        return line(f"{chosen} {self.text}".strip(), kind="fact", rule="C37") if self.text else None


def follow_up(now: Now) -> list[Event]:
    evening, plan = now.state.evening, now.state.plan
    fork, calm = evening.scene.crossroads, not evening.scene.contests and seating.standing(evening, now.party)
    if fork and plan and fork.breakthroughs and calm:
        return [breakthroughs.brought(evening, plan.here.steps[plan.step - 1])]
    if not fork or not plan or not calm or (way := _winner(evening, now.party, fork)) is None:
        return []
    match step := plan.here.steps[plan.step - 1]:
        case ForkStep():
            return _take(evening, now.party, way, step.roads[way])
        case JumpStep():
            era = (step.era, step.or_era)[way]
            chosen = [WayChosen(way), *planning.by_way_of(plan, era)]
            return [*chosen, *jumps.jump(after(evening, chosen), now.party, era, step.precision)]
        case AccusationStep():
            rightly = step.guilty == step.suspects[way]
            cost = countdown.lose_ticks(evening, 0 if rightly else _for_a_wrong_name(evening))
            return [WayChosen(way, step.guilty.unmasked, rightly), *cost]
    raise AssertionError(f"{step} is no crossroads")


def _for_a_wrong_name(evening: Evening) -> int:
    return countdown.spared(evening, evening.ruleset.finales.wrong_suspect)


def _take(evening: Evening, party: Party, way: int, road: Road) -> list[Event]:
    events: list[Event] = [WayChosen(way, road.text)]
    for cowboy in seating.standing(evening, party):
        events += harm.wound(cowboy, min(road.health, cowboy.health - 1))
    events += [props.Stowed(road.prop, "keepsake")] if road.prop else []
    events += [planning.StepsAdded(road.steps)] if road.steps else []
    return [*events, *countdown.lose_ticks(evening, countdown.spared(evening, road.ticks))]


def tip(evening: Evening, kind: Kind) -> str:
    if kind == "suspect":
        wrong = countdown.cost(evening, _for_a_wrong_name(evening))
        return f"Get it right, and you have the drop on the villain.{wrong and f' Get it wrong, and it costs {wrong}.'}"
    left_behind = [evening.scene.people[index].name for index in people.untold(evening) if kind == "era"]
    return f"It is the last chance of a word with {listed(left_behind)}." if left_behind else ""


def offers(asker: Asker) -> Iterator[Offer]:
    evening = asker.evening
    if (fork := evening.scene.crossroads) and (asker.running or asker.seat in _voters(evening, asker.party)):
        ways = (f"{capital(way.label)}. {terms(evening, fork.kind, way, asker.content)}" for way in fork.options)
        which = choice("way", QUESTIONS[fork.kind], enumerate(map(str.strip, ways)))
        yield offer(
            Vote, "Choose for the posse" if asker.running else "Choose", RULES[fork.kind], which, leg=evening.leg
        )


def wait(evening: Evening, party: Party) -> Wait | None:
    fork = evening.scene.crossroads
    if not fork or fork.ruled is not None or not seating.standing(evening, party):
        return None
    task = {"road": "choose a way", "era": "choose an era", "suspect": "name the culprit"}[fork.kind]
    return Wait([seat for seat in _voters(evening, party) if seat not in fork.votes], task)
