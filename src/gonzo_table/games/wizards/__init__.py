"""Muscle Wizards vs Laser Dinosaurs: Turbo Vampire Edition."""

from gonzo_table.kit import Bots, CharacterFiles, Game, Odds, Pages, Paper, Rules

from . import bots, character_files, format_1, presenters, rules, summary, view
from .bots.tally import tally
from .content import BUILT_IN, RULEBOOK
from .odds.command import conflict
from .odds.page import OddsPage
from .orders import ORDERS
from .packs import PACKS
from .presenters import paper, portraits
from .presenters.lobby import SettingsForm
from .presenters.saga import SagaPage
from .presenters.sheets import Sheets, Strip
from .rules.heroes import MOST_HEROES
from .rules.lobby import vacancies
from .show import SHOW
from .state import State
from .terminal import TERMINAL
from .writing import WRITING

GAME = Game(
    id="wizards",
    title="Muscle Wizards vs Laser Dinosaurs",
    blurb="Absurd heroes, one towering villain and no GM. Spend tokens, exploit flaws, earn applause.",
    package=__name__,
    position=1,
    rulebook=RULEBOOK,
    most_players=MOST_HEROES,
    has_gm=False,
    content=BUILT_IN,
    rules=Rules(
        chapters=rules.CHAPTERS,
        initial=State,
        follow_up=rules.follow_up,
        waiting=rules.waiting,
        status=State.status,
        view_type=view.View,
        view=view.view,
        offers=rules.offers,
        headline=rules.headline,
        tools=rules.adjustments.tools,
        nothing_sealed=State.nothing_sealed,
        vacancies=vacancies,
        writing=WRITING,
        old_formats={1: format_1},
    ),
    bots=Bots(styles=tuple(bots.STYLES), suggest=bots.suggest, tally=tally, lab_styles=tuple(bots.LAB_STYLES)),
    pages=Pages(
        board=Strip.of,
        moment=presenters.moment,
        sheets=Sheets.of,
        settings=SettingsForm.of,
        portrait=portraits.by_name,
        trail=SagaPage.of,
    ),
    terminal=TERMINAL,
    orders=ORDERS,
    character_files=CharacterFiles(read=character_files.read, write=character_files.write),
    packs=PACKS,
    odds=Odds(page=OddsPage.of, commands=[conflict]),
    paper=Paper(
        printouts={
            "hero": paper.my_hero,
            "heroes": paper.every_hero,
            "antagonist": paper.antagonist,
            "reference": paper.reference,
        },
        blank={"reference": "One-page reference", "hero": "Blank hero", "antagonist": "Blank Antagonist"},
        filled={
            "hero": "a hero sheet",
            "heroes": "every hero",
            "antagonist": "the Antagonist",
            "reference": "a reference",
        },
    ),
    show=SHOW,
    summary=summary.summary,
    settings_for_people={"edition": 2},
)
