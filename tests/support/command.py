"""The real command, run to its end."""

import subprocess
import sys


def gonzo(*arguments, **options):
    command = [sys.executable, "-m", "gonzo_table", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


def output(*arguments, **options):
    result = gonzo(*arguments, **options)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def complaint(*arguments, **options):
    """The one plain line that a mistake gets."""
    result = gonzo(*arguments, **options)
    assert result.returncode != 0
    assert result.stdout == ""
    [line] = result.stderr.splitlines()
    assert line.startswith("gonzo: ")
    return line
