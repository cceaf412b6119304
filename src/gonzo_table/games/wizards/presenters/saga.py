"""The story so far, over all of a table's evenings (W55)."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value

from ..phases import Ending
from ..records import Outcome, Part
from ..rules.second import saga
from .base import Viewer
from .portraits import Portrait

VERDICTS: dict[Outcome, str] = {"won": "Beaten", "drawn": "Fought to a standstill", "lost": "It won"}
HEADINGS: dict[Part, str] = {"friend": "Friends", "rival": "Rivals", "ruin": "What was ruined"}


class Issue(Value):
    antagonist: str
    portrait: Portrait
    verdict: str


class SagaPage(Presenter):
    template = "saga.html"
    issues: list[Issue]
    # Each hero's name, and their prize.
    prizes: list[tuple[str, str]]
    # By heading.
    cast: dict[str, list[str]]
    add: Offer | None
    strike: Offer | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening = viewer.view.evening
        if not evening.second_edition:
            return None
        tonight = [evening.episode] if isinstance(evening.phase, Ending) else []
        cast = {
            title: list(dict.fromkeys(each.name for each in evening.cast if each.part == part))
            for part, title in HEADINGS.items()
        }
        return cls(
            issues=[
                Issue(each.antagonist, Portrait(each.antagonist, each.power, evil=True), VERDICTS[each.outcome])
                for each in (*evening.saga, *tonight)
            ],
            prizes=[(hero.name, hero.prize.name) for hero in evening.heroes.values() if hero.prize],
            cast={title: names for title, names in cast.items() if names},
            add=viewer.offer(saga.AddToCast),
            strike=viewer.offer(saga.StrikeFromCast),
        )
