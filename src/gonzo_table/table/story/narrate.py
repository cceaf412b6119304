"""The table's own events as sentences."""

from gonzo_table.kit import Line, Role
from gonzo_table.kit.wording import in_quotes
from gonzo_table.table.model import events as e
from gonzo_table.table.model.state import Table
from gonzo_table.table.story.spans import spoken

ROLES: dict[Role, str] = {"player": "as a player", "gm": "as the GM", "audience": "to watch"}
NEW_ROLES = {"player": "took a player’s seat", "gm": "took the GM’s chair", "audience": "sat back to watch"}


def narrate(before: Table, seat: int | None, event: e.TableEvent) -> Line | None:
    who = before.name(seat)
    match event:
        case e.Said():
            return Line(f"{who}:", event.text, "talk")
        case e.Narrated():
            return Line("", event.text)
        case e.Captioned():
            return Line(f"A caption by {who}:", event.text, "caption")
        case e.Reworded() if event.words:
            return Line(f"{who} wrote, in place of what was veiled:", "; ".join(event.words.values()), "talk")
        case e.Rewound():
            return Line("The table rewound the story.", kind="rewind")
        case _:
            return Line(text, kind="table") if (text := _business(before, seat, event)) else None


def _business(before: Table, seat: int | None, event: e.TableEvent) -> str | None:
    who = before.name(seat)
    match event:
        case e.SeatTaken(seat=taken):
            return f"{taken.name}{', a bot,' if taken.bot else ''} sat down {ROLES[taken.role]}."
        case e.SeatRemoved():
            return f"{who} left." if seat == event.seat else f"{who} removed {before.name(event.seat)} from the table."
        case e.WentAway(bot=""):
            return f"{who} stepped away." if seat == event.seat else f"{who} marked {before.name(event.seat)} away."
        case e.WentAway():
            return f"A bot is playing for {before.name(event.seat)}, at the request of {who}."
        case e.CameBack():
            return f"{before.name(event.seat)} is back."
        case e.Renamed():
            return f"{who} is now called {event.name}."
        case e.RoleChanged():
            return f"{before.name(event.seat)} {NEW_ROLES[event.role]}."
        case e.HostPassed():
            return f"{before.name(event.seat)} is now the host."
        case e.StandInNamed():
            return f"{before.name(event.seat)} is hosting for now."
        case e.TokenReissued():
            return f"{who} made a new personal link for {before.name(event.seat)}."
        case e.Locked():
            return f"{who} {'locked' if event.locked else 'unlocked'} the table."
        case e.Paused():
            return "Somebody asked for a pause." if event.paused else "Play resumed."
        case e.BoundaryDrawn(boundary=boundary):
            # The story is on the TV, and is kept. The subject is only in the list, where it can be erased.
            return f"Somebody added a {boundary.kind}. The list is under Pause."
        case e.BoundaryErased():
            return f"{who} took something off the lines and veils."
        case e.PassageVeiled():
            return "Somebody drew a veil over part of the story."
        case e.MannerSet():
            return f"This table is {event.manner}."
        case e.PackBrought():
            what = "a new copy of" if event.name in before.packs else "a pack,"
            return f"{who} brought {what} {in_quotes(event.name)}."
        case e.PackPutAway():
            return f"{who} put away the pack {in_quotes(event.name)}."
        case e.DeadlineSet(seconds=0):
            return f"{who} took the deadline away."
        case e.DeadlineSet():
            return f"{who} set a deadline: after {spoken(event.seconds)}, a bot covers one move."
        case e.MovedFor(by="deadline"):
            return f"Time was up, so a bot made one move for {who}."
        case e.SeatsRecalled():
            return f"{who} sent everyone a way back."
        case e.SeatReclaimed():
            return f"{before.name(event.seat)} took their seat again, on a new link."
        case e.UndoAsked():
            return f"{who} asked to undo."
        case e.UndoDropped():
            return "Nothing was undone."
    return None
