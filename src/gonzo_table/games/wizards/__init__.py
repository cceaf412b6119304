"""Muscle Wizards vs Laser Dinosaurs: Turbo Vampire Edition."""

from typing import Any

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
    offers,
    rules,
    tally,
    view,
)
from gonzo_table.games.wizards.events import Event
from gonzo_table.games.wizards.moves import Move
from gonzo_table.games.wizards.rules import heroes, turns
from gonzo_table.games.wizards.state import State


class Wizards:
    id = "wizards"
    title = "Muscle Wizards vs Laser Dinosaurs"
    blurb = "Absurd heroes, one towering villain and no GM. Spend tokens, exploit flaws, earn applause."
    rulebook = material.RULEBOOK
    most_players = 6
    has_gm = False
    bot_styles: tuple[str, ...] = tuple(bots.STYLES)
    moves: Any = Move
    events: Any = Event

    initial = staticmethod(State)
    decide = staticmethod(rules.decide)
    ensue = staticmethod(rules.ensue)
    evolve = staticmethod(evolve.evolve)
    view = staticmethod(view.view)
    offers = staticmethod(offers.offers)
    headline = staticmethod(headline.headline)
    narrate = staticmethod(narrate.narrate)
    waiting = staticmethod(turns.waiting)
    suggest = staticmethod(bots.suggest)
    inspire = staticmethod(ideas.inspire)
    preview = staticmethod(ideas.preview)
    read_sheet = staticmethod(files.read_sheet)
    write_sheet = staticmethod(files.write_sheet)
    keepsake = staticmethod(keepsake.keepsake)
    charts = staticmethod(charts.charts)
    tally = staticmethod(tally.tally)
    vacancies = staticmethod(heroes.vacancies)
    stage = staticmethod(State.stage)
    settled = staticmethod(State.settled)
