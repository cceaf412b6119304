"""What a bot has to go on."""

from gonzo_table.kit import Picker

from ..content import Content
from ..rules.voice import Voice
from ..view import View


class Bot(Voice):
    """A seat's view, its luck, and a voice that never repeats itself."""

    def __init__(self, view: View, content: Content, picker: Picker) -> None:
        super().__init__(view, content, picker, repeats=False)
        assert view.seat is not None, "only a seat is asked for a move"
        self.seat = view.seat
        self.party = view.party
