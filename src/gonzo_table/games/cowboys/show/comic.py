"""The panels that an evening could make. The table picks among them."""

from collections.abc import Iterator, Sequence
from typing import Any

from gonzo_table.kit import replace
from gonzo_table.kit.abridging import abridged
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
from gonzo_table.kit.show import Panel, Picture, Plot, Speech
from gonzo_table.kit.wording import capital

from .. import names
from ..presenters import backdrops
from ..records import Attacking, Attempt, Check, Idea
from ..rules import contests, cowboys, defeat, endings, fights, harm, jumps, loops, obstacles, scenes
from ..rules.second import crossroads, gimmicks, people
from ..rules.stakes import stakes
from ..scene import Contest, Scene
from ..state import Cowboy, Ending, State
from . import pictures
from .news import companion, noise, picture_of
from .pictures import Happening, cowboy, here, somewhere
from .retelling import fate, is_own, retell, worded

COVERS = ("canyon", "desert", "street", "train", "ranch")
# What each sort of panel is worth, before anybody's words or applause.
SCENE, FINALE, TROUBLE, ASIDE, FILLER = 34, 10, 24, 14, 1
OPENING, ANOTHER_TRY = 70, 20
# Of a scene's opening, which is often a paragraph.
SETTING_WORDS = 28
# Of what a cowboy is like.
LOOKS_WORDS = 18


def cut(state: State, event: Any) -> Sequence[int] | None:
    if not isinstance(event, scenes.SceneBegan | endings.EveningDecided):
        return None
    scene = state.evening.phase
    if not isinstance(scene, Scene) or not (scene.title or scene.results):
        return None
    return [each.seat for each in scene.results[-1:]]


def plot(happenings: Sequence[Happening]) -> Plot:
    evening, content = happenings[-1].after.evening, happenings[-1].content
    casts = [it.after.evening.cowboys for it in happenings if not it.after.evening.between_adventures]
    riders, opening = first_in_each_seat(casts or [evening.cowboys]), []
    for nth, some in enumerate(in_threes(riders)):
        told = "" if nth else worded(evening, content, "posse_wanted" if evening.premise else "posse_rode")
        opening.append(_introducing(some, told, somewhere(evening, content, "street" if nth else "saloon")))
    posse = [replace(cowboy(each), pose="") for each in riders]
    cover = replace(
        somewhere(evening, content, COVERS[evening.contests % len(COVERS)], *posse),
        right=pictures.tyrant(evening, content),
    )
    if evening.ship:
        crew = (pictures.ship(evening), *([companion(evening)] if evening.sidekick else []))
        also = f"With them went {evening.sidekick.name}. {evening.sidekick.quirk}" if evening.sidekick else ""
        opening.append(
            Panel(somewhere(evening, content, "space", *crew), worded(evening, content, "ship"), then=also, worth=ASIDE)
        )
    if evening.premise:
        picture = replace(somewhere(evening, content, "fort"), right=cover.right)
        boast = Speech(worded(evening, content, "boast"), "right")
        opening.append(Panel(picture, worded(evening, content, "villain_rose"), (boast,)))
    elif evening.timeline:
        picture = somewhere(evening, content, "desert", *posse)
        opening.append(Panel(picture, worded(evening, content, "no_plan"), worth=FILLER))
    # The first scene's opening says what it is all about, which a stranger needs.
    began = (it for it in happenings if isinstance(it.event, scenes.SceneBegan) and it.line and it.event.text)
    if it := next((it for it in began if not it.after.evening.scene.recap), None):
        picture, where = replace(here(it.after.evening, content), left=()), _where(it.event)
        opening.append(Panel(picture, it.event.text, worth=OPENING, where=where))
    title = evening.premise.title if evening.premise else "The Posse Rides"
    return Plot(title, cover, opening, list(_closing(happenings)))


def _closing(happenings: Sequence[Happening]) -> Iterator[Panel]:
    evening, content, gm = happenings[-1].after.evening, happenings[-1].content, happenings[-1].after.party.gm
    if not isinstance(phase := evening.phase, Ending):
        return
    decided = [it for it in happenings if isinstance(it.event, endings.EveningDecided)][-1]
    picture = pictures.finale(evening, content, phase.outcome == "won", backdrops.of(decided.before.evening, content))
    late = phase.outcome == "lost" and evening.ticks == 0
    topic = f"day_{phase.outcome}" if not evening.premise else "too_late" if late else phase.outcome
    how = (it.line for it in reversed(happenings) if it.line and it.line.kind == "fact" and _ends_the_finale(it))
    last_blow = next((line.words or line.text for line in how), "") * (phase.outcome == "won")
    stamp = worded(evening, content, "won_noise" if phase.outcome == "won" else "doom_noise")
    verdict = worded(evening, content, topic)
    yield Panel(picture, last_blow or verdict, then=verdict * bool(last_blow), stamp=stamp)
    if not phase.over:
        return
    said = {each.seat: each.words for each in phase.epilogues}
    for some in shared_out(list(evening.cowboys.values()), 3):
        fates = [(it.name, (it.seat != gm and said.get(it.seat)) or fate(evening, content, it)) for it in some]
        yield seen_off(pictures.afterwards(evening, content, *(it.seat for it in some)), fates)
    hook, flying = said.get(gm or 0, ""), somewhere(evening, content, "space", pictures.ship(evening, "wins"))
    yield (
        Panel(flying, "Next time…", then=hook, worth=ASIDE)
        if hook
        else Panel(flying, worded(evening, content, "sign_off"), worth=FILLER)
    )


def _ends_the_finale(it: Happening) -> bool:
    return isinstance(it.event, fights.FightEnded | obstacles.ObstaclePassed) and it.before.evening.scene.finale


def _introducing(some: Sequence[Cowboy], told: str, where: Picture) -> Panel:
    looks = ((each.name, abridged(each.sheet.personality or each.sheet.looks, LOOKS_WORDS)) for each in some)
    return Panel(
        replace(where, left=tuple(replace(cowboy(each), pose="") for each in some)), told, introductions(looks)
    )


def panels(happenings: Sequence[Happening], _later: Sequence[Happening]) -> Iterator[Panel]:
    found = [panel for nth, it in enumerate(happenings) if (panel := _panel(it, happenings[:nth]))]
    began = (it.event for it in happenings if isinstance(it.event, scenes.SceneBegan) and it.line)
    where = next(map(_where, began), "")
    best = max(found, key=lambda panel: panel.worth, default=None)
    for panel in found:
        better = max((each for each in found if each.told == panel.told), key=lambda each: each.worth)
        if panel is best:
            yield replace(panel, where=where, worth=panel.worth + SCENE, main=True)
        elif panel is better or not panel.told:
            yield replace(panel, where=where)
        else:
            # It is another try at the same obstacle or fight, which only somebody's own words can earn a place.
            yield replace(panel, where=where, told="", worth=panel.worth - ANOTHER_TRY)


def _where(began: scenes.SceneBegan) -> str:
    return capital(began.place or began.title)


def appeal(it: Happening) -> int:
    return appeal_of(it, is_own(it))


def _panel(it: Happening, earlier: Sequence[Happening]) -> Panel | None:
    if not (line := retell(it)):
        return None
    evening, content = it.after.evening, it.content
    spoken = (Speech(line.words, "left", it.teller),) if line.words and it.teller else ()
    match event := it.event:
        case scenes.SceneBegan() if event.title:
            told = abridged(line.words, SETTING_WORDS)
            worth = FILLER + OWN_WORDS * bool(it.teller and not event.planned)
            return Panel(here(evening, content), told, worth=worth)
        case contests.ContestEnded():
            return _contest(it, earlier)
        case fights.FightBegan() if any(foe.kind == "villain" for foe in event.foes):
            picture = replace(here(evening, content), left=())
            return Panel(picture, line.words or line.text, worth=TROUBLE + FINALE * event.finale)
        case people.SecretTold() if line.words:
            name, picture = evening.scene.people[event.person].name, picture_of(it)
            picture = replace(picture, left=(cowboy(evening.cowboys[it.seat]),) if it.seat in evening.cowboys else ())
            told = worded(evening, content, "secret", evening.scenes_played, local=name)
            return Panel(
                picture, told, (Speech(abridged(line.words, SETTING_WORDS), "right"),), worth=ASIDE - 4 + it.claps
            )
        case crossroads.WayChosen():
            return Panel(
                here(evening, content), line.text, then=line.words, worth=ASIDE - 6 + appeal(it) * bool(it.claps)
            )
        case jumps.Jumped():
            return Panel(
                somewhere(evening, content, "space", pictures.ship(evening, "strikes")),
                line.text,
                stamp="WHOOSH!",
                worth=ASIDE - 8,
            )
        case gimmicks.GimmickBroken() | loops.DoublesArrived() | defeat.PosseBeaten():
            return Panel(picture_of(it), line.text, worth=TROUBLE)
        case harm.CowboyDied():
            picture = somewhere(evening, content, "graveyard", cowboy(it.before.evening.cowboys[event.seat], "down"))
            return Panel(picture, line.text, spoken, "" if spoken else line.words, worth=TURNOVER)
        case cowboys.CowboyWritten() if any(
            who.dead for who in it.before.evening.cowboys.values() if who.seat == event.seat
        ):
            told, where = worded(evening, content, "successor", event.seat), somewhere(evening, content, "station")
            return replace(_introducing([evening.cowboys[event.seat]], told, where), worth=TURNOVER - 1)
        case contests.ContestCalled() | endings.EpilogueTold():
            return None
        case _ if is_own(it) or (spoken and event is None):
            return Panel(picture_of(it), line.text, spoken, worth=ASIDE + appeal(it) + OWN_WORDS * (event is None))
    return None


def _contest(it: Happening, earlier: Sequence[Happening]) -> Panel | None:
    evening, content, won = it.before.evening, it.content, it.event.won
    scene, contest = evening.scene, evening.scene.contest(it.event.contest)
    calls = {each.event.contest.id: each for each in earlier if isinstance(each.event, contests.ContestCalled)}
    call, purpose = calls.get(contest.id), contest.purpose
    if not (call and call.line and it.line and isinstance(purpose, Attempt | Attacking | Idea | Check)):
        return None
    # One number for each scene, and more for a finale's steps, so that no comic repeats a line.
    nth = sum(stop.kind == "scene" for stop in evening.timeline) + scene.steps_taken * scene.finale
    if scene.obstacle:
        told = abridged(scene.obstacle.text, SETTING_WORDS)
    elif scene.fight:
        told = worded(evening, content, "shoot_out", nth, foes=names.company(scene.fight.foes))
    else:
        told = stakes(evening, contest).tried()
    said = balloon(call, is_own(call)) or (_cry(it, contest, nth),)
    inventive = 8 * isinstance(purpose, Idea) + 4 * isinstance(purpose, Attempt)
    worth = ASIDE + inventive + 4 * won + appeal(call) + appeal(it) + FINALE * scene.finale
    picture = pictures.contested(evening, content, contest, won)
    stamp = noise(it, nth, won, against=bool(picture.right))
    return Panel(picture, told, said, stakes(evening, contest).result(content, won), stamp, worth)


def _cry(it: Happening, contest: Contest, nth: int) -> Speech:
    """For a try that was told aloud."""
    evening, purpose = it.before.evening, contest.purpose
    if isinstance(purpose, Attempt):
        cry = f"{pictures.way_of(contest).rstrip('.!')}!"
    elif isinstance(purpose, Idea) and purpose.means:
        cry = worded(evening, it.content, "using", nth, means=purpose.means.name)
    else:
        cry = worded(evening, it.content, "taunt" if isinstance(purpose, Attacking) else "hunch", nth)
    return Speech(cry, "left", evening.cowboys[contest.seat].name)
