"""Naming a prize."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value

from ..phases import HERO
from ..rules.base import Ideas
from ..rules.second import prizes
from .base import Viewer, ideas
from .portraits import Portrait
from .questions import Question, ask
from .scenery import Scenery
from .upshot import UpshotCard


class ReadyPrize(Value):
    kind: str
    answers: Ideas


class PrizeScreen(Presenter):
    template = "phases/prize.html"
    form: str
    name: Offer
    question: Question
    # A short evening has no Chase to end.
    chased: bool
    aim: str
    worth: int
    ready: list[ReadyPrize]
    upshot: UpshotCard | None
    scenery: Scenery
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening, name, hero = viewer.view.evening, viewer.offer(prizes.NamePrize), viewer.view.hero
        if not name or not hero:
            return None
        form, short = f"prize-{evening.number}", evening.settings.length == "short"
        ready = [
            ReadyPrize(prizes.KIND_NAMES[each["kind"]], each) for each in ideas(viewer, prizes.NamePrize, form)["ready"]
        ]
        question = ask("What do you have up your sleeve?" if short else "What do you come away with?")
        scenery = Scenery.between_scenes(viewer, "W50", "A prize!", [Portrait.of_hero(hero)])
        won = evening.upshot and evening.conflict.sides[HERO]
        aim = won.aim if won and won.seat == hero.seat else ""
        return cls(
            form, name, question, not short, aim, prizes.WORTH, ready, UpshotCard.of(viewer), scenery, viewer.typing
        )
