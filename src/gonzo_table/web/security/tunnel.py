"""Who is at the far end of a Cloudflare tunnel. Its headers count only on the port that the tunnel was given."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send


class Tunnelled:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        self.port = port

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and scope["server"][1] == self.port:
            headers = Headers(scope=scope)
            # Cloudflare writes this one afresh, where it only adds to a visitor's own X-Forwarded-For.
            scope["client"] = headers.get("cf-connecting-ip", ""), 0
            if headers.get("x-forwarded-proto") == "https":
                scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await self.app(scope, receive, send)
