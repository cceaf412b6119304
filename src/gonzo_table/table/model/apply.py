"""How each event changes the table."""

from gonzo_table.kit import Party, Seat, replace
from gonzo_table.kit.values import without
from gonzo_table.table.model import events as e
from gonzo_table.table.model.state import Planned, Table, UndoRequest


def apply(table: Table, event: e.TableEvent) -> Table:
    match event:
        case e.SeatTaken(seat=seat):
            stages = (*table.stages, seat.id) if event.stage else table.stages
            return _with_seat(replace(table, seats_given=seat.id, stages=stages), seat)
        case e.SeatRemoved():
            return _seated(table, {id: seat for id, seat in table.seats.items() if id != event.seat})
        case e.WentAway():
            return _with_seat(table, replace(table.seats[event.seat], away=True, bot=event.bot))
        case e.CameBack():
            table = replace(table, stand_in=None) if event.seat == table.owner else table
            return _with_seat(table, replace(table.seats[event.seat], away=False, bot=""))
        case e.Renamed():
            return _with_seat(table, replace(table.seats[event.seat], name=event.name))
        case e.RoleChanged():
            table = replace(table, stages=without(table.stages, event.seat))
            return _with_seat(table, replace(table.seats[event.seat], role=event.role))
        case e.HostPassed():
            return _seated(replace(table, owner=event.seat, stand_in=None), table.seats)
        case e.StandInNamed():
            return _seated(replace(table, stand_in=event.seat), table.seats)
        case e.Locked():
            return replace(table, locked=event.locked)
        case e.Jotted():
            return replace(table, notes={**table.notes, event.seat: event.text})
        case e.Paused():
            return replace(table, paused=event.paused)
        case e.BoundaryDrawn(boundary=boundary):
            return replace(table, boundaries=(*table.boundaries, boundary), boundaries_drawn=boundary.id)
        case e.BoundaryErased():
            return replace(table, boundaries=tuple(each for each in table.boundaries if each.id != event.id))
        case e.MannerSet():
            return replace(table, manner=event.manner)
        case e.PackBrought():
            packs = (*without(table.packs, event.name), event.name)
            return replace(table, packs=packs, packs_brought=table.packs_brought + 1)
        case e.PackPutAway():
            return replace(table, packs=without(table.packs, event.name))
        case e.OrdersLeft():
            return replace(table, orders={**table.orders, event.seat: event.orders})
        case e.PlanMade():
            return replace(table, plans={**table.plans, event.seat: Planned(event.plan, event.seq, event.premise)})
        case e.MovedFor(by="plan"):
            planned = table.plans[event.seat]
            return replace(table, plans={**table.plans, event.seat: replace(planned, done=planned.done + 1)})
        case e.PlanEnded():
            return replace(table, plans={seat: each for seat, each in table.plans.items() if seat != event.seat})
        case e.DeadlineSet():
            return replace(table, deadline=event.seconds)
        case e.UndoAsked():
            return replace(table, undo=UndoRequest(event.seat, event.seq))
        case e.UndoAgreed() if table.undo:
            return replace(table, undo=replace(table.undo, agreed=(*table.undo.agreed, event.seat)))
        case e.UndoDropped() | e.Rewound():
            return replace(table, undo=None)
        case e.UndoAgreed() | e.TokenReissued() | e.Said() | e.Narrated() | e.PassageVeiled() | e.Reworded():
            return table
        case e.MovedFor() | e.SeatsRecalled() | e.SeatReclaimed():
            return table
        case e.Clapped() | e.Captioned() | e.AwardVoted():
            # They are the crowd's, so that no bot has to think again for a clap.
            return table


def _with_seat(table: Table, seat: Seat) -> Table:
    return _seated(table, {**table.seats, seat.id: seat})


def _seated(table: Table, seats: dict[int, Seat]) -> Table:
    named = seats.get(table.stand_in or table.owner)
    host = named.id if named and not named.away else table.owner
    if seats[host].away:
        # The next person round the table stands in.
        able = [seat.id for seat in seats.values() if seat.role != "audience" and not seat.away and not seat.bot]
        host = min(able, key=lambda seat: (seat < table.owner, seat), default=host)
    return replace(table, seats=seats, party=Party.of(seats.values(), host))
