"""The shape of an evening: its scenes, its Countdown, its Loops and its end."""

from gonzo_table.games.cowboys import beats
from gonzo_table.games.cowboys import events as e
from gonzo_table.games.cowboys import state as s
from gonzo_table.games.cowboys.narrate.lines import counted
from gonzo_table.games.cowboys.rules.time_travel import clock
from gonzo_table.games.cowboys.view import View
from gonzo_table.kit import Line


def narrate(before: View, event: e.Event) -> Line | None:
    evening = before.evening
    match event:
        case e.AdventureBegan(adventure=told) if told:
            premise = f"{told.title}: who would save {told.underdog} from {told.tyrant} and {told.device}?"
            return Line(premise, kind="adventure", rule="C28")
        case e.SceneBegan():
            where = f": {_in_passing(event.place)}" if event.place else ""
            return Line(f"{event.title}{where} ({event.era}).", event.text, "chapter", "C28")
        case e.TicksChanged():
            kind = "last_tick" if event.ticks == 1 else "beat"
            return Line(beats.told(evening, event, clock=clock(event.ticks)), kind=kind, rule="C28")
        case e.Jumped():
            when = "right on the chime" if event.on_time else "late, sideways and smelling of burnt calendar"
            return Line(f"{evening.skimmer.name} dropped into {event.era}, {when}.", kind="jump", rule="C26")
        case e.Looped():
            return Line(beats.told(evening, event), kind="loop", rule="C27")
        case e.DoublesArrived():
            return Line("The posse’s own doubles turned up, annoyed.", kind="doubles", rule="C27")
        case e.EveningDecided():
            rule = "C30" if event.outcome == "won" else "C28"
            return Line(_verdict(evening, event.outcome), kind="ending", rule=rule)
        case e.LoopClosed():
            name = evening.cowboys[evening.timeline[event.stop].seat or 0].name
            return Line(beats.told(evening, event, me=name), event.words, rule="C27")
        case e.EpilogueTold() if event.seat == before.party.gm:
            return Line("Next time…", event.words, "epilogue") if event.words else None
        case e.EpilogueTold():
            name = evening.cowboys[event.seat].name
            lead = f"What became of {name}:" if event.words else f"So ended the tale of {name}."
            return Line(lead, event.words, "epilogue")
        case e.EveningEnded() if event.points:
            return Line(f"Each cowboy earned {counted(event.points, 'virtue point')}.", kind="aside", rule="C31")
        case e.CampaignContinued():
            return Line(f"Part {evening.number + 1}: back in the saddle.", kind="chapter", rule="C31")
    return None


def _verdict(evening: s.Evening, outcome: s.Outcome) -> str:
    if not (told := evening.premise):
        return "The posse saved the day." if outcome == "won" else "The posse had lost."
    if outcome == "won":
        spare = f", with {clock(evening.ticks)} on the clock" if evening.ticks else ""
        return f"The posse saved {told.underdog}{spare}, and {told.device} never fired."
    if evening.ticks == 0:
        return f"{told.device} fired. The posse had come too late for {told.underdog}."
    return f"The posse had lost, and nobody now stood between {told.tyrant} and {told.underdog}."


def _in_passing(place: str) -> str:
    """Only an article can safely lose its capital."""
    return place[0].lower() + place[1:] if place.startswith(("A ", "An ", "The ")) else place
