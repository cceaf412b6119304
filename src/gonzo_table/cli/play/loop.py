"""The loop: tell what is new, draw the moment, and take a line."""

import time
from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any

from rich.text import Text

from gonzo_table.cli.play import menu, reference, seats
from gonzo_table.cli.play.answers import whole_number
from gonzo_table.cli.play.blanks import Asker, Back, Form
from gonzo_table.cli.play.connection import UNSEATED, Connection, Move
from gonzo_table.cli.play.screen import INDENT
from gonzo_table.kit import HOUSE, Offer, Picker, Refusal, Viewer, require
from gonzo_table.kit.terminal import BETWEEN
from gonzo_table.table import views

# Bots that are slower than this no longer keep a person from their own move.
BOT_PATIENCE_SECONDS = 5
# Characters of story that suggestions steer clear of repeating.
HEARD = 50_000
READY_MADE = 6


class Leaving(Exception):
    pass


class PlayLoop:
    def __init__(self, connection: Connection, asker: Asker) -> None:
        self.connection = connection
        self.game = connection.game
        self.terminal = self.game.terminal
        self.asker = asker
        self.screen = asker.screen
        self.keyboard = asker.keyboard
        self.seen = connection.look()
        self.suggested: Move | None = None
        self.menu = menu.arrange(self.seen.offers, self.terminal, None)
        self._told = self.seen.story[0].seq - 1 if self.seen.story else 0
        self._heard = ""
        self._changed_at = time.monotonic()
        # What the menu on screen was drawn from. Talk changes none of it, and so does not draw it again.
        self._drawn: object = None
        self._drawn_board: list[Text] = []
        # A script's blank line is kept until there is a suggestion for it to take.
        self._enter_held = False

    def play(self) -> None:
        seat = self.connection.seat
        self.screen.heading(self.game.title, "bold magenta")
        self.screen.note("Enter takes the suggested move, a number picks another, and h is help.")
        self.screen.gap()
        self.keyboard.typed = seat.typed
        try:
            with suppress(Leaving):
                while True:
                    self._catch_up()
                    if (line := self._next_line()) is not None:
                        self._attempt(line)
        finally:
            seat.over, seat.typed = self.seen.over, self.keyboard.typed
            seats.keep(seat)

    def _attempt(self, line: str) -> None:
        try:
            self._obey(line)
        except Back:
            self._drawn = None
        except Refusal as refusal:
            if refusal.code in UNSEATED:
                raise
            reference.refusal(self.screen, self.game, refusal)

    def _next_line(self) -> str | None:
        """None if the table moves on first."""
        bots_moving = self._bots_moving()
        if not bots_moving and self._drawn != self._moment():
            self._draw()
        mine = not bots_moving and (self.suggested or self.seen.over)

        def news(seconds: float) -> bool:
            return self.connection.wait(self.seen.seq, seconds) or bots_moving != self._bots_moving()

        if self._enter_held and mine:
            self._enter_held = False
            return ""
        if self._enter_held or (bots_moving and self.keyboard.scripted):
            news(1)
            return None
        line = self.keyboard.read(news, status="" if mine else self._status())
        if line == "" and not mine:
            self._enter_held = self.keyboard.scripted
            return None
        return line

    def _bots_moving(self) -> bool:
        bots = {HOUSE, *(seat.id for seat in self.seen.table.seats if seat.bot)}
        return bool(bots & {*self.seen.waiting}) and time.monotonic() - self._changed_at < BOT_PATIENCE_SECONDS

    def _catch_up(self) -> None:
        before, self.seen = self.seen, self.connection.look()
        if self.seen.seq != before.seq:
            self._changed_at = time.monotonic()
        while self._told < self.seen.seq and (page := self.connection.story(self._told)):
            for passage in page:
                if passage.seq <= self.seen.seq and not passage.undone:
                    self.screen.tell(passage)
                    self._heard = f"{self._heard[-HEARD:]}\n{passage.text}"
            self._told = page[-1].seq
        self._told = self.seen.seq

    def _moment(self) -> object:
        seen = self.seen
        return seen.view, seen.headline, seen.offers, seen.seat in seen.waiting

    def _status(self) -> str:
        """Shown above the typing, while the move is somebody else's."""
        headline = "…" if self.seen.seat in self.seen.waiting else self.seen.headline
        return BETWEEN.join(filter(None, [headline, self._shortcuts(), "m more"]))

    def _shortcuts(self) -> str:
        offered = (each for each in self.terminal.shortcuts if self._offered(each.type))
        return BETWEEN.join(f"{each.letter} {each.words[0]}" for each in offered)

    def _suggestion(self) -> Move | None:
        people = [seat for seat in self.seen.table.seats if seat.owned]
        # In company, a stray Enter must not end a pause that somebody else asked for.
        if len(people) == 1 and (resume := self._offered("resume")):
            return resume[0].fill({})
        return self.connection.suggestion()

    def _draw(self, *, in_full: bool = False) -> None:
        seen, screen, before = self.seen, self.screen, self.menu
        in_full |= self._drawn is None
        self.suggested, self._drawn = self._suggestion(), self._moment()
        self.menu = menu.arrange(seen.offers, self.terminal, self.suggested)
        if self.menu != before and whole_number(self.keyboard.typed.strip()) is not None:
            # That number was typed for another menu.
            self.keyboard.typed = ""
        mine = self.suggested or seen.over
        if not (mine or in_full or _labels(self.menu.now) != _labels(before.now)):
            return
        board = list(self.terminal.board(self._viewer()))
        if board and (board != self._drawn_board or in_full):
            screen.panel(board)
        self._drawn_board = board
        screen.heading(seen.headline, "bold green" if mine else "dim")
        if undo := seen.table.undo:
            for summary in undo.would_undo:
                screen.show(summary, "dim", first="  ↶ ", rest="    ")
        if self.suggested:
            what, words = menu.described(self.suggested, self.menu, self.terminal)
            screen.option("Enter", what)
            screen.quote(words, INDENT)
        elif seen.over:
            screen.option("Enter", "Leave the table")
        if self.menu.lettered:
            choices = ", ".join(_labels(list(self.menu.lettered.values())))
            varies = menu.offer_for(self.suggested, self.menu.numbered)
            screen.option(
                " ".join(self.menu.lettered), f"The same, with your own pick: {choices}" if varies else choices
            )
        self._list(self.menu.now, 1)
        if shortcuts := self._shortcuts():
            screen.option("", shortcuts)
        screen.option("", Text(reference.LETTERS, "dim"))

    def _list(self, offers: list[Offer], first: int) -> None:
        for number, offer in enumerate(offers, first):
            kept = "  (your words are kept)" if self.connection.seat.drafts.get(offer.type) else ""
            label = offer.label + ("…" if offer.blanks else "")
            self.screen.option(number, Text.assemble(label, (f"  {offer.rule}", "dim"), (kept, "yellow")))

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        word, rest, drawn = word.lower(), rest.strip(), self._drawn == self._moment()
        lettered = {name: offer for key, offer in self.menu.lettered.items() for name in (key, offer.label.lower())}
        if not line:
            if not self.suggested:
                raise Leaving
            self._submit(self.suggested)
        elif (number := whole_number(line)) is not None:
            require(drawn, "Others are moving, and your menu comes after them. m lists what you can do now.")
            require(1 <= number <= len(self.menu.numbered), "That number is not on the menu. m lists more.")
            self._make(self.menu.numbered[number - 1])
        elif drawn and line.lower() in lettered:
            self._make(lettered[line.lower()])
        else:
            self._command(word, rest)

    def _command(self, word: str, rest: str) -> None:
        shortcuts = {name: each for each in self.terminal.shortcuts for name in (each.letter, *each.words)}
        match word:
            case "t" | "talk" | "say" if rest:
                self._submit({"type": "say", "text": rest})
            case "t" | "talk" | "say":
                self._make_one("say", "You cannot talk here.")
            case "u" | "undo":
                self._make_one("undo", "There is nothing to undo just now.")
            case "m" | "more":
                self._more()
            case "c" | "sheet":
                self.screen.panel(list(self.terminal.sheets(self._viewer())) or [Text("Nobody has a sheet yet.")])
            case "b" | "book" | "rule" | "rules":
                reference.rule(self.screen, self.game, rest)
            case "l" | "look":
                self._draw(in_full=True)
                reference.company(self.screen, self.seen)
            case "h" | "help" | "?":
                reference.keys(self.screen, self.terminal)
            case "q" | "quit" | "exit":
                raise Leaving
            case _ if word in shortcuts:
                self._make_one(shortcuts[word].type, shortcuts[word].if_not_offered)
            case _ if word.upper() in self.game.rulebook.index():
                reference.rule(self.screen, self.game, word)
            case _:
                self.screen.warn("Type a number from the menu, t and your words to talk, or h for help.")

    def _more(self) -> None:
        if self._drawn == self._moment():
            self._list(self.menu.more, len(self.menu.now) + 1)
        else:
            self._pick(self.seen.offers)

    def _offered(self, type: str) -> list[Offer]:
        return [offer for offer in self.seen.offers if offer.type == type]

    def _make_one(self, type: str, otherwise: str) -> None:
        require(offers := self._offered(type), otherwise)
        self._pick(offers)

    def _pick(self, offers: list[Offer]) -> None:
        self._make(self.asker.pick("Which?", [(each.label, each) for each in offers]) if offers[1:] else offers[0])

    def _make(self, offer: Offer) -> None:
        draft = self.connection.seat.drafts.setdefault(offer.type, {})
        suggested = self.suggested if self.suggested and menu.offer_for(self.suggested, [offer]) else {}
        if not draft and (ready := self.terminal.ready_made(offer, self._ideas(offer.fill({})))):
            own = ("Somebody of my own", offer)
            offer, suggested = self.asker.pick("Who will you be?", [own, *ready[:READY_MADE]]), {}
        while True:
            try:
                form = Form(self.asker, offer, self.terminal, self._viewer(), self._ideas, draft)
                return self._submit(form.fill(suggested))
            except Refusal as refusal:
                # Words that were refused are asked for again, unless it is the table that has moved on.
                overtaken = refusal.code == "rewound" or self.connection.look().offers != self.seen.offers
                if overtaken or not (draft and offer.blanks):
                    raise
                reference.refusal(self.screen, self.game, refusal)
                self.screen.gap()

    def _viewer(self) -> Viewer[Any, Any]:
        return views.viewer(self.game, self.seen)

    def _ideas(self, draft: Move) -> Mapping[str, Any]:
        # A setting that is passed over should stay as it is.
        if draft["type"] == "configure":
            return {}
        return self.game.ideas(self.seen.view, draft, Picker(Random(), self._heard))

    def _submit(self, move: Move) -> None:
        self.connection.submit(move, self.seen.seq)
        self.connection.seat.drafts.pop(move["type"], None)
        self.screen.gap()


def _labels(offers: list[Offer]) -> list[str]:
    return [offer.label for offer in offers]
