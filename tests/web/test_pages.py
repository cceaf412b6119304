import json
import re

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from gonzo_table.web.rendering.drawings import whole
from tests.support.server import Server, follow_suggestions, ok

MARKUP = "<img src=x>\"'"
DRAWERS = [f"/drawers/{name}" for name in ("sheet", "table", "undo", "pause")]


def cookie(seat):
    return {"Cookie": f"seat-{seat.code}-{seat.id}={seat.token}"}


def visit(seat, path="", method="GET", headers=(), **options):
    url = f"/t/{seat.code}/{seat.id}{path}"
    response = seat.server.http.request(method, url, headers={**cookie(seat), **dict(headers)}, **options)
    seat.server.http.cookies.clear()
    return response


@pytest.fixture
def browser(server):
    with httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True) as http:
        yield http


def test_a_friend_joins_by_code_and_the_same_link_finds_the_same_seat(ann, browser):
    assert browser.get("/join", params={"code": ann.code.lower()}).url.path == f"/t/{ann.code}"
    assert "already here" in browser.post(f"/t/{ann.code}", data={"name": "player 1"}).text
    assert browser.post(f"/t/{ann.code}", data={"name": "Cy"}).url.path == f"/t/{ann.code}/3"
    assert browser.get(f"/t/{ann.code}").url.path == f"/t/{ann.code}/3"
    assert ann.code in browser.get("/").text


def test_a_personal_link_gives_the_seat_back_and_a_pages_address_does_not(bo, browser):
    assert browser.get(f"/t/{bo.code}/2").url.path == f"/t/{bo.code}"
    assert browser.get(f"/t/{bo.code}/2/poll").status_code == 401
    assert browser.post(f"/t/{bo.code}/rejoin", data={"token": bo.token}).url.path == f"/t/{bo.code}/2"


def test_a_pages_socket_takes_moves_and_is_sent_only_the_pieces_that_it_lacks(server, ann, bo):
    def answer(**move):
        socket.send(json.dumps({"id": move["type"], "move": move}))
        return json.loads(socket.recv(10))

    with connect(
        f"ws://127.0.0.1:{server.port}/t/{bo.code}/2/live?pieces", proxy=None, additional_headers=cookie(bo)
    ) as socket:
        first = json.loads(socket.recv(10))
        assert "Who are you?" in whole(first["panels"]["moment"], first["pieces"])
        error = {"code": "malformed", "message": "Write something here.", "field": "text"}
        assert answer(type="say", text=" ") == {"type": "error", "id": "say", "error": error, "status": 422}
        assert answer(type="say", text="Hello") == {"type": "ack", "id": "say", "seq": first["seq"] + 1}
        talk = json.loads(socket.recv(10))
        assert (talk["panels"], talk["pieces"], "Hello" in talk["passages"]) == ({}, {}, True)
        ann.play("rename", name="Annie <!--#0-->")
        renamed = json.loads(socket.recv(10))
        assert not renamed["pieces"].keys() & first["pieces"].keys()
        assert "Annie &lt;!--#0--&gt;" in whole(renamed["panels"]["moment"], first["pieces"] | renamed["pieces"])


def test_a_page_from_before_there_were_pieces_is_sent_whole_panels(server, bo):
    url = f"ws://127.0.0.1:{server.port}/t/{bo.code}/2/live?after=1"
    with connect(url, proxy=None, additional_headers=cookie(bo)) as socket:
        moment = json.loads(socket.recv(10))["panels"]["moment"]
    assert ("Who are you?" in moment, "<!--#" in moment) == (True, False)


def test_polling_brings_what_was_missed_and_what_was_revised(ann, bo):
    seen = ann.play("narrate", text="Rain falls")
    assert ok(visit(bo, "/poll"))["afresh"]
    assert visit(bo, f"/poll?after={seen}").status_code == 204
    ann.play("say", text="Or does it?")
    news = ok(visit(bo, f"/poll?after={seen}"))
    assert (news["seq"], news["afresh"], set(news["panels"])) == (
        seen + 1,
        False,
        {"status", "board", "moment", "talk", "asked", "sidelines"},
    )
    assert "Or does it?" in news["passages"]
    assert "Rain falls" not in news["passages"]
    ann.play("undo")
    assert "Rain falls" in ok(visit(bo, f"/poll?after={seen + 1}"))["passages"]


def test_a_page_makes_moves_and_asks_for_ideas(ann):
    refusal = visit(ann, "/moves", "POST", json={"id": 1, "move": {"type": "say", "text": ""}}).json()["error"]
    assert (refusal["field"], refusal["message"]) == ("text", "Write something here.")
    assert ok(visit(ann, "/moves", "POST", json={"id": 1, "move": {"type": "mark_away", "seat": "2"}}))["seq"] == 3
    assert ok(visit(ann, "/ideas", "POST", json={"type": "write_hero"}))["name"]


def test_markup_stays_text(server, seats, browser):
    ann, bo = seats
    bo.play("rename", name=MARKUP)
    bo.play("write_hero", name=MARKUP, want=MARKUP, traits=[f"{MARKUP}{number}" for number in range(5)])
    bo.play("draw_boundary", kind="line", text=MARKUP)
    pages = [browser.get(f"/t/{ann.code}").text, browser.get("/join", params={"code": MARKUP}).text]
    for _ in range(6):
        bo.play("narrate", text=MARKUP)
        pages += [visit(seat, path).text for seat in seats for path in ("", *DRAWERS)]
        follow_suggestions(seats, most=4)
    assert all("&lt;img src=x&gt;" in page for page in pages[:7])
    assert not any("<img src=x" in page for page in pages)


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:8000", 200), ("192.168.1.5", 200), ("[::1]:80", 200), ("den.local", 200), ("other.example", 400)],
)
def test_the_host_header_must_be_local(server, host, status):
    assert server.http.get("/", headers={"Host": host}).status_code == status
    assert server.http.get("/healthz", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_cannot_use_the_cookie(server, ann, origin):
    assert visit(ann, "/delete", "POST", {"Origin": origin}).status_code == 403
    url = f"ws://127.0.0.1:{server.port}/t/{ann.code}/1/live"
    with pytest.raises(InvalidStatus, match="403"):
        connect(url, proxy=None, origin=origin, additional_headers=cookie(ann))
    with connect(url, proxy=None, origin=server.url, additional_headers=cookie(ann)) as socket:
        assert json.loads(socket.recv(10))["type"] == "panels"
    assert visit(ann, "/delete", "POST", {"Origin": server.url}).status_code == 303


def test_behind_a_proxy_that_passes_on_the_sub_path_or_strips_it(tmp_path):
    public, base = "https://games.example", "/games/table"
    with Server(tmp_path / "tables.db", "--public-url", f"{public}{base}/") as server:
        for prefix in (base, ""):
            headers = {"Host": "games.example", "Origin": public}
            opened = server.http.post(f"{prefix}/t", data={"game": "wizards", "name": "Ann"}, headers=headers)
            key, *attributes = opened.headers["set-cookie"].split("; ")
            assert {f"Path={base}", "Secure", "HttpOnly"} <= set(attributes)
            assert opened.headers["location"].startswith(f"{base}/t/")
            seat, headers["Cookie"] = prefix + opened.headers["location"].removeprefix(base), key
            page = server.http.get(seat, headers=headers).text
            assert f"{public}{base}/t/" in page
            assert all(link.startswith(f"{base}/") for link in re.findall(r'(?:href|src|action)="(/[^"]*)', page))
            assert server.http.get(f"{prefix}/static/base.css").status_code == 200
            assert ok(server.http.get(f"{prefix}/api/v1/openapi.json"))["servers"] == [{"url": f"{base}/api/v1"}]
            url = f"ws://127.0.0.1:{server.port}{seat}/live"
            with connect(url, proxy=None, origin=public, additional_headers={"Cookie": key}) as socket:
                assert json.loads(socket.recv(10))["type"] == "panels"
