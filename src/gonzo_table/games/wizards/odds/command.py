"""gonzo odds conflict"""

import json

import click

from gonzo_table.kit.adjusting import HIGHEST

from ..rules.heroes import TRAIT_COUNT
from ..rules.opposition import FEWEST_TRAITS, MOST_TRAITS, THREATS
from ..rules.risk import HIGHEST_RISK
from ..rules.second.twists import DECK
from . import chances
from .search import margin

EDITIONS = {"edition=1": 1, "edition=2": 2}


@click.command()
@click.option("--risk", type=click.IntRange(1, HIGHEST_RISK), required=True, help="The harm that the hero risks.")
@click.option("--threat", type=click.IntRange(THREATS[0], THREATS[-1]), required=True, help="The opposition's threat.")
@click.option(
    "--traits",
    type=click.IntRange(FEWEST_TRAITS, MOST_TRAITS),
    required=True,
    help="How many traits the opposition has.",
)
@click.option(
    "--trait-tokens",
    type=click.IntRange(0, TRAIT_COUNT),
    required=True,
    help="How many of the hero's five traits hold a token.",
)
@click.option("--free", type=click.IntRange(0, HIGHEST), required=True, help="The hero's free tokens.")
@click.option(
    "--set", "edition", type=click.Choice(list(EDITIONS), case_sensitive=False), default="edition=1", show_default=True,
    help="The second edition adds the place's feature, and gives the chances over a whole deck of twists.",
)  # fmt: skip
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def conflict(risk: int, threat: int, traits: int, trait_tokens: int, free: int, edition: str, as_json: bool) -> None:
    """The margin of a Muscle Wizards conflict, with best play on both sides.

    Every trait is taken to fit, and there is no interference or Gonzo.
    """
    if EDITIONS[edition] == 2:
        return _before_a_twist(margin(risk, threat, traits, trait_tokens, free, features=1), as_json)
    found = margin(risk, threat, traits, trait_tokens, free)
    result = f"the hero {'wins' if found > 0 else 'loses'} by {abs(found)}" if found else "a draw"
    return click.echo(json.dumps({"margin": found}) if as_json else f"Margin {found}: {result}.")


def _before_a_twist(lead: int, as_json: bool) -> None:
    ends = chances.of(lead, DECK)
    if as_json:
        return click.echo(
            json.dumps({"margin": lead, "chances": {end: cards / len(DECK) for end, cards in ends.items()}})
        )
    listed = ", ".join(f"{chances.NAMES[end]} {cards}/{len(DECK)}" for end, cards in ends.items())
    return click.echo(f"Margin {lead} before the twist: {listed}.")
