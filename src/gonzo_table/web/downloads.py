"""What a seat can take home, as files."""

import asyncio
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import Response, StreamingResponse
from starlette.types import Message, Send

from gonzo_table.kit import AnyGame, Refusal
from gonzo_table.kit.plain import plain
from gonzo_table.table import characters
from gonzo_table.table.model.history import History
from gonzo_table.table.runtime.live_table import LiveTable
from gonzo_table.table.runtime.pacing import paced
from gonzo_table.table.story.comic import Comic, drawing
from gonzo_table.table.story.markdown import markdown
from gonzo_table.table.story.whole import WholeStory, gathering
from gonzo_table.web.rendering.comic import POLICY, ComicPage
from gonzo_table.web.rendering.renderer import Renderer
from gonzo_table.web.rendering.story import STANDALONE, StoryPage

LONGEST_NAME = 50
CHUNK_LETTERS = 16_000
STALL_SECONDS = 60
MEDIA_TYPES = {"html": "text/html", "md": "text/markdown", "toml": "application/toml"}


def story_file(renderer: Renderer, game: AnyGame, told: WholeStory, format: str) -> Iterator[bytes]:
    pieces = markdown(told) if format == "md" else renderer.stream(game, StoryPage.of(game, told))
    chunk, letters = [], 0
    for piece in pieces:
        chunk.append(piece)
        if (letters := letters + len(piece)) >= CHUNK_LETTERS:
            yield plain("".join(chunk)).encode()
            chunk, letters = [], 0
    yield plain("".join(chunk)).encode()


class Download(StreamingResponse):
    """It is written only as fast as it is read, and given up if that stops."""

    async def stream_response(self, send: Send) -> None:
        async def send_in_time(message: Message) -> None:
            async with asyncio.timeout(STALL_SECONDS):
                await send(message)

        with suppress(TimeoutError):
            await super().stream_response(send_in_time)


async def story(renderer: Renderer, live: LiveTable, format: str) -> Response:
    if format not in ("html", "md"):
        raise HTTPException(404)
    [told] = [told async for told in paced(gathering(live.history)) if told]
    headers = {**_named(told.title, format), "content-security-policy": f"{STANDALONE}; frame-ancestors 'none'"}
    chunks = paced(story_file(renderer, live.game, told, format))
    return Download(chunks, media_type=MEDIA_TYPES[format], headers=headers)


def comic_file(renderer: Renderer, game: AnyGame, drawn: Comic) -> bytes:
    return plain(renderer.render(game, ComicPage.of(game, drawn, _file_name(drawn.title)))).encode()


async def comic(renderer: Renderer, live: LiveTable, issue: int | None) -> Response:
    [drawn] = [drawn async for drawn in paced(drawing(live.history, issue)) if drawn]
    headers = {**_named(drawn.title, "html"), "content-security-policy": f"{POLICY}; frame-ancestors 'none'"}
    return Response(comic_file(renderer, live.game, drawn), media_type=MEDIA_TYPES["html"], headers=headers)


def character(history: History, seat: int) -> Response:
    document = characters.document_of(history.game, history.view(seat))
    if document is None:
        raise Refusal("not_found", "This seat has no character.")
    file = characters.written(history.game, document)
    return Response(file, media_type=MEDIA_TYPES["toml"], headers=_named(document["name"], "toml"))


def pack(name: str, file: str) -> Response:
    return Response(file, media_type=MEDIA_TYPES["toml"], headers=_named(name, "toml"))


def _file_name(title: str) -> str:
    """It keeps the letters and digits of any script, and nothing that a shell or a header would read."""
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in title[:LONGEST_NAME])
    return "-".join(kept.split()) or "gonzo"


def _named(title: str, format: str) -> dict[str, str]:
    name = quote(f"{_file_name(title)}.{format}")
    return {"content-disposition": f"{'inline' if format == 'html' else 'attachment'}; filename*=UTF-8''{name}"}
