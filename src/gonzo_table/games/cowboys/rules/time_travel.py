"""The Countdown, jumps and Loops: C26 to C28."""

from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import moves as m
from gonzo_table.games.cowboys.rules import edge, turns
from gonzo_table.games.cowboys.state import Contest, Evening, Jumping, LoopGain, Looping
from gonzo_table.kit import Party, require

CLOCK = ("0:00", "0:10", "0:20", "0:45", "1:30", "3:00", "6:00")
PRECISIONS = ("the right planet and day", "the right street and hour", "inside the room, on the second")


def clock(ticks: int) -> str:
    """A ruleset with more ticks adds six minutes for each."""
    return CLOCK[ticks] if ticks < len(CLOCK) else f"{6 * (ticks - len(CLOCK) + 2)}:00"


def counting(evening: Evening) -> bool:
    return evening.ticks is not None and not evening.scene.free


def lose_ticks(evening: Evening, count: int) -> list[e.Event]:
    return [e.TicksChanged(max(0, (evening.ticks or 0) - count))] if count and counting(evening) else []


def run_out(evening: Evening) -> list[e.Event]:
    return [e.EveningDecided("lost")] if evening.ticks == 0 else []


def jump(evening: Evening, party: Party, era: str, precision: int, words: str = "") -> list[e.Event]:
    crew = turns.standing(evening, party)
    require(evening.scene.quiet and crew, "A jump needs a quiet moment and a pilot.", "C26")
    time = evening.ruleset.time
    difficulty = (time.jump_day, time.jump_hour, time.jump_second)[precision]
    id, purpose = evening.contests + 1, Jumping(era)
    pilots = (Contest(id, cowboy.seat, purpose, "pilot", difficulty, ("spacecraft",)) for cowboy in crew)
    return [e.ContestCalled(edge.best(evening, pilots), words)]


def loop_gains(evening: Evening, seat: int) -> list[LoopGain]:
    """What a Loop by this seat could win now. A cowboy who is Down may still Loop (C13)."""
    scene = evening.scene
    if scene.looped or turns.busy(scene, seat) or evening.cowboys[seat].dead:
        return []
    behind = counting(evening) and (evening.ticks or 0) < evening.ruleset.time.ticks
    possible: dict[LoopGain, bool] = {"tick": behind, "tag": bool(scene.tags), "stash": True}
    return [gain for gain, open in possible.items() if open]


def loop_contest(evening: Evening, seat: int, purpose: Looping) -> Contest:
    return Contest(evening.contests + 1, seat, purpose, "pilot", evening.paradox, ("spacecraft",))


def loop(evening: Evening, seat: int, move: m.Loop) -> list[e.Event]:
    gains = loop_gains(evening, seat)
    require(gains, "The posse Loops once a scene, and not in the middle of a throw.", "C27")
    require(
        move.gain in gains,
        "There is no tick or tag to win back.",
        "C28" if move.gain == "tick" else "C27",
        field="gain",
    )
    tag = move.tag.lower() if move.gain == "tag" else ""
    require(move.gain != "tag" or tag in evening.scene.tags, "This scene has no such tag.", "C27", field="tag")
    return [e.ContestCalled(loop_contest(evening, seat, Looping(move.gain, tag, move.words)), move.words)]


def looped(evening: Evening, seat: int, purpose: Looping, won: bool) -> list[e.Event]:
    time = evening.ruleset.time
    events: list[e.Event] = [e.Looped(seat, won, purpose.words, stash=won and purpose.gain == "stash")]
    if not won:
        events += lose_ticks(evening, 1)
    elif purpose.gain == "tag":
        events.append(e.TagSwitched(purpose.tag, on=False))
    elif purpose.gain == "tick" and evening.ticks is not None:
        events.append(e.TicksChanged(min(time.ticks, evening.ticks + 1)))
    return [*events, e.DoublesArrived()] if evening.paradox + 1 == time.doubles_at else events
