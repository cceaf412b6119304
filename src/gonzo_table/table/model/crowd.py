"""What people add from the sidelines: claps, captions and votes. The game knows nothing of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gonzo_table.kit import Value
from gonzo_table.kit.show import Ballot
from gonzo_table.table.model import events as e
from gonzo_table.table.model.state import Table


class Cut(Value):
    """Where a scene ended, and who was asked to caption it."""

    seq: int
    # Of the event that follows it, among those of its entry.
    position: int
    asked: tuple[int, ...]
    # Whose scene it was.
    spotlight: tuple[int, ...]


@dataclass
class Crowd:
    # By entry and then by seat, the entry that holds the clap.
    claps: dict[int, dict[int, int]] = field(default_factory=dict)
    # Those that have not been undone.
    cuts: list[Cut] = field(default_factory=list)
    # By scene and then by seat, the entry that holds the caption.
    captions: dict[int, dict[int, int]] = field(default_factory=dict)
    # By evening and award, each voter's nominee.
    votes: dict[tuple[int, Ballot], dict[int, int]] = field(default_factory=dict)

    def note(self, seq: int, seat: int, event: e.TableEvent) -> None:
        match event:
            case e.Clapped():
                self.claps.setdefault(event.seq, {})[seat] = seq
            case e.Captioned():
                self.captions.setdefault(event.scene, {})[seat] = seq
            case e.AwardVoted():
                self.votes.setdefault((event.evening, event.award), {})[seat] = event.nominee

    def cut(self, seq: int, position: int, table: Table, spotlight: Sequence[int]) -> None:
        """One player is asked and one watcher, so that neither a crowd nor a closed tab takes the players' turns."""
        if self.cuts and self.cuts[-1].seq == seq:
            return
        players = [seat for seat in table.party.people if seat not in spotlight] or table.party.people
        asked = (min(seats, key=self._last_asked) for seats in (players, table.watchers) if seats)
        self.cuts.append(Cut(seq, position, tuple(asked), tuple(spotlight)))

    def rewind(self, seq: int) -> None:
        self.cuts = [cut for cut in self.cuts if cut.seq < seq]

    def _last_asked(self, seat: int) -> int:
        return next((cut.seq for cut in reversed(self.cuts) if seat in cut.asked), 0)
