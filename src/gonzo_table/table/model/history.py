"""A table's log, replayed: the state now, and the state before every entry, which undo and the story need."""

from array import array
from collections.abc import Iterator, Mapping
from functools import partial, reduce
from typing import Any, get_args

from gonzo_table.kit import HOUSE, AnyGame, OldEvent, Status, replace
from gonzo_table.kit.values import NAME_LIMIT
from gonzo_table.kit.writing import Coined, Written, rewritten, written
from gonzo_table.table.model import events as e
from gonzo_table.table.model.apply import apply
from gonzo_table.table.model.crowd import Crowd
from gonzo_table.table.model.entry import Entry
from gonzo_table.table.model.keyring import Keyring
from gonzo_table.table.model.receipts import Receipts
from gonzo_table.table.model.rewording import Rewording
from gonzo_table.table.model.state import Table
from gonzo_table.table.model.step import Step
from gonzo_table.table.model.steps import Chosen, Steps

# What a veil without stand-ins leaves of a want, or of any other long text that its passage quoted.
UNSPOKEN = "Something unspoken"
# The events that change steps which came before them.
Revision = e.Rewound | e.PassageVeiled | e.Reworded
REVISING = frozenset(get_args(Revision))


class History:
    def __init__(self, game: AnyGame, steps: Steps | None = None) -> None:
        """Only a checkpoint has `steps` to begin with, and it sets all the rest too."""
        self.plain_game = game
        # With the table's packs.
        self.game = game
        self.table = Table()
        self.state = game.rules.initial()
        self.steps = Steps(game) if steps is None else steps
        self.step = self.steps.at
        self.seq = len(self.steps)
        # The steps that undo could still take back, oldest first, and those that it has.
        self.in_force_seqs = array("I")
        self.in_force = Chosen(self.steps, self.in_force_seqs)
        self.undone: set[int] = set()
        # Each undo, veil and rewording: its `seq`, and that of the first entry that reads differently for it.
        self.revisions: list[tuple[int, int]] = []
        # While one is under way, nothing may be folded.
        self.revising = False
        self.foldable = True
        # What made `game` of `plain_game`, each with its `seq`.
        self.pack_events: list[tuple[int, e.PackBrought | e.PackPutAway]] = []
        self.rewound_at = 0
        # The entries in force that began an evening after the first.
        self.sequels: list[int] = []
        self.crowd = Crowd()
        # All that veils have taken away, which no bot should come up with again.
        self.unwanted: list[str] = []
        # By entry, the stand-ins that its author has yet to keep or replace.
        self.unanswered: dict[int, set[str]] = {}
        # Those entries as they read now. Every view asks about them, however old they are.
        self.questioned: dict[int, Entry[Any]] = {}
        self.keyring = Keyring()
        self.receipts = Receipts(self.steps)

    @property
    def status(self) -> Status:
        return self.game.rules.status(self.state)

    @property
    def over(self) -> bool:
        return self.status == "over"

    @property
    def evening(self) -> int:
        """Its number."""
        return len(self.sequels) + 1

    @property
    def began(self) -> int:
        """The entry that this evening began with."""
        return self.sequels[-1] if self.sequels else 0

    @property
    def awaited(self) -> list[int]:
        """The seats that the game waits on. With nobody left to play on, it may name one that has gone."""
        table = self.table
        return [
            seat for seat in self.game.rules.waiting(self.state, table.party) if seat == HOUSE or seat in table.seats
        ]

    def view(self, seat: int | None) -> Any:
        return self.game.rules.view(self.state, self.table.party, seat)

    def written(self, step: Step) -> list[Written]:
        return written(step.events, self.game.rules.writing, step.entry.seat)

    def append(self, entry: Entry[Any]) -> None:
        if revises(entry):
            for _ in self._revising(entry):
                pass
        self._add(entry)

    def appending(self, entry: Entry[Any]) -> Iterator[None]:
        """The same, with pauses, since a veil may have far to go. Nothing changes until after the last."""
        if revises(entry):
            yield from self._revising(entry)
        self._add(entry)

    def _revising(self, entry: Entry[Any]) -> Iterator[None]:
        self.revising = True
        try:
            for event in entry.table:
                if isinstance(event, Revision):
                    source = self.step(event.seq).source
                    yield from self.steps.reopening(min(source, event.seq))
                    yield from self._revise(event)
                    self.revisions.append((self.seq + 1, source))
        finally:
            self.revising = False

    def _revise(self, event: Revision) -> Iterator[None]:
        if isinstance(event, e.PassageVeiled):
            yield from self._veil(self.step(event.seq), event.stand_ins)
        elif isinstance(event, e.Reworded):
            yield from self._reword(self.step(event.seq), event.words, veiling=False)
            del self.unanswered[event.seq], self.questioned[event.seq]
        for step in self.steps.open:
            if step.seq in self.unanswered:
                self.questioned[step.seq] = Entry(step.entry.seat, step.entry.at, game=step.events)

    def note_pack(self, seq: int, event: e.PackBrought | e.PackPutAway) -> None:
        if isinstance(event, e.PackBrought):
            self.game = self.game.with_pack(event.pack)
        else:
            self.game = self.game.without_pack(event.name)
        self.pack_events.append((seq, event))

    def _add(self, entry: Entry[Any]) -> None:
        seq, table_before, narrated = self.seq + 1, self.table, False
        for event in entry.table:
            self.table = apply(self.table, event)
            self.crowd.note(seq, entry.seat or HOUSE, event)
            match event:
                case e.Rewound():
                    self._rewind(event.seq)
                case e.Narrated():
                    narrated = True
                case e.PackBrought() | e.PackPutAway():
                    self.note_pack(seq, event)
        before = self.state
        events = self._play(entry) if entry.game else ()
        status = self.game.rules.status
        if status(before) == "over" and status(self.state) != "over":
            self.sequels.append(seq)
        kept = entry if events is entry.game else replace(entry, game=events)
        self.steps.open.append(Step(seq, kept, table_before, self.table, before, events))
        self.seq = seq
        if entry.game or narrated:
            self.in_force_seqs.append(seq)
        if entry.receipt:
            self.receipts.add(entry.receipt.request, seq)
        if entry.table or entry.keys:
            self.keyring.note(seq, entry)

    def _play(self, entry: Entry[Any]) -> tuple[Any, ...]:
        """Applies the game's events, and gives them in today's format."""
        show = self.game.show
        happened: list[Any] = []
        for stored in entry.game:
            for event in stored.upgrade(self.state) if isinstance(stored, OldEvent) else (stored,):
                if show and (spotlight := show.cut(self.state, event)) is not None:
                    self.crowd.cut(self.seq + 1, len(happened), self.table, spotlight)
                self.state = self.game.apply(self.state, event)
                happened.append(event)
        return entry.game if (events := tuple(happened)) == entry.game else events

    def _rewind(self, seq: int) -> None:
        while self.in_force_seqs and self.in_force_seqs[-1] >= seq:
            self.undone.add(last := self.in_force_seqs.pop())
            self.step(last).undone = True
        self.state = self.step(seq).before
        self.rewound_at = self.seq + 1
        self.sequels = [each for each in self.sequels if each < seq]
        self.crowd.rewind(seq)

    def _veil(self, step: Step, stand_ins: Mapping[str, str] | None) -> Iterator[None]:
        source = self.step(step.source)
        if stand_ins is None:
            coined = ((each.text, each.mark) for each in self.written(source) if isinstance(each.mark, Coined))
            said = {line.words for line in self.game.narrated(source.before, source.table.party, source.events)}
            stand_ins = {text: UNSPOKEN for text, mark in coined if mark.most > NAME_LIMIT and text in said}
        yield from self._reword(source, stand_ins, veiling=True)
        step.veiled = True
        if stand_ins:
            self.unanswered.setdefault(source.seq, set()).update(stand_ins.values())

    def _reword(self, source: Step, swaps: Mapping[str, str], *, veiling: bool) -> Iterator[None]:
        """Go through the log again from `source`, as if it had been written so."""
        rewording, writing = Rewording(self.written(source), swaps, veiling=veiling), self.game.rules.writing
        if not rewording.removed:
            return
        state, events = source.before, {}
        befores: dict[int, Any] = {}
        for step in self.steps[source.seq - 1 :]:
            rewound = next((event.seq for event in step.entry.table if isinstance(event, e.Rewound)), None)
            if rewound is not None and rewound <= source.seq:
                # What came after its undoing owes it nothing.
                state = self.state
                break
            state = state if rewound is None else befores[rewound]
            by_person = step.entry.seat in step.table.party.people
            change = rewording.at_source if step is source else partial(rewording.later, by_person=by_person)
            befores[step.seq], events[step.seq] = state, rewritten(step.events, writing, change, step.entry.seat)
            state = reduce(self.game.apply, events[step.seq], state)
            yield
        for step in map(self.step, befores):
            step.before, step.events, step.lines = befores[step.seq], events[step.seq], None
        self.state = state
        if veiling:
            self.unwanted += rewording.removed


def revises(entry: Entry[Any]) -> bool:
    """Whether it changes earlier steps, which may take long."""
    return bool(entry.table) and not REVISING.isdisjoint(map(type, entry.table))
