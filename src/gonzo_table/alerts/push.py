"""A message as Web Push takes it: encrypted for one device, and signed with the server's key.

pywebpush takes a third of a second to import, so it waits until it is needed. Call all of these in a thread.
"""

from __future__ import annotations

import time
from base64 import urlsafe_b64encode
from typing import TYPE_CHECKING

from msgspec.json import encode

from gonzo_table.alerts.messages import Message
from gonzo_table.kit import Refusal
from gonzo_table.store.alerts import Recipient
from gonzo_table.table.story.spans import DAY, HOUR

if TYPE_CHECKING:
    from httpx import URL, Request

# Apple refuses a push whose sender has no public name.
NAMELESS = "mailto:nobody@example.org"


def new_key() -> str:
    from py_vapid import Vapid

    (key := Vapid()).generate_keys()
    return str(key.private_pem().decode())


def public_key(private: str) -> str:
    """As a browser subscribes with it."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    point = Vapid.from_pem(private.encode()).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def encrypted(endpoint: str, p256dh: str, auth: str, content: bytes) -> bytes:
    from pywebpush import WebPusher, WebPushException

    try:
        return bytes(
            WebPusher({"endpoint": endpoint, "keys": {"p256dh": p256dh, "auth": auth}}).encode(content)["body"]
        )
    except (WebPushException, ValueError, IndexError) as error:
        raise Refusal("malformed", "Those are not the keys of a push subscription.", field="keys") from error


def request(url: URL, recipient: Recipient, message: Message, private: str) -> Request:
    from httpx import URL, Request
    from py_vapid import Vapid

    site = URL(message.link)
    sender = f"https://{site.raw_host.decode()}" if site.scheme == "https" and "." in site.host else NAMELESS
    claims = {"aud": f"https://{url.netloc.decode()}", "sub": sender, "exp": int(time.time()) + HOUR}
    headers = {
        **Vapid.from_pem(private.encode()).sign(claims),
        "Content-Encoding": "aes128gcm",
        "TTL": str(DAY),
        "Urgency": "high",
        # For a phone that is switched off, the service keeps only the latest of a topic.
        "Topic": recipient.id,
    }
    content = encrypted(recipient.address, recipient.p256dh, recipient.auth, encode(message._asdict()))
    return Request("POST", url, headers=headers, content=content)
