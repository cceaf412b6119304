"""Setting a conflict up: the opposition or the challenge, the place and its question, and the risk."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value

from ..phases import HERO, OPPOSITION, SIDES, Challenged, Framing, Risking
from ..rules import opposition, risk
from ..rules.aims import DeclareAim
from ..rules.base import Ideas
from ..rules.challenges import AnswerChallenge
from ..rules.conflicts import name_of
from ..rules.joining import JoinScene
from ..rules.second import places
from ..state import Evening
from .base import Viewer, ideas
from .opposition import Dealt, Opponent, OppositionEditor, OwnChoice
from .portraits import Figure, Portrait, face_of
from .questions import Question, ask
from .risks import RiskChoice
from .scenery import Scenery

# Of the card that a Chase's editor starts from.
USUAL_THREAT = 2


class AimStep(Presenter):
    """Joining a scene, or putting an aim another way."""

    template = "phases/aim.html"
    form: str
    step: str
    offer: Offer
    label: str
    note: str
    scenery: Scenery
    typing: bool

    @classmethod
    def joining(cls, viewer: Viewer) -> Self | None:
        if not (join := viewer.offer(JoinScene)):
            return None
        evening, note = (
            viewer.view.evening,
            "You take your turn now, and face the same foe next if it is still standing.",
        )
        scenery = Scenery.of_scene(viewer, evening.scene, "W8")
        return cls(f"join-{evening.number}-{evening.scenes}", "join", join, "Pile in too", note, scenery, viewer.typing)

    @classmethod
    def declaring(cls, viewer: Viewer) -> Self | None:
        if not (declare := viewer.offer(DeclareAim)):
            return None
        evening = viewer.view.evening
        scenery = Scenery.of_scene(viewer, evening.scene, "W10")
        return cls(f"aim-{evening.conflicts}", "aim", declare, declare.label, "", scenery, viewer.typing)


class OpposingScreen(Presenter):
    """In the first edition, a scene waits for somebody to choose."""

    template = "phases/opposing.html"
    form: str
    oppose: Offer
    question: Question
    dealt: list[Dealt]
    editor: OppositionEditor
    joining: AimStep | None
    scenery: Scenery

    @classmethod
    def of(cls, viewer: Viewer, phase: Framing, oppose: Offer) -> Self:
        evening, target = viewer.view.evening, phase.scene.target
        form, face = f"oppose-{evening.conflicts}", target and Figure.of_element(evening.villain, target)
        threats = [USUAL_THREAT] if target else opposition.THREATS
        dealt = {each: Dealt.of(ideas(viewer, opposition.Oppose, form, threat=each), face) for each in threats}
        return cls(
            form,
            oppose,
            ask("What is in the way of ", evening.heroes[phase.scene.line[0].seat].name, "?"),
            list(dealt.values()),
            OppositionEditor.of(oppose, f"{form}-own", dealt[USUAL_THREAT].card),
            AimStep.joining(viewer),
            Scenery.of_scene(viewer, phase.scene, oppose.rule),
        )


class TroubleScreen(Presenter):
    template = "phases/trouble.html"
    form: str
    hero: str
    aim: str
    steps: list[AimStep]
    scenery: Scenery


def framing(viewer: Viewer, phase: Framing) -> Presenter:
    evening, lead = viewer.view.evening, phase.scene.line[0]
    if oppose := viewer.offer(opposition.Oppose):
        return OpposingScreen.of(viewer, phase, oppose)
    hero = evening.heroes[lead.seat]
    # The second edition deals at once, so there is no time to begin anything.
    steps = [] if evening.second_edition else [AimStep.declaring(viewer), AimStep.joining(viewer)]
    scenery = Scenery.of_scene(viewer, phase.scene, "W7", [Portrait.of_hero(hero)])
    return TroubleScreen(f"framing-{evening.conflicts}", hero.name, lead.aim, [*filter(None, steps)], scenery)


class ChallengeScreen(Presenter):
    template = "phases/challenge.html"
    form: str
    challenger: str
    challenged: str
    hurts: bool
    answer: Offer | None
    question: Question
    scenery: Scenery
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer, phase: Challenged) -> Self:
        evening, side = viewer.view.evening, phase.challenger
        assert side.seat is not None
        heroes = challenger, challenged = evening.heroes[side.seat], evening.heroes[phase.seat]
        return cls(
            form=f"answer-{evening.conflicts}",
            challenger=challenger.name,
            challenged=challenged.name,
            hurts=side.hurts,
            answer=viewer.offer(AnswerChallenge),
            question=ask("A challenge from ", challenger.name, "! What do you want?"),
            scenery=Scenery("arena", "W10", faces=tuple(map(Portrait.of_hero, heroes))),
            typing=viewer.typing,
        )


class Duellist(Value):
    name: str
    aim: str
    hurts: bool
    sealed: bool


class Stakes(Presenter):
    template = "parts/stakes.html"
    opponent: Opponent | None
    duellists: list[Duellist]

    @classmethod
    def of(cls, evening: Evening, phase: Risking) -> Self:
        if phase.conflict.enemy:
            return cls(Opponent.of_conflict(evening, phase.conflict), [])
        duellists = [
            Duellist(name_of(evening, index), side.aim, side.hurts, sealed=side.seat in phase.sealed)
            for index, side in enumerate(phase.conflict.sides)
        ]
        return cls(None, duellists)


class PlaceStep(Value):
    question: Question
    feature: str
    # At a talking table the hero hears what is dealt before they say what they are after.
    foe: str | None
    # Not for a hero who joined somebody else's scene.
    move: Offer | None
    elsewhere: Ideas


class RiskScreen(Presenter):
    """For a hero: who is in the way if nobody else can say, the place's question, and then the risk."""

    template = "phases/risk.html"
    form: str
    own_choice: OwnChoice | None
    place: PlaceStep | None
    stakes: Stakes
    choice: RiskChoice
    scenery: Scenery
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer, phase: Risking) -> Self | None:
        if not (choice := RiskChoice.of_conflict(viewer, phase)):
            return None
        evening, conflict, oppose = viewer.view.evening, phase.conflict, viewer.offer(opposition.Oppose)
        # A friend who changes the opposition begins the conflict again, and the hero keeps their place in it.
        form, step = f"risk-{evening.number}-{evening.scenes}" if conflict.scene.place else f"risk-{conflict.id}", None
        if place := conflict.scene.place:
            question, move = ask(place.question or places.USUAL_QUESTION), viewer.offer(places.MoveScene)
            foe = None if conflict.sides[HERO].aim else name_of(evening, OPPOSITION)
            step = PlaceStep(
                question, place.feature, foe, move, ideas(viewer, places.MoveScene, f"{form} {place.name}")
            )
        return cls(
            form,
            OwnChoice.of(viewer, conflict, oppose) if oppose else None,
            step,
            Stakes.of(evening, phase),
            choice,
            _scenery(viewer, phase, "W46" if place else "W11" if conflict.enemy else "W12"),
            viewer.typing,
        )


class StakesScreen(Presenter):
    """For everybody else, and for a duellist whose risk is sealed."""

    template = "phases/stakes.html"
    form: str
    hero: str
    question: Question | None
    stakes: Stakes
    note: str
    editor: OppositionEditor | None
    joining: AimStep | None
    scenery: Scenery

    @classmethod
    def of(cls, viewer: Viewer, phase: Risking) -> Self:
        evening, conflict, sealed = viewer.view.evening, phase.conflict, viewer.view.sealed_risk
        form, place, oppose = f"stakes-{conflict.id}", conflict.scene.place, viewer.offer(opposition.Oppose)
        stakes, note = Stakes.of(evening, phase), ""
        if sealed is not None:
            chosen = "running away" if sealed == risk.RUN else f"a risk of {sealed}"
            note = f"You sealed {chosen}. Both are shown together."
        elif conflict.enemy and viewer.me.role == "player":
            note = "Once they choose a risk, you play the opposition."
        return cls(
            form,
            name_of(evening, HERO),
            ask(place.question or places.USUAL_QUESTION) if place else None,
            stakes,
            note,
            OppositionEditor.of(oppose, f"{form}-own", stakes.opponent) if oppose and stakes.opponent else None,
            AimStep.joining(viewer),
            _scenery(viewer, phase, "W11" if conflict.enemy else "W12"),
        )


def _scenery(viewer: Viewer, phase: Risking, rule: str) -> Scenery:
    faces = [face_of(viewer.view.evening, phase.conflict, side) for side in SIDES]
    return Scenery.of_scene(viewer, phase.conflict.scene, rule, faces, retold=phase.conflict.scene.place is not None)
