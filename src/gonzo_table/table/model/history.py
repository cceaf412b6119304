"""A table's log, replayed: the state now, and the state before every entry, which undo and the story need."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any

from gonzo_table.kit import HOUSE, AnyGame, Line, OldEvent, Status, replace
from gonzo_table.kit.values import NAME_LIMIT
from gonzo_table.kit.writing import Coined, Written, rewritten, written
from gonzo_table.table.model import events as e
from gonzo_table.table.model.apply import apply
from gonzo_table.table.model.crowd import Crowd
from gonzo_table.table.model.entry import Entry
from gonzo_table.table.model.keyring import Keyring
from gonzo_table.table.model.rewording import Rewording
from gonzo_table.table.model.state import Table

# What a veil without stand-ins leaves of a want, or of any other long text that its passage quoted.
UNSPOKEN = "Something unspoken"


@dataclass(slots=True)
class Step:
    """States are immutable and share most of their parts, so keeping one for each entry is cheap."""

    seq: int
    entry: Entry[Any]
    table_before: Table
    table: Table
    before: Any
    # The entry's events of the game, less whatever has since been veiled.
    events: tuple[Any, ...]
    undone: bool = False
    veiled: bool = False
    # Kept once told, which saves 17% of a browser's move.
    lines: list[Line] | None = None

    @property
    def proxy(self) -> e.Proxy | None:
        """What made this move in its person's place, if anything did."""
        return next((event.by for event in self.entry.table if isinstance(event, e.MovedFor)), None)

    @property
    def by_hand(self) -> bool:
        seat = self.table.seats.get(self.entry.seat or HOUSE)
        return seat is not None and not seat.bot and not self.proxy

    @property
    def source(self) -> int:
        """The entry whose words this one tells."""
        return next((event.seq for event in self.entry.table if isinstance(event, e.Reworded)), self.seq)


class History:
    def __init__(self, game: AnyGame) -> None:
        self.plain_game = game
        # With the table's packs.
        self.game = game
        self.table = Table()
        self.state = game.rules.initial()
        self.steps: list[Step] = []
        # The steps that undo could still take back, oldest first.
        self.in_force: list[Step] = []
        self.rewound_at = 0
        # The entries in force that began an evening after the first.
        self.sequels: list[int] = []
        self.crowd = Crowd()
        # All that veils have taken away, which no bot should come up with again.
        self.unwanted: list[str] = []
        # By entry, the stand-ins that its author has yet to keep or replace.
        self.unanswered: dict[int, set[str]] = {}
        self.keyring = Keyring()
        self.receipts: dict[str, Step] = {}

    @property
    def seq(self) -> int:
        return len(self.steps)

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

    def step(self, seq: int) -> Step:
        return self.steps[seq - 1]

    def view(self, seat: int | None) -> Any:
        return self.game.rules.view(self.state, self.table.party, seat)

    def written(self, step: Step) -> list[Written]:
        return written(step.events, self.game.rules.writing, step.entry.seat)

    def append(self, entry: Entry[Any]) -> None:
        for _ in self.appending(entry):
            pass

    def appending(self, entry: Entry[Any]) -> Iterator[None]:
        """The same, with pauses, since a veil may have far to go. Nothing changes until after the last."""
        for event in entry.table:
            if isinstance(event, e.PassageVeiled):
                yield from self._veil(self.step(event.seq), event.stand_ins)
            elif isinstance(event, e.Reworded):
                yield from self._reword(self.step(event.seq), event.words, veiling=False)
                del self.unanswered[event.seq]
        self._add(entry)

    def _add(self, entry: Entry[Any]) -> None:
        table_before, narrated = self.table, False
        for event in entry.table:
            self.table = apply(self.table, event)
            self.crowd.note(self.seq + 1, entry.seat or HOUSE, event)
            match event:
                case e.Rewound():
                    self._rewind(event.seq)
                case e.Narrated():
                    narrated = True
                case e.PackBrought():
                    self.game = self.game.with_pack(event.pack)
                case e.PackPutAway():
                    self.game = self.game.without_pack(event.name)
        before, was_over = self.state, self.over
        events = self._play(entry)
        if was_over and not self.over:
            self.sequels.append(self.seq + 1)
        step = Step(self.seq + 1, replace(entry, game=events), table_before, self.table, before, events)
        self.steps.append(step)
        if entry.game or narrated:
            self.in_force.append(step)
        if entry.receipt:
            self.receipts[entry.receipt.request] = step
        if entry.table or entry.keys:
            self.keyring.note(step.seq, entry)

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
        return tuple(happened)

    def _rewind(self, seq: int) -> None:
        while self.in_force and self.in_force[-1].seq >= seq:
            self.in_force.pop().undone = True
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
