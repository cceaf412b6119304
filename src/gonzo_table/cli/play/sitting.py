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
from gonzo_table.cli.play.boards import BOARDS
from gonzo_table.cli.play.connection import UNSEATED, Connection, Move
from gonzo_table.cli.play.screen import BETWEEN, INDENT
from gonzo_table.game import HOUSE, Muse, Offer, Refusal, replace, require

# Bots that are slower than this no longer keep a person from their own move.
BOT_PATIENCE_SECONDS = 5
# Characters of story that suggestions steer clear of repeating.
EARSHOT = 50_000
READY_MADE = 6


class Leaving(Exception):
    pass


class Sitting:
    def __init__(self, connection: Connection, asker: Asker) -> None:
        self.connection = connection
        self.game = connection.game
        self.board = BOARDS[self.game.id]
        self.asker = asker
        self.screen = asker.screen
        self.keyboard = asker.keyboard
        self.outlook = connection.look()
        self.suggested: Move | None = None
        self.menu = menu.arrange(self.outlook.offers, self.board, None)
        self._told = self.outlook.story[0].seq - 1 if self.outlook.story else 0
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
            seat.over, seat.typed = self.outlook.over, self.keyboard.typed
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
        mine = not bots_moving and (self.suggested or self.outlook.over)

        def news(seconds: float) -> bool:
            return self.connection.wait(self.outlook.seq, seconds) or bots_moving != self._bots_moving()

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
        bots = {HOUSE, *(seat.id for seat in self.outlook.table.seats if seat.bot)}
        return bool(bots & {*self.outlook.waiting}) and time.monotonic() - self._changed_at < BOT_PATIENCE_SECONDS

    def _catch_up(self) -> None:
        before, self.outlook = self.outlook, self.connection.look()
        if self.outlook.seq != before.seq:
            self._changed_at = time.monotonic()
        while self._told < self.outlook.seq and (page := self.connection.story(self._told)):
            for passage in page:
                if passage.seq <= self.outlook.seq and not passage.undone:
                    self.screen.tell(passage)
                    self._heard = f"{self._heard[-EARSHOT:]}\n{passage.text}"
            self._told = page[-1].seq
        self._told = self.outlook.seq

    def _moment(self) -> object:
        outlook = self.outlook
        return outlook.view, outlook.headline, outlook.offers, outlook.seat in outlook.waiting

    def _status(self) -> str:
        """Shown above the typing, while the move is somebody else's."""
        headline = "…" if self.outlook.seat in self.outlook.waiting else self.outlook.headline
        return BETWEEN.join(filter(None, [headline, self._remarks(), "m more"]))

    def _remarks(self) -> str:
        return BETWEEN.join(key for type, key in reference.REMARKS.items() if self._offered(type))

    def _suggestion(self) -> Move | None:
        people = [seat for seat in self.outlook.table.seats if seat.owned]
        # In company, a stray Enter must not end a pause that somebody else asked for.
        if len(people) == 1 and (resume := self._offered("resume")):
            return resume[0].fill({})
        return self.connection.suggestion()

    def _draw(self, *, in_full: bool = False) -> None:
        outlook, screen, before = self.outlook, self.screen, self.menu
        in_full |= self._drawn is None
        self.suggested, self._drawn = self._suggestion(), self._moment()
        self.menu = menu.arrange(outlook.offers, self.board, self.suggested)
        if self.menu != before and whole_number(self.keyboard.typed.strip()) is not None:
            # That number was typed for another menu.
            self.keyboard.typed = ""
        mine = self.suggested or outlook.over
        if not (mine or in_full or _labels(self.menu.now) != _labels(before.now)):
            return
        board = list(self.board.board(outlook.view))
        if board and (board != self._drawn_board or in_full):
            screen.panel(board)
        self._drawn_board = board
        screen.heading(outlook.headline, "bold green" if mine else "dim")
        if undo := outlook.table.undo:
            for summary in undo.would_undo:
                screen.show(summary, "dim", first="  ↶ ", rest="    ")
        if self.suggested:
            what, words = menu.described(self.suggested, self.menu)
            screen.option("Enter", what)
            screen.quote(words, INDENT)
        elif outlook.over:
            screen.option("Enter", "Leave the table")
        if self.menu.hands:
            screen.option(" ".join(self.menu.hands), ", ".join(_labels(list(self.menu.hands.values()))))
        self._list(self.menu.now, 1)
        if remarks := self._remarks():
            screen.option("", remarks)
        screen.option("", Text(reference.LETTERS, "dim"))

    def _list(self, offers: list[Offer], first: int) -> None:
        for number, offer in enumerate(offers, first):
            kept = "  (your words are kept)" if self.connection.seat.drafts.get(offer.type) else ""
            label = offer.label + ("…" if offer.blanks else "")
            self.screen.option(number, Text.assemble(label, (f"  {offer.rule}", "dim"), (kept, "yellow")))

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        word, rest, drawn = word.lower(), rest.strip(), self._drawn == self._moment()
        hands = {name: hand for key, hand in self.menu.hands.items() for name in (key, hand.label.lower())}
        if not line:
            if not self.suggested:
                raise Leaving
            self._submit(self.suggested)
        elif (number := whole_number(line)) is not None:
            require(drawn, "Others are moving, and your menu comes after them. m lists what you can do now.")
            require(1 <= number <= len(self.menu.numbered), "That number is not on the menu. m lists more.")
            self._make(self.menu.numbered[number - 1])
        elif drawn and line.lower() in hands:
            self._make(hands[line.lower()])
        else:
            self._command(word, rest)

    def _command(self, word: str, rest: str) -> None:
        match word:
            case "t" | "talk" | "say" if rest:
                self._submit({"type": "say", "text": rest})
            case "t" | "talk" | "say":
                self._make_one("say", "You cannot talk here.")
            case "a" | "applaud":
                self._make_one("applaud", "There is nothing to applaud just now.")
            case "o" | "object" | "hang":
                self._make_one("hang_on", "There is nothing to say “hang on” to just now.")
            case "u" | "undo":
                self._make_one("undo", "There is nothing to undo just now.")
            case "m" | "more":
                self._more()
            case "c" | "sheet":
                self.screen.panel(list(self.board.sheets(self.outlook.view)) or [Text("Nobody has a sheet yet.")])
            case "b" | "book" | "rule" | "rules":
                reference.rule(self.screen, self.game, rest)
            case "l" | "look":
                self._draw(in_full=True)
                reference.company(self.screen, self.outlook)
            case "h" | "help" | "?":
                reference.keys(self.screen)
            case "q" | "quit" | "exit":
                raise Leaving
            case _ if word.upper() in self.game.rulebook.index():
                reference.rule(self.screen, self.game, word)
            case _:
                self.screen.warn("Type a number from the menu, t and your words to talk, or h for help.")

    def _more(self) -> None:
        if self._drawn == self._moment():
            self._list(self.menu.more, len(self.menu.now) + 1)
        else:
            self._pick(self.outlook.offers)

    def _offered(self, type: str) -> list[Offer]:
        return [offer for offer in self.outlook.offers if offer.type == type]

    def _make_one(self, type: str, otherwise: str) -> None:
        require(offers := self._offered(type), otherwise)
        self._pick(offers)

    def _pick(self, offers: list[Offer]) -> None:
        self._make(self.asker.pick("Which?", [(each.label, each) for each in offers]) if offers[1:] else offers[0])

    def _make(self, offer: Offer) -> None:
        draft = self.connection.seat.drafts.setdefault(offer.type, {})
        suggested = self.suggested if self.suggested and menu.offer_for(self.suggested, [offer]) else {}
        if not draft and offer.blank("name") and (sheets := self._ideas(offer.fill({})).get("ready")):
            offer, suggested = self._cast(offer, sheets), {}
        while True:
            try:
                form = Form(self.asker, offer, self.board, self.outlook.view, self._ideas, draft)
                return self._submit(form.fill(suggested))
            except Refusal as refusal:
                # Words that were refused are asked for again, unless it is the table that has moved on.
                overtaken = refusal.code == "rewound" or self.connection.look().offers != self.outlook.offers
                if overtaken or not (draft and offer.blanks):
                    raise
                reference.refusal(self.screen, self.game, refusal)
                self.screen.gap()

    def _cast(self, offer: Offer, sheets: list[Move]) -> Offer:
        """The offer of a character, with a ready-made one written in if the person wants one."""
        left = tuple(blank for blank in offer.blanks if blank.name == "last_words")
        ready = [(self.board.introduced(each), replace(offer, fixed=each, blanks=left)) for each in sheets[:READY_MADE]]
        return self.asker.pick("Who will you be?", [("Somebody of my own", offer), *ready])

    def _ideas(self, draft: Move) -> Mapping[str, Any]:
        # A setting that is passed over should stay as it is.
        if draft["type"] == "configure":
            return {}
        return self.game.inspire(self.outlook.view, draft, Muse(Random(), self._heard))

    def _submit(self, move: Move) -> None:
        self.connection.submit(move, self.outlook.seq)
        self.connection.seat.drafts.pop(move["type"], None)
        self.screen.gap()


def _labels(offers: list[Offer]) -> list[str]:
    return [offer.label for offer in offers]
