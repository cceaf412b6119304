"""gonzo odds conflict"""

import json

import click

from gonzo_table.kit.adjusting import HIGHEST

from ..rules.heroes import TRAIT_COUNT
from ..rules.opposition import FEWEST_TRAITS, MOST_TRAITS, THREATS
from ..rules.risk import HIGHEST_RISK
from .search import margin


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
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def conflict(risk: int, threat: int, traits: int, trait_tokens: int, free: int, as_json: bool) -> None:
    """The margin of a Muscle Wizards conflict, with best play on both sides.

    Every trait is taken to fit, and there is no interference or Gonzo.
    """
    found = margin(risk, threat, traits, trait_tokens, free)
    result = f"the hero {'wins' if found > 0 else 'loses'} by {abs(found)}" if found else "a draw"
    click.echo(json.dumps({"margin": found}) if as_json else f"Margin {found}: {result}.")
