"""What this game's moves and events are built on."""

from gonzo_table import kit
from gonzo_table.kit import HOUSE, require

from ..content import Content
from ..state import State, View

Now = kit.Situation[State, Content]
Event = kit.Event[State, View, Content]


class Move(kit.Move[State, View, Content]):
    def require_seat(self, now: Now) -> None:
        playing = now.seat in (HOUSE, now.party.gm, *now.party.players)
        require(playing, "The audience cannot play.", code="forbidden")


class HostMove(Move):
    def require_seat(self, now: Now) -> None:
        require(now.seat == now.party.host, "Only the host can do that.", code="forbidden")
