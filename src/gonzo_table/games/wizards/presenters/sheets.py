"""The heroes and the Antagonist as they stand: the board that is always in sight, and the Sheet drawer."""

from typing import Literal, Self

from gonzo_table.kit import Presenter, Value

from ..records import ElementKind, Prize, Trait
from ..rules import harm
from ..rules.second import acts
from ..state import Evening, Hero
from .base import Viewer
from .portraits import Portrait

ELEMENT_TITLES: dict[ElementKind, str] = {"power": "Personal power", "fortress": "Fortress", "minions": "Minions"}


class HarmBox(Value):
    name: str
    state: Literal["marked", "due", ""]


class HarmTrack(Presenter):
    template = "parts/harm_track.html"
    boxes: list[HarmBox]
    marked: int
    to_come: int

    @classmethod
    def of(cls, marked: int, to_come: int = 0) -> Self:
        boxes = [
            HarmBox(harm.FATE_NAMES[fate], "marked" if index < marked else "due" if index < marked + to_come else "")
            for index, fate in enumerate(harm.TRACK)
        ]
        return cls(boxes, marked, to_come)

    @property
    def last_marked(self) -> str:
        return next((box.name for box in reversed(self.boxes) if box.state == "marked"), "")


class HeroCard(Presenter):
    template = "parts/hero_card.html"
    portrait: Portrait
    name: str
    want: str
    traits: tuple[Trait, ...]
    free: int
    harm: HarmTrack
    player: str
    badges: list[str]
    mine: bool
    prize: Prize | None
    # A token that Gonzo has earned them for the Showdown.
    encore: bool

    @classmethod
    def of(cls, viewer: Viewer, hero: Hero) -> Self:
        seat = viewer.seats.get(hero.seat)
        return cls(
            Portrait.of_hero(hero),
            hero.name,
            hero.want,
            hero.traits,
            hero.free,
            HarmTrack.of(hero.harm),
            player=seat.name if seat else "",
            badges=viewer.badges(seat) if seat else [],
            mine=hero.seat == viewer.seat,
            prize=hero.prize,
            encore=hero.seat in viewer.view.evening.encores,
        )


class ElementCard(Presenter):
    template = "parts/element_card.html"
    kind: ElementKind
    name: str
    notes: str
    tokens: int

    @classmethod
    def all(cls, evening: Evening) -> list[Self]:
        cards = []
        for kind, tokens in evening.tokens.items():
            element = evening.villain.element(kind)
            cards.append(cls(kind, element.name, element.notes, tokens))
        return cards


class AntagonistCard(Presenter):
    template = "parts/antagonist_card.html"
    portrait: Portrait
    name: str
    want: str
    elements: list[ElementCard]

    @classmethod
    def of(cls, evening: Evening) -> Self | None:
        if not (villain := evening.antagonist):
            return None
        return cls(Portrait.of_antagonist(villain), villain.name, villain.want, ElementCard.all(evening))


class Sheets(Presenter):
    template = "sheets.html"
    mine: HeroCard | None
    others: list[HeroCard]
    antagonist: AntagonistCard | None
    cast: list[str]
    ruined: tuple[str, ...]

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        view = viewer.view
        mine = HeroCard.of(viewer, view.hero) if view.hero else None
        others = [HeroCard.of(viewer, hero) for hero in view.heroes if hero.seat != viewer.seat]
        return cls(mine, others, AntagonistCard.of(view.evening), supporting_cast(view.evening), view.evening.ruined)


def supporting_cast(evening: Evening) -> list[str]:
    """What was ruined has a list of its own."""
    return [*dict.fromkeys(each.name for each in evening.cast if each.part != "ruin")]


class SchemeTrack(Value):
    filled: int
    limit: int

    @classmethod
    def of(cls, evening: Evening) -> Self:
        """The last growth may be by more boxes than were left."""
        return cls(min(evening.scheme, evening.scheme_limit), evening.scheme_limit)


class Strip(Presenter):
    """How the evening stands, in one line."""

    template = "parts/strip.html"
    act: str
    defences: int
    scheme: SchemeTrack
    total: int | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening = viewer.view.evening
        if not evening.placed:
            return None
        scheme = SchemeTrack.of(evening)
        total = evening.showdown.total if evening.showdown else None
        return cls(acts.name(evening), sum(evening.tokens.values()), scheme, total)
