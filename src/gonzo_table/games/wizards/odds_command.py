"""gonzo odds"""

import json

import click

from gonzo_table.games.wizards.odds import HERO_TRAITS, margin
from gonzo_table.games.wizards.rules.conflict import HIGHEST_RISK
from gonzo_table.kit.adjusting import HIGHEST


@click.command()
@click.option("--risk", type=click.IntRange(1, HIGHEST_RISK), required=True, help="The harm that the hero risks.")
@click.option("--threat", type=click.IntRange(1, 4), required=True, help="The opposition's threat.")
@click.option("--traits", type=click.IntRange(2, 3), required=True, help="How many traits the opposition has.")
@click.option(
    "--trait-tokens", type=click.IntRange(0, HERO_TRAITS), required=True,
    help="How many of the hero's five traits hold a token.",
)  # fmt: skip
@click.option("--free", type=click.IntRange(0, HIGHEST), required=True, help="The hero's free tokens.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def conflict(risk: int, threat: int, traits: int, trait_tokens: int, free: int, as_json: bool) -> None:
    """The margin of a Muscle Wizards conflict, with best play on both sides.

    Every trait is taken to fit, and there is no interference or Gonzo.
    """
    found = margin(risk, threat, traits, trait_tokens, free)
    result = f"the hero {'wins' if found > 0 else 'loses'} by {abs(found)}" if found else "a draw"
    click.echo(json.dumps({"margin": found}) if as_json else f"Margin {found}: {result}.")
