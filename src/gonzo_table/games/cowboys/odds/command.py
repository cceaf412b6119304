"""gonzo odds contest"""

import json

import click

from gonzo_table.kit import OddsContext
from gonzo_table.kit.files import lookup, unknown
from gonzo_table.kit.plain import plain

from ..content import Content
from ..records import Edition
from ..rules import modifiers
from ..rules.cowboys import WriteCowboy
from ..ruleset import STANDARDS
from ..sheet import ABILITIES, Ability, Build
from ..tagging import CONTEST_TAGS, SCENE_TAGS, fear_tag

EDITIONS: dict[str, Edition] = {"edition=1": 1, "edition=2": 2}


@click.command()
@click.option("--rating", type=click.IntRange(-99, 99), help="A bare rating, in place of a sheet.")
@click.option("--sheet", metavar="FILE", help="A cowboy's character file.")
@click.option("--ability", type=click.Choice(ABILITIES, case_sensitive=False), help="The ability that is contested.")
@click.option(
    "--tag", "tags", multiple=True, help="A tag of the scene or the contest, or a phobia's subject. Repeatable."
)
@click.option("--difficulty", type=click.IntRange(0, 99), default=0, help="The GM's figure, plus any enemy's rating.")
@click.option(
    "--set",
    "setting",
    type=click.Choice(list(EDITIONS), case_sensitive=False),
    help="The second edition also gives the chance if an enemy's tell is read right. The default is the first.",
)
@click.option("--tell", is_flag=True, help="Allow for a tell. This implies the second edition.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def contest(
    rating: int | None,
    sheet: str | None,
    ability: Ability | None,
    tags: tuple[str, ...],
    difficulty: int,
    setting: str | None,
    tell: bool,
    as_json: bool,
) -> None:
    """The chance of a Mutant Space Cowboys contest."""
    if (rating is None) == (sheet is None):
        raise click.UsageError("Give either --rating or --sheet.")
    if not ability and (sheet or tags):
        raise click.UsageError(f"Give --ability too: one of {', '.join(ABILITIES)}.")
    edition = EDITIONS[setting] if setting else 2 if tell else 1
    if tell and edition == 1:
        raise click.UsageError("The first edition has no tells. Leave out --tell or --set.")
    build = _build(sheet) if sheet else Build.rated(rating or 0)
    found = modifiers.alone(build, ability or "stunts", _tags(build, tags), difficulty, STANDARDS[edition])
    chance, if_read = modifiers.chance(found.edge), modifiers.chance_if_read(found.edge)
    lines = [(modifiers.label(line), line.amount) for line in found.modifiers]
    if not ability:
        lines[0] = "rating", found.modifiers[0].amount
    if as_json:
        listed = [{"label": label, "amount": amount} for label, amount in lines]
        told = {"success_if_read": str(if_read)} if edition == 2 else {}
        click.echo(json.dumps({"edge": found.edge, "success": str(chance), **told, "modifiers": listed}))
        return
    for label, amount in lines:
        click.echo(plain(f"{amount:+3}  {label}"))
    click.echo(f"Edge {found.edge}: success {chance}, or {modifiers.percent(chance)}.")
    if edition == 2:
        click.echo(f"With a tell read right: success {if_read}, or {modifiers.percent(if_read)}.")


def _build(path: str) -> Build:
    context: OddsContext[Content] = click.get_current_context().obj
    game, report = context.read_character(path)
    if report.errors:
        raise click.ClickException(f"{path}: {' '.join(report.errors)}")
    if game != "cowboys":
        raise click.ClickException(f"{path} is not a cowboy, and only cowboys have contests.")
    cowboy: WriteCowboy = report.move
    return cowboy.read()[0].build


def _tags(build: Build, typed: tuple[str, ...]) -> list[str]:
    known = [*SCENE_TAGS, *CONTEST_TAGS, *map(fear_tag, build.fears)]
    found = []
    for tag in typed:
        if name := lookup(tag, known):
            found.append(name)
        else:
            # It may be some other cowboy's phobia, which is no mistake.
            click.echo(plain(f"gonzo: ignored: {unknown(tag, 'a tag that affects this cowboy', known)}"), err=True)
    return found
