"""What a cowboy is asked outside a fight: at an obstacle, at a crossroads, in a quiet moment, or of a stalled table."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value
from gonzo_table.kit.wording import capital

from .. import bots
from ..records import Way
from ..rules import adventures, campfire, countdown, defeat, harm, loops, obstacles
from ..rules.endings import EndEvening
from ..rules.second import crossroads, loose_ends, people, trials
from .backdrops import sky
from .contests import Prospect, Throws
from .ending import OUTCOMES
from .parts import Button, Viewer, end_the_evening, prose_size


class Prose(Presenter):
    """What the posse is faced with. The caption need not repeat it, nor anything from before."""

    template = "play/prose.html"
    text: str
    size: str

    @classmethod
    def of(cls, text: str) -> Self | None:
        return cls(text, prose_size(text)) if text else None


class WayThrough(Value):
    label: str
    ability: str
    # The levels that failing it costs.
    danger: int
    prospect: Prospect
    throws: Throws

    @classmethod
    def of(cls, viewer: Viewer, offer: Offer, index: int, way: Way) -> Self:
        evening = viewer.view.evening
        contest = obstacles.contest(evening, viewer.me.id, way)
        danger = 0 if harm.glides(evening, contest.seat, contest) else obstacles.danger(evening, way.dangerous)
        label, throws = obstacles.label(way.label, way.ability), Throws.of(offer, "Go!", {"approach": index})
        return cls(label, way.ability.title(), danger, Prospect.of(viewer, contest), throws)


def obstacle_tip(viewer: Viewer) -> str:
    evening = viewer.view.evening
    return trials.tip(evening, viewer.view.party) if evening.obstacle.trial else obstacles.tip(evening)


class InTheWay(Presenter):
    template = "play/in_the_way.html"
    prose: Prose | None
    tip: str
    ways: list[WayThrough]

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        if not (offer := viewer.offer(obstacles.TryApproach)):
            return None
        obstacle = viewer.view.evening.obstacle
        ways = [WayThrough.of(viewer, offer, index, way) for index, way in enumerate(obstacle.approaches)]
        return cls(Prose.of(trials.text(obstacle)), obstacle_tip(viewer), ways)


class Approaching(Presenter):
    """The step after that, for the way that was picked."""

    template = "play/approaching.html"
    form: str
    ways: list[WayThrough]
    scenery: Presenter
    typing: bool


class Path(Value):
    label: str
    about: str
    terms: str
    # An era's sky.
    picture: str
    voters: list[str]
    mine: bool


class Voting(Presenter):
    template = "play/voting.html"
    prose: Prose | None
    question: str
    tip: str
    offer: Offer | None
    paths: list[Path]

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening = viewer.view.evening
        if not (fork := evening.scene.crossroads):
            return None
        paths = []
        for index, way in enumerate(fork.options):
            era, terms = viewer.content.era(way.label), crossroads.terms(evening, fork.kind, way, viewer.content)
            about = era.about if era and fork.kind == "era" else "" if terms and fork.kind == "suspect" else way.about
            voters = [viewer.view.party.name(seat) for seat, vote in fork.votes.items() if vote == index]
            picture = sky(viewer.content, way.label) if fork.kind == "era" else ""
            paths.append(Path(capital(way.label), about, terms, picture, voters, fork.votes.get(viewer.me.id) == index))
        question, tip = crossroads.QUESTIONS[fork.kind], crossroads.tip(evening, fork.kind)
        return cls(Prose.of(fork.text), question, tip, viewer.offer(crossroads.Vote), paths)


class Quiet(Presenter):
    template = "play/quiet.html"
    prose: Prose | None
    # The era's rule, or what else there is to know.
    note: str
    # The words of a Loop that is put to the posse outright, and the form that takes them.
    loop: str
    loop_form: str
    ride_on: Offer | None
    # Those who are for it, where it takes most of the posse.
    saddled: list[str]
    # The table is waiting for this seat to.
    leads: bool
    riding_costs: str
    make_camp: Offer | None
    camp_costs: str

    @classmethod
    def of(cls, viewer: Viewer, loop_form: str) -> Self:
        evening, scene = viewer.view.evening, viewer.view.evening.scene
        opening = not scene.steps_taken and (scene.planned or not scene.results)
        invited = evening.scenes_played == 1 and opening and scene.loop and viewer.offer(loops.Loop)
        cost, unmet = countdown.cost(evening, adventures.ride(evening)), not scene.unfinished and people.untold(evening)
        battered = any(2 * each.health <= each.full_health + 1 for each in viewer.view.cowboys if not each.dead)
        return cls(
            prose=Prose.of(scene.text) if opening else None,
            note=scene.law.text,
            loop=loops.suggested(scene) if invited else "",
            loop_form=loop_form,
            ride_on=viewer.offer(adventures.RideOn),
            saddled=[viewer.view.name(seat) for seat in scene.saddled if unmet],
            leads=viewer.my_move,
            riding_costs=", and ".join(
                filter(None, [cost and f"takes {cost}", "leaves a secret untold" * bool(unmet)])
            ),
            make_camp=viewer.offer(campfire.MakeCamp) if battered and not scene.unfinished else None,
            camp_costs=countdown.cost(evening, evening.ruleset.time.campfire),
        )


class Revisiting(Presenter):
    """A Loop that has come due."""

    template = "play/revisiting.html"
    form: str
    verdict: str
    promise: str
    prospect: Prospect
    ability: str
    throws: Throws
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer, form: str) -> Self | None:
        evening = viewer.view.evening
        if not (offer := viewer.offer(loops.CloseLoop)):
            return None
        contest, promise = (
            loose_ends.contest(evening, viewer.me.id, offer.fixed["stop"]),
            evening.timeline[offer.fixed["stop"]],
        )
        prospect, throws = Prospect.of(viewer, contest), Throws.of(offer, "")
        return cls(
            form,
            OUTCOMES[evening.scene.after or "won"].rstrip("!"),
            promise.text,
            prospect,
            contest.ability.title(),
            throws,
            viewer.typing,
        )


class Stalled(Presenter):
    template = "play/stalled.html"
    title: str
    text: str
    choices: list[Button]

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        view = viewer.view
        if give_in := viewer.offer(defeat.GiveIn):
            lend = viewer.offer("lend_seat")
            stand_ins = [
                Button(lend, f"Let a bot play {each.name}", {"seat": each.seat, "style": bots.STYLES[0]}, "main")
                for each in defeat.holding_out(view.evening, view.party)
                if lend
            ]
            cost = defeat.cost(view.evening)
            text = "Somebody who is away has a cowboy standing. Wait for them, lend their seat to a bot, or give in."
            return cls(
                "Everyone here is Down",
                text,
                [*stand_ins, Button(give_in, confirm=cost and f"This costs {cost}. Give in?")],
            )
        if view.running or not (end := viewer.offer(EndEvening)):
            return None
        text = "Free scenes need a person to think of them. Wait for your GM, give that chair away, or stop here."
        return cls("No GM", text, end_the_evening(end, "we"))
