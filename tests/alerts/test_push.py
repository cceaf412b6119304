"""Who gets a push, and when."""

import time
from email.utils import formatdate

import pytest

from gonzo_table.alerts import courier
from gonzo_table.store import alerts, timers
from gonzo_table.table.runtime import presence
from tests.alerts.node import at_anns_turn
from tests.support.server import eventually
from tests.support.services import HANG, Device


def test_whoever_owes_a_move_is_told_once_for_each_wait(node, service):
    ann, bo = at_anns_turn(node)
    hers, his = Device(service).subscribe(ann), Device(service).subscribe(bo)
    node.settle(ann)
    link = f"https://table.test/t/{ann.code}/1"
    assert hers.shown == [{"title": "Muscle Wizards vs Laser Dinosaurs", "text": "Your move, Ann.", "link": link}]
    assert his.shown == []

    bo.play("say", text="No hurry")
    ann.play("say", text="Soon!")
    hers.subscribe(ann)
    node.settle(ann)
    assert len(hers.shown) == 1

    ann.play("chase")
    node.settle(ann)
    assert (len(hers.shown), len(his.shown)) == (1, 1)
    bo.send(bo.get("/suggestion")["move"])
    node.settle(ann)
    assert (len(hers.shown), len(his.shown)) == (2, 1)


def test_no_alert_is_claimed_until_the_server_is_ready_to_send_it(node, service, monkeypatch):
    ready, claim, carrier = [], alerts.claim, node.site.reminders.recipients.courier
    monkeypatch.setattr(alerts, "claim", lambda *args: ready.append(bool(carrier._client)) or claim(*args))
    ann, _ = at_anns_turn(node)
    Device(service).subscribe(ann)
    node.settle(ann)
    assert ready == [True]


def test_nobody_is_told_before_they_have_owed_it_a_while(start, service):
    node = start(alert_after=3600)
    ann, _ = at_anns_turn(node)
    device = Device(service).subscribe(ann)
    [timer] = eventually(lambda: [each for each in node.rows("timers") if each.seq])
    assert (timer.due_at - time.time(), device.calls) == (pytest.approx(3600, abs=120), [])


def test_somebody_who_is_looking_is_not_told_until_they_look_away(node, service):
    ann, _ = at_anns_turn(node)
    cookie = {"Cookie": f"seat-{ann.code}-1={ann.token}"}
    with node.http.websocket_connect(f"wss://table.test/t/{ann.code}/1/live", headers=cookie) as page:
        page.receive_json()
        device = Device(service).subscribe(ann)
        # It has come due, and been put off, several times over.
        put_off = set()
        eventually(lambda: put_off.update(each.due_at for each in node.rows("timers")) or len(put_off) > 4)
        assert device.calls == []
        page.send_text("hidden")
        node.settle(ann)
        assert len(device.shown) == 1


@pytest.mark.parametrize("poll", ["/poll?hidden", "/stage/poll"])
def test_a_hidden_page_or_a_tv_is_not_looking(node, service, poll):
    ann, _ = at_anns_turn(node)
    device = Device(service).subscribe(ann)
    assert eventually(lambda: ann.page("GET", poll).is_success and device.calls)


@pytest.mark.parametrize(
    "move", [{"type": "pause"}, {"type": "lend_seat", "seat": 1}, {"type": "mark_away", "seat": 1}]
)
def test_nobody_is_told_who_is_not_waited_for(node, service, move):
    ann, bo = at_anns_turn(node)
    bo.play(**move)
    eventually(lambda: 1 not in bo.get()["waiting"])
    device = Device(service).subscribe(ann)
    node.settle(ann)
    assert device.calls == []


def test_a_device_is_told_of_all_its_tables_until_it_asks_to_stop(node, service):
    (ann, _), (other, _), device = at_anns_turn(node), at_anns_turn(node), Device(service)
    both = {"Cookie": "; ".join(f"seat-{each.code}-1={each.token}" for each in (ann, other))}
    node.http.put(f"/t/{ann.code}/1/push", json=device.subscription, headers=both)
    assert {each.code for each in node.rows("recipients")} == {ann.code, other.code}
    node.http.request("DELETE", f"/t/{ann.code}/1/push", json=device.subscription, headers=both)
    assert node.rows("recipients") == []


def test_a_device_whose_link_has_been_replaced_hears_no_more(node, service):
    ann, bo = at_anns_turn(node)
    device = Device(service).subscribe(bo)
    ann.request("POST", "/seats/2/token")
    ann.play("chase")
    node.settle(ann)
    assert (device.calls, node.rows("recipients"), node.rows("timers")) == ([], [], [])


def test_a_timer_that_rings_during_a_review_is_not_put_back_by_it(node):
    [ann] = node.open_table("wizards", ["player"])
    node.kill()
    timers.start(node.store, [ann.code])
    was = timers.due(node.store, time.time(), ())[ann.code]
    timers.start(node.store, [ann.code])
    assert (timers.reset(node.store, ann.code, was, 1, None), timers.stop(node.store, ann.code, was)) == (False, False)
    assert ann.code in timers.due(node.store, time.time(), ())


def test_a_seat_keeps_its_five_latest_devices(node, service):
    _, bo = at_anns_turn(node)
    devices = [Device(service).subscribe(bo) for _ in range(7)]
    assert {each.address for each in node.rows("recipients")} == {each.address for each in devices[2:]}


@pytest.mark.parametrize(
    ("answers", "calls", "kept"),
    [
        ([410], 1, False),
        ([404], 1, False),
        ([403], 1, True),
        ([500, 429], 3, True),
        ([503] * 9, 3, True),
        ([(503, {"Retry-After": "soon"})], 2, True),
        # It may have arrived, and twice is worse than never.
        ([HANG], 1, True),
    ],
)
def test_a_failure_is_tried_again_only_so_often_and_a_dead_device_is_dropped(
    node, service, monkeypatch, caplog, answers, calls, kept
):
    monkeypatch.setattr(courier, "PATIENCE_SECONDS", 3 if HANG in answers else courier.PATIENCE_SECONDS)
    ann, _ = at_anns_turn(node)
    device = Device(service, *answers).subscribe(ann)
    node.settle(ann)
    assert (len(device.shown), bool(node.rows("recipients"))) == (calls, kept)
    assert (f"An alert for table {ann.code} failed" in caplog.text, device.secret in caplog.text) == (True, False)


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_respected_even_for_the_next_wait(node, service, as_date):
    ann, bo = at_anns_turn(node)
    asked = formatdate(time.time() + 5000, usegmt=True) if as_date else "5000"
    device = Device(service, (429, {"Retry-After": asked})).subscribe(ann)
    eventually(lambda: node.rows("recipients")[0].rests_until)
    ann.play("chase")
    seq = bo.send(bo.get("/suggestion")["move"]).json()["seq"]
    [timer] = eventually(lambda: [each for each in node.rows("timers") if each.seq == seq])
    assert (timer.due_at - time.time(), len(device.calls)) == (pytest.approx(5000, abs=120), 1)


def test_an_alert_that_was_put_off_is_forgotten_once_the_move_is_made(node, service):
    ann, _ = at_anns_turn(node)
    device = Device(service, (429, {"Retry-After": "5000"})).subscribe(ann)
    eventually(lambda: node.rows("recipients")[0].rests_until)
    ann.play("chase")
    node.settle(ann)
    assert len(device.calls) == 1


def test_a_redirect_is_not_followed(node, service):
    ann, _ = at_anns_turn(node)
    elsewhere = Device(service)
    device = Device(service, (307, {"Location": elsewhere.address})).subscribe(ann)
    node.settle(ann)
    assert (len(device.calls), elsewhere.calls) == (1, [])


def test_moves_and_other_alerts_go_on_while_a_service_hangs(node, service, monkeypatch):
    monkeypatch.setattr(courier, "PATIENCE_SECONDS", 600)
    ann, bo = at_anns_turn(node)
    hers, his = Device(service, HANG).subscribe(ann), Device(service).subscribe(bo)
    eventually(lambda: hers.calls)
    ann.play("chase")
    eventually(lambda: his.calls)
    assert node.site.reminders._sending


def test_a_tunnels_new_address_is_in_the_next_alert(node, service):
    ann, bo = at_anns_turn(node)
    # As if behind a proxy whose word that it is HTTPS is not believed.
    node.http.base_url = "http://table.test"
    device = Device(service).subscribe(bo)
    node.site.move_to("https://new.test")
    ann.play("chase")
    node.settle(ann)
    assert device.shown[0]["link"] == f"https://new.test/t/{ann.code}/2"


def test_with_several_servers_one_sends_it_and_none_while_another_is_looked_at(start, service, postgres, monkeypatch):
    monkeypatch.setattr("gonzo_table.table.runtime.nodes.GRACE_SECONDS", 0.15)
    monkeypatch.setattr(presence, "GRACE_SECONDS", 3)
    database = postgres.new_database()
    one, other = start(database), start(database)
    ann, _ = at_anns_turn(one)
    cookie = {"Cookie": f"seat-{ann.code}-1={ann.token}"}
    with other.http.websocket_connect(f"wss://table.test/t/{ann.code}/1/live", headers=cookie) as page:
        page.receive_json()
        seen_here = one.site.tables.in_memory[ann.code].presence
        eventually(lambda: seen_here._looked_elsewhere_at)
        device = Device(service).subscribe(ann)
        began = time.time()
        eventually(lambda: max(each.due_at or 0 for each in one.rows("timers")) > began + 4 or device.calls)
        assert device.calls == []
    for node in (one, other):
        node.settle(ann)
    assert len(device.shown) == 1
