"""Seeded tables where people do whatever is on offer, and come, go and change seats at any moment."""

from copy import copy
from random import Random

import msgspec

from gonzo_table.kit import HOUSE, Refusal
from gonzo_table.table import views
from gonzo_table.table.model.history import History
from gonzo_table.table.runtime import bots
from tests.contract.evenings import answers, any_answers, game_offers, html
from tests.contract.recipes import MAKE_SENSE
from tests.support.memory_table import NAMES, MemoryTable

UNRULY_MOVES = 200
MOVES_AFTER_A_CHANGE = 3
MOST_CALM_MOVES = 5000
# These decide who is there to play, so they are made more often than the table's other moves.
SEAT_MOVES = ("change_role", "mark_away", "lend_seat", "come_back")
MOST_SEATS = 10
MOVES_REPORTED = 8
ADJUSTMENTS = (-2, 0, 0, 1, 2, 3, 4, 9)


class Fault(AssertionError):
    pass


class UnrulyTable(MemoryTable):
    def __init__(self, game, seed):
        rng = Random(seed)
        people = (1, 2, 1, 3, game.most_players)[seed % 5]
        super().__init__(
            game, ["gm"] * (game.has_gm and seed % 3 == 1) + ["player"] * people, seed, **game.settings_for_people
        )
        self.seed, self.made, self.checked = seed, [], None
        # Some tables are in uproar from the start, and others come as far as the ending with little fuss.
        self.unrest = rng.choice((0.05, 0.15, 0.4))
        self.calm_start = rng.choice((0, 0, 30, 80, 150))
        for _ in range(rng.choice((0, 0, 1, 2))):
            for offer in self.offers(1, "add_bot"):
                self.take(1, offer)

    def play_evening(self):
        """Whoever is left at the table after the unrest must be able to finish without those who have gone."""
        for _ in range(self.calm_start):
            if not self.over:
                self.carry_on()
        for _ in range(UNRULY_MOVES):
            self.check_offers()
            self.check_waiting()
            self.check_changes_of_role()
            self.do_anything()
        for _ in range(MOST_CALM_MOVES):
            if self.over:
                return
            self.check_waiting()
            self.carry_on()
        self.fail("The evening never ends.")

    def check_offers(self):
        # The table's own offers are many, and change only when it does.
        changed, self.checked = self.table != self.checked, self.table
        for seat in self.owners:
            own = game_offers(self, seat)
            for offer in self.offers(seat):
                if changed or offer in own or offer.type == "undo":
                    self.accepted(seat, self.filled(seat, offer))
        if self.rng.random() < 0.02:
            html(self, self.rng.choice(self.owners), ("", "/stage", "/drawers/sheet", "/drawers/table"))

    def check_changes_of_role(self):
        """Each is tried on a copy, so that it meets far more moments than an evening could survive."""
        # A change of role can settle a vote to undo, which would mark steps that the copy shares.
        if self.table.undo or self.rng.random() > 0.25:
            return
        seat = self.rng.choice([self.table.host, *self.owners])
        for offer in self.offers(seat, "change_role"):
            what_if = self.copy()
            what_if.take(seat, offer)
            what_if.checked = what_if.table
            for _ in range(MOVES_AFTER_A_CHANGE):
                what_if.check_offers()
                what_if.check_waiting()
                what_if.play_anything(seat)

    def copy(self):
        twin = copy(self)
        twin.history, twin.made = History(self.history.plain_game), self.made[-MOVES_REPORTED:]
        twin.history.steps.open += self.history.steps
        twin.history.in_force_seqs += self.history.in_force_seqs
        for name, value in vars(self.history).items():
            if name not in ("steps", "step", "in_force", "in_force_seqs", "receipts"):
                setattr(twin.history, name, copy(value) if isinstance(value, list | dict | set) else value)
        twin.views = views.SeatViews(twin.history)
        return twin

    def check_waiting(self):
        table = self.table
        if self.over or table.paused:
            return
        for seat in self.waiting:
            if self.is_here(seat):
                self.accepted(seat, self.suggested(seat), by_bot=seat not in self.at_their_phones)
                if seat in self.at_their_phones and not table.undo and not game_offers(self, seat):
                    self.fail(f"Seat {seat} is waited on, and is offered nothing.")
            elif table.attended and self.history.status == "playing":
                self.fail(f"Seat {seat} is waited on, and is away.")
        if self.movers():
            return
        if table.attended and self.players_here and self.history.status == "playing":
            self.fail("The table waits on nobody, though it has a player.")
        for seat in self.at_their_phones if self.history.status == "playing" else ():
            if "player" not in (headline := self.seat_view(seat).headline):
                self.fail(f"The table needs a player, and seat {seat} is told: {headline}")
        if not self.remedies():
            self.fail("The table needs a player, and nobody is offered a way to bring one.")

    def do_anything(self):
        rng = self.rng
        if rng.random() < self.unrest or self.over:
            rng.choices((self.move_seats, self.use_the_table, self.join_late, self.do_unoffered), (8, 8, 1, 3))[0]()
        elif rng.random() < 0.3:
            self.play_anything(rng.choice(self.owners))
        else:
            self.carry_on()

    def play_anything(self, seat):
        own = game_offers(self, seat)
        self.take_any(seat, [offer for offer in self.offers(seat) if offer in own])

    def move_seats(self):
        # Whoever is waited on does the most harm by going.
        seat = self.rng.choice([seat for seat in self.waiting if seat in self.owners] + self.owners)
        self.take_any(seat, [offer for offer in self.offers(seat) if offer.type in SEAT_MOVES])

    def use_the_table(self):
        seat = self.rng.choice([self.table.host, *self.owners])
        own = game_offers(self, seat)
        self.take_any(seat, [offer for offer in self.offers(seat) if offer not in own])

    def join_late(self):
        if not self.table.locked and len(self.table.seats) < MOST_SEATS:
            role = self.rng.choice(("player", "player", "audience"))
            self.made.append(f"seat {self.join(self.rng.choice(NAMES), role)} joins as {role}")

    def do_unoffered(self):
        """No offer lists these, so any of them may be refused."""
        rng, seq = self.rng, self.history.seq
        lately = rng.randint(max(1, seq - 20), seq)
        move = rng.choice(
            [
                {"type": "veil_passage", "seq": rng.choice((lately, rng.randint(1, seq)))},
                {"type": "undo", "seq": lately},
                {"type": "change_role", "seat": rng.choice(self.owners), "role": rng.choice(("player", "audience"))},
            ]
        )
        if self.allows(self.table.host, move):
            self.do(self.table.host, move)

    def carry_on(self):
        """Make the move that the table is waiting for."""
        if self.table.paused:
            self.do(self.table.host, {"type": "resume"})
        elif movers := self.movers():
            seat = self.rng.choice(movers)
            self.do(seat, self.suggested(seat), by_bot=seat not in self.at_their_phones)
        elif remedies := self.remedies():
            self.do(*self.rng.choice(remedies))
        else:
            self.fail("Nothing carries the game on.")

    def movers(self):
        due = bots.due(self.history)
        return [seat for seat in self.waiting if seat == due or seat in self.at_their_phones]

    def remedies(self):
        """The moves on offer that bring somebody to play."""
        found = []
        for seat in self.owners:
            for offer in self.offers(seat):
                roles = offer.blank("role")
                if offer.type == "come_back":
                    found.append((seat, offer.fill({})))
                elif roles and any(choice.value == "player" for choice in roles.choices):
                    found.append((seat, offer.fill({"role": "player"})))
        return found

    @property
    def owners(self):
        return [seat.id for seat in self.table.seats.values() if seat.owned]

    @property
    def at_their_phones(self):
        return [seat for seat in self.owners if not self.table.seats[seat].away]

    @property
    def players_here(self):
        return [seat for seat in self.table.party.players if self.is_here(seat)]

    def is_here(self, seat):
        return seat == HOUSE or self.table.seats[seat].present

    def suggested(self, seat):
        if self.table.undo:
            return views.suggestion(self.history, seat)
        return bots.thinking(self.history, seat, self.rng)()

    def filled(self, seat, offer):
        """Some moves have limits that their blanks cannot state, so a bold answer is tried before a safe one."""
        if offer.type in MAKE_SENSE:
            bold = offer.fill(any_answers(offer, self.rng))
            if offer.type == "adjust":
                bold["value"] = self.rng.choice(ADJUSTMENTS)
            if self.allows(seat, bold):
                return bold
        return offer.fill(answers(offer, self.rng))

    def take_any(self, seat, offers):
        if offers:
            self.take(seat, self.rng.choice(offers))

    def take(self, seat, offer):
        self.do(seat, self.filled(seat, offer))

    def do(self, seat, move, by_bot=False):
        self.history.append(self.accepted(seat, move, by_bot))
        self.made.append(f"seat {seat}: {msgspec.json.encode(move).decode()[:150]}")

    def allows(self, seat, move):
        try:
            self.attempt(seat, move)
        except Refusal:
            return False
        return True

    def accepted(self, seat, move, by_bot=False):
        try:
            return self.attempt(seat, move, by_bot=by_bot)
        except Refusal as refusal:
            self.fail(f"Seat {seat} was offered {move}, and refused: {refusal.message}")

    def fail(self, fault):
        seats = map(str, self.table.seats.values())
        table = f"Seed {self.seed}, with host {self.table.host} and:"
        raise Fault("\n".join([fault, table, *seats, "After:", *self.made[-MOVES_REPORTED:]]))
