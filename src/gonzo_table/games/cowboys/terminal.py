"""Mutant Space Cowboys: the Countdown, the posse, its foes and the odds."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import convert
from rich.text import Text

from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys import virtues
from gonzo_table.games.cowboys.adventure import PlannedScene
from gonzo_table.games.cowboys.moves import WriteCowboy
from gonzo_table.games.cowboys.rules import actions, posse
from gonzo_table.games.cowboys.sheet import FEATURES, WEAPONS
from gonzo_table.games.cowboys.view import View as View
from gonzo_table.kit import Blank
from gonzo_table.kit.terminal import row, tokens, track

SIDELINES = {
    *("handle", "loop", "propose", "die"),
    *("call_rivalry", "switch_tag", "switch_modifier", "take_the_hand", "call_off", "end_evening"),
    *("start_fight", "set_obstacle", "call_jump", "set_scene"),
}
SPREAD = {"try_approach": "{}", "attack": "Attack {}"}


def board(view: View) -> Iterator[Text]:
    evening, scene = view.evening, view.evening.phase
    if not isinstance(scene, s.Scene):
        yield from (_cowboy(view, cowboy) for cowboy in view.cowboys)
        return
    countdown = Text()
    if evening.ticks is not None and not scene.free:
        ticks = track(evening.ticks, evening.ruleset.time.ticks, "yellow")
        countdown = Text.assemble("Countdown ", (view.forecast.clock(evening.ticks), "bold yellow"), " ", ticks)
    yield row([Text(scene.title, "bold"), countdown, *(Text(f"#{tag}", "magenta") for tag in scene.tags)])
    yield from (_cowboy(view, cowboy) for cowboy in view.cowboys)
    if scene.fight:
        if scene.fight.in_space:
            yield _ship(evening.skimmer)
        for foe in scene.fight.standing:
            yield from _foe(view, foe)
    for contest in view.forecast.up_next():
        if view.seat in contest.seats or view.running:
            yield from _odds(view, contest)
    if view.running and scene.quiet and (coming := view.forecast.coming(view.plan)):
        yield Text(f"Next, for your eyes: {coming.title if isinstance(coming, PlannedScene) else coming.text}", "dim")


def sheets(view: View) -> Iterator[Text]:
    evening = view.evening
    for cowboy in sorted(view.cowboys, key=lambda cowboy: cowboy.seat != view.seat):
        yield _cowboy(view, cowboy)
        if about := f"{cowboy.sheet.personality} {cowboy.sheet.looks}".strip():
            yield Text(f"  {about}", "italic")
        yield Text("  ") + row(f"{name.title()} {rating}" for name, rating in cowboy.build.abilities.items())
        if cowboy.build.virtues:
            yield Text("  ") + row(map(view.forecast.title, cowboy.build.virtues))
        yield Text(f"  Holding: {', '.join(WEAPONS[each].name for each in cowboy.held) or 'nothing'}")
    if evening.ship:
        yield row([_ship(evening.ship), *(FEATURES[each][0] for each in evening.ship.features)])
    if sidekick := evening.sidekick:
        yield row([Text(sidekick.name, "bold"), f"sidekick, good at {sidekick.ability.title()}", sidekick.quirk])


def asks(blank: Blank, move: Mapping[str, Any]) -> bool:
    if move["type"] == "begin_adventure" and blank.name != "story":
        return bool(move["story"] == "generated")
    # A ruleset is a whole file, and an answer here is one line.
    return blank.name != "ruleset"


def advice(view: View, blank: Blank, move: Mapping[str, Any]) -> Iterator[str]:
    if not blank.name.startswith(("abilities.", "virtues")):
        return
    costs = {name: virtues.cost(name, view.evening.ruleset) for name in virtues.VIRTUES}
    rank = costs.pop("increased_ability")
    _, appraisal = posse.judge(view.evening, view.seat, convert(dict(move), WriteCowboy))
    if blank.name == "virtues":
        for heading, sign in (("Flaws pay", -1), ("Mutations cost", 1)):
            priced = (f"{_virtue(name)} {sign * cost}" for name, cost in costs.items() if (cost < 0) == (sign < 0))
            yield f"{heading}: {', '.join(priced)}."
        yield f"Points left: {appraisal.points_left}."
    else:
        yield f"Points left: {appraisal.points_left}. A rank costs {rank}, and flaws will pay for more."


def _virtue(name: str) -> str:
    virtue = virtues.VIRTUES[name]
    return f"{virtue.name} ({virtue.choice.replace('text', 'what')})" if virtue.choice else virtue.name


def introduced(ready: Mapping[str, Any]) -> str:
    ranks = [f"{name.title()} {rank}" for name, rank in ready["abilities"].items() if rank]
    return f"{ready['name']}: {', '.join([*ranks, *ready['virtues']])}"


def _cowboy(view: View, cowboy: s.Cowboy) -> Text:
    name = Text.assemble((cowboy.name, "bold"), " (you)" if cowboy.seat == view.seat else "")
    states = {
        "dead": cowboy.dead,
        "Down": not cowboy.health and not cowboy.dead,
        "in cover": cowboy.stance.covered,
        "overheated": cowboy.overheated,
        "suit holed": cowboy.suit_holed,
        f"carrying {cowboy.burden}": cowboy.burden,
    }
    health = Text.assemble("health ", track(cowboy.health, cowboy.full_health, "green"))
    luck = Text.assemble("Luck ", tokens(cowboy.luck)) if cowboy.luck else ""
    return row([name, health, luck, *(state for state, holds in states.items() if holds)])


def _ship(ship: s.Ship) -> Text:
    return row([Text(ship.name, "bold"), Text.assemble("hull ", track(ship.hull, ship.full_hull, "green"))])


def _foe(view: View, foe: s.Foe) -> Iterator[Text]:
    yield row([Text(foe.name, "bold red"), foe.kind, track(foe.health, foe.full_health, "red")])
    me, evening = view.cowboy, view.evening
    aiming = me and not evening.scene.contests and actions.on_turn(evening, view.party, me.seat)
    if me and aiming and foe in actions.targets(evening, me):
        shots = (f"{shot.name} {shot.chance} for {shot.damage}" for shot in view.forecast.shots(foe))
        yield Text(f"  {' · '.join(shots)}", "dim")


def _odds(view: View, contest: s.Contest) -> Iterator[Text]:
    forecast, name = view.forecast, view.evening.cowboys[contest.seat].name
    if contest.winner is not None:
        hit = forecast.hit_coming(contest)
        yield Text(f"{name} lost the throw{f', and would take {hit} damage' if hit else ''}.", "bold")
        return
    odds = forecast.odds(contest)
    yield Text(f"To {forecast.stakes(contest)}:" if view.seat == contest.seat else f"{name}’s odds:")
    for line in odds.modifiers:
        yield Text.assemble((f"{line.amount:+4}", "red" if line.amount < 0 else "green"), f"  {line.label}")
    if contest.reveals:
        yield Text.assemble(
            f"  Throw {contest.throw}, with edge {odds.edge:+}. Left in the pool: ", tokens(contest.pool)
        )
    else:
        yield Text(f"{odds.edge:+4}  edge: {forecast.chance(contest)} to win", "bold")
