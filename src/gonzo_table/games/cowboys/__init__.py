"""Mutant Space Cowboys."""

from gonzo_table.kit import Bots, CharacterFiles, Game, Odds, Pages, Paper, Rules

from . import bots, character_files, content, format_1, rulebook, rules, summary, terminal, view
from .bots.tally import tally
from .odds import command, page
from .orders import ORDERS
from .packs import PACKS
from .presenters import board, lobby, moment, paper, portrait, previews, sheets, trail
from .show import SHOW
from .state import State
from .writing import WRITING

GAME = Game(
    id="cowboys",
    title="Mutant Space Cowboys",
    blurb="Six minutes to save a planet, with a time machine and a hat. A GM, and rock, paper, scissors.",
    package=__name__,
    position=2,
    rulebook=rulebook.completed(content.RULEBOOK, content.BUILT_IN),
    most_players=6,
    has_gm=True,
    content=content.BUILT_IN,
    rules=Rules(
        chapters=rules.CHAPTERS,
        initial=State,
        follow_up=rules.follow_up,
        waiting=rules.waiting,
        status=lambda state: state.evening.status,
        view_type=view.View,
        view=view.view,
        offers=rules.offers,
        tools=rules.adjusting.tools,
        headline=rules.headline,
        nothing_sealed=lambda state: state.nothing_sealed,
        vacancies=rules.lobby.vacancies,
        writing=WRITING,
        old_formats={1: format_1},
    ),
    bots=Bots(styles=bots.STYLES, suggest=bots.suggest, tally=tally, lab_styles=bots.LAB_STYLES),
    pages=Pages(
        board=board.Board.of,
        moment=moment.moment,
        sheets=sheets.Sheets.of,
        settings=lobby.Settings.of,
        preview=previews.preview,
        portrait=portrait.by_name,
        trail=trail.TrailPage.of,
    ),
    terminal=terminal.TERMINAL,
    orders=ORDERS,
    character_files=CharacterFiles(read=character_files.read, write=character_files.write),
    packs=PACKS,
    odds=Odds(page=page.odds_page, commands=[command.contest]),
    paper=Paper(printouts=paper.PRINTOUTS, blank=paper.BLANK, filled=paper.FILLED),
    show=SHOW,
    summary=summary.summary,
    settings_for_people={"edition": 2},
)
