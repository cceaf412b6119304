"""The enemies in lines: their health, their gimmicks and tells, and the chances against them."""

from collections.abc import Iterator

from rich.text import Text

from gonzo_table.kit.terminal import BETWEEN, row, track

from .. import names
from ..presenters.fight import FoeCard, shots
from ..presenters.parts import Viewer
from ..rules import attacks, edge, modifiers
from ..rules.second import gimmicks, tells
from ..rules.stakes import stakes
from ..scene import Contest, Foe

KEY = "A tell hints at rock, paper or scissors. Throw the hand that beats it."


def lines(viewer: Viewer) -> Iterator[Text]:
    evening = viewer.view.evening
    standing = evening.fight.standing
    for foe in standing:
        card = FoeCard.of(foe)
        yield row([Text(card.name, "bold red"), card.kind, track(card.health.filled, card.health.full, "red")])
        # Toughs of one breed share a tell, so the last speaks for them all.
        if evening.second_edition and foe != names.band_of(foe, standing)[-1]:
            continue
        if gimmick := gimmicks.of(evening, foe):
            yield Text(f"  Gimmick: {gimmicks.rule(gimmick)}", "yellow")
        if told := tell(viewer, foe):
            yield Text(f"  {told}", "italic")
        if aimed := _shots(viewer, foe):
            yield Text(f"  {BETWEEN.join(aimed)}", "dim")
    if any(tell(viewer, foe) for foe in standing):
        yield Text(KEY, "dim")


def _shots(viewer: Viewer, foe: Foe) -> list[str]:
    evening, cowboy = viewer.view.evening, viewer.view.cowboy
    if not cowboy or (evening.scene.contests and not evening.second_edition):
        return []
    return [
        f"{each.name} {each.percent}{if_read(viewer, attacks.contest(evening, cowboy, foe.id, each.weapon))} "
        f"for {each.damage}"
        for each in shots(viewer.view, foe)
    ]


def tell(viewer: Viewer, foe: Foe) -> str:
    evening = viewer.view.evening
    detail = tells.detail(evening, viewer.view.party, foe, viewer.content)
    return detail and f"Tell: {detail}{' (A bluff, until you know their secret.)' * tells.bluffs(evening, foe)}"


def tell_in(viewer: Viewer, contest: Contest) -> str:
    evening = viewer.view.evening
    id = None if contest.reveals else stakes(evening, contest).aimed_at()
    return "" if id is None else tell(viewer, evening.fight.foes[id])


def if_read(viewer: Viewer, contest: Contest) -> str:
    """To follow the plain chance. It is empty if there is no honest tell to read."""
    evening = viewer.view.evening
    if not tells.honest(evening, viewer.view.party, contest):
        return ""
    return f" ({modifiers.percent(modifiers.chance_if_read(edge.odds_of(evening, contest).edge))} if read)"
