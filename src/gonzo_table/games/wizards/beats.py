"""The moments that come again and again. The evening counts each kind, so that the story words it afresh."""

from gonzo_table.games.wizards import events as e
from gonzo_table.games.wizards import state as s
from gonzo_table.games.wizards.material import BEATS
from gonzo_table.games.wizards.state import Evening
from gonzo_table.kit.motifs import next_wording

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
    name = f"{evening.antagonist and evening.antagonist.name}"
    return next_wording(BEATS, evening.beats, of(evening, event), name).format_map(names)


def menace(evening: Evening) -> str:
    return BEATS["menace"][evening.conflicts % len(BEATS["menace"])]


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
