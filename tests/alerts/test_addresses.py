"""Where the server will call. An address off this machine is only ever given to the check, which makes no call."""

import pytest

from gonzo_table.alerts import addresses
from gonzo_table.kit import Refusal
from tests.alerts.node import at_anns_turn, tell_chat
from tests.support.in_process import complaint
from tests.support.services import Device, Hook, Service


@pytest.mark.parametrize(
    "address",
    [
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://updates.push.services.mozilla.com:443/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
    ],
)
def test_the_push_services_are_known(address):
    assert addresses.push_endpoint(address, ()).host in address


@pytest.mark.parametrize(
    ("address", "service"),
    [
        ("https://discord.com/api/webhooks/12/a-b_c", "Discord"),
        ("HTTPS://DiscordApp.com/api/v10/webhooks/12/abc?thread_id=5#x", "Discord"),
        ("https://hooks.slack.com/services/T1/B2/abc", "Slack"),
        ("https://ntfy.sh/friday_night/", "ntfy"),
        ("https://ntfy.test:8443/friday", "ntfy"),
    ],
)
def test_a_chat_is_known_by_its_address(address, service):
    assert addresses.chat(address, [addresses.host_and_port("NTFY.test:8443")])[0] == service


@pytest.mark.parametrize("check", [addresses.chat, addresses.push_endpoint])
@pytest.mark.parametrize(
    "form",
    [
        "http://{}/a",
        "{}/a",
        "https://{}:8443/a",
        "https://{}.evil.test/a",
        "https://evil{}/a",
        "https://{}@evil.test/a",
        "https://ann:pw@{}/a",
        "https://evil.test\\@{}/a",
        "https://evil.test#{}/a",
        "https://evil.test%2f.{}/a",
        "https://{}/a\r\nHost: evil.test",
        "https://{}/" + "a" * 2000,
        "https://ntfy.test/a",
        "https://localhost/a",
        "https://[::1]/a",
        "https://xn--/a",
        "https://\ud800/a",
        "",
    ],
)
def test_anything_else_is_refused(check, form):
    with pytest.raises(Refusal):
        check(form.format("ntfy.sh" if check is addresses.chat else "push.apple.com"), ["ntfy.test:8443"])


@pytest.mark.parametrize(
    "address",
    [
        "https://discord.com/channels/1/2",
        "https://discord.com/a",
        "https://ntfy.sh/",
        "https://ntfy.sh/a?email=b@c.test",
    ],
)
def test_no_other_part_of_a_known_service_is_called(address):
    with pytest.raises(Refusal, match="not a webhook or a topic"):
        addresses.chat(address, ())


def test_a_host_that_is_not_allowed_gets_no_connection(node, tmp_path):
    [ann] = node.open_table("wizards", ["player"])
    with Service(tmp_path) as stranger:
        refusals = [
            tell_chat(ann, Hook(stranger, "ntfy").address),
            ann.page("PUT", "/push", json=Device(stranger).subscription),
        ]
        assert ([each.status_code for each in refusals], stranger.connections) == ([403, 403], 0)
        assert "--allow-host" in refusals[0].text


def test_nor_does_one_that_was_allowed_when_it_was_stored(start, service):
    before = start()
    ann, bo = at_anns_turn(before)
    Device(service).subscribe(bo)
    before.kill()
    ann.server = after = start(allowed_hosts=())
    connections = service.connections
    ann.play("chase")
    after.settle(ann)
    assert (service.connections, len(after.rows("alerts"))) == (connections, 1)


def test_a_certificate_must_be_trusted(start, tmp_path):
    with Service(tmp_path) as impostor:
        [ann], hook = start(allowed_hosts=(impostor.host,)).open_table("wizards", ["player"]), Hook(impostor, "Slack")
        assert ("certificate" in tell_chat(ann, hook.address).text, hook.calls) == (True, [])


@pytest.mark.parametrize("p256dh", ["", "BAAA", "B" + "A" * 86, "é"])
def test_keys_that_nothing_could_be_encrypted_for_are_refused(node, service, p256dh):
    [ann], subscription = node.open_table("wizards", ["player"]), Device(service).subscription
    subscription["keys"]["p256dh"] = p256dh
    assert (ann.page("PUT", "/push", json=subscription).status_code, node.rows("recipients")) == (422, [])


@pytest.mark.parametrize("host", ["http://ntfy.test", "ntfy.test/topic", "*", ""])
def test_the_operator_gives_just_a_host(host):
    assert "give a host that has HTTPS" in complaint("serve", "--allow-host", host)
