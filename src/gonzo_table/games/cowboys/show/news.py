"""What the stage makes of each event."""

from collections.abc import Iterator, Sequence

from gonzo_table.kit import Line, Presenter, Value, replace
from gonzo_table.kit.show import Actor, Card, Picture, Shot, quoted
from gonzo_table.kit.wording import capital

from .. import names
from ..presenters import backdrops
from ..presenters.ending import OUTCOMES
from ..presenters.portrait import Portrait
from ..presenters.scenery import Figure
from ..records import OURS, Defending, Hand, Idea
from ..rules import (
    adventures,
    campfire,
    contests,
    countdown,
    cowboys,
    endings,
    fights,
    foes,
    jumps,
    obstacles,
    scenes,
    ship,
    sidekick,
    throws,
)
from ..rules.second import crossroads, loose_ends, people, questions, trail
from ..rules.stakes import stakes
from ..scene import Scene
from ..state import Evening
from . import pictures
from .pictures import Happening, cowboy, here, somewhere
from .retelling import is_own, retell, worded

# By the kind of a line. Each has a sting of the same name.
STAMPS = {
    "jump": "Jump!",
    "loop": "Loop!",
    "stash": "Right on time!",
    "down": "Down!",
    "death": "Boot Hill",
    "luck": "What luck!",
    "doubles": "Paradox!",
    "weakness": "Weak spot!",
    "crash": "Crash!",
    "beaten": "Beaten!",
}
# What moves the story on, and what is worth telling if there is time.
PLOT = (obstacles.ObstacleSet, crossroads.CrossroadsReached, loose_ends.LoopsCameDue, questions.Answered)
ASIDES = (
    obstacles.ObstaclePassed,
    fights.FightEnded,
    people.FavourDone,
    campfire.Camped,
    trail.TrailBlazed,
    type(None),
)
LABELS: dict[type, str] = {
    obstacles.ObstacleSet: "In the way",
    crossroads.CrossroadsReached: "A choice",
    loose_ends.LoopsCameDue: "One more thing…",
}
MOST_THROWS = 6


class Throw(Value):
    portrait: Portrait
    hands: tuple[Hand, Hand]
    stamp: str
    won: bool


class Throws(Presenter):
    template = "throw.html"
    throws: list[Throw]


def shots(happenings: Sequence[Happening]) -> Iterator[Shot]:
    # Of a run of ties and retries, the last pair is the one that counts.
    revealed = {it.event.contest: it for it in happenings if isinstance(it.event, throws.HandsRevealed)}
    if revealed:
        yield _hands(list(revealed.values())[:MOST_THROWS])
    for nth, it in enumerate(happenings):
        line = retell(it)
        if cards := list(_cards(it, line or Line(""))):
            yield from cards
        elif line and isinstance(it.event, contests.ContestEnded):
            yield _result(it, line, happenings[nth + 1 :])
        elif line and (shot := _said(it, line)):
            yield shot


def _said(it: Happening, line: Line) -> Shot | None:
    """A move can make a dozen lines, so those that are only colour are left to the phones."""
    stamp, picture = STAMPS.get(line.kind, ""), picture_of(it)
    if is_own(it):
        return quoted(Shot("said", picture, told=line.text), line.words, it.teller)
    if stamp:
        return Shot("verdict", picture, told=line.text, words=line.words, stamp=stamp, sting=line.kind)
    if line.kind == "fact" or isinstance(it.event, PLOT):
        label = LABELS.get(type(it.event), "")
        if isinstance(it.event, people.SecretTold) and picture.right:
            label = f"A secret from {picture.right[0].name}"
        return Shot("said", picture, label=label, told=line.words or line.text, vital=True)
    return Shot("said", picture, told=line.text, words=line.words) if isinstance(it.event, ASIDES) else None


def _hands(revealed: Sequence[Happening]) -> Shot:
    found = []
    for it in revealed:
        evening, reveal = it.after.evening, it.event.reveal
        contest, won = evening.scene.contest(it.event.contest), reveal.winner == OURS
        verdicts = ("Hit!", "Dodged!") if isinstance(contest.purpose, Defending) else ("No!", "Yes!")
        stamp = "Again!" if reveal.winner is None else verdicts[won]
        found.append(Throw(Portrait.of(evening.cowboys[contest.seat].sheet), reveal.hands, stamp, won))
    alone, who = len(found) == 1, evening.cowboys[contest.seat].name
    headline = ("Can ", who, f" {stakes(evening, contest).aim().rstrip('.!?')}?") if alone else ("One, two, three!",)
    told = capital(throws.told(reveal, "skill", "their skill" if contest.rival else "the long odds")) * alone
    picture = Picture(backdrops.of(evening, it.content))
    return Shot("surprise", picture, headline, told=told, centre=Throws(found), sting="throw")


def _result(it: Happening, line: Line, following: Sequence[Happening]) -> Shot:
    evening, won = it.before.evening, it.event.won
    contest = evening.scene.contest(it.event.contest)
    picture = pictures.contested(evening, it.content, contest, won)
    hit = next(iter(following), None)
    if hit and isinstance(hit.event, foes.FoeHit):
        picture = replace(picture, right=(pictures.foe(hit.after.evening.fight.foes[hit.event.foe], "struck"),))
    stamp = noise(it, contest.id, won, against=bool(picture.right), defending=isinstance(contest.purpose, Defending))
    sting = "clash" if picture.right else "win" if won else "loss"
    awaited = isinstance(contest.purpose, Idea) and contest.seat in it.before.party.people
    return Shot("clash", picture, told=line.text, stamp=stamp, sting=sting, vital=awaited)


def noise(it: Happening, nth: int, won: bool, *, against: bool, defending: bool = False) -> str:
    landed = against and won != defending
    topic = "hit_noise" if landed else "miss_noise" if against else "won_noise" if won else "lost_noise"
    return worded(it.before.evening, it.content, topic, nth)


def _cards(it: Happening, line: Line) -> Iterator[Shot]:
    """Titles, entrances and endings."""
    evening, content = it.after.evening, it.content
    match event := it.event:
        case cowboys.CowboyWritten(sheet=sheet) if event.seat == it.seat:
            picture = somewhere(evening, content, "saloon", cowboy(evening.cowboys[event.seat], "wins"))
            cards = tuple(map(Card, names.traits(sheet.build)[:5]))
            yield Shot("entrance", picture, ("", sheet.name), "Wanted", sheet.looks, cards=cards, sting="hero")
        case ship.ShipNamed():
            picture = somewhere(evening, content, "space", pictures.ship(evening, "wins"))
            yield Shot("title", picture, ("", picture.left[0].name), "Their time machine", line.text, sting="jump")
        case sidekick.SidekickNamed(sidekick=it_is):
            picture = somewhere(evening, content, "camp", companion(evening))
            yield Shot("title", picture, ("", it_is.name), "And introducing", it_is.quirk, sting="hero")
        case adventures.AdventureBegan() if told := evening.premise:
            picture = somewhere(evening, content, "desert", *pictures.posse(evening))
            yield Shot(
                "title", picture, ("", told.title), "Tonight’s adventure", f"Who will save {told.underdog}?", vital=True
            )
            [villain] = pictures.tyrant(evening, content)
            picture = replace(somewhere(evening, content, "fort"), right=(villain,))
            threat = worded(evening, content, "threat")
            yield Shot("entrance", picture, ("", villain.name), "Wanted, dead or alive", threat, vital=True)
        case scenes.SceneBegan() if event.title:
            place = capital(event.place or names.era(event.era))
            number = f"Scene {evening.scenes_played}" if event.planned and not event.free else ""
            label = " · ".join(filter(None, ("The showdown" if event.finale else number, place)))
            picture = Picture(backdrops.of(evening, content))
            yield Shot("title", picture, ("", event.title), label, line.words, sting="scene", vital=True)
        case fights.FightBegan():
            foes_now = sorted(pictures.others(evening, content), key=lambda each: each.name != _boss(evening))
            picture = replace(
                here(evening, content), left=(), right=tuple(replace(each, pose="looms") for each in foes_now)
            )
            company, boss = capital(names.company(evening.fight.foes)), _boss(evening)
            label, sting = ("Enter", "entrance") if boss else ("Trouble!", "versus")
            yield Shot(
                "entrance", picture, ("", boss or company), label, f"{line.text} {line.words}", sting=sting, vital=True
            )
        case countdown.TicksChanged() if event.ticks < (it.before.evening.ticks or 0):
            picture = replace(here(evening, content), left=(), right=pictures.tyrant(evening, content))
            clock = countdown.clock(event.ticks)
            yield Shot("title", picture, ("The Countdown",), told=line.text, stamp=clock, sting="tick")
        case endings.EveningDecided(outcome=outcome):
            picture = pictures.finale(evening, content, outcome == "won", backdrops.of(it.before.evening, content))
            yield Shot("finale", picture, (OUTCOMES[outcome],), told=line.text, sting=outcome)
        case endings.EpilogueTold() if event.seat != it.before.party.gm:
            picture = pictures.afterwards(evening, content, event.seat)
            yield Shot("epilogue", picture, ("", line.text), "What became of", line.words)
        case endings.EpilogueTold() if event.words:
            yield Shot(
                "epilogue", somewhere(evening, content, "space", pictures.ship(evening)), (line.text,), told=event.words
            )


def _boss(evening: Evening) -> str:
    return next((capital(each.name) for each in evening.fight.foes if each.kind == "villain"), "")


def companion(evening: Evening) -> Actor:
    assert evening.sidekick
    return Actor(
        evening.sidekick.name, Figure(f"{evening.sidekick.name} {evening.sidekick.quirk}", "", "local"), "wins"
    )


def picture_of(it: Happening) -> Picture:
    """Whoever an event is about, where they are."""
    evening, content, event = it.after.evening, it.content, it.event
    seat = event.contest.seat if isinstance(event, contests.ContestCalled) else getattr(event, "seat", None)
    picture = here(evening, content, *([cowboy(evening.cowboys[seat])] if seat in evening.cowboys else []))
    if isinstance(event, obstacles.ObstacleSet | obstacles.ObstaclePassed | crossroads.CrossroadsReached):
        return replace(picture, right=())
    if isinstance(event, jumps.Jumped):
        return somewhere(evening, content, "space", pictures.ship(evening, "strikes"))
    if isinstance(event, foes.FoeHit):
        return replace(picture, left=(), right=(pictures.foe(evening.fight.foes[event.foe], "struck"),))
    if isinstance(event, people.SecretTold | people.FavourBegun | people.Promised) and isinstance(evening.phase, Scene):
        return replace(picture, right=(pictures.local(evening.scene.people[event.person]),))
    return picture
