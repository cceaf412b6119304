"""What this game's chapters are built on."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from gonzo_table import kit
from gonzo_table.kit import HOUSE, Value, replace, require
from gonzo_table.kit.blanks import fill
from gonzo_table.kit.motifs import counted, next_wording

from ..content import Content
from ..phases import InConflict
from ..state import Evening, State
from ..view import View

Now = kit.Situation[State, Content]
# A half-filled move, and the suggestions for its blanks. Both are JSON, by the blanks' names.
Draft = Mapping[str, Any]
Ideas = Mapping[str, Any]


class Move(kit.Move[State, View, Content]):
    def require_seat(self, now: Now) -> None:
        playing = now.seat in now.party.players or now.seat == HOUSE
        require(playing, "The audience can talk, but not play.", code="forbidden")


class HostMove(Move):
    def require_seat(self, now: Now) -> None:
        require(now.seat == now.party.host, "Only the host can do that.", code="forbidden")


class Card(Move):
    """The luck of the second edition. The house draws it when it is due, so there is never a secret to keep."""

    by_chance = True

    def require_seat(self, now: Now) -> None:
        require(now.seat == HOUSE, "The table turns the cards.", code="forbidden")


class Event(kit.Event[State, View, Content]):
    @abstractmethod
    def change(self, evening: Evening) -> Evening:
        """The public part of `apply`, which for most events is all of it."""

    def motif(self, before: Evening) -> str | None:
        """For an event that the story words afresh each time: its key in motifs.toml."""
        return None

    def apply(self, state: State) -> State:
        evening = self.change(state.evening)
        if motif := self.motif(state.evening):
            evening = replace(evening, motifs=counted(evening.motifs, motif))
        return State(evening, state.sealed_risks)

    def worded(self, before: Evening, content: Content, **names: object) -> str:
        """The next wording of this event's motif."""
        motif, against = self.motif(before), before.worded_for or (before.antagonist and before.antagonist.name)
        assert motif, "only an event with a motif has wordings"
        talking = isinstance(before.phase, InConflict) and before.scene.genre == "talk"
        wordings = {motif: content.motifs.get(f"{motif}_talk" if talking else motif) or content.motifs[motif]}
        wording = next_wording(wordings, before.motifs, motif, str(against))
        return fill(wording, {blank: str(name) for blank, name in names.items()})


class Wait(Value):
    """Some seats owe a move. `task` ends the headlines "Your move: …" and "Waiting for Ann to …"."""

    seats: Sequence[int]
    task: str
    # For any seat whose own headline puts it differently.
    own_tasks: Mapping[int, str] = {}
