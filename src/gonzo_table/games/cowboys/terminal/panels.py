"""The board, which comes before each menu, and the character sheets."""

from collections.abc import Iterator

from rich.text import Text

from gonzo_table.kit.terminal import row, tokens, track

from ..presenters.board import Board, Rider, Whereabouts
from ..presenters.contests import Chances
from ..presenters.gm_plan import Coming
from ..presenters.parts import Meter, Viewer
from ..presenters.sheets import Sheets, WantedPoster
from ..rules import contests
from ..rules.stakes import stakes
from ..scene import Contest
from . import foes, surroundings


def board(viewer: Viewer) -> Iterator[Text]:
    view, shown = viewer.view, Board.of(viewer)
    if shown:
        yield _whereabouts(shown.whereabouts)
    yield from (_rider(Rider.of(viewer, cowboy), cowboy.boost) for cowboy in view.cowboys)
    if not shown:
        return
    if shown.ship:
        yield _ship(shown.ship.name, shown.ship.hull)
    scene = view.evening.scene
    if view.evening.second_edition and not view.evening.closing_loops:
        yield from surroundings.lines(viewer)
    if scene.fight:
        yield from foes.lines(viewer)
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


def _rider(rider: Rider, boost: int = 0) -> Text:
    name = Text.assemble((rider.name, "bold"), " (you)" if rider.mine else "")
    luck = Text.assemble("Luck ", tokens(rider.luck)) if rider.luck else ""
    roll = f"on a roll, {boost:+}" if boost else ""
    return row([name, Text.assemble("health ", _track(rider.health, "green")), luck, roll, *rider.conditions])


def _ship(name: str, hull: Meter) -> Text:
    return row([Text(name, "bold"), Text.assemble("hull ", _track(hull, "green"))])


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
        yield Text(f"{chances.edge:+4}  edge: {chances.percent} to win{foes.if_read(viewer, contest)}", "bold")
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
    yield from surroundings.saddlebag(viewer.view.evening)


def _poster(poster: WantedPoster) -> Iterator[Text]:
    yield _rider(poster.rider)
    if about := f"{poster.personality} {poster.looks}".strip():
        yield Text(f"  {about}", "italic")
    if poster.tie:
        yield Text(f"  Tie: {poster.tie}")
    yield Text("  ") + row(f"{ability} {rating}" for ability, rating in poster.ratings.items())
    if poster.virtues:
        yield Text("  ") + row(virtue.name for virtue in poster.virtues)
    yield Text(f"  Holding: {', '.join(poster.weapons) or 'nothing'}")
    if poster.earned:
        yield Text(f"  Has {poster.earned}")
