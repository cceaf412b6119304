"""The drawers for a table that plays a move a day."""

from typing import Self

from gonzo_table.kit import Blank, Offer, Presenter, Value
from gonzo_table.kit.values import tag, without
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import moves as m
from gonzo_table.table.rules import orders
from gonzo_table.table.story.spans import spoken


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
    deadline: int
    time_allowed: str
    set_deadline: Offer | None
    chat: str | None
    hosting: bool

    @classmethod
    def of(cls, history: History, seat: int, chat: str | None) -> Self:
        offers = {each.type: each for each in orders.offers(history, seat)}
        standing, left = history.game.orders.standing, history.table.orders.get(seat, ())
        missing = [each.id for each in standing if each.wordless and each.id not in left]
        plan, deadline = offers.get(tag(m.MakePlan)), history.table.deadline
        return cls(
            leave=offers.get(tag(m.LeaveOrders)),
            toggles=[
                Toggle(
                    it.id, it.label, it.terms, it.id in left, without(left, it.id) if it.id in left else (*left, it.id)
                )
                for it in standing
            ],
            usual=(*left, *missing) if missing else (),
            plan="Change your plan" if orders.plan_of(history, seat) else plan.label if plan else "",
            deadline=deadline,
            time_allowed=spoken(deadline) if deadline else "",
            set_deadline=offers.get(tag(m.SetDeadline)),
            chat=chat,
            hosting=seat == history.table.host,
        )


class Answered(Value):
    blank: Blank
    answer: int | str


class PlanDrawer(Presenter):
    template = "web/drawers/plan.html"
    terms: str
    make: Offer | None
    questions: list[Answered]
    drop: Offer | None

    @classmethod
    def of(cls, history: History, seat: int) -> Self:
        offers = {each.type: each for each in orders.offers(history, seat)}
        planning, planned, make = (
            history.game.orders.planning,
            orders.plan_of(history, seat),
            offers.get(tag(m.MakePlan)),
        )
        answers = {f"plan.{name}": answer for name, answer in (planned.plan if planned else {}).items()}
        questions = [Answered(blank, answers.get(blank.name, "")) for blank in (make.blanks if make else ())]
        return cls(planning.terms if planning else "", make, questions, offers.get(tag(m.DropPlan)))
