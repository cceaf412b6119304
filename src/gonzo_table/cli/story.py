"""gonzo story"""

from pathlib import Path

import click

from gonzo_table.cli import database
from gonzo_table.table import installed
from gonzo_table.table.story.comic import comic
from gonzo_table.table.story.whole import whole_story
from gonzo_table.web.downloads import comic_file, story_file
from gonzo_table.web.rendering.renderer import Renderer


@click.command("story")
@click.argument("code")
@database.option
@click.option("--output", "-o", type=click.Path(path_type=Path), help="A new file. Otherwise the story is printed.")
@click.option(
    "--format", type=click.Choice(["html", "md", "comic"]), help="By default, html for a file named so, or else md."
)
@click.option("--issue", type=click.IntRange(1), help="Which evening's comic. By default, the last that was finished.")
def command(code: str, db: str, output: Path | None, format: str | None, issue: int | None) -> None:
    """Write a table's story, as one page or as Markdown, or an evening's comic."""
    if issue and format != "comic":
        raise click.UsageError("--issue goes with --format comic.")
    with database.opened(db, create=False) as store:
        history = database.history_at(store, code)
    format = format or ("html" if output and output.suffix.lower() in (".html", ".htm") else "md")
    renderer, game = Renderer(installed.games()), history.game
    story = (
        [comic_file(renderer, game, comic(history, issue))]
        if format == "comic"
        else story_file(renderer, game, whole_story(history), format)
    )
    with click.open_file(str(output or "-"), "xb" if output else "wb") as file:
        file.writelines(story)
