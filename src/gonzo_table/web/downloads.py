"""What a seat can take home, as files."""

import asyncio
import unicodedata
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import Response

from gonzo_table.game import AnyGame, Refusal
from gonzo_table.table import characters, veils
from gonzo_table.table.chronicle import Chronicle
from gonzo_table.table.markdown import markdown
from gonzo_table.table.plain import plain
from gonzo_table.table.room import Room
from gonzo_table.table.tale import Tale, tale
from gonzo_table.web.render import Renderer

LONGEST_NAME = 50
MEDIA_TYPES = {"html": "text/html", "md": "text/markdown", "toml": "application/toml"}
# The story's page holds its own styles, pictures and font, and needs nothing else.
STANDALONE = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"


def story_file(renderer: Renderer, game: AnyGame, told: Tale, format: str) -> str:
    return plain(markdown(told) if format == "md" else renderer.render(game, "tale.html", tale=told, policy=STANDALONE))


async def story(renderer: Renderer, room: Room, format: str) -> Response:
    if format not in ("html", "md"):
        raise HTTPException(404)
    # A long story takes seconds to tell, and only its own table should wait.
    async with room.lock:
        told = await asyncio.to_thread(tale, room.chronicle)
    response = _named(await asyncio.to_thread(story_file, renderer, room.game, told, format), told.title, format)
    response.headers["content-security-policy"] = f"{STANDALONE}; frame-ancestors 'none'"
    return response


def character(chronicle: Chronicle, seat: int) -> Response:
    document = chronicle.game.write_sheet(veils.over(chronicle, chronicle.view(seat)))
    if document is None:
        raise Refusal("not_found", "This seat has no character.")
    return _named(characters.written(chronicle.game, document), document["name"], "toml")


def _named(content: str, title: str, format: str) -> Response:
    """The file's name keeps the letters and digits of any script, and nothing that a shell or a header would read."""
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in title[:LONGEST_NAME])
    name = quote(f"{'-'.join(kept.split()) or 'gonzo'}.{format}")
    headers = {"content-disposition": f"{'inline' if format == 'html' else 'attachment'}; filename*=UTF-8''{name}"}
    return Response(content, media_type=MEDIA_TYPES[format], headers=headers)
