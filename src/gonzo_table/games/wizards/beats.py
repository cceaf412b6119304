"""The moments that come again and again. The evening counts each kind, so that the story words it afresh."""

from zlib import crc32

from gonzo_table.games.wizards import events as e
from gonzo_table.games.wizards import state as s
from gonzo_table.games.wizards.material import BEATS
from gonzo_table.games.wizards.state import Evening

PLAIN: dict[type, str] = {
    e.MontageTaken: "montage",
    e.RisksTaken: "risk",
    e.PreciousThingRuined: "ruined",
    e.SchemeGrew: "scheme",
    e.Transformed: "transformed",
    e.SteppedUp: "stepped_up",
}
# The events that can be a beat.
COUNTED = frozenset(PLAIN).union(
    (e.SceneFramed, e.OppositionChosen, e.AdvantageGained, e.ExchangeEnded, e.ConditionSet, e.TokenFell, e.BoutScored)
)
ADVANTAGES: dict[type, str] = {s.Exploitation: "exploit", s.Fortune: "fortune", s.Interference: "interference"}


def told(evening: Evening, event: e.Event, **names: object) -> str:
    """The next wording of this beat. Each evening starts from a different place in the list."""
    beat = of(evening, event)
    start = crc32(f"{beat}{evening.antagonist and evening.antagonist.name}".encode())
    return wording(beat, start + evening.beats.get(beat, 0)).format_map(names)


def wording(beat: str, count: int) -> str:
    return BEATS[beat][count % len(BEATS[beat])]


def of(evening: Evening, event: e.Event) -> str:
    phase = evening.phase
    match event:
        case e.AdvantageGained():
            return ADVANTAGES[type(event.advantage.how)]
        case e.SceneFramed():
            return event.kind
        case e.OppositionChosen() if isinstance(phase, s.Framing):
            return "defended" if phase.scene.target else "blocked"
        case e.ExchangeEnded() if isinstance(phase, s.Exchange):
            return {0: "draw", 1: "narrow_win"}.get(abs(phase.conflict.margin), "total_win")
        case e.ConditionSet(hurts=True):
            return "hurt"
        case e.TokenFell():
            return "element_fell" if evening.tokens[event.element] == 1 else "token_fell"
        case e.BoutScored(bout=bout):
            return "bout_won" if bout.score > 0 else "bout_lost" if bout.score < 0 else "bout_drawn"
    return PLAIN.get(type(event), "")
