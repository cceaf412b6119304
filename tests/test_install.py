"""The package works away from its checkout, with its templates, data and migrations inside it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.games import GAMES
from tests.support.server import Server, follow_suggestions

ROOT = Path(__file__).parents[1]


def run(*arguments):
    subprocess.run([sys.executable, "-m", *map(str, arguments)], check=True, capture_output=True)


def a_wheel(folder):
    run("build", "--wheel", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def a_git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, a_git_url])
def test_an_installed_copy_serves_a_playable_table(source, tmp_path):
    target = tmp_path / "installed"
    run("pip", "install", "--no-deps", "--target", target, source(tmp_path))
    env = {**os.environ, "PYTHONPATH": str(target)}
    where = subprocess.check_output([sys.executable, "-c", "import gonzo_table as g; print(g.__file__)"], env=env)
    assert Path(where.decode().strip()).is_relative_to(target)

    with Server(tmp_path / "tables.db", "--no-rate-limit", gonzo=[target / "bin" / "gonzo"], env=env) as server:
        for game in GAMES:
            [seat] = server.open_table(game, ["player"])
            follow_suggestions([seat])
            page = server.http.post(f"/t/{seat.code}/rejoin", data={"token": seat.token}, follow_redirects=True)
            assert "The end." in page.text
            assert server.http.get(f"/static/{game}/look.css").status_code == 200
        assert server.http.get("/fonts/LuckiestGuy-Regular.ttf").status_code == 200
