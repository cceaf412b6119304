"""The game in `gonzo play`: the same presenters as the pages have, laid out in lines."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import convert
from rich.text import Text

from gonzo_table.kit import Blank, Offer, Terminal, replace
from gonzo_table.kit.terminal import BETWEEN, Lettered, row, tokens, track

from .presenters.board import Board, Rider, Whereabouts
from .presenters.builder import ForSale, Prices
from .presenters.contests import Chances
from .presenters.fight import FoeCard, Shot, shots
from .presenters.lobby import ReadyMade
from .presenters.parts import Meter, Viewer
from .presenters.previews import CowboyPreview
from .presenters.scene import Coming
from .presenters.sheets import Sheets, WantedPoster
from .rules import contests
from .rules.cowboys import WriteCowboy
from .rules.stakes import stakes
from .scene import Contest


def board(viewer: Viewer) -> Iterator[Text]:
    view, shown = viewer.view, Board.of(viewer)
    if shown:
        yield _whereabouts(shown.whereabouts)
    yield from (_rider(Rider.of(viewer, cowboy)) for cowboy in view.cowboys)
    if not shown:
        return
    if shown.ship:
        yield _ship(shown.ship.name, shown.ship.hull)
    scene = view.evening.scene
    for foe in scene.fight.standing if scene.fight else ():
        yield from _foe(FoeCard.of(foe), [] if scene.contests else shots(view, foe))
    for contest in contests.up_next(view.evening):
        if view.seat in contest.seats or view.running:
            yield from _contest(viewer, contest)
    if scene.quiet and (coming := Coming.of(viewer)):
        yield Text(f"Next, for your eyes: {coming.in_brief}", "dim")


def _track(meter: Meter, style: str) -> Text:
    return track(meter.filled, meter.full, style)


def _whereabouts(here: Whereabouts) -> Text:
    clock = Text()
    if countdown := here.countdown:
        clock = Text.assemble("Countdown ", (countdown.clock, "bold yellow"), " ", _track(countdown.ticks, "yellow"))
    return row([Text(here.title, "bold"), clock, *(Text(f"#{tag}", "magenta") for tag in here.tags)])


def _rider(rider: Rider) -> Text:
    name = Text.assemble((rider.name, "bold"), " (you)" if rider.mine else "")
    luck = Text.assemble("Luck ", tokens(rider.luck)) if rider.luck else ""
    return row([name, Text.assemble("health ", _track(rider.health, "green")), luck, *rider.conditions])


def _ship(name: str, hull: Meter) -> Text:
    return row([Text(name, "bold"), Text.assemble("hull ", _track(hull, "green"))])


def _foe(card: FoeCard, aimed: list[Shot]) -> Iterator[Text]:
    yield row([Text(card.name, "bold red"), card.kind, _track(card.health, "red")])
    if aimed:
        yield Text("  " + BETWEEN.join(f"{each.name} {each.percent} for {each.damage}" for each in aimed), "dim")


def _contest(viewer: Viewer, contest: Contest) -> Iterator[Text]:
    chances, at_stake = Chances.of(viewer.view.evening, contest), stakes(viewer.view.evening, contest)
    if contest.winner is not None:
        hit, loser = at_stake.hit_coming(), viewer.view.name(contest.seats[1 - contest.winner])
        yield Text(f"{loser} lost the throw{f', and would take {hit} damage' if hit else ''}.", "bold")
        return
    yield Text(f"To {chances.aim}:" if viewer.seat == contest.seat else f"{chances.name}’s odds:")
    for term in chances.terms:
        yield Text.assemble((f"{term.amount:+4}", "red" if term.amount < 0 else "green"), f"  {term.label}")
    if contest.reveals:
        so_far = f"  Throw {contest.throw}, with edge {chances.edge:+}. Left in the pool: "
        yield Text.assemble(so_far, tokens(contest.pool))
    else:
        yield Text(f"{chances.edge:+4}  edge: {chances.percent} to win", "bold")
        if viewer.seat in contest.seats and (cost := at_stake.at_risk(contest.seats.index(viewer.me.id))):
            yield Text(f"  Lose, and it costs {cost}.")


def sheets(viewer: Viewer) -> Iterator[Text]:
    shown = Sheets.of(viewer)
    for poster in [shown.mine, *shown.others] if shown.mine else shown.others:
        yield from _poster(poster)
    if ship := shown.ship:
        yield row([_ship(ship.name, ship.hull), *(feature.name for feature in ship.features)])
    if sidekick := shown.sidekick:
        yield row([Text(sidekick.name, "bold"), f"sidekick, good at {sidekick.ability}", sidekick.quirk])


def _poster(poster: WantedPoster) -> Iterator[Text]:
    yield _rider(poster.rider)
    if about := f"{poster.personality} {poster.looks}".strip():
        yield Text(f"  {about}", "italic")
    yield Text("  ") + row(f"{ability} {rating}" for ability, rating in poster.ratings.items())
    if poster.virtues:
        yield Text("  ") + row(virtue.name for virtue in poster.virtues)
    yield Text(f"  Holding: {', '.join(poster.weapons) or 'nothing'}")
    if poster.earned:
        yield Text(f"  Has {poster.earned}")


def asks(blank: Blank, move: Mapping[str, Any]) -> bool:
    if move["type"] == "begin_adventure" and blank.name != "story":
        return bool(move["story"] == "generated")
    # A ruleset is a whole file, and an answer here is one line.
    return blank.name != "ruleset"


def advice(viewer: Viewer, blank: Blank, move: Mapping[str, Any]) -> Iterator[str]:
    if not blank.name.startswith(("abilities.", "virtues")):
        return
    prices = Prices.of(viewer.view.evening.ruleset)
    left = CowboyPreview.of(viewer, convert(dict(move), WriteCowboy)).points_left
    if blank.name == "virtues":
        yield f"Flaws pay: {', '.join(map(_priced, prices.flaws))}."
        yield f"Mutations cost: {', '.join(map(_priced, prices.mutations))}."
        yield f"Points left: {left}."
    else:
        yield f"Points left: {left}. A rank costs {prices.rank}, and flaws will pay for more."


def _priced(virtue: ForSale) -> str:
    return f"{virtue.name} ({virtue.needs}) {virtue.points}" if virtue.needs else f"{virtue.name} {virtue.points}"


def ready_made(offer: Offer, ideas: Mapping[str, Any]) -> list[tuple[str, Offer]]:
    ready = map(ReadyMade.of, ideas.get("ready", ()) if offer.blank("name") else ())
    return [
        (f"{each.name}: {', '.join([*each.ranks, *each.virtues])}", replace(offer, fixed=each.move, blanks=()))
        for each in ready
    ]


TERMINAL = Terminal(
    board=board,
    sheets=sheets,
    asks=asks,
    advice=advice,
    ready_made=ready_made,
    rare={
        *("handle", "loop", "propose", "die"),
        *("call_rivalry", "switch_tag", "switch_modifier", "take_the_hand", "call_off", "end_evening"),
        *("start_fight", "set_obstacle", "call_jump", "set_scene"),
    },
    spread={"try_approach": "{}", "attack": "Attack {}"},
    unquoted=("name",),
    prepositions={"target": "against"},
    lettered=Lettered("hand", "r p s", "Throw rock, paper or scissors"),
)
