"""Who stands where, in front of what."""

from gonzo_table.kit import Presenter, replace, show
from gonzo_table.kit.show import Actor, Picture, Pose
from gonzo_table.kit.wording import capital

from ..content import Content
from ..presenters import backdrops
from ..presenters.portrait import Portrait
from ..presenters.scenery import MOST_FIGURES, Band, Figure, bands_in
from ..records import Attempt, Local
from ..rules import obstacles
from ..rules.stakes import FoeStakes, stakes
from ..scene import Contest, Foe, Scene
from ..state import Cowboy, Evening
from ..view import View

Happening = show.Happening[View, Content]

# Each cowboy has the next, so that no two epilogues look alike.
RESTING_PLACES = ("ranch", "saloon", "water", "market", "camp", "station")


class Skimmer(Presenter):
    template = "skimmer.html"
    name: str


def cowboy(who: Cowboy, pose: Pose = "") -> Actor:
    return Actor(who.name, Portrait.of(who.sheet), pose or ("" if who.health else "down"))


def posse(evening: Evening, pose: Pose = "") -> tuple[Actor, ...]:
    return tuple(cowboy(each, "down" if each.dead else pose) for each in evening.cowboys.values())


def present(view: View) -> View:
    evening, needed = view.evening, set(view.party.players)
    if needed.issuperset(evening.cowboys):
        return view
    if isinstance(scene := evening.phase, Scene):
        needed.update((each.seat for each in scene.questions), *(each.seats for each in scene.contests))
    riders = {seat: it for seat, it in evening.cowboys.items() if seat in needed or it.has_thrown or it.dead}
    return replace(view, evening=replace(evening, cowboys=riders))


def cast(view: View) -> dict[int, Actor]:
    return {it.seat: replace(cowboy(it), health=(it.health, it.full_health)) for it in view.evening.cowboys.values()}


def band(it: Band, pose: Pose = "") -> Actor:
    return Actor(it.name, it.figure, pose, health=(it.health, it.full_health))


def foe(it: Foe, pose: Pose = "") -> Actor:
    alone = Band.of([replace(it, health=it.health or 1)])
    return replace(band(alone, pose if it.health else "down"), health=(it.health, max(it.health, it.full_health)))


def local(person: Local) -> Actor:
    return Actor(person.name, Figure(person.name, person.look, "local"))


def ship(evening: Evening, pose: Pose = "") -> Actor:
    return Actor(capital(evening.skimmer.name), Skimmer(evening.skimmer.name), pose)


def tyrant(evening: Evening, content: Content, pose: Pose = "looms") -> tuple[Actor, ...]:
    """An evening of free scenes has none."""
    if not evening.premise:
        return ()
    name, known = evening.premise.tyrant, content.villain(evening.villain)
    figure = Figure(name, known.look or "", "villain", known.weapon) if known else Figure(name, "", "villain")
    return (Actor(capital(name), figure, pose),)


def others(evening: Evening, content: Content) -> tuple[Actor, ...]:
    """Whoever the posse is facing."""
    if not isinstance(scene := evening.phase, Scene) or evening.closing_loops:
        return ()
    if scene.fight:
        return tuple(band(each) for each in bands_in(scene.fight)[:MOST_FIGURES])
    if scene.finale or (scene.recap and evening.comeback):
        return tyrant(evening, content)
    return tuple(map(local, scene.people[:MOST_FIGURES]))


def here(evening: Evening, content: Content, *left: Actor) -> Picture:
    return Picture(backdrops.of(evening, content), left or posse(evening), others(evening, content))


def somewhere(evening: Evening, content: Content, place: str, *left: Actor) -> Picture:
    era = evening.timeline[-1].era if evening.timeline else evening.premise.era if evening.premise else ""
    return Picture(backdrops.somewhen(content, era, place), left)


def opponent(evening: Evening, contest: Contest, pose: Pose = "") -> tuple[Actor, ...]:
    if contest.rival:
        return (cowboy(evening.cowboys[contest.rival.seat], pose),)
    if not evening.scene.fight:
        return ()
    at_stake = stakes(evening, contest)
    against = at_stake.foe if isinstance(at_stake, FoeStakes) else at_stake.takes_on()
    return (foe(against, pose),) if against else ()


def way_of(contest: Contest) -> str:
    assert isinstance(contest.purpose, Attempt)
    return obstacles.label(contest.purpose.label, contest.ability, contest.purpose.something_else)


def contested(evening: Evening, content: Content, contest: Contest, won: bool) -> Picture:
    against = opponent(evening, contest, "struck" if won else "strikes")
    ours = cowboy(evening.cowboys[contest.seat], ("strikes" if against else "wins") if won else "struck")
    return Picture(backdrops.of(evening, content), (ours,), against)


def finale(evening: Evening, content: Content, won: bool, backdrop: tuple[str, ...] = ()) -> Picture:
    left, right = posse(evening, "wins" if won else "struck"), tyrant(evening, content, "down" if won else "wins")
    return Picture(backdrop or backdrops.of(evening, content), left, right)


def afterwards(evening: Evening, content: Content, *seats: int) -> Picture:
    nth, who = [*evening.cowboys].index(seats[0]) + evening.contests, [evening.cowboys[seat] for seat in seats]
    place = "graveyard" if who[0].dead else RESTING_PLACES[nth % len(RESTING_PLACES)]
    return somewhere(evening, content, place, *(replace(cowboy(it), pose="down" if it.dead else "") for it in who))
