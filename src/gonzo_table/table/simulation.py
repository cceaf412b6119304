"""Bots playing a whole evening by themselves: the real rules, with no log, store or clock."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from gonzo_table.kit import (
    AnyGame,
    Line,
    Party,
    Picker,
    Refusal,
    Role,
    Seat,
    Tally,
    Value,
    replace,
    require,
)
from gonzo_table.kit.packs.layout import Document
from gonzo_table.table.rules.parsing import read_move
from gonzo_table.table.rules.seating import BOT_NAMES

HOST = 1
# Ten times the longest evening under the standard rules.
MOST_MOVES = 10_000


class Setup(Value):
    players: int
    bots: str
    settings: Mapping[str, Any]
    # A finished one.
    pack: Document | None = None


class Simulation:
    def __init__(self, game: AnyGame, setup: Setup) -> None:
        sizes, styles = f"This game takes 1 to {game.most_players} players.", (*game.bots.styles, *game.bots.lab_styles)
        require(1 <= setup.players <= game.most_players, sizes, field="players")
        require(setup.bots in styles, f"This game’s bots are: {', '.join(styles)}.", field="bots")
        roles: list[Role] = ["player"] * setup.players
        roles += ["gm"] if game.has_gm else []
        self.game, self.style = game.with_pack(setup.pack) if setup.pack else game, setup.bots
        self.party = Party.of((Seat(id, BOT_NAMES[id - 1], role, setup.bots) for id, role in enumerate(roles, 1)), HOST)
        self.opening = game.rules.initial()
        if setup.settings:
            configure = read_move(game, {**setup.settings, "type": "configure"}, typed=True)
            self.opening, _ = self._after(self.opening, HOST, configure)
        if setup.pack and game.packs:
            game.packs.require_usable(self.opening)

    def play(self, seed: str, story: list[Line] | None = None) -> Tally:
        """The same seed always gives the same evening. Given a `story`, the bots tell it as they would at a table."""
        return next(filter(None, self.playing(seed, story)))

    def playing(self, seed: str, story: list[Line] | None = None) -> Iterator[Tally | None]:
        """None after each move, so that other work can go on, and at last the evening's figures."""
        game, party, state, picker = self.game, self.party, self.opening, Picker(Random(seed))
        events: list[Any] = []
        moves = 0
        for _ in range(MOST_MOVES):
            if game.rules.status(state) == "over":
                tally = game.bots.tally(state, events)
                yield replace(tally, counts={"moves": moves, **tally.counts})
                return
            waiting = game.rules.waiting(state, party)
            require(waiting, f"Evening {seed} came to a stop with nobody to move.", code="deadlock")
            move = game.suggest(game.rules.view(state, party, waiting[0]), picker, self.style)
            try:
                before, (state, happened) = state, self._after(state, waiting[0], move)
            except Refusal as refusal:
                raise Refusal("bot_refused", f"In evening {seed} a bot was refused: {refusal.message}") from refusal
            events += happened
            moves += not move.by_chance
            if story is not None:
                lines = game.narrated(before, party, happened)
                story += lines
                picker.heard += "".join(f"{line.text} {line.words}\n" for line in lines)
            yield None
        raise Refusal("endless", f"Evening {seed} was not over after {MOST_MOVES:,} moves. Can a fight be won?")

    def _after(self, state: Any, seat: int, move: Any) -> tuple[Any, list[Any]]:
        return self.game.resolve(state, self.party, self.game.decide(state, self.party, seat, move))
