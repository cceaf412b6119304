"""Who stands where, in front of what."""

from gonzo_table.kit import Presenter, replace, show
from gonzo_table.kit.show import Actor, Picture, Pose

from ..content import Content
from ..content.ready_made import Backdrop
from ..phases import HERO, OPPOSITION, SIDES, Conflict, Framing, InConflict
from ..presenters.portraits import Figure, Portrait, face_of
from ..presenters.scenery import LAIR, ON_THE_ROAD, backdrop_of
from ..records import ElementKind, Outcome
from ..rules.ending import got_want
from ..state import DESTROYED, Evening, Hero
from ..view import View

Happening = show.Happening[View, Content]

SPOTLIGHT: Backdrop = "stage"
TRAINING: Backdrop = "gym"
# Each hero has the next, so that no two epilogues look alike.
HAPPY_PLACES: tuple[Backdrop, ...] = ("beach", "garden", "fair", "ballroom", "mountain", "home")
SAD_PLACES: tuple[Backdrop, ...] = ("desert", "diner", "station", "rooftop", "swamp", "road")
# A scene's title comes before its place is dealt.
SETTING_OUT: tuple[Backdrop, ...] = ("street", "road", "rooftop", "forest", "station", "desert")
# The Showdown goes from one to the next, since its bouts all have the same foe.
INSIDE_THE_LAIR: tuple[Backdrop, ...] = ("cave", "lab", "crypt", "factory")


class TwistCard(Presenter):
    template = "twist_card.html"
    value: int
    # It comes off the heroes' total.
    taken: bool = False


def at(backdrop: Backdrop, left: tuple[Actor, ...] = (), right: tuple[Actor, ...] = ()) -> Picture:
    return Picture((f"backdrops/{backdrop}.svg",), left, right)


def hero(who: Hero, pose: Pose = "") -> Actor:
    return Actor(who.name, Portrait.of_hero(who), "down" if who.destroyed and not pose else pose)


def heroes(evening: Evening, pose: Pose = "") -> tuple[Actor, ...]:
    return tuple(hero(each, pose) for each in evening.heroes.values())


def villain(evening: Evening, pose: Pose = "looms") -> Actor:
    return Actor(evening.villain.name, Portrait.of_antagonist(evening.villain), pose)


def element(evening: Evening, kind: ElementKind, pose: Pose = "") -> Actor:
    return Actor(evening.villain.element(kind).name, Figure.of_element(evening.villain, kind), pose)


def present(view: View) -> View:
    evening = view.evening
    starring = {seat: it for seat, it in evening.heroes.items() if seat in view.party.players or seat in evening.placed}
    return view if len(starring) == len(evening.heroes) else replace(view, evening=replace(evening, heroes=starring))


def cast(view: View) -> dict[int, Actor]:
    everybody = view.evening.heroes.values()
    return {it.seat: replace(hero(it), health=(max(0, DESTROYED - it.harm), DESTROYED)) for it in everybody}


def lair(evening: Evening, pose: Pose = "looms") -> Picture:
    return at(LAIR, right=(villain(evening, pose),))


def here(evening: Evening, content: Content, *left: Actor) -> Picture:
    if isinstance(evening.phase, Framing | InConflict):
        return at(backdrop_of(evening.scene, content), left)
    return at(LAIR if evening.showdown else ON_THE_ROAD, left)


def setting_out(evening: Evening, seat: int) -> Picture:
    return at(SETTING_OUT[evening.scenes % len(SETTING_OUT)], (hero(evening.heroes[seat]),))


def fight(evening: Evening, content: Content, poses: tuple[Pose, Pose] = ("", "")) -> Picture:
    conflict = evening.conflict
    left, right = (
        Actor(evening.fighter(conflict, side).name, face_of(evening, conflict, side), poses[side]) for side in SIDES
    )
    room = INSIDE_THE_LAIR[conflict.id % len(INSIDE_THE_LAIR)]
    return at(room if evening.showdown else backdrop_of(conflict.scene, content), (left,), (right,))


def scored(picture: Picture, conflict: Conflict) -> Picture:
    left, right = (str(side.threat) for side in conflict.sides)
    [ours], [theirs] = picture.left, picture.right
    return replace(picture, left=(replace(ours, score=left),), right=(replace(theirs, score=right),))


def blow_by(side: int) -> tuple[Pose, Pose]:
    return ("strikes", "struck") if side == HERO else ("struck", "strikes")


def win_for(side: int | None) -> tuple[Pose, Pose]:
    return ("struck", "struck") if side is None else ("wins", "down") if side == HERO else ("down", "wins")


def finale(evening: Evening, outcome: Outcome) -> Picture:
    ours, theirs = win_for({"won": HERO, "lost": OPPOSITION}.get(outcome))
    return at(LAIR, heroes(evening, ours), (villain(evening, theirs),))


def afterwards(evening: Evening, *seats: int) -> Picture:
    nth, happy = [*evening.heroes].index(seats[0]) + evening.conflicts, got_want(evening, seats[0])
    places = HAPPY_PLACES if happy else SAD_PLACES
    actors = tuple(hero(evening.heroes[seat], "wins" if got_want(evening, seat) else "") for seat in seats)
    return at("crypt" if evening.heroes[seats[0]].destroyed else places[nth % len(places)], actors)
