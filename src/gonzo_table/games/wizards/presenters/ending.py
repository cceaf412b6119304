"""The Showdown's line-up, final form and verdict, and the end of the evening."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value
from gonzo_table.kit.presenters import TakeHome, TrailButton

from ..phases import Ending, FinalForm, Twist, Verdict
from ..records import Bout, LastStand, Outcome
from ..rules import ending, lineup
from ..rules.second import cast, last_stand
from ..rules.sequel import BeginSequel
from ..state import Evening, Hero
from .base import Viewer
from .portraits import Portrait
from .questions import Question, ask
from .risks import RiskChoice
from .scenery import LAIR, Scenery
from .scenes import TellingScreen, WatchingScreen
from .sheets import supporting_cast
from .upshot import UpshotCard

HEADINGS: dict[Outcome, str] = {"won": "The heroes win!", "drawn": "Nobody wins!", "lost": "Evil triumphs!"}


class Bouts(Presenter):
    template = "parts/bouts.html"
    bouts: tuple[Bout, ...]
    # The final form's cards, with None for each that is still face down.
    twists: list[int | None]
    total: int
    last_stand: LastStand | None

    @classmethod
    def of(cls, evening: Evening) -> Self | None:
        if not (showdown := evening.showdown):
            return None
        face_down = showdown.twists_to_come if isinstance(evening.phase, FinalForm) else 0
        twists = [*(twist.value for twist in showdown.final_form), *[None] * face_down]
        return cls(showdown.bouts, twists, showdown.total, showdown.last_stand)


class Finale(Presenter):
    """How the evening came out, and the last twist or last stand that made it so."""

    template = "parts/finale.html"
    heading: str
    outcome: Outcome
    # None if the Scheme ended it.
    total: int | None
    last_twist: Twist | None
    last_stand: LastStand | None
    antagonist: str
    want: str
    condition: str

    @classmethod
    def of(cls, evening: Evening, phase: Ending) -> Self:
        showdown, villain = evening.showdown, evening.villain
        total, twists = (showdown.total, showdown.final_form) if showdown else (None, ())
        return cls(
            heading=HEADINGS[phase.outcome],
            outcome=phase.outcome,
            total=total,
            last_twist=twists[-1] if twists else None,
            last_stand=showdown.last_stand if showdown else None,
            antagonist=villain.name,
            want=villain.want,
            condition=phase.condition,
        )


def _lair(viewer: Viewer, rule: str, title: str) -> Scenery:
    return Scenery.between_scenes(viewer, rule, title, [Portrait.of_antagonist(viewer.view.evening.villain)])


class LineupScreen(Presenter):
    template = "phases/lineup.html"
    form: str
    question: Question
    note: str
    bouts: Bouts | None
    threat: int
    next_purse: int | None
    step_up: Offer | None
    label: str
    # In the second edition, choosing one is how a hero steps up.
    risks: RiskChoice | None
    upshot: UpshotCard | None
    scenery: Scenery

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening, step_up, hero = viewer.view.evening, viewer.offer(lineup.StepUp), viewer.view.hero
        assert evening.showdown
        begun, less = evening.showdown.bouts, ", less a twist for each hero" if evening.second_edition else ""
        note = f"Win your conflict and you get your want. All the margins are added up{less}."
        risks = RiskChoice.of_stepping_up(viewer, step_up, hero) if step_up and step_up.blank("risk") and hero else None
        return cls(
            form=f"lineup-{evening.conflicts}",
            question=ask("Who faces ", evening.villain.name, " next?" if begun else " first?"),
            note="" if begun else note,
            bouts=Bouts.of(evening) if begun else None,
            threat=lineup.THREAT,
            next_purse=next(iter(evening.showdown.purses), None),
            step_up=step_up,
            label="I’ll go next" if begun else "I’ll go first",
            risks=risks,
            upshot=UpshotCard.of(viewer),
            scenery=_lair(viewer, "W52" if evening.second_edition else "W42", "The Showdown"),
        )


class FinalFormScreen(Presenter):
    template = "phases/final_form.html"
    antagonist: str
    bouts: Bouts | None
    upshot: UpshotCard | None
    scenery: Scenery

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening = viewer.view.evening
        return cls(
            evening.villain.name, Bouts.of(evening), UpshotCard.of(viewer), _lair(viewer, "W52", "The final form")
        )


class LastStandScreen(Presenter):
    template = "phases/last_stand.html"
    form: str
    question: Question
    how: Question
    # Neither, for somebody who only waits to see.
    stand: Offer | None
    hold_back: Offer | None
    twist: Twist
    bouts: Bouts | None
    scenery: Scenery
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening, hero, stand = viewer.view.evening, viewer.view.hero, viewer.offer(last_stand.MakeLastStand)
        if not (evening.showdown and last_stand.asked(evening, viewer.view.party)):
            return None
        who = hero.name if hero and stand else "anybody"
        return cls(
            f"last-stand-{evening.number}",
            ask("So close! Will ", who, " make a last stand?"),
            ask("How does ", who, " save them all?"),
            stand,
            viewer.offer(last_stand.HoldBack),
            evening.showdown.final_form[-1],
            Bouts.of(evening),
            _lair(viewer, "W52", "The final form"),
            viewer.typing,
        )


def verdict(viewer: Viewer, phase: Verdict) -> Presenter:
    form, scenery = f"verdict-{viewer.view.evening.number}", _lair(viewer, "W43", "One point in it!")
    winner = "The heroes win" if phase.outcome == "won" else "The Antagonist wins"
    if not (colour := viewer.offer(ending.ColourVerdict)) or not viewer.my_move:
        return WatchingScreen(f"{form}-watching", ask(f"{winner}, but…"), "", None, scenery)
    question, note = ask(f"{winner}. Yes, but what is the catch?"), "It colours the ending, but cannot undo it."
    return TellingScreen(form, colour, question, "Yes, but…", "That’s the catch", note, None, scenery, viewer.typing)


class EpilogueScreen(Presenter):
    template = "phases/epilogue.html"
    form: str
    tell: Offer
    question: Question
    want: str
    got_want: bool
    friends: list[str]
    transformed: bool
    finale: Finale
    # The table tells that together, and anybody may write it down.
    last_scene: Question
    narrate: Offer | None
    bouts: Bouts | None
    lair: Scenery
    scenery: Scenery
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer, phase: Ending) -> Self | None:
        evening, tell, hero = viewer.view.evening, viewer.offer(ending.TellEpilogue), viewer.view.hero
        if not tell or not hero:
            return None
        return cls(
            f"epilogue-{evening.number}",
            tell,
            ask("How will ", hero.name, " be remembered?")
            if hero.destroyed
            else ask("What became of ", hero.name, "?"),
            hero.want,
            ending.got_want(evening, hero.seat),
            cast.friends(evening, hero.seat),
            hero.transforming,
            Finale.of(evening, phase),
            ask(*_last_scene(phase, evening.villain.name)),
            viewer.offer("narrate"),
            Bouts.of(evening),
            Scenery(LAIR, "W43", "", _victors(viewer, phase), retold=True),
            Scenery("beach" if phase.outcome == "won" else "desert", "W43", "", (Portrait.of_hero(hero),), retold=True),
            viewer.typing,
        )


def _last_scene(phase: Ending, villain: str) -> tuple[str, ...]:
    match phase.outcome:
        case "won":
            return "What is the end of ", villain, "?"
        case "drawn":
            return "What becomes of ", villain, "?"
        case "lost":
            return "What is life like under ", villain, "?"


def _victors(viewer: Viewer, phase: Ending) -> tuple[Portrait, ...]:
    if phase.outcome == "lost":
        return (Portrait.of_antagonist(viewer.view.evening.villain),)
    return tuple(map(Portrait.of_hero, viewer.view.heroes))


class ToldEpilogue(Value):
    portrait: Portrait
    name: str
    words: str
    want: str
    destroyed: bool
    got_want: bool

    @classmethod
    def of(cls, evening: Evening, seat: int, words: str) -> Self:
        hero = evening.heroes[seat]
        return cls(Portrait.of_hero(hero), hero.name, words, hero.want, hero.destroyed, ending.got_want(evening, seat))


class FormerSelf(Value):
    portrait: Portrait
    name: str
    traits: list[str]
    destroyed: bool

    @classmethod
    def of(cls, hero: Hero) -> Self:
        return cls(Portrait.of_hero(hero), hero.name, [trait.name for trait in hero.traits], hero.destroyed)


class EndingScreen(Presenter):
    template = "phases/ending.html"
    evening: int
    finale: Finale
    bouts: Bouts | None
    epilogues: list[ToldEpilogue]
    # The rest is for once every epilogue is told.
    lists: dict[str, list[str]] = {}
    former_selves: list[FormerSelf] = []
    take_home: TakeHome | None = None
    sequel: Offer | None = None
    trail: TrailButton | None = None

    @classmethod
    def of(cls, viewer: Viewer, phase: Ending) -> Self:
        evening = viewer.view.evening
        epilogues = [ToldEpilogue.of(evening, each.seat, each.words) for each in phase.epilogues]
        shared = evening.number, Finale.of(evening, phase), Bouts.of(evening), epilogues
        if not phase.over:
            return cls(*shared)
        lists = {"Also starring": supporting_cast(evening), "Ruined along the way": list(evening.ruined)}
        former_selves = [FormerSelf.of(hero) for hero in evening.former_selves]
        trail = TrailButton() if evening.second_edition else None
        return cls(*shared, lists, former_selves, TakeHome.of(viewer), viewer.offer(BeginSequel), trail)
