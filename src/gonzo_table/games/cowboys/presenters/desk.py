"""The GM's desk: what is happening, the whole plan, and the posse. A laptop has them side by side."""

from typing import Self

from gonzo_table.kit import Offer, Parts, Presenter, Value

from .. import names, virtues
from ..rules import adventures, campfire, countdown, obstacles, spotlight
from ..rules.second import people, planning, rulings, trials
from ..state import Cowboy
from . import contests, fight, gm, gm_plan, gm_rulings, scene, scenery
from .board import Rider
from .parts import Button, Entry, Meter, Viewer, step_id
from .portrait import Portrait
from .results import Result
from .scenery import Scenery
from .sheets import ratings


class Acquaintance(Value):
    name: str
    about: str
    says: str
    wants: str
    secret: str
    tell: Offer | None


def _acquaintances(viewer: Viewer) -> list[Acquaintance]:
    evening, plan = viewer.view.evening, viewer.view.plan
    tells = {offer.fixed["person"]: offer for offer in viewer.all_offers(people.TellSecret)}
    return [
        Acquaintance(
            name=each.name,
            about=each.about,
            says=each.says,
            wants=f"{each.wants} (costs {people.cost(evening, index).removeprefix('you ') or 'nothing'})",
            secret=f"“{each.secret}” {gm_plan.worth(each)}",
            tell=tells.get(index),
        )
        for index, each in enumerate(plan.here.people if plan and evening.scene.people else ())
    ]


class Opponent(Value):
    card: fight.FoeCard
    gimmick: str


class Happening(Presenter):
    """The scene in hand, with all that only the GM may know of it."""

    template = "gm/happening.html"
    form: str
    prose: scene.Prose | None
    tip: str
    opponents: list[Opponent]
    approaches: list[Entry]
    voting: scene.Voting | None
    coming: gm_plan.Coming | None
    buttons: list[Button]
    law: str
    props: list[str]
    people: list[Acquaintance]

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening, now = viewer.view.evening, viewer.view.evening.scene
        text = trials.text(now.obstacle) if now.obstacle else now.text if now.quiet and not now.steps_taken else ""
        standing = now.fight.standing if now.fight else []
        ways = now.obstacle.approaches if now.obstacle else ()
        return cls(
            form=step_id("happening", evening),
            prose=scene.Prose.of(text),
            tip=fight.goal(evening) if now.fight else scene.obstacle_tip(viewer) if now.obstacle else "",
            opponents=[Opponent(fight.FoeCard.of(foe), fight.gimmick(evening, foe)) for foe in standing],
            approaches=[
                Entry(
                    obstacles.label(way.label, way.ability),
                    f"{way.ability.title()}, DC {way.difficulty}{', dangerous' * way.dangerous}",
                )
                for way in ways
            ],
            voting=scene.Voting.of(viewer),
            coming=gm_plan.Coming.of(viewer) if viewer.offer(adventures.RideOn) else None,
            buttons=_pace(viewer),
            law=now.law.text,
            props=[each.name for each in now.props if not each.used],
            people=_acquaintances(viewer),
        )


def _pace(viewer: Viewer) -> list[Button]:
    evening, found = viewer.view.evening, list[Button]()
    if offer := viewer.offer(adventures.RideOn):
        cost = countdown.cost(evening, adventures.ride(evening))
        found.append(Button(offer, "Ride on", look="main", note=cost and f"takes {cost}"))
    if offer := viewer.offer(planning.SkipStep):
        found.append(Button(offer, "Skip that"))
    if (offer := viewer.offer(campfire.MakeCamp)) and not evening.scene.unfinished:
        cost = countdown.cost(evening, evening.ruleset.time.campfire)
        found.append(Button(offer, note=f"mends everyone{cost and f', for {cost}'}"))
    return found


class Dossier(Value):
    rider: Rider
    portrait: Portrait
    player: str
    # Each with whether it has yet to come up (C31).
    traits: list[tuple[str, bool]]

    @classmethod
    def of(cls, viewer: Viewer, cowboy: Cowboy) -> Self:
        rider, player = Rider.of(viewer, cowboy), viewer.seats[cowboy.seat].name
        uncalled = spotlight.uncalled(cowboy)
        ranks = [(f"{name} {rating}", name in uncalled) for name, rating in ratings(cowboy.build).items() if rating]
        titles = [virtues.title(each) for each in cowboy.build.virtues if each.virtue != "cosmetic_mutations"]
        return cls(rider, Portrait.of(cowboy.sheet), player, [*ranks, *((each, each in uncalled) for each in titles)])


class Desk(Presenter):
    template = "gm/desk.html"
    number: int
    scenes: int
    scenery: Scenery
    result: Result | None
    # What is waiting for the GM.
    put_to_them: Parts
    asked: bool
    throwing: contests.Throwing | None
    stalled: scene.Stalled | None
    watched: list[contests.Watched]
    happening: Happening | None
    plan: gm_plan.WholePlan | None
    posse: list[Dossier]
    hull: Meter
    saddlebag: list[str]
    tools: Parts

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        evening, throwing = viewer.view.evening, contests.own(viewer)
        unruled = {each.id for each in rulings.pending(evening, viewer.view.party)}
        return cls(
            number=evening.number,
            scenes=evening.scenes_played,
            scenery=Scenery.of(
                viewer,
                "C43" if evening.second_edition else "C28",
                scenery.bands(viewer) or scenery.bystanders(viewer) or scenery.tyrant(viewer),
            ),
            result=Result.of(viewer),
            put_to_them=[gm_rulings.put_to_the_gm(viewer), fight.Volley.of(viewer)],
            asked=(viewer.my_move and not viewer.offer(adventures.RideOn)) or bool(evening.scene.questions),
            throwing=contests.Throwing.of(viewer, throwing) if throwing else None,
            stalled=scene.Stalled.of(viewer),
            watched=[each for each in contests.watched(viewer) if each.contest not in unruled],
            happening=None if evening.closing_loops else Happening.of(viewer),
            plan=gm_plan.WholePlan.of(viewer),
            posse=[Dossier.of(viewer, each) for each in viewer.view.cowboys if not each.dead],
            hull=Meter.hull(evening.skimmer),
            saddlebag=[names.stash(each.name) for each in evening.saddlebag if not each.used],
            tools=None if evening.closing_loops else gm.Tools.of(viewer),
        )
