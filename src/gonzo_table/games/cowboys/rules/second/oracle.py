"""What a bot GM answers, and a person in that chair is offered: C36."""

from typing import Literal

from gonzo_table.kit.blanks import fill

from ...listening import Hearing
from ...names import uncapital
from ...records import Likelihood, Question
from ...state import Plan
from .. import countdown
from ..telling import premise_names
from ..voice import Voice
from . import props

Verdict = Literal["yes", "no"]

YES: dict[Likelihood, float] = {"unlikely": 0.25, "even": 0.5, "likely": 0.75}
STRANGER = "a stranger in a wet hat"
TURNS = ("", "_and", "_but")


def answer(voice: Voice, question: Question) -> tuple[str, Verdict | None]:
    heard = Hearing(question.words, voice.content.cues)
    known = (each for each in voice.evening.lore.facts if each.question and each.answer and each.whom == question.whom)
    if fact := next((each for each in known if Hearing(each.question, voice.content.cues).words == heard.words), None):
        return fact.answer, fact.verdict
    if question.topic in ("whether", "who") and _fishes_for_the_culprit(voice.view.plan, heard):
        return _tell(voice, "answer_no_telling"), None
    if question.topic != "whether":
        return _known(voice, question) or _hearsay(voice, question), None
    verdict: Verdict = "yes" if voice.picker.chance(YES[question.likely]) else "no"
    # A turn of events is the narrator's to add. In somebody's mouth it would be a change of subject.
    turn = "" if question.whom else voice.picker.any(TURNS)
    return _tell(voice, f"oracle_{verdict}{turn}"), verdict


def _fishes_for_the_culprit(plan: Plan | None, heard: Hearing) -> bool:
    """A toss of a coin must not contradict a mystery."""
    suspects = [each.name for each in plan.adventure.suspects] if plan else []
    return bool(suspects) and bool(heard.named(dict(enumerate(suspects, 1))) or heard.find(heard.cues.guilt))


def _known(voice: Voice, question: Question) -> str:
    """What the adventure itself has to say."""
    evening = voice.evening
    if question.topic == "wants":
        return next((each.says for each in evening.scene.people if each.name == question.whom), "")
    if not (villain := voice.content.villain(evening.villain, evening.comeback)):
        return ""
    if question.topic == "weakness" and not evening.lore.knows_the_secret:
        return _who_knows(voice, voice.view.plan, question.whom)
    told = {"fear": villain.fear, "motive": villain.motive, "weakness": villain.secret}.get(question.topic, "")
    return fill(told, premise_names(evening))


def _who_knows(voice: Voice, plan: Plan | None, asked: str) -> str:
    """A secret is never given away, but anybody can say whom to ask."""
    for scene in (plan.here, *plan.ahead) if plan else ():
        for person in (each for each in scene.people if each.gain == "weakness"):
            if person.name == asked:
                return _tell(voice, "answer_secret_mine")
            if plan and scene is plan.here:
                return _tell(voice, "answer_secret_here", person=person.name)
            return _tell(voice, "answer_secret_ahead", person=person.name, era=scene.era or voice.evening.scene.era)
    return ""


def _hearsay(voice: Voice, question: Question) -> str:
    topics = {
        "who": "answer_who",
        "where": "answer_where",
        "device": "answer_device",
        "chat": "small_talk",
        "personal": "answer_personal",
    }
    if question.topic == "when" and voice.evening.ticks is not None:
        return _tell(voice, "answer_when")
    others = [each.name for each in voice.evening.scene.people if each.name != question.whom]
    return _tell(voice, topics.get(question.topic, "answer_rumour"), person=voice.picker.any(others or [STRANGER]))


def _tell(voice: Voice, topic: str, **more: str) -> str:
    evening, scene, plan, picker = voice.evening, voice.evening.scene, voice.view.plan, voice.picker
    lair = plan.adventure.scenes[-1] if plan else None
    place = lair.place if lair and lair.named_place else uncapital(lair.place if lair else "") or "the far side of town"
    blanks = {
        "thing": picker.any([prop.name for prop in scene.props if not prop.used] or [props.SOMETHING]),
        "person": picker.any([each.name for each in scene.people] or [STRANGER]),
        "place": place,
        "clock": countdown.clock(evening.ticks or 0),
    }
    return picker.tell(voice.content.lines[topic], **premise_names(evening) | blanks | more)
