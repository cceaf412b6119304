"""The drawers and panels for a table that plays a move a day."""

from typing import Any, Self

from gonzo_table.kit import Blank, Choice, Offer, Presenter, Value, Viewer, replace
from gonzo_table.kit.values import tag, without
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import moves as m
from gonzo_table.table.rules import orders
from gonzo_table.table.story.spans import spoken
from gonzo_table.table.views import waits


class Toggle(Value):
    id: str
    label: str
    terms: str
    on: bool
    # The seat's orders, once it has been tapped.
    leaves: tuple[str, ...]


class OrdersDrawer(Presenter):
    template = "web/drawers/orders.html"
    leave: Offer | None
    toggles: list[Toggle]
    # With all of the wordless ones added, if any is missing.
    usual: tuple[str, ...]
    plan: str
    start_typing: Offer | None
    deadline: int
    time_allowed: str
    set_deadline: Offer | None
    chat: str | None
    hosting: bool

    @classmethod
    def of(cls, history: History, viewer: Viewer[Any, Any], chat: str | None) -> Self:
        seat = viewer.me.id
        offers = {each.type: each for each in orders.offers(history, seat)}
        standing, left = history.game.orders.standing, history.table.orders.get(seat, ())
        missing = [each.id for each in standing if each.wordless and each.id not in left]
        deadline = history.table.deadline
        return cls(
            leave=offers.get(tag(m.LeaveOrders)),
            toggles=[
                Toggle(
                    it.id, it.label, it.terms, it.id in left, without(left, it.id) if it.id in left else (*left, it.id)
                )
                for it in standing
            ],
            usual=(*left, *missing) if missing else (),
            plan=_plan_label(history, seat),
            start_typing=None if viewer.typing else viewer.offer(m.SetManner),
            deadline=deadline,
            time_allowed=spoken(deadline) if deadline else "",
            set_deadline=offers.get(tag(m.SetDeadline)),
            chat=chat,
            hosting=seat == history.table.host,
        )


def _plan_label(history: History, seat: int) -> str:
    make = orders.plan_offer(history, seat)
    return "" if not make else "Change your plan" if orders.plan_of(history, seat) else make.label


class SlowTable(Presenter):
    """In place of the news that somebody is offline, which at such a table is no news."""

    template = "web/panels/slow_table.html"
    # The first deadline to fall, or this seat's own, and whose it is.
    due_at: int
    due_from: str
    plan: str

    @classmethod
    def of(cls, history: History, viewer: Viewer[Any, Any]) -> Self | None:
        seat, deadlines = viewer.me.id, waits.deadlines(history)
        whose = seat if seat in deadlines else min(deadlines, key=deadlines.__getitem__, default=None)
        plan = "" if viewer.my_move else _plan_label(history, seat)
        if whose is None:
            return cls(0, "", plan) if plan else None
        return cls(deadlines[whose], "You have" if whose == seat else f"{history.table.name(whose)} has", plan)


class Misfit(Presenter):
    template = "web/panels/misfit.html"
    field: str
    words: str

    @classmethod
    def of(cls, history: History, viewer: Viewer[Any, Any]) -> Self | None:
        found = orders.misfit(history, viewer.me.id) if viewer.my_move else None
        return cls(*found) if found else None


class Answered(Value):
    blank: Blank
    answer: int | str

    @classmethod
    def of(cls, blank: Blank, answer: int | str) -> Self:
        """Nothing is chosen for the player, least of all in place of a choice that has gone."""
        if blank.choices[1:] and answer not in [each.value for each in blank.choices]:
            return cls(replace(blank, choices=(Choice("", "Choose…"), *blank.choices)), "")
        return cls(blank, answer)


class PlanDrawer(Presenter):
    template = "web/drawers/plan.html"
    terms: str
    make: Offer | None
    questions: list[Answered]
    drop: Offer | None
    outdated: bool

    @classmethod
    def of(cls, history: History, seat: int) -> Self:
        offers = {each.type: each for each in orders.offers(history, seat)}
        planning, planned, make = (
            history.game.orders.planning,
            orders.plan_of(history, seat),
            offers.get(tag(m.MakePlan)),
        )
        answers = {f"plan.{name}": answer for name, answer in (planned.plan if planned else {}).items()}
        questions = [Answered.of(blank, answers.get(blank.name, "")) for blank in (make.blanks if make else ())]
        outdated = bool(planned and not orders.still_holds(history, seat, planned))
        return cls(planning.terms if planning else "", make, questions, offers.get(tag(m.DropPlan)), outdated)
