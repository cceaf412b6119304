"""The only addresses that the server will call. Players supply them, so anything else could reach into its network."""

from __future__ import annotations

import re
from collections.abc import Collection
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, Literal, NamedTuple

from gonzo_table.kit import Refusal, require

if TYPE_CHECKING:
    from httpx import URL

Chat = Literal["Discord", "Slack", "ntfy"]

LONGEST = 2000
LOOPBACK = ("localhost", "127.0.0.1", "::1")
PUSH_HOSTS = ("fcm.googleapis.com", "updates.push.services.mozilla.com", "*.push.apple.com", "*.notify.windows.com")


class Service(NamedTuple):
    hosts: tuple[str, ...]
    # With its query. Any other part of the service, such as ntfy's e-mail, is out of reach.
    path: str


CHATS: dict[Chat, Service] = {
    "Discord": Service(
        ("discord.com", "ptb.discord.com", "canary.discord.com", "discordapp.com"),
        r"/api(/v\d+)?/webhooks/\d+/[\w-]+/?(\?thread_id=\d+)?",
    ),
    "Slack": Service(("hooks.slack.com",), r"/services(/\w+){3}/?"),
    "ntfy": Service(("ntfy.sh",), r"/[\w-]{1,64}/?(\?auth=[\w=-]+)?"),
}
EXAMPLES = "https://discord.com/api/webhooks/…, https://hooks.slack.com/services/… or https://ntfy.sh/your-topic"


def host_and_port(typed: str) -> str:
    """As an address would have them. This is for the operator's own list."""
    url = _parsed(typed.strip() if "://" in typed else f"https://{typed.strip()}")
    require(url.raw_path == b"/", "Give only a host, and a port if it is not 443.", code="malformed")
    return url.netloc.decode()


def push_endpoint(address: str, allowed: Collection[str]) -> URL:
    url = _parsed(address)
    _require_known(url, PUSH_HOSTS, allowed)
    return url


def chat(address: str, allowed: Collection[str]) -> tuple[Chat, URL]:
    url = _parsed(address)
    _require_known(url, [host for each in CHATS.values() for host in each.hosts], allowed)
    for name, service in CHATS.items():
        if _is_among(url, service.hosts, allowed) and re.fullmatch(service.path, url.raw_path.decode(), re.ASCII):
            return name, url
    raise Refusal("malformed", f"That is not a webhook or a topic. They look like {EXAMPLES}.", field="address")


def _parsed(address: str) -> URL:
    """By the library that will make the call, so that the two cannot read it differently."""
    from httpx import URL, InvalidURL

    require(len(address) <= LONGEST, f"Keep this to {LONGEST:,} characters.", code="malformed", field="address")
    with suppress(InvalidURL, UnicodeError):
        url = URL(address)
        if url.scheme == "https" and re.fullmatch(rb"[a-z0-9.:-]+", url.raw_host) and not url.userinfo:
            return url.copy_with(fragment=None)
    whole = "Give a whole address that begins with https://, and has no name or password before its host."
    raise Refusal("malformed", whole, field="address")


def _is_among(url: URL, hosts: Collection[str], allowed: Collection[str]) -> bool:
    netloc = url.netloc.decode()
    return netloc in allowed or any(fnmatchcase(netloc, host) for host in hosts)


def _require_known(url: URL, hosts: Collection[str], allowed: Collection[str]) -> None:
    unknown = (
        f"This server does not call {url.netloc.decode()[:100]}. Whoever runs it can allow that, with --allow-host."
    )
    require(_is_among(url, hosts, allowed), unknown, code="forbidden", field="address")
