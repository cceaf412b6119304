"""No moment of a cowboy's play scrolls or cuts a name short, at any step of its screen.

Seeded evenings are played in memory. Of each kind of screen, the one with the most to say is opened on a phone.
"""

import os

import pytest
from msgspec import Struct
from msgspec.structs import astuple

from gonzo_table.games.cowboys import GAME
from gonzo_table.games.cowboys.presenters.moment import moment
from gonzo_table.games.cowboys.presenters.play import PlayScreen
from gonzo_table.kit import Offer, Presenter, Viewer, replace
from tests.browser import fit
from tests.support.memory_table import MemoryTable
from tests.support.showroom import Showroom

SIZES = ((360, 640), (390, 664))
# As long as any name can be and still be sure to fit.
LONG = "Wandering Marshal of Moonbeam Me"
EVENINGS = int(os.environ.get("SEEDS", "6"))
STORIES = [*GAME.content.built_in.adventures, "generated"]


def letters(part):
    """Of what it shows, near enough."""
    if isinstance(part, Struct | list | tuple) and not isinstance(part, Offer):
        return sum(map(letters, astuple(part) if isinstance(part, Struct) else part))
    return min(len(part), 500) if isinstance(part, str) else 0


def screen_of(table, seat):
    """Its kind, and how much its first step has to say."""
    view = table.history.view(seat)
    viewer = Viewer(
        view=view,
        content=GAME.content,
        seat=seat,
        seats=table.table.seats,
        waiting=table.waiting,
        offers=GAME.offers(view),
        ideas=lambda draft, _: GAME.ideas(view, draft, table.picker),
    )
    arriving, spending, screen = moment(viewer)
    if arriving or not isinstance(screen, Presenter) or view.evening.status == "lobby":
        return None, 0
    if not isinstance(screen, PlayScreen):
        return f"{type(screen).__name__}-{seat in table.waiting}", letters(screen)
    scene = view.evening.scene
    marks = {
        "finale": scene.finale,
        "result": screen.result,
        "spending": spending,
        "lost": getattr(screen.asked, "lost", 0),
    }
    kind = [
        type(screen.asked).__name__,
        getattr(scene.activity, "kind", ""),
        *(mark for mark, on in marks.items() if on),
    ]
    return "-".join(filter(None, kind)), letters([screen.asked, screen.result, screen.scenery])


def next_move(table, seed):
    seat = table.rng.choice(table.waiting)
    move = GAME.suggest(table.history.view(seat), table.picker)
    match type(move).__name__:
        case "WriteCowboy" | "NameShip" | "NameSidekick" if seed % 2:
            move = replace(move, name=f"{LONG[:-2]} {seat}")
        case "BeginAdventure" if table.state.evening.second_edition and table.state.evening.number == 1:
            move = replace(move, story=STORIES[seed % len(STORIES)])
    return seat, move


def fullest_screens(edition, manner, sizes):
    found = {}
    for seed in range(EVENINGS if edition == 2 else 2):
        table = MemoryTable(GAME, ["player"] * sizes[seed % len(sizes)], seed, edition=edition)
        table.play(1, "set_manner", manner=manner)
        while not table.over or (seed == 1 and table.state.evening.number == 1):
            if table.over:
                table.play(1, "next_adventure")
            table.make(*next_move(table, seed))
            for seat in {1, *table.waiting[:1]} & set(table.table.party.players):
                kind, fullness = screen_of(table, seat)
                if kind and fullness >= found.get(kind, (0,))[0]:
                    found[kind] = fullness, table.history, table.history.seq, seat
    return found


@pytest.fixture(scope="module")
def showroom():
    with Showroom() as room:
        yield room


@pytest.mark.parametrize(("edition", "manner", "sizes"), [(2, "typing", (4, 6, 1)), (1, "talking", (2, 6))])
def test_every_kind_of_moment_fits(showroom, phone, edition, manner, sizes):
    screens, player, faults = fullest_screens(edition, manner, sizes), phone("Ann", at=showroom), set()
    for kind, (_, history, seq, seat) in sorted(screens.items()):
        showroom.show(player, history, seq, seat)
        player.page.evaluate("() => document.querySelector('#recap').replaceChildren()")
        assert player.moment.locator(".screen").is_visible(), kind
        for width, height in reversed(SIZES):
            player.page.set_viewport_size({"width": width, "height": height})
            faults.update(f"{kind}: {fault}" for fault in player.page.evaluate(fit.FAULTS, manner == "typing"))
        player.keep_steps(f"cowboys-{edition}-{kind}")
    assert not faults, "\n".join(sorted(faults))
    kinds = {kind.split("-")[0] for kind in screens}
    assert {"NewShip", "Quiet", "Turn", "Throwing", "InTheWay", "Watching", "TheEnd"} <= kinds
    assert edition == 1 or {"Voting", "Revisiting"} <= kinds
