"""A table in memory, with no store or server: every move still goes through JSON and the real rules."""

from random import Random

import msgspec

from gonzo_table.kit import HOUSE, Picker
from gonzo_table.table import story
from gonzo_table.table.model.history import History
from gonzo_table.table.rules import decide
from gonzo_table.table.rules.parsing import read_move
from gonzo_table.table.runtime import bots
from gonzo_table.table.views import SeatViews, waiting

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")


class MemoryTable:
    def __init__(self, game, roles, seed=0, **settings):
        self.history = History(game)
        self.views = SeatViews(self.history)
        self.rng = Random(seed)
        self.picker = Picker(self.rng)
        for name, role in zip(NAMES, roles, strict=False):
            self.join(name, role)
        if settings:
            self.play(1, "configure", **settings)

    @property
    def game(self):
        return self.history.game

    @property
    def state(self):
        return self.history.state

    @property
    def table(self):
        return self.history.table

    @property
    def over(self):
        return self.history.over

    @property
    def waiting(self):
        return list(waiting(self.history))

    def join(self, name, role="player"):
        self.history.append(decide.join(self.history, name, role))
        return self.table.seats_given

    def attempt(self, seat, move, seen=None, by_bot=False):
        """The entry that a move would make, without making it."""
        move = read_move(self.game, msgspec.json.decode(msgspec.json.encode(move)))
        return decide.move(self.history, seat, move, seen, by_bot=by_bot or seat == HOUSE)

    def make(self, seat, move, **how):
        self.history.append(self.attempt(seat, move, **how))
        return self.history.seq

    def play(self, seat, type, /, **fields):
        return self.make(seat, {"type": type, **fields})

    def seat_view(self, seat):
        return self.views.of(seat)

    def offers(self, seat, type=None):
        found = self.game.offers(self.history.view(HOUSE)) if seat == HOUSE else self.seat_view(seat).offers
        return [offer for offer in found if type in (None, offer.type)]

    def story(self):
        return story.after(self.history, 0, most=10**9)

    def told(self):
        return [passage.text for passage in self.story() if not passage.undone]

    def follow_suggestion(self, seat=None, style=None):
        seat = self.rng.choice(self.waiting) if seat is None else seat
        bot = "" if seat == HOUSE else self.table.seats[seat].bot
        move = self.game.suggest(self.history.view(seat), self.picker, style or bot or self.game.bots.styles[0])
        self.make(seat, move, by_bot=bool(bot))

    def follow_orders(self):
        """Every bot and order that is due, as a server would."""
        while (seat := bots.due(self.history)) is not None:
            if seat in self.table.party.people:
                self.history.append(bots.follow_orders(self.history, seat, self.rng))
            else:
                self.follow_suggestion(seat)
        return self

    def play_until(self, reached, most=5000):
        for _ in range(most):
            if reached():
                return self
            assert self.waiting, f"the game waits on nobody after: {self.told()[-3:]}"
            self.follow_suggestion()
        raise AssertionError(f"not there after {most} moves")

    def play_out(self):
        return self.play_until(lambda: self.over)
