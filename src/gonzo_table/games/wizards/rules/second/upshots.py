"""What the second edition adds to the end of a conflict, and the upshot that is shown and not waited for (W51)."""

from gonzo_table.kit import HOUSE, replace

from ...phases import HERO, Conflict, Reckoning, Upshot
from ...records import Cameo
from ...state import Evening
from .. import result
from ..base import Event
from . import cast, prizes, style, victories


class UpshotShown(Event):
    ran: bool
    unasked: bool
    fallen: int
    style: int
    prize: bool

    def change(self, evening: Evening) -> Evening:
        condition = evening.phase.condition if isinstance(evening.phase, Reckoning) else None
        upshot = Upshot(evening.conflict, self.ran, self.unasked, self.fallen, self.style, self.prize, condition)
        place = upshot.conflict.scene.place
        asked = {upshot.conflict.seats[HERO]: place.question} if place and place.question else {}
        return replace(evening, upshot=upshot, asked={**evening.asked, **asked})


def of(evening: Evening, conflict: Conflict, ran: bool, fallen: int = 0) -> list[Event]:
    if not evening.second_edition:
        return []
    scene, seat, hero = conflict.scene, conflict.seats[HERO], conflict.sides[HERO]
    won, first = not ran and conflict.winner == HERO, prizes.at_stake(evening, conflict)
    events: list[Event] = [prizes.FirstChaseEnded(seat, won)] if first else []
    if back := min(style.most(hero.risk), hero.spent) if won and scene.kind in ("chase", "strike") else 0:
        events.append(style.StyleEarned(seat, back))
    if scene.kind == "chase" and conflict.enemy:
        # Somebody of the players' own who has been talked round is on the hero's side from now on.
        won_over = won and scene.genre == "talk" and (scene.against or scene.chosen_by != HOUSE)
        events.append(cast.CastJoined(Cameo(conflict.enemy.name, "friend" if won_over else "rival", seat)))
    # A first Chase's ending is told with its prize.
    events += [victories.VictoryWon()] if won and conflict.enemy and not first else []
    unasked = isinstance(evening.phase, Reckoning) and asks_nothing(evening.phase)
    return [*events, UpshotShown(ran, unasked, fallen, back, prize=first and won)]


def asks_nothing(phase: Reckoning) -> bool:
    return result.owes_condition(phase) is None and not any(
        result.harm_due(phase, seat) for seat in phase.conflict.seats
    )
