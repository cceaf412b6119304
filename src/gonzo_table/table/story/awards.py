"""An evening's awards: one that each character has earned, and those that people vote for."""

from collections import Counter
from collections.abc import Iterator

from gonzo_table.kit import Value
from gonzo_table.kit.show import Actor, AnyShow, Honour
from gonzo_table.table.model.history import History
from gonzo_table.table.story.evenings import Evening, ended_by


class Award(Value):
    title: str
    reason: str
    # A vote may be tied, or have had no voters yet.
    winners: tuple[Actor, ...]
    # How many have voted for anybody.
    votes: int = 0


def given(history: History, show: AnyShow, evening: Evening) -> list[Award]:
    """All that have a winner."""
    if not evening.over:
        return []
    return [*(each for each in voted(history, show, evening) if each.winners), *earned(history, show, evening)]


def earned(history: History, show: AnyShow, evening: Evening) -> list[Award]:
    events = [event for step in evening.steps if not step.veiled for event in step.events]
    cast = show.cast(evening.view)
    won: dict[int, Honour] = {}
    for honour in (*_most_clapped(history, evening), *show.honours(events, evening.view, history.game.content)):
        if honour.seat in cast and honour.seat not in won and all(it.title != honour.title for it in won.values()):
            won[honour.seat] = honour
    return [Award(won[seat].title, won[seat].reason, (actor,)) for seat, actor in cast.items() if seat in won]


def voters(history: History) -> int:
    return len(history.table.party.people) + len(history.table.watchers)


def _most_clapped(history: History, evening: Evening) -> Iterator[Honour]:
    """Applause that comes after the end is for the awards, and must not change them."""
    ended = ended_by(history, evening.steps).seq
    claps: Counter[int] = Counter()
    for step in evening.steps:
        if (seat := step.entry.seat) and seat in step.table.party.players:
            claps[seat] += sum(by != seat and at < ended for by, at in history.crowd.claps.get(step.seq, {}).items())
    for seat, _ in (+claps).most_common(1):
        yield Honour(seat, "Crowd Pleaser", "Got the loudest applause.")


def voted(history: History, show: AnyShow, evening: Evening) -> list[Award]:
    cast, found = show.cast(evening.view), []
    for ballot, title in show.ballots.items():
        votes = history.crowd.votes.get((evening.number, ballot), {})
        tally = Counter(nominee for nominee in votes.values() if nominee in cast)
        winners = tuple(actor for seat, actor in cast.items() if tally[seat] == max(tally.values(), default=None))
        found.append(Award(title, "By popular vote.", winners, tally.total()))
    return found
