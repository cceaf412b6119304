"""The figures for the odds page: how each risk ends against each threat, when both sides play their best."""

from collections.abc import Mapping
from typing import Any

from ..rules.heroes import WriteHero
from .search import margin

# What may be asked for, and what a fresh hero meets in a Strike.
CHOICES = {"trait_tokens": (range(6), 5), "free": (range(10), 3), "traits": (range(2, 4), 3)}
ONE_TO_FOUR = range(1, 5)


def charts(asked: Mapping[str, str], brought: WriteHero | None) -> Mapping[str, Any]:
    chosen = {
        name: next((option for option in options if str(option) == asked.get(name)), usual)
        for name, (options, usual) in CHOICES.items()
    }
    return {
        "options": {name: options for name, (options, _) in CHOICES.items()},
        "chosen": chosen,
        "grid": {risk: [margin(risk, threat, **chosen) for threat in ONE_TO_FOUR] for risk in ONE_TO_FOUR},
    }
