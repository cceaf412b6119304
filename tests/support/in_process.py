"""Like `command.py`, but in this process, which saves a second each time."""

from click.testing import CliRunner

from gonzo_table.cli import main


def _run(arguments):
    return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)


def output(*arguments):
    result = _run(arguments)
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout


def complaint(*arguments):
    result = _run(arguments)
    assert (result.exit_code != 0, result.stdout) == (True, "")
    [line] = result.stderr.splitlines()
    assert line.startswith("gonzo: ")
    return line
