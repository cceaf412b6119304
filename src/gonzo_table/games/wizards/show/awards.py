"""What each hero will be remembered for."""

from collections.abc import Iterator, Sequence
from typing import Any

from gonzo_table.kit.comics import awarded, their_own
from gonzo_table.kit.show import Honour

from ..content import Content
from ..phases import OPPOSITION
from ..records import Exploitation, Fortune, Payoff
from ..rules import challenges, conflicts, exchange, harm, heroes, risk, scenes, showdown
from ..rules.second import gifts, last_stand, victories
from ..view import View

# Each with how often it must have happened, and the rarest first.
DEEDS = {"last_stand": 1, "gonzo": 1, "ran": 1, "changed": 1, "gave": 1, "ruined": 2, "hurt": 2}
HABITS = {"reckless": 2, "won": 3, "villainous": 8, "lucky": 4, "cunning": 6, "prize": 1}
RECKLESS = 4
BY_EVENT: dict[type, str] = {
    last_stand.LastStandMade: "last_stand",
    harm.Transformed: "changed",
    gifts.TokensGiven: "gave",
    harm.PreciousThingRuined: "ruined",
    harm.HarmTaken: "hurt",
    victories.VictoryTold: "won",
}


def honours(events: Sequence[Any], view: View, content: Content) -> Iterator[Honour]:
    evening = view.evening
    done = their_own(_deeds(events), events, heroes.HeroWritten)
    done += (("gonzo", seat) for seat in evening.admired)
    return awarded(content.show, DEEDS | HABITS, done, list(evening.heroes), evening.villain.name)


def _deeds(events: Sequence[Any]) -> Iterator[tuple[int, str, int]]:
    """Each with its position and its seat."""
    # A risk does not say whose it is. A scene's first is its framer's.
    lead = 0
    # In a duel, the second side is a hero too.
    duel = False
    for nth, event in enumerate(events):
        match event:
            case scenes.SceneFramed() | showdown.SteppedUp():
                lead = event.seat
            case challenges.ChallengeAnswered():
                duel, lead = True, 0
            case conflicts.ConflictEnded() | conflicts.ConflictAbandoned():
                duel = False
            case risk.RisksTaken(risks=risks):
                if risks == (risk.RUN,) or risks[0] >= RECKLESS:
                    yield nth, "reckless" if risks[0] else "ran", lead
                lead = 0
            case exchange.AdvantageGained(advantage=move) if move.side == OPPOSITION and not duel:
                yield nth, "villainous", move.seat
            case exchange.AdvantageGained(advantage=move):
                yield (
                    nth,
                    {Exploitation: "cunning", Fortune: "lucky", Payoff: "prize"}.get(type(move.how), ""),
                    move.seat,
                )
            case _ if deed := BY_EVENT.get(type(event)):
                yield nth, deed, event.seat
