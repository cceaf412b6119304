"""gonzo odds. Its subcommands come from the games."""

import click

from gonzo_table.cli.check import checked
from gonzo_table.kit import AnyGame, OddsContext
from gonzo_table.kit.files import Report
from gonzo_table.table import installed


class OddsCommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_subcommands())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _subcommands()[cmd_name][1] if cmd_name in _subcommands() else None


@click.group("odds", cls=OddsCommands)
@click.pass_context
def command(context: click.Context) -> None:
    """Work out exact odds."""
    game, _ = _subcommands()[str(context.invoked_subcommand)]
    context.obj = OddsContext(game.content, _read_character)


def _subcommands() -> dict[str, tuple[AnyGame, click.Command]]:
    games = installed.games().values()
    return {str(each.name): (game, each) for game in games if game.odds for each in game.odds.commands}


def _read_character(path: str) -> tuple[str | None, Report]:
    game, report = checked(path)
    return game.id if game else None, report
