# mypy: ignore-errors
"""Muscle Wizards vs Laser Dinosaurs: Turbo Vampire Edition."""

from functools import cache, partial

import msgspec
from rich.cells import cell_len, set_cell_size

from gonzo_table.kit import Bots, CharacterFiles, Game, Odds, Pages, Paper, Presenter, Rules, Terminal, replace
from gonzo_table.kit.presenters import Invitation, MannerSwitch
from gonzo_table.kit.terminal import Shortcut

from . import bots, character_files, format_1, rules, summary, terminal, view
from .bots.tally import tally
from .content import BUILT_IN, RULEBOOK
from .forecast import Forecast
from .odds import command, page
from .rules import lobby
from .state import State


@cache
def _kind(template, names):
    return msgspec.defstruct("Part", names, bases=(Presenter,), namespace={"template": template})


def _part(template, /, **context):
    return _kind(template, tuple(context))(**context)


def _fitted(text, room):
    text = " ".join(text.split())
    return text if cell_len(text) <= room else f"{set_cell_size(text, room).rstrip()}…"


def _page(template, viewer, **more):
    return _part(
        template,
        **more,
        view=viewer.view,
        forecast=Forecast(viewer.view.evening, viewer.seat),
        seats=viewer.seats,
        offers=viewer.offers,
        code=viewer.code,
        can={offer.type: offer for offer in reversed(viewer.offers)},
        me=viewer.seats.get(viewer.seat),
        mine=viewer.my_move,
        typing=viewer.typing,
        table=viewer,
        outlook=viewer,
        invitation=Invitation("lobby", viewer.code, viewer.join_link),
        manner=MannerSwitch.of(viewer),
        ideas=lambda type, occasion, **draft: viewer.ideas({"type": type, **draft}, occasion),
        width=cell_len,
        fitted=lambda *args: _fitted(*args),
    )


def _odds(asked, report, _):
    brought = report.move if report and not report.errors else None
    return _part("odds.html", asked=asked, errors=report.errors if report else [], **page.charts(asked, brought))


def _ready_made(offer, found):
    left = tuple(blank for blank in offer.blanks if blank.name == "last_words")
    ready = found.get("ready", ()) if offer.blank("name") else ()
    return [(terminal.introduced(each), replace(offer, fixed=each, blanks=left)) for each in ready]


FILLED = {"hero": "a hero sheet", "heroes": "every hero", "antagonist": "the Antagonist", "reference": "a reference"}

GAME = Game(
    id="wizards",
    title="Muscle Wizards vs Laser Dinosaurs",
    blurb="Absurd heroes, one towering villain and no GM. Spend tokens, exploit flaws, earn applause.",
    package=__name__,
    position=1,
    rulebook=RULEBOOK,
    most_players=6,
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
        nothing_sealed=State.nothing_sealed,
        vacancies=lobby.vacancies,
        old_formats={1: format_1},
    ),
    bots=Bots(styles=tuple(bots.STYLES), suggest=bots.suggest, tally=tally),
    pages=Pages(
        board=partial(_page, "board.html"),
        moment=partial(_page, "moment.html"),
        sheets=partial(_page, "sheets.html"),
        stage=partial(_page, "show.html"),
        settings=lambda viewer, form: _page("settings.html", viewer, form=form),
        portrait=lambda seen, name: _part("portrait_of.html", view=seen, name=name),
    ),
    terminal=Terminal(
        board=lambda viewer: terminal.board(viewer.view),
        sheets=lambda viewer: terminal.sheets(viewer.view),
        asks=terminal.asks,
        advice=lambda viewer, *rest: terminal.advice(viewer.view, *rest),
        ready_made=_ready_made,
        rare=terminal.SIDELINES,
        spread=terminal.SPREAD,
        unquoted=("name", "last_words"),
        prepositions={"target": "against"},
        shortcuts=(
            Shortcut("a", ("applaud",), "applaud", "Applaud", "There is nothing to applaud just now."),
            Shortcut(
                "o",
                ("object", "hang"),
                "hang_on",
                "Object: say “hang on” to a move that does not fit",
                "There is nothing to say “hang on” to just now.",
            ),
        ),
    ),
    character_files=CharacterFiles(read=character_files.read, write=character_files.write),
    odds=Odds(page=_odds, commands=[command.conflict]),
    paper=Paper(
        printouts={name: partial(_page, f"paper/{name}.html") for name in FILLED},
        blank={"reference": "One-page reference", "hero": "Blank hero", "antagonist": "Blank Antagonist"},
        filled=FILLED,
    ),
    summary=summary.summary,
)
