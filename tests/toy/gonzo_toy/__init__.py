"""Snap: the GM calls a topic, everybody seals a number, and whoever matches the house scores."""

from gonzo_table.kit import Bots, Game, Pages, Rules, Terminal

from . import bots, content, presenters, state
from .rules import CHAPTERS, headline, offers, rounds

GAME = Game(
    id="toy",
    title="Snap",
    blurb="Think of the number that the house is thinking of.",
    package=__name__,
    rulebook=content.RULEBOOK,
    most_players=6,
    has_gm=True,
    content=content.BUILT_IN,
    rules=Rules(
        chapters=CHAPTERS,
        initial=state.State,
        follow_up=rounds.follow_up,
        waiting=lambda state, party: state.board.waiting(party),
        status=lambda state: state.board.status,
        view_type=state.View,
        view=state.view,
        offers=offers,
        headline=headline,
        nothing_sealed=lambda state: not state.picks,
        vacancies=lambda state, party: [] if party.gm else ["gm"],
    ),
    bots=Bots(styles=("casual", "stubborn"), suggest=bots.suggest, tally=bots.tally),
    pages=Pages(
        board=presenters.Round.of,
        moment=presenters.moment,
        sheets=presenters.Scores.of,
        settings=presenters.Settings.of,
    ),
    terminal=Terminal(board=presenters.in_a_terminal),
)
