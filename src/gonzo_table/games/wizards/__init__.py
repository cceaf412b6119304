# mypy: ignore-errors
"""Muscle Wizards vs Laser Dinosaurs: Turbo Vampire Edition."""

from functools import cache, partial
from typing import get_args

import msgspec
from rich.cells import cell_len, set_cell_size

from gonzo_table.games.wizards import (
    bots,
    charts,
    evolve,
    files,
    headline,
    ideas,
    keepsake,
    material,
    narrate,
    odds_command,
    offers,
    rules,
    tally,
    terminal,
    view,
)
from gonzo_table.games.wizards.events import Event
from gonzo_table.games.wizards.moves import Move
from gonzo_table.games.wizards.rules import heroes, turns
from gonzo_table.games.wizards.state import State
from gonzo_table.kit import Bots, CharacterFiles, Game, Odds, Pages, Paper, Presenter, Rules, Terminal, replace
from gonzo_table.kit.presenters import Invitation, MannerSwitch
from gonzo_table.kit.terminal import Shortcut
from gonzo_table.kit.values import tag


class _Rules(Rules):
    moves = {tag(kind): kind for kind in get_args(Move)}
    events = {tag(kind): kind for kind in get_args(Event)}


class _Game(Game):
    decide = staticmethod(rules.decide)
    follow_up = staticmethod(rules.follow_up)
    apply = staticmethod(evolve.evolve)
    narrate = staticmethod(narrate.narrate)
    ideas = staticmethod(ideas.inspire)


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


def _preview(viewer, move, picker):
    figures = (ideas.preview)(viewer.view, move, picker)
    return _page(f"previews/{tag(move)}.html", viewer, **figures) if figures else None


def _odds(asked, report, _):
    brought = report.move if report and not report.errors else None
    return _part("odds.html", asked=asked, errors=report.errors if report else [], **charts.charts(asked, brought))


def _ready_made(offer, found):
    left = tuple(blank for blank in offer.blanks if blank.name == "last_words")
    ready = found.get("ready", ()) if offer.blank("name") else ()
    return [(terminal.introduced(each), replace(offer, fixed=each, blanks=left)) for each in ready]


FILLED = {"hero": "a hero sheet", "heroes": "every hero", "antagonist": "the Antagonist", "reference": "a reference"}

GAME = _Game(
    id="wizards",
    title="Muscle Wizards vs Laser Dinosaurs",
    blurb="Absurd heroes, one towering villain and no GM. Spend tokens, exploit flaws, earn applause.",
    package=__name__,
    position=1,
    rulebook=material.RULEBOOK,
    most_players=6,
    has_gm=False,
    content=None,
    rules=_Rules(
        chapters=(),
        initial=State,
        follow_up=None,
        waiting=turns.waiting,
        status=State.stage,
        view_type=view.View,
        view=view.view,
        offers=lambda seen, _: offers.offers(seen),
        headline=headline.headline,
        nothing_sealed=State.settled,
        vacancies=(heroes.vacancies),
    ),
    bots=Bots(
        styles=tuple(bots.STYLES),
        suggest=lambda seen, _, picker, style: bots.suggest(seen, picker, style),
        tally=tally.tally,
    ),
    pages=Pages(
        board=partial(_page, "board.html"),
        moment=partial(_page, "moment.html"),
        sheets=partial(_page, "sheets.html"),
        stage=partial(_page, "show.html"),
        settings=lambda viewer, form: _page("settings.html", viewer, form=form),
        preview=_preview,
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
    character_files=CharacterFiles(read=lambda document, _: files.read_sheet(document), write=files.write_sheet),
    odds=Odds(page=_odds, commands=[odds_command.conflict]),
    paper=Paper(
        printouts={name: partial(_page, f"paper/{name}.html") for name in FILLED},
        blank={"reference": "One-page reference", "hero": "Blank hero", "antagonist": "Blank Antagonist"},
        filled=FILLED,
    ),
    summary=keepsake.keepsake,
)
