"""Signing devices and chats up for a table's alerts, and getting a message to one."""

import asyncio
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Annotated

from msgspec import Meta

from gonzo_table.alerts import addresses, chat, messages, push
from gonzo_table.alerts.courier import Courier, Outcome
from gonzo_table.alerts.messages import Message
from gonzo_table.kit import Refusal, Value, require
from gonzo_table.store import Overtaken, Writer, alerts
from gonzo_table.store.alerts import CHAT, Recipient
from gonzo_table.table.model import keys
from gonzo_table.table.runtime.live_table import LiveTable, fetch, reaching

MOST_DEVICES = 5


class PushKeys(Value, forbid_unknown_fields=False):
    p256dh: Annotated[str, Meta(max_length=200)]
    auth: Annotated[str, Meta(max_length=200)]


class Subscription(Value, forbid_unknown_fields=False):
    """As a browser gives it."""

    endpoint: str
    keys: PushKeys


class Recipients:
    def __init__(self, writer: Writer, allowed_hosts: Collection[str]) -> None:
        self.courier = Courier()
        self._writer = writer
        self._allowed = allowed_hosts
        self._push_key = ""

    async def at(self, *codes: str) -> list[Recipient]:
        return await fetch(alerts.recipients_at, self._writer.store, codes)

    async def public_key(self) -> str:
        return await asyncio.to_thread(push.public_key, await self._private_key())

    async def _private_key(self) -> str:
        if not self._push_key:
            new = await asyncio.to_thread(push.new_key)
            self._push_key = await reaching(self._writer.run(alerts.server_key, "push", new))
        return self._push_key

    async def subscribe(self, device: Subscription, seats: Sequence[tuple[str, int, str]], site: str) -> None:
        """For each table's code, seat and token. A page does this whenever it opens, so a repeat writes nothing."""
        address, p256dh, auth = device.endpoint, device.keys.p256dh, device.keys.auth
        addresses.push_endpoint(address, self._allowed)
        known = await self.at(*(code for code, _, _ in seats))
        wanted = (
            Recipient(
                id=_id(code, seat, address),
                code=code,
                seat=seat,
                key=keys.digest(token),
                address=address,
                p256dh=p256dh,
                auth=auth,
                site=site,
                added_at=time.time(),
            )
            for code, seat, token in seats
        )
        if new := [each for each in wanted if each not in known]:
            await asyncio.to_thread(push.encrypted, address, p256dh, auth, b"A trial")
        for recipient in new:
            await self._add(recipient, MOST_DEVICES)

    async def unsubscribe(self, device: Subscription, seats: Sequence[tuple[str, int, str]]) -> None:
        await self.drop([_id(code, seat, device.endpoint) for code, seat, _ in seats])

    async def chat_of(self, code: str) -> addresses.Chat | None:
        for recipient in await self.at(code):
            # The operator may no longer allow its host.
            with suppress(Refusal):
                if recipient.is_chat:
                    return addresses.chat(recipient.address, self._allowed)[0]
        return None

    async def set_chat(self, live: LiveTable, address: str, site: str) -> None:
        """It is greeted first, so that the host learns of a wrong address now and not by a silence."""
        service, url = addresses.chat(address, self._allowed)
        address, code = str(url), live.code
        recipient = Recipient(
            id=_id(code, CHAT, address), code=code, seat=CHAT, address=address, site=site, added_at=time.time()
        )
        if recipient not in await self.at(code):
            outcome = await self.tell(recipient, messages.greeting(live.history, f"{site}/t/{code}"))
            refused = f"{service} {outcome.cause}. Check the address, and try again."
            require(outcome.kind == "sent", refused, field="address")
            await self._add(recipient, 1)

    async def drop_chat(self, code: str) -> None:
        await self.drop([each.id for each in await self.at(code) if each.is_chat])

    async def drop(self, ids: Sequence[str]) -> None:
        if ids:
            await reaching(self._writer.run(alerts.drop, ids))

    async def _add(self, recipient: Recipient, most: int) -> None:
        # Another server has added the same one, or the table is gone.
        with suppress(Overtaken):
            await reaching(self._writer.run(alerts.add, recipient, most))

    async def get_ready(self, recipients: Sequence[Recipient]) -> None:
        """Do what is slow the first time. Once an alert is claimed, a crash before it is sent would lose it."""
        if recipients:
            await self.courier.open()
        if not all(each.is_chat for each in recipients):
            await self._private_key()
            await asyncio.to_thread(import_module, "pywebpush")

    async def tell(self, recipient: Recipient, message: Message) -> Outcome:
        """The address is checked again, since the list of hosts may have shrunk since it was stored."""
        if recipient.is_chat:
            return await self.courier.send(chat.request(*addresses.chat(recipient.address, self._allowed), message))
        url, key = addresses.push_endpoint(recipient.address, self._allowed), await self._private_key()
        return await self.courier.send(await asyncio.to_thread(push.request, url, recipient, message, key))


def _id(code: str, seat: int, address: str) -> str:
    return keys.digest(ascii((code, seat, address)))
