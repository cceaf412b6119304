"""Seats at a new address, by one link for the whole group; and seats in an app on a home screen."""

import re
from types import SimpleNamespace

import httpx
import pytest

from gonzo_table.table.model import keys
from gonzo_table.table.rules import recall
from tests.support.games import GAMES
from tests.support.in_process import output
from tests.support.memory_table import MemoryTable

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Version/16.4 Safari/604.1"
ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36"


@pytest.fixture
def seats(server):
    return server.open_table("cowboys", ["player", "player", "gm", "audience"])


@pytest.fixture
def device(server):
    with httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True, timeout=30) as http:
        http.get("/")
        yield http


def way_back(host):
    return re.search(r'rejoin#([\w-]+)"', host.page("POST", "/way-back").text)[1]


def offered(page):
    return re.findall(r"I’m <b>(.*?)</b>", page.text)


def test_each_takes_their_own_seat_once_and_nobody_the_hosts(seats, device):
    ann, bo, *_ = seats
    ann.play("lock", locked=True)
    token, here = way_back(ann), f"/t/{ann.code}"
    assert offered(device.get(here)) == []
    assert offered(device.post(f"{here}/rejoin", data={"token": token})) == ["Player 2", "Player 3", "Player 4"]
    assert device.post(f"{here}/reclaim", data={"seat": "1"}).status_code == 409
    for _ in range(2):
        assert device.post(f"{here}/reclaim", data={"seat": "2"}).url.path == f"{here}/2"
    assert "taken on another device" in bo.request("GET").text

    device.cookies.clear()
    assert way_back(ann) == token
    assert offered(device.post("/join", data={"code": f"Moved! https://x.test{here}/rejoin#{token}."})) == [
        "Player 3",
        "Player 4",
    ]
    assert device.post(f"{here}/reclaim", data={"seat": "2"}).status_code == 409
    assert sum("took their seat again" in each["text"] for each in ann.story()) == 1


def test_it_does_not_lead_to_a_seat_whose_player_is_back_some_other_way(seats, device):
    ann, _, cy, _ = seats
    token = way_back(ann)
    ann.request("POST", "/seats/2/token")
    cy.play("say", text="I never left")
    assert offered(device.post(f"/t/{ann.code}/rejoin", data={"token": token})) == ["Player 4"]
    seats[3].play("say", text="Nor did I")
    assert "your seat has been used since" in device.get(f"/t/{ann.code}").text
    assert len(offered(device.post(f"/t/{ann.code}/rejoin", data={"token": way_back(ann)}))) == 3


def test_only_the_host_makes_one_and_it_is_no_seats_token_and_in_no_archive(server, seats, device):
    ann, bo, *_ = seats
    assert bo.page("POST", "/way-back").status_code == 403
    bo.token = token = way_back(ann)
    assert bo.request("GET").status_code == 401
    assert keys.digest(token) not in output("export", ann.code, "--db", server.db)
    assert device.post(f"/t/{ann.code}/rejoin", data={"token": token[:-1]}).status_code == 401


def test_it_ends_after_a_week_or_with_the_next_and_is_asked_for_only_after_a_move(monkeypatch):
    history = MemoryTable(GAMES["wizards"], ["player"] * 2).history
    began = history.steps[-1].entry.at
    assert (recall.is_needed(history, began - 5), recall.is_needed(history, began + 5)) == (False, True)
    monkeypatch.setattr("gonzo_table.table.rules.decide.time", SimpleNamespace(time=lambda: began + 9))
    for secret in ("one address", "another"):
        history.append(recall.make(history, 1, secret))
    old, new = recall.token_of("one address", 3), recall.token_of("another", 4)
    assert (recall.is_needed(history, began + 5), recall.is_needed(history, began + 20)) == (False, True)
    assert [len(recall.unclaimed(history, token)) for token in (old, new)] == [0, 1]
    monkeypatch.setattr(recall, "time", SimpleNamespace(time=lambda: began + 9 + recall.LASTS))
    history.append(recall.make(history, 1, "another"))
    assert recall.unclaimed(history, new) == []


def test_it_ends_when_somebody_is_removed(seats, device):
    token = way_back(ann := seats[0])
    ann.play("remove_seat", seat=4)
    assert device.post(f"/t/{ann.code}/rejoin", data={"token": token}).status_code == 401
    assert way_back(ann) != token


def test_an_iphones_app_starts_with_its_seats_and_androids_is_given_no_token(server, seats, device):
    [other] = server.open_table("wizards", ["player"])
    for seat in (seats[1], other):
        device.post(f"/t/{seat.code}/rejoin", data={"token": seat.token})
    android, iphone = (device.get("/app.webmanifest", headers={"User-Agent": each}) for each in (ANDROID, IPHONE))
    assert (android.json()["start_url"], iphone.headers["cache-control"]) == ("/", "no-store")
    assert {device.get(each["src"]).headers["content-type"] for each in iphone.json()["icons"]} == {"image/png"}

    path, _, carried = iphone.json()["start_url"].partition("#")
    device.cookies.clear()
    front = device.post(path, data={"token": carried}).text
    assert (f'/t/{seats[1].code}/2"' in front, f'/t/{other.code}/1"' in front) == (True, True)

    # It launches with the same tokens for ever, whatever has become of them.
    device.post(f"/t/{other.code}/1/reissue/1")
    seats[0].request("DELETE")
    assert f'/t/{other.code}/1"' in device.post(path, data={"token": f"{carried}~\0~"}).text
