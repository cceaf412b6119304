"""Writing a hero: a first one, second thoughts, a successor, and a Transformation."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value
from gonzo_table.kit.presenters import BringFile

from ..rules.base import Ideas
from ..rules.harm import FEWEST_REWRITTEN, Transform
from ..rules.heroes import TRAIT_COUNT, WriteHero
from .base import Viewer, ideas
from .portraits import Portrait
from .questions import Question, ask
from .scenery import Scenery

READY_MADE_IN_SIGHT = 3


class HeroForm(Presenter):
    template = "heroes/hero_form.html"
    form: str
    write: Offer
    name: str = ""
    want: str = ""
    traits: tuple[str, ...] = ("",) * TRAIT_COUNT


class ReadyMade(Presenter):
    template = "heroes/ready_made.html"
    write: Offer
    sheet: Ideas
    portrait: Portrait


class NewHero(Presenter):
    template = "heroes/new_hero.html"
    form: str
    # The name of the hero who has just been Destroyed.
    fallen: str | None
    own: HeroForm
    ready: list[ReadyMade]
    more: list[ReadyMade]
    bring: BringFile = BringFile()

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        write, old = viewer.offer(WriteHero), viewer.view.hero
        if not write or (old and not old.destroyed):
            return None
        form = f"hero-{_incarnation(viewer)}"
        sheets = ideas(viewer, WriteHero, "heroes")["ready"]
        ready = [ReadyMade(write, sheet, Portrait.of(sheet["name"], sheet["traits"])) for sheet in sheets]
        in_sight, more = ready[:READY_MADE_IN_SIGHT], ready[READY_MADE_IN_SIGHT:]
        return cls(form, old.name if old else None, HeroForm(form, write), in_sight, more)


class Rewrite(Presenter):
    template = "heroes/rewrite.html"
    name: str
    fields: HeroForm

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        write, hero, form = viewer.offer(WriteHero), viewer.view.hero, "rewrite-hero"
        if not write or not hero:
            return None
        if hero.destroyed:
            return cls(hero.name, HeroForm(form, write))
        return cls(hero.name, HeroForm(form, write, hero.name, hero.want, tuple(trait.name for trait in hero.traits)))


class TraitChange(Value):
    was: str
    suggested: str


class Transformation(Presenter):
    template = "heroes/transformation.html"
    form: str
    transform: Offer
    question: Question
    traits: list[TraitChange]
    scenery: Scenery
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        transform, hero = viewer.offer(Transform), viewer.view.hero
        if not transform or not hero:
            return None
        form = f"transform-{_incarnation(viewer)}"
        suggested = ideas(viewer, Transform, form, count=FEWEST_REWRITTEN)["traits"]
        traits = [TraitChange(old.name, new) for old, new in zip(hero.traits, suggested, strict=True)]
        question, scenery = (
            ask("What has ", hero.name, " become?"),
            Scenery("lab", "W29", "Transformed!", (Portrait.of_hero(hero),)),
        )
        return cls(form, transform, question, traits, scenery, viewer.typing)


def _incarnation(viewer: Viewer) -> str:
    """For a form's id, so that what was typed for one self is not kept for the next."""
    evening = viewer.view.evening
    return f"{evening.number}-{sum(hero.seat == viewer.seat for hero in evening.former_selves)}"
