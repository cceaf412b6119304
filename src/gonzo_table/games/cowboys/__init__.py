"""Mutant Space Cowboys."""

from typing import Any

from gonzo_table.games.cowboys import (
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
    preview,
    rules,
    tally,
    view,
)
from gonzo_table.games.cowboys.events import Event
from gonzo_table.games.cowboys.moves import Move
from gonzo_table.games.cowboys.rules import posse, turns
from gonzo_table.games.cowboys.state import State


class Cowboys:
    id = "cowboys"
    title = "Mutant Space Cowboys"
    blurb = "Six minutes to save a planet, with a time machine and a hat. A GM, and rock, paper, scissors."
    rulebook = material.RULEBOOK
    most_players = 6
    has_gm = True
    bot_styles: tuple[str, ...] = ("casual",)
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
    preview = staticmethod(preview.preview)
    read_sheet = staticmethod(files.read_sheet)
    write_sheet = staticmethod(files.write_sheet)
    keepsake = staticmethod(keepsake.keepsake)
    charts = staticmethod(charts.charts)
    tally = staticmethod(tally.tally)
    vacancies = staticmethod(posse.vacancies)
    stage = staticmethod(State.stage)
    settled = staticmethod(State.settled)
