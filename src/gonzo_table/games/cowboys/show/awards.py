"""What each cowboy will be remembered for."""

from collections.abc import Iterator, Sequence
from typing import Any

from gonzo_table.kit.comics import awarded, their_own
from gonzo_table.kit.show import Honour

from ..content import Content
from ..records import Attacking, Attempt, Call, Defending, Idea, Jumping, Looping
from ..rules import contests, cowboys, harm, helping
from ..rules.second import people, questions
from ..view import View

# Each with how often it must have happened, and the rarest first.
DEEDS = {"died": 1, "promised": 2, "asked": 2, "helped": 2, "invented": 3, "failed": 4, "shot": 3, "hurt": 3}
HABITS = {"kind": 2, "dodged": 2, "climbed": 2, "looped": 1, "flew": 1}
WINS = {
    Attacking: "shot",
    Idea: "invented",
    Defending: "dodged",
    Attempt: "climbed",
    Looping: "looped",
    Jumping: "flew",
}
BY_EVENT: dict[type, str] = {
    harm.CowboyDied: "died",
    harm.Wounded: "hurt",
    helping.Helped: "helped",
    people.Promised: "promised",
    people.FavourBegun: "kind",
}


def honours(events: Sequence[Any], view: View, content: Content) -> Iterator[Honour]:
    evening = view.evening
    done = their_own(_deeds(events), events, cowboys.CowboyWritten)
    return awarded(content.show, DEEDS | HABITS, done, list(evening.cowboys), evening.skimmer.name)


def _deeds(events: Sequence[Any]) -> Iterator[tuple[int, str, int]]:
    """Each with its position and its seat."""
    calls: dict[int, Call] = {}
    for nth, event in enumerate(events):
        match event:
            case contests.ContestCalled(contest=call):
                calls[call.id] = call
            case contests.ContestEnded() if called := calls.get(event.contest):
                yield nth, WINS.get(type(called.purpose), "") if event.won else "failed", called.seat
            case questions.Asked():
                yield nth, "asked", event.question.seat
            case _ if deed := BY_EVENT.get(type(event)):
                yield nth, deed, event.seat
