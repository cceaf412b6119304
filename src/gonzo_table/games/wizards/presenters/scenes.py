"""Between conflicts: choosing a scene, picking a quarrel, the Meanwhile and the Montage between acts."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value

from ..phases import Turn
from ..records import ElementKind
from ..rules import scenes, scheme
from ..rules.challenges import Challenge
from ..rules.editions import numbers
from ..rules.second import acts, cast, prizes
from ..state import Evening, Hero
from .base import Viewer
from .portraits import Figure, Portrait
from .questions import Question, ask
from .scenery import Scenery
from .upshot import UpshotCard


class Target(Value):
    kind: ElementKind
    name: str
    figure: Figure
    tokens: int
    threat: int
    question: Question

    @classmethod
    def of(cls, evening: Evening, kind: ElementKind) -> Self:
        name, figure = evening.villain.element(kind).name, Figure.of_element(evening.villain, kind)
        question = ask("What is your plan for ", name, "?")
        return cls(kind, name, figure, evening.tokens[kind], numbers(evening).forces[kind].threat, question)


class Quarrel(Presenter):
    template = "phases/quarrel.html"
    challenge: Offer
    rivals: list[tuple[int | str, str, Question]]
    scenery: Scenery
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        challenge = viewer.offer(Challenge)
        if not challenge or not (whom := challenge.blank("seat")):
            return None
        rivals = [(each.value, each.label, ask("What do you want from ", each.label, "?")) for each in whom.choices]
        return cls(challenge, rivals, Scenery("arena", "W12", retold=True), viewer.typing)


class TurnScreen(Presenter):
    template = "phases/turn.html"
    form: str
    # The first act has only the Chase, and a way to give it up.
    strike: Offer | None
    targets: list[Target]
    strike_stakes: str
    chase: Offer
    want: str
    chase_stakes: str
    skip: Offer | None
    montage: Offer | None
    montage_stakes: str
    empty_traits: int
    kinds: list[tuple[int | str, str]]
    quarrel: Quarrel | None
    upshot: UpshotCard | None
    scenery: Scenery
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer, hero: Hero) -> Self | None:
        if not (chase := viewer.offer(scenes.Chase)):
            return None
        evening, kind = viewer.view.evening, chase.blank("kind")
        price, empty = scheme.price(evening), len(scenes.empty_traits(hero))
        falls = "a token falls, or two for a total win" if evening.second_edition else "a token falls"
        chase_stakes = f"Win: a free token. Win or lose, expect {price}."
        if prizes.first_chase(evening, hero.seat):
            chase_stakes = f"Win: a prize for the Showdown. Otherwise: {price}."
        return cls(
            form=f"turn-{evening.number}-{evening.scenes}",
            strike=viewer.offer(scenes.Strike),
            targets=[Target.of(evening, each) for each in evening.defences],
            strike_stakes=f"Win: {falls}. Otherwise: {price}.",
            chase=chase,
            want=hero.want,
            chase_stakes=chase_stakes,
            skip=viewer.offer(acts.SkipChase),
            montage=viewer.offer(scenes.Montage),
            montage_stakes=f"Refill {empty} empty trait{'s' * (empty != 1)}. {price}.",
            empty_traits=empty,
            kinds=[(choice.value, choice.label) for choice in kind.choices] if kind else [],
            quarrel=Quarrel.of(viewer),
            upshot=UpshotCard.of(viewer),
            scenery=Scenery.between_scenes(
                viewer, "W45" if evening.act else "W36", acts.name(evening), [Portrait.of_hero(hero)]
            ),
            typing=viewer.typing,
        )


class WatchingScreen(Presenter):
    """Somebody else is deciding what comes next."""

    template = "phases/watching.html"
    form: str
    heading: Question
    quote: str
    upshot: UpshotCard | None
    scenery: Scenery
    quarrel: Quarrel | None = None
    may_plan: bool = False


def turn(viewer: Viewer, phase: Turn) -> Presenter:
    evening, hero = viewer.view.evening, viewer.view.evening.heroes[phase.seat]
    scenery = Scenery.between_scenes(viewer, "W36", acts.name(evening), [Portrait.of_hero(hero)])
    up_next = ask("Up next: ", hero.name)
    may_plan = viewer.typing and viewer.view.hero is not None
    return TurnScreen.of(viewer, hero) or WatchingScreen(
        "others-turn", up_next, hero.want, UpshotCard.of(viewer), scenery, Quarrel.of(viewer), may_plan
    )


def breather(viewer: Viewer) -> Presenter:
    heading = ask("Play goes on as soon as a hero is ready.")
    return WatchingScreen("lull", heading, "", UpshotCard.of(viewer), Scenery.between_scenes(viewer, "W36"))


class TellingScreen(Presenter):
    """One question and one button."""

    template = "phases/telling.html"
    form: str
    offer: Offer
    question: Question
    # The box's own label, which stays the same when the question's names change.
    label: str
    button: str
    note: str
    upshot: UpshotCard | None
    scenery: Scenery
    typing: bool
    # Somebody's own words, in place of a note.
    quote: str = ""


def interval(viewer: Viewer) -> Presenter:
    evening = viewer.view.evening
    form, upshot, faces = f"interval-{evening.number}-{evening.act}", UpshotCard.of(viewer), _faces(viewer)
    scenery = Scenery("gym", "W45", f"{acts.name(evening)} is coming", faces, retold=upshot is not None)
    if not (shot := viewer.offer(acts.AddShot)) or not viewer.view.hero:
        return WatchingScreen(f"{form}-watching", ask("Cue the Montage!"), "", upshot, scenery)
    company = [part for friend in cast.friends(evening, viewer.seat)[-1:] for part in (" and ", friend)]
    question = ask("Montage! What do we see ", viewer.view.hero.name, *company, " doing?")
    note = "Everyone at once: training, repairs or brooding. Your empty traits are full again."
    return TellingScreen(
        form, shot, question, "What do we see?", "That’s my shot", note, upshot, scenery, viewer.typing
    )


def _faces(viewer: Viewer) -> tuple[Portrait, ...]:
    return tuple(Portrait.of_hero(hero) for hero in viewer.view.heroes)


def meanwhile(viewer: Viewer) -> Presenter:
    evening, upshot = viewer.view.evening, UpshotCard.of(viewer)
    form, villain, room = (
        f"meanwhile-{evening.number}-{evening.scheme}",
        evening.villain,
        evening.scheme_limit - evening.scheme,
    )
    scenery = Scenery("castle", "W41", "Meanwhile…", (Portrait.of_antagonist(villain),), retold=upshot is not None)
    # Anybody may tell it, but two boxes would only race each other.
    if not (tell := viewer.offer(scheme.TellMeanwhile)) or not viewer.my_move:
        return WatchingScreen(f"{form}-watching", ask("The Scheme grows"), villain.want, upshot, scenery)
    if not evening.defences:
        note, button = "The Scheme grows, but the last defence has fallen.", "On to the Showdown"
    elif room > 0:
        note, button = f"The Scheme grows. {room} more, and the heroes lose.", "Back to our heroes"
    else:
        note, button = "The Scheme is full, and the heroes have lost.", "On to the bitter end"
    question, label = ask("Meanwhile, what is ", villain.name, " up to?"), "What is the Antagonist up to?"
    return TellingScreen(form, tell, question, label, button, note, upshot, scenery, viewer.typing)
