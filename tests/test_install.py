"""The package works away from its checkout, with its templates, data and migrations inside it."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.metadata import requires
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.games import GAMES
from tests.support.in_process import output
from tests.support.proxies import free_port, serving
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


def test_the_dockerfiles_commands_make_a_server_that_keeps_its_tables_in_the_volume(tmp_path):
    """No image is built. Its commands run here, with their paths under a folder and this Python's own packages."""
    target = tmp_path / "installed"
    env = {**os.environ, "PYTHONPATH": str(target), "PATH": f"{target}/bin:{Path(sys.executable).parent}:{os.defpath}"}
    volumes, port = [], free_port()
    (tmp_path / "app").mkdir()
    for line in (ROOT / "Dockerfile").read_text("utf-8").splitlines():
        instruction, _, rest = line.partition(" ")
        words = shlex.split(re.sub("(?<=[ =])/", f"{tmp_path}/", f" {rest}").replace("1000", str(os.getuid())))
        match instruction:
            case "COPY":
                for source in (ROOT / each for each in words[:-1]):
                    (shutil.copytree if source.is_dir() else shutil.copy)(source, words[-1])
            case "RUN":
                aside = ["--no-deps", "--target", target] if words[0] == "pip" else []
                subprocess.run([*words, *aside], check=True, capture_output=True, env=env)
            case "ENV":
                env |= dict(each.split("=") for each in words)
            case "VOLUME":
                volumes += words
            case "ENTRYPOINT":
                command = [each.replace("8000", str(port)) for each in json.loads(rest)]
            case _:
                assert instruction in ("FROM", "USER", "EXPOSE")
    with serving(command, port, env=env, stdout=subprocess.DEVNULL):
        made = httpx.post(f"http://127.0.0.1:{port}/api/v1/tables", json={"game": "wizards", "name": "Ann"}, timeout=60)
    [volume] = volumes
    assert made.json()["code"] in output("tables", "--db", Path(volume, "tables.db"))


def test_everything_that_the_package_needs_is_pinned():
    def needed_by(name, extras=()):
        for needed in map(Requirement, requires(name) or ()):
            if not needed.marker or any(needed.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
                yield canonicalize_name(needed.name)
                yield from needed_by(needed.name, needed.extras)

    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pinned = {canonicalize_name(line.partition("==")[0]) for line in lines if "==" in line}
    assert set(needed_by("gonzo-table", ["postgres"])) - pinned == set()
    # pip and pipx read no constraints, and the fonts' own packages would take any version of this.
    assert any(each.startswith("fontpkg==") for each in requires("gonzo-table"))
