"""Moves that are made for a person: by their standing orders, or by their plan."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

import msgspec

from gonzo_table.kit import Blank, Offer, Picker, Refusal, replace, require
from gonzo_table.kit.offers import choice, choices, offer
from gonzo_table.table.model import events as e
from gonzo_table.table.model import keys
from gonzo_table.table.model.history import History
from gonzo_table.table.model.rewording import mentions
from gonzo_table.table.model.state import Planned, Table
from gonzo_table.table.rules import moves as m
from gonzo_table.table.rules.parsing import read
from gonzo_table.table.rules.seating import require_host
from gonzo_table.table.story.spans import DAY, HOUR, spoken

USUAL_DEADLINES = (HOUR, 4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 7 * DAY)
# For asking only whether there is a move.
ANY_LUCK = Picker(Random())


class Ordered(NamedTuple):
    move: Any
    by: e.Proxy


def decide(history: History, table: Table, seat: int, move: m.OrdersMove) -> e.TableEvent:
    match move:
        case m.SetDeadline():
            require_host(table, seat)
            return e.DeadlineSet(move.seconds)
        case m.LeaveOrders():
            known = [each.id for each in history.game.orders.standing]
            listed = f"This game’s orders are: {', '.join(known) or 'none'}."
            require(set(move.orders) <= set(known), listed, field="orders")
            return e.OrdersLeft(seat, tuple(id for id in known if id in move.orders))
        case m.MakePlan():
            return e.PlanMade(seat, _checked(history, seat, move.plan), history.seq + 1, _premise(history, seat))
        case m.DropPlan():
            return e.PlanEnded(seat)


def _checked(history: History, seat: int, sent: dict[str, Any]) -> dict[str, Any]:
    planning, blanks = history.game.orders.planning, _blanks(history, seat)
    if not (planning and blanks):
        raise Refusal("illegal", "You have nothing to plan just now.")
    try:
        plan: dict[str, Any] = msgspec.to_builtins(read(sent, planning.shape, typed=True))
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message, field=f"plan.{refusal.field}") from refusal
    for blank in (each for each in blanks if each.choices):
        # A form sends a number as text.
        known = [each.value for each in blank.choices if str(each.value) == str(plan[blank.name])]
        require(known, "That is not one of the choices.", field=f"plan.{blank.name}")
        plan[blank.name] = known[0]
    return plan


def _blanks(history: History, seat: int) -> list[Blank]:
    planning = history.game.orders.planning
    return list(planning.blanks(history.view(seat))) if planning else []


def _premise(history: History, seat: int) -> str:
    planning = history.game.orders.planning
    return keys.digest(planning.premise(history.view(seat))) if planning else ""


def plan_of(history: History, seat: int) -> Planned | None:
    planned = history.table.plans.get(seat)
    return planned if planned and planned.seq > history.began else None


def still_holds(history: History, seat: int, planned: Planned) -> bool:
    """A veil rewords only what has been told, so a plan may still name what was veiled."""
    veiled = any(isinstance(text, str) and mentions(text, history.unwanted) for text in planned.plan.values())
    return planned.premise == _premise(history, seat) and not veiled


def _next_step(history: History, seat: int, planned: Planned) -> Any:
    planning = history.game.orders.planning
    assert planning, "only a game that has plans is given one"
    return planning.steps[planned.done].move(history.view(seat), msgspec.convert(planned.plan, planning.shape))


def misfit(history: History, seat: int) -> tuple[str, str] | None:
    """If a plan's step is due and will not be taken, the name of its field of words, and the words."""
    planned, planning = plan_of(history, seat), history.game.orders.planning
    if not (planned and planning and _next_step(history, seat, planned)) or ordered(history, seat):
        return None
    field = planning.steps[planned.done].words
    return field, planned.plan.get(field, "")


def gives_way_to(history: History, seat: int) -> int | None:
    planning, due = history.game.orders.planning, ordered(history, seat)
    other = planning.gives_way_to(history.view(seat)) if planning and due and due.by == "plan" else None
    return None if other == seat else other


def ordered(history: History, seat: int, picker: Picker = ANY_LUCK) -> Ordered | None:
    """For a seat that the game is waiting on."""
    for each in _candidates(history, seat, picker):
        # An order that no longer fits is no fault. Its player is simply asked.
        with suppress(Refusal):
            if each.move is not None:
                history.game.decide(history.state, history.table.party, seat, each.move)
                return each
    return None


def _candidates(history: History, seat: int, picker: Picker) -> Iterator[Ordered]:
    # After an undo nothing older is followed. Otherwise nobody could take back a move that an order had made.
    seqs = history.in_force_seqs
    undone_at = history.rewound_at if history.rewound_at > (seqs[-1] if seqs else 0) else 0
    if (planned := plan_of(history, seat)) and planned.seq > undone_at and still_holds(history, seat, planned):
        yield Ordered(_next_step(history, seat, planned), "plan")
    if not undone_at and (left := history.table.orders.get(seat)):
        game, view = history.game, history.view(seat)
        for order in game.orders.standing:
            if order.id in left:
                yield Ordered(order.move(view, game.content, picker), "order")


def ends_the_plan(history: History, seat: int, move: Any, proxy: e.Proxy | None) -> bool:
    planned, planning = plan_of(history, seat), history.game.orders.planning
    if not (planned and planning):
        return False
    if proxy == "plan":
        return planned.done + 1 == len(planning.steps)
    return isinstance(move, planning.overtaken_by) and bool(planned.done or _next_step(history, seat, planned))


def plan_offer(history: History, seat: int) -> Offer | None:
    planning, blanks = history.game.orders.planning, _blanks(history, seat)
    if not (planning and blanks):
        return None
    return offer(m.MakePlan, planning.label, "", *(replace(each, name=f"plan.{each.name}") for each in blanks))


def offers(history: History, seat: int) -> Iterator[Offer]:
    """They are asked for, and are not sent with every move."""
    table, orders = history.table, history.game.orders
    if orders.standing and table.seats[seat].role != "audience":
        listed = [(each.id, f"{each.label}. {each.terms}") for each in orders.standing]
        yield offer(m.LeaveOrders, "Leave these orders", "", choices("orders", "Which?", listed, 0, len(listed)))
    if make := plan_offer(history, seat):
        yield make
    if plan_of(history, seat):
        yield offer(m.DropPlan, "Drop the plan")
    if seat == table.host:
        spans = [(each, spoken(each)) for each in sorted({*USUAL_DEADLINES, table.deadline} - {0})]
        limit = choice("seconds", "Time for a move", [(0, "As long as it takes"), *spans])
        yield offer(m.SetDeadline, "Set the deadline", "", limit)
