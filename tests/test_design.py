"""The shape that docs/architecture.md describes, where ruff, mypy and import-linter cannot hold it."""

import ast
import re
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from types import FunctionType, ModuleType

import msgspec
import pytest
from jinja2 import meta, nodes
from mypy import api as mypy

import gonzo_table
from gonzo_table.kit import Event, Move, OldEvent, Presenter, Rules, replace
from gonzo_table.web.rendering.assets import folder
from gonzo_table.web.rendering.renderer import SHARED, environment_for
from tests.contract.evenings import EVERY_GAME
from tests.toy import TOY

SOURCE = Path(gonzo_table.__file__).parent
MODULES = {path.relative_to(SOURCE).as_posix(): ast.parse(path.read_text("utf-8")) for path in SOURCE.rglob("*.py")}


@pytest.fixture(params=EVERY_GAME)
def game(request):
    return EVERY_GAME[request.param]


def classes_in(package, base):
    """Those that the package's own modules define."""
    found = walk_packages(import_module(package).__path__, f"{package}.")
    modules = [import_module(each.name) for each in found if ".migrations" not in each.name]
    return [
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, base) and kind.__module__ == module.__name__
    ]


def test_every_move_and_event_is_in_a_chapter_that_the_game_lists(game):
    listed = {*game.rules.moves.values(), *game.rules.events.values()}
    defined = [kind for kind in classes_in(game.package, Move | Event) if not kind.__module__.endswith(".base")]
    assert [kind for kind in defined if kind not in listed] == [], "add its module to CHAPTERS"


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("class Dance(Move): pass", "chapter.Dance has no decide method"),
        ("class Danced(Event): pass", "chapter.Danced has no apply method"),
        ("class Pick(Move): decide = print", "chapter.Pick has the same type, “pick”, as another"),
    ],
)
def test_a_game_does_not_load_with_a_move_or_an_event_that_nothing_would_handle(source, complaint):
    chapter = ModuleType("chapter")
    exec(f"from tests.toy.gonzo_toy.rules.base import Event, Move\n{source}", vars(chapter))
    declared = {name: getattr(TOY.rules, name) for name in Rules.__dataclass_fields__}
    with pytest.raises(TypeError, match=complaint):
        Rules(**declared | {"chapters": (*TOY.rules.chapters, chapter)})


def test_mypy_checks_a_change_to_state():
    change = "from gonzo_table.kit import Seat, replace\nreplace(Seat(1, 'Ann'), away='yes', asleep=True)"
    report, _, _ = mypy.run(["--config-file=", "--strict", "-c", change])
    assert 'Argument "away" to "replace" of "Seat" has incompatible type' in report
    assert 'Unexpected keyword argument "asleep"' in report


def test_no_function_is_nameless_and_no_change_hides_its_fields():
    def at_fault(node):
        if isinstance(node, ast.FunctionDef):
            return node.name == "_"
        replacing = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "replace"
        return replacing and any(keyword.arg is None for keyword in node.keywords)

    assert [
        f"{name}:{node.lineno}" for name, tree in MODULES.items() for node in ast.walk(tree) if at_fault(node)
    ] == []


def test_lasso_is_in_at_most_eight_files():
    """It stands for any rule that has a move, an event, a contest, a button and a bot that uses it."""
    files = [path for path in SOURCE.rglob("*") if path.suffix in (".py", ".html", ".css", ".js")]
    found = [path.name for path in files if re.search("lasso|roping", path.read_text("utf-8"), re.IGNORECASE)]
    assert "lasso.py" in found
    assert len(found) <= 8, found


def test_an_event_embeds_no_live_state(game):
    """State may be reshaped at will, and what an event embeds may not."""

    def embedded(shape, found):
        for each in msgspec.inspect.multi_type_info([shape])[0].fields:
            reach(each.type, found)
        return found

    def reach(info, found):
        if isinstance(info, msgspec.inspect.StructType):
            if info.cls not in found:
                found.add(info.cls)
                embedded(info.cls, found)
        elif isinstance(info, msgspec.Struct | tuple):
            for each in info if isinstance(info, tuple) else msgspec.structs.astuple(info):
                reach(each, found)

    modules = {inner.__module__ for event in game.rules.events.values() for inner in embedded(event, set())}
    assert {each.rpartition(".")[2] for each in modules} <= {"records", "sheet", "adventure", "ruleset"}


def test_what_old_events_meant_rests_on_no_live_rule(game):
    for frozen in game.rules.old_formats.values():
        chapters = {name for name, each in vars(frozen).items() if each in game.rules.chapters}
        tree = ast.parse(Path(frozen.__file__).read_text("utf-8"))
        used = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
        taken = [
            getattr(vars(frozen)[each.value.id], each.attr) for each in used if ast.unparse(each.value) in chapters
        ]
        imports = (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
        taken += [vars(frozen)[name.asname or name.name] for each in imports for name in each.names]
        taken = [each for each in taken if each is not replace]
        assert [each for each in taken if isinstance(each, int | str | tuple | dict | FunctionType)] == []
        assert classes_in(game.package, OldEvent)


def test_only_a_games_declaration_imports_its_content():
    users = [name for name, tree in MODULES.items() if re.search(r"\bBUILT_IN\b", ast.unparse(tree))]
    assert users
    assert [name for name in users if not re.fullmatch(r"games/\w+/(content/)?__init__.py", name)] == []


def test_a_template_uses_only_the_fields_of_its_presenter(game):
    environment = environment_for(game)
    shared = [kind for part in ("kit", "web", "cli") for kind in classes_in(f"gonzo_table.{part}", Presenter)]
    for kind in [*classes_in(game.package, Presenter), *shared]:
        if kind is not Presenter:
            source, _, _ = environment.loader.get_source(environment, kind.template)
            tree = environment.parse(source)
            own = {each.name for each in tree.find_all(nodes.Macro)} | {
                each.target for each in tree.find_all(nodes.Import)
            }
            own |= {each.name for each in tree.find_all(nodes.Name) if each.ctx == "store"}
            used = meta.find_undeclared_variables(tree) - own
            assert used - set(kind.__struct_fields__) == set(), kind.template
            assert not used & {"view", "viewer", "can"}, kind.template


def test_no_line_of_a_template_is_over_120_columns():
    folders = [*SHARED.values(), *(folder(game, "templates") for game in EVERY_GAME.values())]
    templates = [path for each in folders for path in each.rglob("*.html")]
    lines = [(path, *line) for path in templates for line in enumerate(path.read_text("utf-8").splitlines(), 1)]
    assert lines
    assert [f"{path.name}:{number}" for path, number, line in lines if len(line) > 120] == []
