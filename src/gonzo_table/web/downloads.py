"""What a seat can take home, as files."""

import asyncio
import unicodedata
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import Response

from gonzo_table.kit import AnyGame, Refusal
from gonzo_table.kit.plain import plain
from gonzo_table.table import characters
from gonzo_table.table.model.history import History
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.story import veils
from gonzo_table.table.story.markdown import markdown
from gonzo_table.table.story.whole import WholeStory, whole_story
from gonzo_table.web.rendering.renderer import Renderer
from gonzo_table.web.rendering.story import STANDALONE, StoryPage

LONGEST_NAME = 50
MEDIA_TYPES = {"html": "text/html", "md": "text/markdown", "toml": "application/toml"}


def story_file(renderer: Renderer, game: AnyGame, told: WholeStory, format: str) -> str:
    return plain(markdown(told) if format == "md" else renderer.render(game, StoryPage.of(game, told)))


async def story(renderer: Renderer, live: LiveTable, format: str) -> Response:
    if format not in ("html", "md"):
        raise HTTPException(404)
    # A long story takes seconds to tell, and only its own table should wait.
    async with live.lock:
        told = await asyncio.to_thread(whole_story, live.history)
    response = _named(await asyncio.to_thread(story_file, renderer, live.game, told, format), told.title, format)
    response.headers["content-security-policy"] = f"{STANDALONE}; frame-ancestors 'none'"
    return response


def character(history: History, seat: int) -> Response:
    document = characters.document_of(history.game, veils.view(history, seat))
    if document is None:
        raise Refusal("not_found", "This seat has no character.")
    return _named(characters.written(history.game, document), document["name"], "toml")


def _named(content: str, title: str, format: str) -> Response:
    """The file's name keeps the letters and digits of any script, and nothing that a shell or a header would read."""
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in title[:LONGEST_NAME])
    name = quote(f"{'-'.join(kept.split()) or 'gonzo'}.{format}")
    headers = {"content-disposition": f"{'inline' if format == 'html' else 'attachment'}; filename*=UTF-8''{name}"}
    return Response(content, media_type=MEDIA_TYPES[format], headers=headers)
