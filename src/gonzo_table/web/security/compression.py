"""Which pages are compressed.

The size of a compressed answer can give away a secret in it, to somebody who can put words beside that secret and have
it fetched again and again (BREACH). So nothing that may hold a token is compressed, nor what another site asked for.
"""

import re

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

LEVEL = 6
# The long ones. A seat's token is only ever in a drawer.
PAGES = re.compile(r"/t/\w+/\d+|/rules/\w+")


class CompressPages:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.compressing = GZipMiddleware(app, compresslevel=LEVEL)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        page = scope.get("method") == "GET" and PAGES.fullmatch(scope["path"].removeprefix(scope["root_path"]))
        safe = page and Headers(scope=scope).get("sec-fetch-site", "none") in ("none", "same-origin")
        await (self.compressing if safe else self.app)(scope, receive, send)
