"""What stays on the stage: the question that the table is answering, and whom it is about."""

from gonzo_table.kit import replace
from gonzo_table.kit.show import Actor, Card, Gauge, Mood, Musing, Setting, Shot
from gonzo_table.kit.values import tag
from gonzo_table.kit.wording import in_quotes

from .. import phases
from ..content import Content
from ..phases import HERO, OPPOSITION, SIDES
from ..presenters import questions
from ..presenters.ending import HEADINGS
from ..presenters.scenery import LAIR
from ..records import ELEMENTS
from ..rules import result
from ..rules.advantages import Exploit, UseLuck
from ..rules.conflicts import name_of
from ..rules.exchange import awaits_twist
from ..rules.gonzo import on_show
from ..rules.interference import Interfere
from ..rules.second import acts, curtain, last_stand, prizes
from ..rules.second.twists import signed
from ..state import Evening
from ..view import View
from . import pictures
from .pictures import at, fight, here, hero, heroes, lair, villain

MUSED = (Exploit, UseLuck, Interfere, prizes.SpringPrize)


def setting(view: View, content: Content, musing: Musing | None) -> Setting:
    evening, applauded = view.evening, on_show(view.evening)
    applause = sum(len(side.applause) for side in applauded.sides) if applauded else 0
    return Setting(_shot(view, content, musing), _mood(evening), _where(evening), _gauge(evening), applause)


def _mood(evening: Evening) -> Mood:
    if isinstance(evening.phase, phases.Ending):
        return "won" if evening.phase.outcome == "won" else "lost"
    if evening.showdown or isinstance(evening.phase, phases.Meanwhile):
        return "doom"
    return "fight" if isinstance(evening.phase, phases.InConflict | phases.Interval) else "calm"


def _where(evening: Evening) -> str:
    place = evening.scene.place if isinstance(evening.phase, phases.InConflict) else None
    against = f"Against {evening.villain.name}" if evening.antagonist else ""
    act = "" if isinstance(evening.phase, phases.Ending) else acts.name(evening)
    return " · ".join(filter(None, (act, place.name if place else against)))


def _gauge(evening: Evening) -> Gauge | None:
    if not evening.placed or isinstance(evening.phase, phases.Ending):
        return None
    if showdown := evening.showdown:
        return Gauge("The heroes’ total", signed(showdown.total), 0, 0, urgent=showdown.total < 0)
    filled, limit = min(evening.scheme, evening.scheme_limit), evening.scheme_limit
    return Gauge("The Scheme", f"{filled}/{limit}", filled, limit, urgent=limit - filled <= 2)


def _shot(view: View, content: Content, musing: Musing | None) -> Shot:
    evening = view.evening
    everybody = here(evening, content, *heroes(evening))
    match phase := evening.phase:
        case phases.Lobby():
            return Shot("scene", at(pictures.SPOTLIGHT, heroes(evening)), ("Who are our heroes?",))
        case _ if not evening.antagonist:
            return Shot("scene", at(LAIR, heroes(evening)), ("Who is against them?",))
        case phases.Plotting():
            picture = at(LAIR, (villain(evening),), _defences(evening, every=True))
            return Shot("scene", picture, ("What guards ", evening.villain.name, " best?"))
        case phases.Turn():
            return _turn(evening, content, phase.seat)
        case phases.Framing():
            lead = evening.heroes[phase.scene.line[0].seat]
            return Shot("scene", here(evening, content, hero(lead)), ("What is in the way of ", lead.name, "?"))
        case phases.Challenged():
            one, other = evening.heroes[phase.challenger.seat or 0], evening.heroes[phase.seat]
            return Shot("scene", at("arena", (hero(one),), (hero(other),)), ("How will ", other.name, " answer?"))
        case phases.Risking():
            return _stakes(evening, content)
        case phases.Exchange():
            return _exchange(evening, content, phase, musing)
        case phases.Reckoning():
            return _reckoning(evening, content, phase)
        case phases.Meanwhile():
            return Shot("scene", lair(evening), ("Meanwhile, what is ", evening.villain.name, " up to?"))
        case phases.Curtain() if tellers := [evening.heroes[seat] for seat in curtain.tellers(evening, view.party)]:
            picture = here(evening, content, *(hero(each, "wins") for each in tellers))
            return Shot("scene", picture, ("How does it end for ", tellers[0].name, "?"))
        case phases.Interval():
            return Shot("scene", at(pictures.TRAINING, heroes(evening)), ("Montage! What do we see?",))
        case phases.Lineup() | phases.FinalForm() | phases.Verdict():
            return Shot(
                "scene",
                replace(
                    everybody, right=(villain(evening, "looms" if isinstance(phase, phases.Lineup) else "towers"),)
                ),
                _in_the_lair(view),
            )
        case phases.Ending():
            question = ("What became of them all?",) if not phase.over else ()
            return Shot("scene", pictures.finale(evening, phase.outcome), question, HEADINGS[phase.outcome])
    return Shot("scene", everybody, ("And then…",))


def _defences(evening: Evening, every: bool = False) -> tuple[Actor, ...]:
    kinds = ELEMENTS if every else evening.defences
    return tuple(replace(pictures.element(evening, it), score=str(evening.tokens.get(it) or "")) for it in kinds)


def _turn(evening: Evening, content: Content, seat: int) -> Shot:
    who = evening.heroes[seat]
    picture = here(evening, content, hero(who))
    if evening.act == phases.CHASES:
        return Shot("scene", picture, ("How does ", who.name, " chase this dream?"), cards=(Card(who.want),))
    return Shot("scene", replace(picture, right=_defences(evening)), ("What will ", who.name, " do next?"))


def _stakes(evening: Evening, content: Content) -> Shot:
    conflict, place = evening.conflict, evening.scene.place
    aims = tuple(Card(it.aim, f"{name_of(evening, side)} wants") for side, it in enumerate(conflict.sides) if it.aim)
    question = (place.question,) if place and place.question else ("What will ", name_of(evening, HERO), " risk?")
    return Shot(
        "scene",
        fight(evening, content),
        question,
        told=f"Close at hand: {in_quotes(place.feature)}." if place else "",
        cards=aims,
    )


def _exchange(evening: Evening, content: Content, phase: phases.Exchange, musing: Musing | None) -> Shot:
    conflict, mover = phase.conflict, phase.to_move
    picture, picks = pictures.scored(fight(evening, content), conflict), musing.picks if musing else {}

    def with_cards(actors: tuple[Actor, ...], side: int) -> tuple[Actor, ...]:
        picked, out = picks.get("using" if side == mover else "target"), conflict.sides[side].out
        cards = tuple(
            Card(name, look="picked" if picked and picked.value == nth else "out" if nth in out else "")
            for nth, name in enumerate(evening.targets(conflict, side))
        )
        return (replace(actors[0], cards=cards),)

    picture = replace(picture, left=with_cards(picture.left, HERO), right=with_cards(picture.right, OPPOSITION))
    return Shot("scene", picture, _asked(evening, phase, musing))


def _asked(evening: Evening, phase: phases.Exchange, musing: Musing | None) -> tuple[str, ...]:
    conflict, mover = phase.conflict, phase.to_move
    kind, picks = (musing.type, musing.picks) if musing else ("", {})
    if awaits_twist(phase):
        return ("Here comes the twist…",)
    if phase.proposed:
        return ("Does the table believe ", name_of(evening, phase.proposed.side), "?")
    if kind == tag(Exploit) and {"using", "target"} <= picks.keys():
        on_the_place = picks["target"].value == len(evening.fighter(conflict, 1 - mover).traits)
        return (questions.feature if on_the_place else questions.exploit)(
            picks["using"].label, picks["target"].label
        ).parts
    if kind == tag(UseLuck):
        return questions.luck(evening, phase).parts
    if kind == tag(Interfere) and "element" in picks:
        return questions.interference(picks["element"].label).parts
    if kind == tag(prizes.SpringPrize) and (prize := prizes.in_hand(evening, conflict, mover)):
        return questions.payoff(prize).parts
    lead, name = conflict.lead(mover), name_of(evening, mover)
    if not any(conflict.sides[side].advantages for side in SIDES):
        return "How does ", name, " begin?"
    if lead > 0:
        return "Will ", name, " press on, or stop?"
    return ("How does ", name, " fight back?") if lead else ("Neck and neck! What has ", name, " got?")


def _reckoning(evening: Evening, content: Content, phase: phases.Reckoning) -> Shot:
    conflict, winner = phase.conflict, phase.conflict.winner
    picture = pictures.scored(fight(evening, content, pictures.win_for(winner)), conflict)
    if winner is not None and result.owes_condition(phase) is not None:
        return Shot("scene", picture, ("It goes to ", name_of(evening, winner), ". Yes, but what is the catch?"))
    hurt = [evening.heroes[seat].name for seat in result.yet_to_accept(phase) if result.harm_due(phase, seat)]
    return Shot("scene", picture, ("What does it cost ", hurt[0], "?") if hurt else ("The dust settles…",))


def _in_the_lair(view: View) -> tuple[str, ...]:
    evening = view.evening
    if isinstance(evening.phase, phases.Verdict):
        return ("One point in it! What is the catch?",)
    if isinstance(evening.phase, phases.Lineup):
        return (
            "Who faces ",
            evening.villain.name,
            " next?" if evening.showdown and evening.showdown.bouts else " first?",
        )
    if last_stand.asked(evening, view.party):
        return ("So close! Will anybody make a last stand?",)
    return "What is the final form of ", evening.villain.name, "?"
