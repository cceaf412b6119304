"""The `gonzo` command, with a file for each of its subcommands."""

import io
import sys
from importlib import import_module
from keyword import iskeyword
from typing import Any, NoReturn

import click

from gonzo_table.kit import Refusal
from gonzo_table.kit.plain import plain

COMMANDS = (
    "serve",
    "play",
    "rules",
    "check",
    "pack",
    "odds",
    "simulate",
    "tables",
    "story",
    "export",
    "import",
    "backup",
)


class Gonzo(click.Group):
    """Loads only the command that is asked for, and reports any mistake in one line."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name
        command: click.Command = import_module(f"{__name__}.{module}").command
        return command

    def main(self, *args: Any, **options: Any) -> NoReturn:
        _print_anything()
        try:
            sys.exit(super().main(*args, **{**options, "standalone_mode": False}))
        except click.exceptions.NoArgsIsHelpError as asked:
            click.echo(asked.format_message())
            sys.exit(0)
        except click.ClickException as error:
            _fail(error.format_message(), error.exit_code)
        except Refusal as refusal:
            _fail(refusal.message)
        except OSError as error:
            _fail(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.")
        except click.Abort:
            sys.exit(130)


def _print_anything() -> None:
    """Windows gives a pipe or a file its old code page, which lacks most of the world's letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _fail(message: str, status: int = 1) -> NoReturn:
    click.echo(f"gonzo: {plain(' '.join(message.split()))}", err=True)
    sys.exit(status)


@click.group(cls=Gonzo, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gonzo-table", prog_name="Gonzo Table")
def main() -> None:
    """Two small story games, played on phones. Start with: gonzo serve --lan"""
