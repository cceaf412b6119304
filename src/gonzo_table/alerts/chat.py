"""A message as each chat service takes it. A name in it stays text, and mentions nobody."""

from __future__ import annotations

import re
from html import escape
from typing import TYPE_CHECKING

from gonzo_table.alerts.addresses import Chat
from gonzo_table.alerts.messages import Message

if TYPE_CHECKING:
    from httpx import URL, Request

NO_PREVIEWS = 1 << 2
# Every service makes a link of whatever looks like one. A space of no width breaks it, and any mention too.
LIVE_TEXT = re.compile(r"[@#]|[.:](?=\S)")
MARKDOWN = re.compile(r"[\\*_~`|<>\[\]]")


def request(service: Chat, url: URL, message: Message) -> Request:
    from httpx import Request

    text = LIVE_TEXT.sub("\\g<0>\u200b", message.text)
    match service:
        case "Discord":
            escaped = MARKDOWN.sub(r"\\\g<0>", text)
            content = f"**{message.title}**\n{escaped}\n{message.link}"
            return Request(
                "POST", url, json={"content": content, "allowed_mentions": {"parse": []}, "flags": NO_PREVIEWS}
            )
        case "Slack":
            content = escape(f"{message.title}\n{text}\n{message.link}", quote=False)
            return Request("POST", url, json={"text": content, "mrkdwn": False, "unfurl_links": False})
        case "ntfy":
            topic = url.copy_with(path=url.path.rstrip("/"))
            return Request(
                "POST", topic.copy_merge_params({"title": message.title, "click": message.link}), content=text
            )
