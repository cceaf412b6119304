"""The moments that come again and again. The evening counts each kind, so that the story words it afresh."""

from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.material import BEATS
from gonzo_table.games.cowboys.sheet import WEAPONS, Weapon
from gonzo_table.games.cowboys.state import Contest, Evening
from gonzo_table.kit.motifs import next_wording

PLAIN: dict[type, str] = {
    e.Recovered: "recovered",
    e.CowboySurprised: "surprised",
    e.FoeSurprised: "napping",
    e.ObstacleSet: "obstacle",
    e.FightEnded: "fight_won",
    e.FoeLassoed: "lassoed",
    e.Boarded: "boarded",
    e.SidekickHelped: "sidekick_helped",
    e.SidekickHit: "sidekick_hit",
    e.Camped: "camped",
    e.LoopClosed: "loop_closed",
}
# The events that can be a beat.
COUNTED = frozenset(PLAIN).union(
    (e.ContestCalled, e.ContestEnded, e.FoeHit, e.Wounded, e.ExposureCounted),
    (e.FightBegan, e.ObstaclePassed, e.TicksChanged, e.Looped),
)
# Lost, then won. A result that has none is told by the events that follow from it.
RESULTS: dict[type, tuple[str, str]] = {
    s.Check: ("fumbled", "managed"),
    s.Attempt: ("fumbled", "managed"),
    s.QuickDraw: ("drew_second", "drew_first"),
    s.Exposure: ("winded", "exposed"),
    s.Covering: ("uncovered", "covered"),
    s.Roping: ("rope_missed", ""),
    s.Boarding: ("fell_short", ""),
}
FALLS = {"gang": "felled_gang", "ship": "felled_ship", "device": "felled_device"}


def told(evening: Evening, event: e.Event, **names: str) -> str:
    """The next wording of this beat, if it is one."""
    if not (beat := of(evening, event)):
        return ""
    name = f"{evening.skimmer.name}{evening.premise and evening.premise.title}"
    template = next_wording(BEATS, evening.beats, beat, name)
    sentences = (each.format_map(names) for each in template.split(". "))
    return ". ".join(each[:1].upper() + each[1:] for each in sentences)


def of(evening: Evening, event: e.Event) -> str:
    match event:
        case e.ContestCalled():
            return _call(evening, event.contest.purpose)
        case e.ContestEnded():
            return _result(evening, evening.scene.contest(event.contest), event.won)
        case e.FoeHit(levels=0) | e.Wounded(levels=0):
            return "harmless"
        case e.FoeHit() if not event.health:
            return FALLS.get(evening.fight.foes[event.foe].kind, "felled")
        case e.Wounded() if not event.health:
            return "down"
        case e.ExposureCounted(rounds=1) if not evening.cowboys[event.seat].build.copies("vacuum_adaptation"):
            return "choking"
        case e.FightBegan():
            return f"opening_{event.fight.opening}"
        case e.TicksChanged():
            return "tick" if event.ticks < (evening.ticks or 0) else "wound_back"
        case e.Looped():
            return "loop_held" if event.won else "loop_snarled"
        case e.ObstaclePassed() if isinstance(obstacle := evening.scene.activity, s.Obstacle):
            return "scraped_through" if obstacle.slow else "through"
    return PLAIN.get(type(event), "")


def _call(evening: Evening, purpose: s.Purpose) -> str:
    if type(purpose) is s.Attempt:
        latest = evening.scene.results[-1:]
        return "same_plan" if latest and latest[0].purpose == purpose else "plan"
    return "looping" if type(purpose) is s.Looping else ""


def _result(evening: Evening, contest: Contest, won: bool) -> str:
    match purpose := contest.purpose:
        case s.Attacking() if not won:
            return "missed_ship" if purpose.from_ship else f"missed_{_manner(purpose.weapon)}"
        case s.Attacking():
            kind = evening.fight.foes[purpose.foe].kind
            if purpose.from_ship or kind == "device":
                return "hit_machine"
            return "hit_gang" if kind == "gang" else f"hit_{_manner(purpose.weapon)}"
        case s.Defending() if purpose.of_ship:
            return "ship_dodged" if won else "ship_struck"
        case s.Defending():
            manner = _manner(evening.fight.foes[purpose.foe].weapon)
            return (_mutant_dodge(evening, contest) or f"dodged_{manner}") if won else f"struck_{manner}"
        case s.Ambush():
            return ("spotted", "")[won] if purpose.raid else ("", "alert")[won]
    return RESULTS.get(type(purpose), ("", ""))[won]


def _mutant_dodge(evening: Evening, contest: Contest) -> str:
    """Every other contest, so that a mutation's few lines are spread through the evening."""
    for taken in evening.cowboys[contest.seat].build.virtues if contest.id % 2 else ():
        beat = f"dodged_with_{taken.virtue}"
        if evening.beats.get(beat, 0) < len(BEATS.get(beat, ())):
            return beat
    return ""


def _manner(weapon: Weapon) -> str:
    return "shot" if WEAPONS[weapon].ability == "pistols" else "blow"
