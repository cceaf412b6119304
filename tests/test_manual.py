"""The manual's examples run, its links lead somewhere, and it leaves out no flag, route or error code."""

import ast
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from http import HTTPStatus
from importlib import import_module
from pathlib import Path

import click
import pytest
from click.testing import CliRunner
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from gonzo_table.cli import main
from gonzo_table.kit import Refusal
from gonzo_table.kit.files import read_toml
from gonzo_table.table.views import viewer
from gonzo_table.web import errors
from gonzo_table.web.api.openapi import OPERATIONS
from gonzo_table.web.rendering.renderer import Renderer
from tests.support.games import GAMES
from tests.support.in_process import output
from tests.support.memory_table import MemoryTable
from tests.support.server import follow_suggestions

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")))}


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def rows(name, heading):
    """The cells of the first table under a heading."""
    table = re.search(rf"^#+ {heading}\n.*?^\|---.*?\n(.*?)(?:\n\n|\n\Z)", page(name), re.MULTILINE | re.DOTALL)[1]
    return [[cell.strip() for cell in line[1:-1].split("|")] for line in table.splitlines()]


def source_nodes():
    for path in (ROOT / "src").rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_text("utf-8")))


def commands(group=main, name="gonzo"):
    context = click.Context(group)
    for word in group.list_commands(context):
        command, full = group.get_command(context, word), f"{name} {word}"
        yield from commands(command, full) if isinstance(command, click.Group) else [(full, command)]


def flags(command):
    return {flag for option in command.params for flag in option.opts if flag.startswith("--")}


def test_each_command_has_a_section_with_exactly_its_flags():
    sections = dict(each.split("\n", 1) for each in page("commands").split("\n## ") if each.startswith("gonzo "))
    documented = {name: set(re.findall(r"--[a-z][a-z-]*", text)) for name, text in sections.items()}
    assert documented == {name: flags(command) for name, command in commands()}


def test_every_example_uses_a_real_command_and_its_real_flags():
    known = dict(commands())
    examples = [
        found for text in PAGES.values() for found in re.findall(r"(?:^|[`$|] ?)(gonzo [a-z][^`#\n]*)", text, re.M)
    ]
    assert len(examples) > 40
    for example in examples:
        [name] = [name for name in known if f"{example} ".startswith(f"{name} ")]
        assert set(re.findall(r"--[a-z][a-z-]*", example)) <= flags(known[name]), example


@pytest.mark.parametrize("example", [block for text in PAGES.values() for block in blocks(text, "console")])
def test_a_transcript_is_what_the_command_prints(example):
    typed, printed = example.removeprefix("$ gonzo ").split("\n", 1)
    assert output(*shlex.split(typed)) == printed


def test_the_files_shown_are_legal(tmp_path):
    *characters, ruleset = blocks(page("files"), "toml")
    for character in characters:
        (tmp_path / "character.toml").write_text(character)
        assert read_toml(character)["name"] in output("check", tmp_path / "character.toml")
    (tmp_path / "ours.toml").write_text(ruleset)
    assert "ours.toml" in output("simulate", "cowboys", "--games", 1, "--ruleset", tmp_path / "ours.toml", "--json")


@pytest.mark.parametrize(
    ("example", "told"),
    list(zip(blocks(page("packs"), "toml"), ("The Long Weekend", "The Last Librarian"), strict=True)),
)
def test_the_packs_shown_pass_the_check_and_play(tmp_path, example, told):
    (tmp_path / "ours.toml").write_text(example)
    assert output("check", tmp_path / "ours.toml").count("\n") == 1
    assert told in output("simulate", "--pack", tmp_path / "ours.toml", "--tell")


@pytest.mark.parametrize(("game", "heading"), [("cowboys", "Space Cowboys"), ("wizards", "Muscle Wizards")])
def test_the_page_on_packs_lists_every_key(game, heading):
    def keys(part):
        return {
            name for key in part.keys for name in (key.name, *(each for inner in key.parts for each in keys(inner)))
        }

    section = page("packs").partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    assert keys(GAMES[game].packs.layout) - {"id"} - set(re.findall(r"`(\w+)`", section)) == set()


def test_every_standing_order_is_listed():
    listed = re.findall(r"^\|[\w ]*\| `(\w+)` (\\\*)?", page("a-move-a-day").replace("| `id`", ""), re.MULTILINE)
    standing = [each for game in GAMES.values() for each in game.orders.standing]
    assert listed == [(each.id, "" if each.wordless else r"\*") for each in standing]


def test_the_api_page_lists_every_route():
    listed = re.findall(r"^\| `([A-Z]+) (\S+)`", page("api"), re.MULTILINE)
    assert set(listed) == {(each.method.upper(), each.path) for each in OPERATIONS}


def test_the_api_page_has_a_row_for_each_error_code_and_no_other():
    # Starlette's router raises 405 itself.
    statuses, raised = {"method_not_allowed": 405}, set()
    for node in source_nodes():
        match node:
            case ast.Call(ast.Name("Refusal" | "Error"), [ast.Constant(str(code)), _, *_]):
                raised.add(code)
            case ast.ClassDef(bases=[ast.Name("Refusal")]):
                raised.update(re.findall(r"(?:cls|__init__)\('(\w+)'", ast.unparse(node)))
            case ast.keyword("code", ast.Constant(str(code))):
                raised.add(code)
            case ast.Call(ast.Name("HTTPException"), [ast.Constant(int(status)), *_]):
                statuses[HTTPStatus(status).phrase.lower().replace(" ", "_")] = status
    statuses |= {code: errors.status(Refusal(code, "")) for code in raised}
    statuses |= dict.fromkeys(raised & {"gap", "deadlock", "endless", "bot_refused"})
    listed = rows("api", "Error codes")
    assert sorted((code, status) for code, status, *_ in listed) == sorted(
        (f"`{code}`", str(status)) for code, status in statuses.items()
    )
    assert all(meaning and cure for *_, meaning, cure in listed)


def test_a_close_code_is_4000_plus_the_status_of_the_errors_beside_it():
    for close_code, why, _ in rows("api", "Close codes"):
        from_errors = {4000 + errors.status(Refusal(code, "")) for code in re.findall(r"`(\w+)`", why)}
        assert from_errors == ({int(close_code)} if int(close_code) >= 4000 else set())


def test_sockets_close_with_the_codes_that_are_listed(server):
    def closed_with(code, message):
        with connect(f"ws{server.url.removeprefix('http')}/api/v1/tables/{code}/live", proxy=None) as socket:
            with suppress(ConnectionClosed):
                socket.send(message, text=True)
                while True:
                    socket.recv(timeout=30)
            return socket.protocol.close_code

    [host], wrong_token = server.open_table("wizards", ["player"]), '{"token": "wrong"}'
    found = [closed_with(host.code, message) for message in (b"\xff", wrong_token, "{}")]
    found.append(closed_with("NOTABLE", wrong_token))
    assert found == [1007, 4401, 4422, 4404]
    assert set(found) <= {int(close_code) for close_code, *_ in rows("api", "Close codes")}


def test_the_commands_exit_with_the_codes_that_are_listed(tmp_path, monkeypatch):
    def exit_code(*arguments):
        return CliRunner().invoke(main, arguments).exit_code

    def interrupt(**_):
        raise KeyboardInterrupt

    found = [exit_code("rules"), exit_code("check", str(tmp_path / "missing.toml")), exit_code("rules", "--wrong")]
    monkeypatch.setattr(dict(commands())["gonzo rules"], "callback", interrupt)
    assert [*found, exit_code("rules")] == [int(code) for code, _ in rows("commands", "Exit codes")]


def test_the_worked_move_can_be_added_to_the_toy_game_as_the_page_says(tmp_path, monkeypatch):
    (chapter, presenter), [template] = blocks(page("new-game"), "python"), blocks(page("new-game"), "html")
    toy = shutil.copytree(ROOT / "tests/toy/gonzo_toy", tmp_path / "giving")

    def edit(name, old, new):
        source = (toy / name).read_text("utf-8")
        assert old in source
        (toy / name).write_text(source.replace(old, new), "utf-8")

    (toy / "rules/gifts.py").write_text(chapter, "utf-8")
    (toy / "templates/gift.html").write_text(template, "utf-8")
    edit("rules/__init__.py", "CHAPTERS = (", "from . import gifts\nCHAPTERS = (gifts, ")
    edit("rules/__init__.py", "return [", "return [*gifts.offers(view), ")
    edit("presenters.py", "def moment", f"from .rules.gifts import GivePoint\n{presenter}\ndef moment")
    edit("presenters.py", "return Moves(", "return Gift.of(viewer), Moves(")
    monkeypatch.syspath_prepend(tmp_path)

    table = MemoryTable(game := import_module("giving").GAME, ["player", "player"])
    table.play(1, "adjust", dial="1", value=1)
    assert "To whom?" in Renderer({"toy": game}).render(game, game.pages.moment(viewer(game, table.seat_view(1))))
    table.play(1, "give_point", to=2)
    assert (table.state.board.scores, table.told()[-1]) == ({1: 0, 2: 1}, "Ann gave a point to Bo.")
    assert not table.offers(1, "give_point")


def test_every_file_that_the_architecture_names_is_there():
    named = re.findall(r"`((?:web|alerts|table|store|games|kit)/[\w/.]+)`", page("architecture"))
    assert len(named) > 10
    assert [name for name in named if not (ROOT / "src/gonzo_table" / name).exists()] == []


def test_the_bot_plays_an_evening(server):
    [bot, _], [host] = blocks(page("api"), "python"), server.open_table("wizards", ["player"], companions=0)
    with subprocess.Popen([sys.executable, "-c", bot, server.url, host.code], stdout=subprocess.PIPE, env={}) as robo:
        try:
            while len(host.get()["table"]["seats"]) < 2:
                assert robo.poll() is None
            follow_suggestions([host], until=lambda seat_view: "choose a scene" in seat_view["headline"])
            host.play("mark_away", seat=host.id)
            *moves, last = robo.communicate(timeout=120)[0].decode().splitlines()
        finally:
            robo.kill()
    assert any(headline.startswith("Your move") for headline in moves)
    assert last.startswith("The end.")


def test_the_readme_links_to_every_page_and_gives_the_command_that_ci_runs():
    readme = PAGES[ROOT / "README.md"]
    assert {ROOT / target for target in re.findall(r"\]\((docs/[\w/-]+\.md)", readme)} == set(PAGES) - {
        ROOT / "README.md"
    }
    assert re.search(r"^exec (.*)", (ROOT / ".ci/run").read_text("utf-8"), re.MULTILINE)[1] in readme


def test_every_link_leads_somewhere():
    for path, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
            linked = (path.parent / target).resolve() if target else path
            assert linked.exists(), f"{path.name}: {target}"
            headings = re.findall(r"^#+ (.*)", PAGES[linked], re.MULTILINE) if anchor else []
            assert not anchor or anchor in [each.lower().replace(" ", "-") for each in headings], (
                f"{path.name}: {anchor}"
            )
