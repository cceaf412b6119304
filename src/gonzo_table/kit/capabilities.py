"""How a game is shown, and the extras that it may have. The table offers only those that it does have."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

import click

from gonzo_table.kit.chapters import Content, View
from gonzo_table.kit.files import Report
from gonzo_table.kit.picker import Picker
from gonzo_table.kit.presenters import Parts, Printout
from gonzo_table.kit.viewer import Viewer


@dataclass(frozen=True, kw_only=True)
class Pages(Generic[View, Content]):
    # What is always in sight, and what this seat can do now.
    board: Callable[[Viewer[View, Content]], Parts]
    moment: Callable[[Viewer[View, Content]], Parts]
    # The Sheet drawer.
    sheets: Callable[[Viewer[View, Content]], Parts]
    # The host's settings, inside the form with the given id. It is asked for only when `configure` is on offer.
    settings: Callable[[Viewer[View, Content], str], Parts] | None = None
    # What a move would come to, for a form that shows it as it is filled in. It may be slow.
    preview: Callable[[Viewer[View, Content], Any, Picker], Parts] | None = None
    # All that a campaign remembers, for a page of its own.
    trail: Callable[[Viewer[View, Content]], Parts] | None = None
    # The face of whoever has this name in the story's cast.
    portrait: Callable[[View, str], Parts] | None = None


@dataclass(frozen=True, kw_only=True)
class CharacterFiles(Generic[View, Content]):
    # Reports all of a file's faults at once.
    read: Callable[[Mapping[str, Any], Content], Report]
    # This seat's character, as the document that `read` takes. It has a `name`.
    write: Callable[[View], Mapping[str, Any] | None]


@dataclass(frozen=True)
class OddsContext(Generic[Content]):
    """What a subcommand of `gonzo odds` gets from `click.pass_obj`."""

    content: Content
    # Checks the character file at a path, and gives the id of the game that it is for.
    read_character: Callable[[str], tuple[str | None, Report]]


@dataclass(frozen=True, kw_only=True)
class Odds(Generic[Content]):
    # Given the page's form, and the report on any character file that was pasted into it.
    page: Callable[[Mapping[str, str], Report | None, Content], Parts]
    commands: Sequence[click.Command] = ()


@dataclass(frozen=True, kw_only=True)
class Paper(Generic[View, Content]):
    # By the last part of their address. A blank sheet is drawn for a table where nothing has happened.
    printouts: Mapping[str, Callable[[Viewer[View, Content]], Printout]]
    # The labels of the links to them: on the rulebook's page, and in a seat's Sheet drawer.
    blank: Mapping[str, str]
    filled: Mapping[str, str]
