"""What stays on the stage: the question that the table is answering, and whom it is about."""

from collections import Counter

from gonzo_table.kit import replace
from gonzo_table.kit.seats import listed
from gonzo_table.kit.show import Card, Gauge, Mood, Musing, Setting, Shot
from gonzo_table.kit.wording import capital, in_quotes

from .. import names
from ..content import Content
from ..presenters.board import Countdown
from ..presenters.contests import Chances
from ..presenters.ending import OUTCOMES
from ..records import Attempt, Means
from ..rules import contests, obstacles
from ..rules.second import crossroads, trials
from ..rules.second.ideas import TryIdea, means_for
from ..scene import Contest, Crossroads, Scene
from ..state import Ending, Evening, Lobby
from ..view import View
from . import pictures
from .pictures import cowboy, here, posse, somewhere, way_of

MUSED = (TryIdea,)
MOST_CARDS = 4


def setting(view: View, content: Content, musing: Musing | None) -> Setting:
    evening = view.evening
    match phase := evening.phase:
        case Scene():
            where = f"{names.scene_title(phase.title)} · {capital(names.era(phase.era))}"
            shot = _scene(evening, content, phase)
            shot = replace(_musing(view, content, musing), told=shot.told) if musing else shot
            return Setting(shot, _mood(evening), "The Loops come due" if phase.after else where, _gauge(evening))
        case Ending():
            picture = pictures.finale(evening, content, phase.outcome == "won")
            mourned = f"In memory of {listed(each.name for each in evening.fallen)}." if evening.fallen else ""
            shot = Shot(
                "scene", picture, () if phase.over else ("What became of them all?",), OUTCOMES[phase.outcome], mourned
            )
            return Setting(shot, phase.outcome, evening.premise.title if evening.premise else "")
        case Lobby():
            return Setting(
                Shot("scene", somewhere(evening, content, "saloon", *posse(evening)), ("Who rides tonight?",))
            )
    picture = somewhere(evening, content, "camp", *posse(evening))
    if not evening.ship:
        return Setting(Shot("scene", picture, ("What do they call their time machine?",)))
    question = "Where does the trail lead?" if evening.sidekick else "Who else is along for the ride?"
    return Setting(Shot("scene", replace(picture, right=(pictures.ship(evening),)), (question,)))


def _mood(evening: Evening) -> Mood:
    scene = evening.scene
    return scene.after or ("doom" if scene.finale else "fight" if scene.fight or scene.obstacle else "calm")


def _gauge(evening: Evening) -> Gauge | None:
    if evening.closing_loops or not (countdown := Countdown.of(evening)):
        return None
    full = evening.full_ticks
    return Gauge("The Countdown", countdown.clock, evening.ticks or 0, full, countdown.last)


def _musing(view: View, content: Content, musing: Musing) -> Shot:
    who, using = view.evening.cowboys[musing.seat], musing.picks.get("using")
    picture = here(view.evening, content, cowboy(who))
    means = next((it.name for it in _to_hand(view, musing.seat) if using and it.key == using.value), "")
    return Shot(
        "scene", picture, ("What does ", who.name, *((" do with ", means, "?") if means else (" have in mind?",)))
    )


def _to_hand(view: View, seat: int) -> list[Means]:
    return [each for each in means_for(view.evening, view.party, view.evening.cowboys[seat]) if each]


def _scene(evening: Evening, content: Content, scene: Scene) -> Shot:
    picture, thrown = here(evening, content), contests.up_next(evening)
    if scene.questions:
        asked = scene.questions[0]
        return Shot("scene", picture, ("", asked.words), f"{evening.cowboys[asked.seat].name} asks")
    if thrown:
        return _contests(evening, content, thrown)
    if scene.after:
        return Shot("scene", picture, ("Can they go back and keep their word?",))
    if fork := scene.crossroads:
        return Shot(
            "scene", replace(picture, right=()), (crossroads.QUESTIONS[fork.kind],), told=fork.text, cards=_ways(fork)
        )
    if obstacle := scene.obstacle:
        ways = tuple(Card(obstacles.label(it.label, it.ability)) for it in obstacle.approaches[:MOST_CARDS])
        return Shot(
            "scene", replace(picture, right=()), ("How do they get past this?",), told=trials.text(obstacle), cards=ways
        )
    if fight := scene.fight:
        verb = "How do they hold out against " if fight.holds else "How do they beat "
        company = names.company(
            [fight.tyrant] if fight.tyrant and fight.tyrant.health else fight.standing or fight.foes
        )
        return Shot("scene", picture, (verb, company, "?"), f"Round {fight.round}")
    if scene.steps_taken and not scene.unfinished:
        return Shot("scene", picture, ("The dust settles. Ride on?",))
    wanting = [it for nth, it in enumerate(scene.people) if nth not in scene.secrets and it.wants]
    if wanting and not scene.steps_taken:
        said = (Card(in_quotes(wanting[0].says), wanting[0].name),) if wanting[0].says else ()
        return Shot("scene", picture, ("What does ", wanting[0].name, " know?"), told=scene.text, cards=said)
    return Shot("scene", picture, ("What does the posse do?",), told="" if scene.steps_taken else scene.text)


def _ways(fork: Crossroads) -> tuple[Card, ...]:
    votes = Counter(fork.votes.values())
    return tuple(
        Card(
            capital(way.label),
            names.counted(votes[nth], "vote") * bool(votes[nth]),
            "picked" if votes[nth] else "",
        )
        for nth, way in enumerate(fork.options[:MOST_CARDS])
    )


def _contests(evening: Evening, content: Content, thrown: list[Contest]) -> Shot:
    """The latest is the headline. A hand that is sealed is no part of the view."""
    latest = thrown[-1]
    chances = Chances.of(evening, latest)
    picture = here(
        evening, content, *(cowboy(evening.cowboys[seat]) for seat in dict.fromkeys(it.seat for it in thrown))
    )
    picture = replace(
        picture, right=pictures.opponent(evening, latest) or (picture.right if evening.scene.fight else ())
    )
    obstacle = evening.scene.obstacle
    told = trials.text(obstacle) if obstacle else ""
    tries = (each for each in thrown[-MOST_CARDS:] if isinstance(each.purpose, Attempt))
    ways = tuple(Card(way_of(each), evening.cowboys[each.seat].name) for each in tries)
    return Shot(
        "scene",
        picture,
        ("Can ", chances.name, f" {chances.aim.rstrip('.!?')}?"),
        f"The odds: {chances.percent}",
        told,
        cards=ways,
    )
