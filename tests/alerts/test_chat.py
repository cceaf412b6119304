"""The group's chat: what it is told, and what a name cannot do there."""

import re
from urllib.parse import parse_qs

import pytest

from gonzo_table.alerts import addresses, chat, courier
from gonzo_table.alerts.messages import Message
from gonzo_table.store import timers
from tests.alerts.node import at_anns_turn, tell_chat
from tests.support.server import follow_suggestions
from tests.support.services import HANG, Hook

RUDE = "@everyone <@123> <!channel> <#C1|x> **b** [a](https://evil.test) `x` &lt;\n# Big \x1b[0m"


@pytest.mark.parametrize(("kind", "field"), [("Discord", "content"), ("Slack", "text")])
def test_it_is_greeted_and_told_whose_move_it_is_and_of_the_end(node, service, kind, field):
    (ann, bo), hook = at_anns_turn(node), Hook(service, kind)
    assert tell_chat(ann, f"  {hook.address}\n").is_success
    assert tell_chat(ann, hook.address).is_success
    node.settle(ann)
    hello, move = (each[field] for each in hook.posted)
    assert "will say here whose move it is" in hello
    assert move.endswith(f"\nYour move, Ann.\nhttps://table.test/t/{ann.code}")
    assert kind in bo.page("GET", "/drawers/orders").text

    follow_suggestions([ann, bo])
    node.settle(ann)
    ann.play("say", text="Again?")
    node.settle(ann)
    [ending] = [each[field] for each in hook.posted if "is over" in each[field]]
    assert ending.endswith(f"/t/{ann.code}/comic")


def test_those_who_are_due_together_are_named_together(start, service):
    before, hook = start(alert_after=3600), Hook(service, "Slack")
    ann, *_ = before.open_table("wizards", ["player"] * 3)
    tell_chat(ann, hook.address)
    before.kill()
    # To a server that has just started, they have all been gone for as long.
    timers.start(before.store, [ann.code])
    start().settle(ann)
    assert ["Player 1, Player 2 and Player 3" in each["text"] for each in hook.posted] == [False, True]


def test_it_quotes_nothing_that_was_told_or_sealed(node, service):
    (ann, bo), hook = at_anns_turn(node), Hook(service, "Discord")
    tell_chat(ann, hook.address)
    ann.play("chase", aim="Kidnap Zebedee")
    bo.play("oppose", name="Zebedee", threat=2, traits=["Springs", "Moustache"])
    ann.play("risk_harm", conflict=1, risk=4)
    assert "Zebedee" in bo.get()["headline"]
    node.settle(ann)
    assert "Your move, Bo" in hook.posted[-1]["content"]
    assert not re.search(f"Zebedee|{ann.token}|{bo.token}", str(hook.posted))


def test_a_name_mentions_nobody_and_makes_no_link(node, service):
    ann, _ = at_anns_turn(node)
    ann.play("rename", name=RUDE)
    hooks = {kind: Hook(service, kind) for kind in ("Discord", "Slack")}
    for hook in hooks.values():
        tell_chat(ann, hook.address)
        node.settle(ann)
    discord, slack = (hook.posted[-1] for hook in hooks.values())
    assert (discord["allowed_mentions"], slack["mrkdwn"]) == ({"parse": []}, False)
    for text in (discord["content"], slack["text"]):
        _, line, _ = text.split("\n")
        assert "everyone" in line
        assert not re.search(r"@\w|(?<!\\)[<>]|://|evil\.test|\x1b", line)
    assert (r"\*\*b\*\* \[a\]" in discord["content"], "&amp;lt;" in slack["text"]) == (True, True)


def test_ntfys_own_token_is_kept():
    request = chat.request(
        *addresses.chat("https://ntfy.sh/ours/?auth=QmVh", ()), Message("Été", "Zoë", "https://a.test")
    )
    assert (request.url.path, request.read().decode()) == ("/ours", "Zoë")
    assert parse_qs(request.url.query.decode()) == {"auth": ["QmVh"], "title": ["Été"], "click": ["https://a.test"]}


@pytest.mark.parametrize(("answer", "cause"), [(404, "404 Not Found"), (500, "500"), (HANG, "gave no answer")])
def test_the_host_learns_at_once_of_an_address_that_does_not_work(node, service, monkeypatch, answer, cause):
    monkeypatch.setattr(courier, "PATIENCE_SECONDS", 4 if answer == HANG else courier.PATIENCE_SECONDS)
    [ann] = node.open_table("wizards", ["player"])
    error = tell_chat(ann, Hook(service, "Discord", answer).address).json()["error"]
    assert (error["field"], cause in error["message"], node.rows("recipients")) == ("address", True, [])


def test_only_the_host_sets_it_or_takes_it_away(node, service):
    (ann, bo), hook = node.open_table("wizards", ["player"] * 2), Hook(service, "Slack")
    assert (tell_chat(bo, hook.address).status_code, hook.calls) == (403, [])
    tell_chat(ann, hook.address)
    assert (bo.page("POST", "/no-chat").status_code, len(node.rows("recipients"))) == (403, 1)
    assert (ann.page("POST", "/no-chat").status_code, node.rows("recipients")) == (200, [])
