"""The panels that an evening could make. The table picks among them."""

from collections.abc import Iterator, Sequence
from typing import Any

from gonzo_table.kit import replace
from gonzo_table.kit.comics import (
    OWN_WORDS,
    TURNOVER,
    appeal_of,
    balloon,
    first_in_each_seat,
    in_threes,
    introductions,
    seen_off,
    shared_out,
)
from gonzo_table.kit.seats import listed
from gonzo_table.kit.show import Panel, Plot, Side, Speech
from gonzo_table.kit.wording import capital

from ..content.ready_made import Backdrop
from ..phases import HERO, OPPOSITION, Ending
from ..presenters.scenery import LAIR
from ..records import ELEMENTS, Advantage, Exploitation, Payoff
from ..rules import conflicts, ending, exchange, gonzo, harm, heroes, risk, scenes, scheme
from ..rules.second import acts, final_form, last_stand, prizes, twists, victories
from ..state import Evening, State
from ..teller import mid_sentence
from . import pictures
from .news import noise, picture_of
from .pictures import Happening, at, fight, hero, lair
from .retelling import fate, is_own, retell, verdict, wish, worded

SIDES: tuple[Side, Side] = ("left", "right")
COVERS: tuple[Backdrop, ...] = (LAIR, "castle", "road", "rooftop", "arena", "desert", "mountain")
# What each sort of panel is worth, before anybody's words or applause.
SCENE, SHOWDOWN, GONZO, UPSET, LAST_STAND, FATE, ASIDE, FILLER = 30, 6, 25, 8, 90, 45, 14, 1
# Whose words can have a panel to themselves. With no event, it is what somebody added to the story.
TELLINGS = (
    victories.VictoryTold,
    prizes.PrizeNamed,
    scheme.MeanwhileTold,
    scenes.MontageTaken,
    acts.ShotAdded,
    twists.TwistRetold,
    harm.Transformed,
    heroes.LastWordsSpoken,
    type(None),
)


def cut(state: State, event: Any) -> Sequence[int] | None:
    return state.evening.conflict.seats if isinstance(event, conflicts.ConflictEnded) else None


def plot(happenings: Sequence[Happening]) -> Plot:
    last = happenings[-1]
    evening, content = last.after.evening, last.content
    casts = [it.after.evening.heroes for it in happenings if it.after.evening.status == "playing"]
    fresh, opening = [replace(who, harm=0) for who in first_in_each_seat(casts or [evening.heroes])], []
    for nth, some in enumerate(in_threes(fresh)):
        told = "" if nth else worded(evening, content, "heroes_wanted" if fresh[1:] else "hero_wanted", 0)
        picture = at("rooftop" if nth else pictures.SPOTLIGHT, tuple(map(hero, some)))
        opening.append(Panel(picture, told, introductions((who.name, who.want) for who in some)))
    cover = at(COVERS[evening.conflicts % len(COVERS)], tuple(hero(who, "wins") for who in fresh))
    if not (villain := evening.antagonist):
        return Plot("The heroes gather", cover, opening, [])
    guards = tuple(pictures.element(evening, kind) for kind in ELEMENTS)
    opening += [
        Panel(
            at("space", right=(pictures.villain(evening),)),
            worded(evening, content, "villain_rose", 0),
            (Speech(f"{villain.want.rstrip('.!')}!", "right"),),
        ),
        Panel(
            at("castle", right=guards),
            worded(evening, content, "guarded", 0, guards=listed(it.name for it in guards)),
            worth=ASIDE,
        ),
    ]
    title = worded(evening, content, "title", evening.number)
    return Plot(title, replace(cover, right=(pictures.villain(evening),)), opening, list(_closing(happenings)))


def _closing(happenings: Sequence[Happening]) -> Iterator[Panel]:
    evening, content = happenings[-1].after.evening, happenings[-1].content
    if not isinstance(phase := evening.phase, Ending):
        return
    topic = phase.outcome if evening.showdown else "scheme_won"
    told = worded(evening, content, topic, 0, want=wish(evening.villain.want))
    catch = f"Yes, but… {phase.condition}" if phase.condition else ""
    yield Panel(
        pictures.finale(evening, phase.outcome),
        told,
        then=catch,
        stamp=worded(evening, content, f"{phase.outcome}_noise", 0),
    )
    veiled = {it.event.seat for it in happenings if isinstance(it.event, ending.EpilogueTold) and it.veiled}
    said = {each.seat: each.words for each in phase.epilogues}
    if phase.over:
        for some in shared_out(list(evening.heroes.values()), 3):
            fates = [
                (it.name, said.get(it.seat) or fate(evening, content, it, briefly=it.seat in veiled)) for it in some
            ]
            yield seen_off(pictures.afterwards(evening, *(it.seat for it in some)), fates)
        yield Panel(
            lair(evening, "looms" if phase.outcome == "lost" else "down"),
            worded(evening, content, "sign_off", 0),
            worth=FILLER,
        )


def panels(happenings: Sequence[Happening], later: Sequence[Happening]) -> Iterator[Panel]:
    for it in happenings:
        evening = it.after.evening
        match event := it.event:
            case exchange.ExchangeEnded():
                yield from _conflict([*happenings, *later], it, verdict(it, event))
            case risk.RisksTaken() if risk.RUN in event.risks and (line := retell(it)):
                stood = [side for side in (HERO, OPPOSITION) if event.risks[side : side + 1] != (risk.RUN,)]
                picture = fight(evening, it.content, pictures.win_for(next(iter(stood), None)))
                told = _setting_out(evening, it)
                yield Panel(picture, told, then=line.text, stamp="ZOOM!", worth=SCENE, where=_where(evening), main=True)
            case harm.HarmTaken() if event.fate == "destroyed" and (line := retell(it)):
                yield Panel(at("crypt", (hero(evening.heroes[event.seat]),)), line.text, worth=TURNOVER)
            case heroes.HeroWritten(succeeds=True):
                who = evening.heroes[event.seat]
                told = worded(evening, it.content, "successor", event.seat)
                yield Panel(at("station", (hero(who),)), told, introductions([(who.name, who.want)]), worth=TURNOVER)
            case last_stand.LastStandMade() if line := it.line:
                picture = replace(
                    lair(evening, "struck"), left=(hero(it.before.evening.heroes[event.seat], "strikes"),)
                )
                yield Panel(picture, line.text, _balloon(it), stamp="BOOM!", worth=LAST_STAND)
            case final_form.FinalTwistTurned() if event.words and event.value and not it.veiled:
                told = worded(
                    evening, it.content, "final_form", len(evening.showdown.final_form) if evening.showdown else 0
                )
                yield Panel(
                    lair(evening, "towers"), told, then=event.words, worth=ASIDE + 4 * abs(event.value) + appeal(it)
                )
            case _ if isinstance(event, TELLINGS) and (line := retell(it)) and line.words:
                spoken = _balloon(it, "right" if isinstance(event, scheme.MeanwhileTold) else "left")
                worth = (
                    (FATE if isinstance(event, harm.Transformed) else ASIDE) + appeal(it) + OWN_WORDS * (event is None)
                )
                yield Panel(picture_of(it), line.text, spoken, "" if spoken else line.words, worth=worth)


def appeal(it: Happening) -> int:
    return appeal_of(it, is_own(it))


def _balloon(it: Happening, side: Side = "left") -> tuple[Speech, ...]:
    return balloon(it, is_own(it), side)


def _where(evening: Evening) -> str:
    return capital(evening.scene.place.name) if evening.scene.place else ""


def _setting_out(evening: Evening, it: Happening) -> str:
    conflict, aim = evening.conflict, evening.conflict.sides[HERO].aim
    topic = "faced" if conflict.scene.kind == "showdown" or not aim else "set_out"
    ours, theirs = (conflicts.name_of(evening, side) for side in (HERO, OPPOSITION))
    return worded(evening, it.content, topic, conflict.id, hero=ours, foe=theirs, aim=wish(aim))


def _conflict(happenings: Sequence[Happening], end: Happening, result: str) -> Iterator[Panel]:
    evening, content = end.before.evening, end.content
    conflict = evening.conflict
    mine = [it for it in happenings if it.line and it.after.evening.conflicts == conflict.id]
    # A move that was sent back is no longer among its side's.
    moves = ((it, it.event.advantage) for it in mine if isinstance(it.event, exchange.AdvantageGained))
    standing = {
        conflict.key_of(move.beat): it for it, move in moves if move.beat in conflict.sides[move.side].advantages
    }
    cheered = {it.line.key for it in mine if it.line and isinstance(it.event, gonzo.GonzoEarned)}

    def worth(key: str) -> int:
        it = standing[key]
        advantage: Advantage = it.event.advantage
        telling = 4 * isinstance(advantage.how, Payoff) + 2 * isinstance(advantage.how, Exploitation)
        return appeal(it) + GONZO * (key in cheered) + telling + 3 * (advantage.side == conflict.winner)

    best = max(standing, key=worth, default=None)
    picture = fight(evening, content, pictures.win_for(conflict.winner))
    panel = Panel(
        picture,
        _setting_out(evening, end),
        then=result,
        worth=SCENE + SHOWDOWN * bool(evening.showdown),
        where=_where(evening),
        main=True,
    )
    if best:
        it, side = standing[best], standing[best].event.advantage.side
        stamp = "GONZO!" if best in cheered else noise(evening, it, conflict.id)
        panel = replace(panel, stamp=stamp, worth=panel.worth + worth(best) + UPSET * (conflict.winner != HERO))
        if conflict.winner in (side, None):
            panel = replace(panel, picture=fight(evening, content, pictures.blow_by(side)))
        panel = replace(panel, speeches=_balloon(it, SIDES[side]) or _battle_cry(it))
    yield panel
    retold = any(isinstance(it.event, twists.TwistRetold) for it in mine)
    for it in mine:
        if isinstance(it.event, twists.TwistTurned) and it.event.words and not retold:
            turned = it.before.evening.conflict.winner != conflict.winner
            told = worded(evening, content, "twist_decided" if turned else "twist_too", conflict.id)
            worth_alone = ASIDE + 2 * UPSET * turned + appeal(it)
            yield Panel(fight(evening, content, ("struck", "")), told, then=it.event.words, worth=worth_alone)


def _battle_cry(it: Happening) -> tuple[Speech, ...]:
    """A move that was told aloud is drawn as a fighter who calls out its name."""
    evening, advantage = it.before.evening, it.event.advantage
    nth, side = evening.conflict.id, SIDES[advantage.side]
    if isinstance(how := advantage.how, Exploitation):
        mine = evening.fighter(evening.conflict, advantage.side).traits[how.using].name
        theirs = evening.targets(evening.conflict, 1 - advantage.side)[how.target]
        topic = "cry_feature" if exchange.is_feature(evening, advantage) else "cry"
        return (Speech(worded(evening, it.content, topic, nth, mine=mine, theirs=theirs), side),)
    if isinstance(how, Payoff) and (prize := evening.heroes[advantage.seat].prize):
        return (Speech(worded(evening, it.content, "cry_prize", nth, prize=mid_sentence(prize.name)), side),)
    return (Speech(worded(evening, it.content, "cry_lucky", nth), side),)
