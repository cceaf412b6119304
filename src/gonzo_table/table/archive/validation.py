"""Checking a log that came from outside. `apply` believes whatever it is told, and anybody can edit an archive."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

import msgspec
from msgspec.structs import astuple

from gonzo_table.kit import HOUSE, Picker, Refusal, require
from gonzo_table.kit.values import NAME_LIMIT, TEXT_LIMIT
from gonzo_table.table import packs, story
from gonzo_table.table.model import events as e
from gonzo_table.table.model.entry import Entry
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import decide, seating, undo
from gonzo_table.table.rules.moves import LONGEST_DEADLINE
from gonzo_table.table.rules.packs import require_room
from gonzo_table.table.story.whole import whole_story
from gonzo_table.table.views import SeatViews

# The year 3000, in seconds. A date library may refuse anything later.
END_OF_TIME = 32_503_680_000
# No score comes near this, and an id can pass it only by counting up as the log grows.
LARGEST_NUMBER = 1000
# Enough to finish an evening.
TRIAL_MOVES = 1500


@contextmanager
def blaming(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        why = str(error)[:200] if isinstance(error, Refusal | msgspec.DecodeError) else "no play could have led there"
        raise Refusal("damaged", f"That archive is damaged at {what}: {why}.") from error


def admit(history: History, entry: Entry[Any]) -> None:
    """Append an entry, if it makes sense and leaves a table that can be shown. Undo may come back to any of them."""
    require(
        not (entry.keys or entry.spare_keys or entry.recall or entry.receipt), "an archive carries no keys or receipts"
    )
    require(0 <= entry.at < END_OF_TIME, "its date is out of range")
    counted = [event for event in entry.table if not isinstance(event, e.DeadlineSet)]
    _require_modest((counted, entry.game), LARGEST_NUMBER + 10 * history.seq)
    given = history.table.seats_given
    for event in entry.table:
        given += isinstance(event, e.SeatTaken)
        _require_sensible(history, event, given)
    require(entry.seat is None or HOUSE <= entry.seat <= given, "nobody sat there")
    table_before = history.table
    history.append(entry)
    if history.table is not table_before:
        _require_seated(history)
    story.unveiled(history, history.steps[-1])
    if entry.game or history.table is not table_before:
        for seat in history.awaited:
            view = history.view(seat)
            history.game.offers(view)
            history.game.rules.headline(view)


def _require_modest(value: Any, largest: int) -> None:
    match value:
        case int():
            require(abs(value) <= largest, "a number is out of range")
        case str():
            require(len(value) <= 2 * TEXT_LIMIT, "some text is too long")
        case msgspec.Struct():
            _require_modest(astuple(value), largest)
        case dict():
            _require_modest(list(value.items()), largest)
        case tuple() | list() | frozenset():
            for each in value:
                _require_modest(each, largest)


def _require_sensible(history: History, event: e.TableEvent, seats_given: int) -> None:
    match event:
        case e.SeatTaken():
            require(event.seat.id == seats_given, "seats are numbered in order")
        case e.Rewound() | e.UndoAsked():
            undone = undo.since(history, event.seq)
            require(undone and undone[0].seq == event.seq, "there is no such move to undo")
            require(history.game.rules.nothing_sealed(undone[0].before), "no undo lands on a sealed choice")
        case e.StandInNamed():
            require(history.table.seats[event.seat].owned, "a bot cannot host")
        case e.PassageVeiled():
            require(1 <= event.seq <= history.seq, "there is no such passage to veil")
            require(all((event.stand_ins or {}).values()), "a stand-in is blank")
        case e.PackBrought():
            require_room(history.table, event)
            checked = packs.check(history.plain_game, event.pack)
            require(checked.finished and checked.name == event.name, "its pack does not pass the check")
        case e.DeadlineSet():
            require(0 <= event.seconds <= LONGEST_DEADLINE, "a deadline is out of range")
        case e.PlanMade():
            if not (planning := history.game.orders.planning):
                raise Refusal("illegal", "this game has no plans")
            msgspec.convert(event.plan, planning.shape)
        case e.Clapped():
            require(1 <= event.seq <= history.seq, "there is nothing there to clap for")
        case e.Captioned():
            require(1 <= event.scene <= history.seq, "there is no such scene to caption")
        case e.Reworded():
            require(event.seq in history.unanswered and all(event.words.values()), "nobody was asked for those words")


def _require_seated(history: History) -> None:
    game, table = history.game, history.table
    roles = [seat.role for seat in table.seats.values()]
    fits = roles.count("player") <= game.most_players and roles.count("gm") <= game.has_gm
    require(fits and roles.count("audience") <= seating.MOST_WATCHING + 1, "there are too many seats")
    require(len(table.boundaries) <= decide.MOST_BOUNDARIES, "there are too many lines and veils")
    require(table.seats[table.owner].owned, "a bot cannot host")
    steps = game.orders.planning.steps if game.orders.planning else ()
    require(all(each.done < len(steps) for each in table.plans.values()), "a plan has run past its end")
    for seat in table.seats.values():
        require(seat.bot in ("", *game.bots.styles), "this game has no such bot")
        require(re.search(r"\S", seat.name) and len(seat.name) <= NAME_LIMIT, "a name is empty or too long")


def try_out(history: History, show: Callable[[History], object]) -> None:
    """Have bots play on at a copy of the table, and `show` it as they go, so that what would break breaks now."""
    with blaming("its end"):
        trial, picker = History(history.plain_game), Picker(Random(0))
        for step in history.steps:
            trial.append(step.entry)
        _look(trial, show)
        # Otherwise a pause, or a request to undo, would hide whatever comes next.
        trial.append(Entry(None, 0, (e.Paused(False), e.UndoDropped())))
        shown: set[object] = set()
        for _ in range(TRIAL_MOVES):
            if not (awaited := trial.awaited):
                break
            # One look at each kind of moment: that is, at each set of moves on offer.
            view = trial.view(awaited[0])
            if (moment := frozenset(offer.type for offer in trial.game.offers(view))) not in shown:
                shown.add(moment)
                _look(trial, show)
            try:
                move = trial.game.suggest(view, picker)
                trial.append(decide.move(trial, awaited[0], move, by_bot=True))
            except Refusal:
                break  # That harms nobody, and people may know what to do instead.
        _look(trial, show)


def _look(history: History, show: Callable[[History], object]) -> None:
    seen = SeatViews(history)
    for seat in history.table.seats:
        msgspec.json.encode(seen.of(seat))
    whole_story(history)
    show(history)
