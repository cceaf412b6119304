"""A fight on screen: the foes, what this seat's cowboy can do to them, and the GM's turn."""

from typing import Self

from gonzo_table.kit import Offer, Presenter, Value, replace
from gonzo_table.kit.wording import capital

from .. import virtues
from ..equipment import WEAPONS
from ..rules import (
    actions,
    attacks,
    cover,
    defence,
    edge,
    lasso,
    modifiers,
    rounds,
    ship_fights,
    showboat,
    sidekick,
    weapons,
)
from ..rules.handling import Handle
from ..rules.second import gimmicks
from ..scene import Foe
from ..sheet import Weapon
from ..state import Cowboy, Evening
from ..view import View
from .contests import Prospect, Throws
from .parts import Button, Meter, Viewer, step_id, values
from .scenery import Band, bands


class FoeCard(Presenter):
    template = "foe.html"
    name: str
    kind: str
    health: Meter
    details: list[str]

    @classmethod
    def of(cls, foe: Foe) -> Self:
        label = {"gang": "Heads", "ship": "Hull"}.get(foe.kind, "Health")
        details = [
            f"Rating {foe.rating}",
            *[foe.weapon] * (foe.kind != "device"),
            *map(virtues.title, foe.build.virtues),
            *["loses two actions" if foe.vents_after else "loses an action"] * foe.misses_next,
        ]
        return cls(foe.name, foe.kind, Meter.of(foe.health, foe.full_health, label), details)


class Shot(Value):
    weapon: Weapon
    name: str
    percent: str
    damage: int


def shots(view: View, foe: Foe) -> list[Shot]:
    """Each weapon that this seat could attack a foe with now, the most damaging on average first."""
    evening, cowboy = view.evening, view.cowboy
    if not cowboy or not actions.on_turn(evening, view.party, cowboy.seat):
        return []
    found = []
    for weapon in weapons.ready(evening, cowboy) if foe in attacks.targets(evening, cowboy) else ():
        chance = modifiers.chance(edge.odds_of(evening, attacks.contest(evening, cowboy, foe.id, weapon)).edge)
        damage = weapons.damage(evening, cowboy.build, foe.build, weapon)
        damage = gimmicks.blunted(evening, foe, damage, WEAPONS[weapon].ability)
        name = f"ship’s {weapon}" if actions.at_the_guns(evening, cowboy) else WEAPONS[weapon].name
        found.append((chance * damage, Shot(weapon, name, modifiers.percent(chance), damage)))
    return [shot for _, shot in sorted(found, key=lambda pair: -pair[0])]


class Aim(Value):
    """What this seat can do to one band, which is shown while that band is picked."""

    when: str
    name: str
    gimmick: str
    shot: Shot
    prospect: Prospect
    throws: Throws
    more: list[Button]

    @classmethod
    def of(cls, viewer: Viewer, attack: Offer, band: Band, cowboy: Cowboy) -> Self:
        evening = viewer.view.evening
        foe, (best, *others) = evening.fight.foes[band.id], shots(viewer.view, evening.fight.foes[band.id])
        contest, chosen = attacks.contest(evening, cowboy, foe.id, best.weapon), {"foe": foe.id, "weapon": best.weapon}
        more = [
            Button(
                attack,
                f"{capital(each.name)}: {each.damage} damage, {each.percent}",
                chosen | {"weapon": each.weapon},
            )
            for each in others
        ]
        if evening.second_edition and (
            showboat.most(evening, contest) or sidekick.can_step_in(evening, viewer.view.party, contest)
        ):
            more.append(Button(attack, "Showboat" if showboat.most(evening, contest) else "Attack, with help", chosen))
        if (rope := viewer.offer(lasso.Lasso)) and foe.id in values(rope, "foe"):
            percent = edge.percent(evening, lasso.contest(evening, cowboy, foe.id, disarm=False))
            more.append(Button(rope, f"Rope them: {percent}", {"foe": foe.id, "disarm": False}))
            if foe.weapon != "unarmed":
                more.append(Button(rope, f"Disarm them: {percent}", {"foe": foe.id, "disarm": True}))
        prospect = Prospect.of(viewer, contest)
        throws = Throws.of(attack, "Attack!", chosen, reading=bool(prospect.tell))
        # The band that was picked may have fallen since.
        when = f"foe={foe.id}{'|' * band.picked}"
        return cls(when, band.name, gimmick(evening, foe), best, prospect, throws, more)


def gimmick(evening: Evening, foe: Foe) -> str:
    return gimmicks.rule(found) if (found := gimmicks.of(evening, foe)) else ""


def goal(evening: Evening) -> str:
    fight = evening.fight
    if fight.finale:
        return rounds.showdown_tip(evening)
    return "Beat the villain, and the rest will run." * (fight.brush and fight.round == 1)


def targets(viewer: Viewer) -> list[Band]:
    """With those that this seat can attack to pick from, and the likeliest picked."""
    evening, found = viewer.view.evening, bands(viewer)
    aimed = {band.id: each for band in found if (each := shots(viewer.view, evening.fight.foes[band.id]))}

    def appeal(id: int) -> tuple[bool, ...]:
        foe = evening.fight.foes[id]
        wanted = foe.extras if evening.fight.holds else foe.kind == "villain"
        return aimed[id][0].damage > 0, wanted, foe.kind != "device"

    first = max(aimed, key=appeal, default=None)
    return [replace(band, pickable=band.id in aimed, picked=band.id == first) for band in found]


class Turn(Presenter):
    """This seat's go in a fight."""

    template = "play/turn.html"
    form: str
    goal: str
    extra_arm: bool
    aims: list[Aim]
    typing: bool
    # Whatever should be done before any attack, or because there can be none.
    first: list[Button]

    @classmethod
    def of(cls, viewer: Viewer, form: str, targets: list[Band]) -> Self | None:
        evening, cowboy, attack = viewer.view.evening, viewer.view.cowboy, viewer.offer(attacks.Attack)
        if not cowboy or not viewer.offer(actions.HoldFire):
            return None
        aims = [Aim.of(viewer, attack, band, cowboy) for band in targets if attack and band.pickable]
        first = [Button(offer) for offer in viewer.all_offers(Handle) if offer.fixed["action"] == "vent"]
        first += [] if aims else [replace(other_actions(viewer)[0], look="main")]
        return cls(form, goal(evening), cowboy.stance.acted, aims, viewer.typing, first)


def other_actions(viewer: Viewer) -> list[Button]:
    evening, cowboy = viewer.view.evening, viewer.view.cowboy
    if not cowboy or not (hold_fire := viewer.offer(actions.HoldFire)):
        return []
    found = []
    if offer := viewer.offer(ship_fights.Board):
        for ship in ship_fights.boardable(evening, cowboy):
            percent = edge.percent(evening, ship_fights.boarding(evening, cowboy, ship.id))
            found.append(Button(offer, f"Board {ship.name}: {percent}", {"foe": ship.id}))
    if offer := viewer.offer(cover.TakeCover):
        found.append(Button(offer, f"Take cover: {edge.percent(evening, cover.contest(evening, cowboy))}"))
    return [*found, Button(hold_fire)]


class Incoming(Value):
    """One of the enemies' attacks, with what to call each seat that it could be aimed at."""

    foe: str
    targets: list[tuple[int, str]]


class Volley(Presenter):
    """The enemies' turn, which in the first edition is the GM's move."""

    template = "gm/volley.html"
    form: str
    offer: Offer
    attacks: list[Incoming]
    typing: bool

    @classmethod
    def of(cls, viewer: Viewer) -> Self | None:
        evening = viewer.view.evening
        if not (offer := viewer.offer(defence.EnemiesAct)):
            return None

        def called(cowboy: Cowboy) -> str:
            return f"The ship, flown by {cowboy.name}" if actions.at_the_guns(evening, cowboy) else cowboy.name

        volley = defence.volley(evening, viewer.view.party)
        incoming = [Incoming(foe.name, [(each.seat, called(each)) for each in reach]) for foe, reach in volley]
        return cls(f"{step_id('volley', evening)}-{evening.fight.round}", offer, incoming, viewer.typing)
