"""Muscle Wizards: the Scheme, the score, traits and harm."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich.text import Text

from gonzo_table.games.wizards.view import View as View
from gonzo_table.kit import Blank
from gonzo_table.kit.terminal import row, tokens, track

from . import phases
from . import state as s
from .forecast import Forecast
from .records import ELEMENTS
from .rules.harm import TRACK

SIDELINES = {"challenge", "declare_aim", "applaud", "hang_on"}
SPREAD = {"risk_harm": "{}", "strike": "Strike at {}"}


def board(view: View) -> Iterator[Text]:
    evening, phase = view.evening, view.evening.phase
    if evening.antagonist:
        yield _scheme(evening)
    if isinstance(phase, phases.InConflict):
        yield from _conflict(view, phase)
        return
    if evening.showdown:
        yield row(f"{bout.name} {bout.score:+}" for bout in evening.showdown.bouts) or Text("Nobody has fought yet.")
    elif evening.antagonist:
        yield row(
            Text.assemble(f"{evening.villain.element(kind).name} ", tokens(evening.tokens.get(kind, 0), "red"))
            for kind in ELEMENTS
        )
    for hero in view.heroes:
        yield _fighter(view, hero)
        if hero.seat == view.seat and not isinstance(phase, phases.Ending):
            yield _traits(hero)


def sheets(view: View) -> Iterator[Text]:
    for hero in sorted(view.heroes, key=lambda hero: hero.seat != view.seat):
        yield _fighter(view, hero)
        yield Text(f"  Wants: {hero.want}", "italic")
        yield _traits(hero)
    if villain := view.evening.antagonist:
        yield Text(villain.name, "bold red")
        yield Text(f"  Wants: {villain.want}", "italic")
        for kind in ELEMENTS:
            element = villain.element(kind)
            yield Text.assemble(f"  {kind.title()}: {element.name}  ", (element.notes, "dim"))


def asks(blank: Blank, move: Mapping[str, Any]) -> bool:
    return blank.name != "ruined" or bool(move.get("collateral"))


def advice(view: View, blank: Blank, move: Mapping[str, Any]) -> Iterator[str]:
    if (move["type"], blank.name) == ("write_hero", "traits"):
        yield "Put in a flaw or two: being exploited earns you tokens."


def introduced(ready: Mapping[str, Any]) -> str:
    return f"{ready['name']}: {', '.join(ready['traits'])}"


def _scheme(evening: s.Evening) -> Text:
    name = Text(evening.villain.name, "bold red")
    if evening.showdown:
        return row([name, f"Showdown: the heroes’ total is {evening.showdown.total:+}"])
    if not evening.scheme_limit:
        return name
    scheme = track(evening.scheme, evening.scheme_limit, "red")
    return row([name, Text.assemble("Scheme ", scheme)])


def _conflict(view: View, phase: phases.InConflict) -> Iterator[Text]:
    conflict = phase.conflict
    fighters = [view.evening.fighter(conflict, side) for side in (phases.HERO, phases.OPPOSITION)]
    if not isinstance(phase, phases.Risking):
        ours, theirs = conflict.sides
        score = f" {ours.threat} : {theirs.threat} ", "bold reverse"
        yield Text.assemble(f"{fighters[0].name} ", score, f" {fighters[1].name}")
    for fighter, side in zip(fighters, conflict.sides, strict=True):
        hurts = "would hurt" if side.hurts else ""
        threat = f"threat {side.threat}" if isinstance(phase, phases.Risking) and side.seat is None else ""
        risk = f"risk {side.risk}" if side.risk and side.seat is not None else ""
        yield row([_fighter(view, fighter), threat, risk, hurts, Text("GONZO!" * side.gonzo, "bold yellow")])
        if not isinstance(phase, phases.Reckoning):
            yield _traits(fighter, side.out)
    if isinstance(phase, phases.Exchange):
        yield Text(Forecast(view.evening, view.seat).stopping_now(conflict), "bold")
    elif isinstance(phase, phases.Reckoning):
        for index, fighter in enumerate(fighters):
            if isinstance(fighter, s.Hero) and (harm := Forecast(view.evening, view.seat).harm(phase, index)):
                yield Text(
                    f"{fighter.name} takes {harm} harm: {Forecast(view.evening, view.seat).if_hurt(fighter, harm)}.",
                    "bold",
                )


def _fighter(view: View, fighter: s.Fighter) -> Text:
    free = Text.assemble("free ", tokens(fighter.free))
    if isinstance(fighter, phases.Enemy):
        return row([Text(fighter.name, "bold red"), free])
    name = Text.assemble((fighter.name, "bold"), " (you)" if fighter.seat == view.seat else "")
    fate = f" {TRACK[min(fighter.harm, s.DESTROYED) - 1].title()}" if fighter.harm else ""
    harm = Text.assemble("harm ", track(fighter.harm, s.DESTROYED, "red"), fate)
    return row([name, harm, free])


def _traits(fighter: s.Fighter, out: tuple[int, ...] = ()) -> Text:
    return Text("  ") + row(
        Text(f"✗ {trait.name}", "dim") if index in out else Text.assemble(tokens(trait.tokens), f" {trait.name}")
        for index, trait in enumerate(fighter.traits)
    )
