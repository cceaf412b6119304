import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import Seat, follow_suggestions, ok

HELLO = {"type": "say", "text": "Hello"}


def failure(response):
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


def test_opening_and_joining_a_table(server):
    new = {"game": "wizards", "name": "Ann", "settings": {"difficulty": "easy", "manner": "typing"}}
    opened = server.http.post("/api/v1/tables", json=new)
    assert (opened.status_code, set(opened.json())) == (201, {"code", "seat", "token"})
    code = opened.json()["code"]
    joined = server.http.post(f"/api/v1/tables/{code.lower()}/seats", json={"name": "Bo", "role": "audience"})
    assert (joined.status_code, joined.json()["seat"]) == (201, 2)
    seat_view = Seat(server, code, 2, joined.json()["token"]).get()
    assert {"seq", "over", "view", "offers", "story"} <= set(seat_view)
    assert (seat_view["view"]["evening"]["settings"]["difficulty"], seat_view["table"]["manner"]) == ("easy", "typing")


@pytest.mark.parametrize(
    "change",
    [{"game": "chess"}, {"name": " "}, {"name": "x" * 101}, {"role": "king"}, {"settings": {"colour": "red"}}],
    ids=range(5),
)
def test_a_table_asked_for_wrongly_is_422(server, change):
    response = server.http.post("/api/v1/tables", json={"game": "wizards", "name": "Ann", **change})
    assert failure(response) == (422, "malformed")


@pytest.mark.parametrize(
    "route", ["GET ", "DELETE ", "GET /story", "GET /suggestion", "POST /moves", "POST /seats/1/token"]
)
def test_a_seats_routes_need_its_token_and_a_table(server, ann, route):
    [stranger] = server.open_table("wizards", ["player"])
    method, path = route.split(" ")
    assert failure(server.http.request(method, f"/api/v1/tables/{ann.code}{path}")) == (401, "unauthorized")
    assert failure(Seat(server, ann.code, 1, stranger.token).request(method, path)) == (401, "unauthorized")
    assert failure(Seat(server, "BBBBBB", 1, ann.token).request(method, path)) == (404, "no_such_table")


def test_each_kind_of_refusal_has_its_status(server, ann, bo):
    assert failure(bo.send({"type": "start"})) == (403, "forbidden")
    assert ann.send({"type": "montage"}).json()["error"]["rule"]
    assert ann.send({"type": "montage"}).status_code == 409
    assert failure(ann.send({"type": "say", "text": "x" * 70_000})) == (413, "too_large")
    assert failure(ann.request("POST", "/moves", content=iter([b" " * 40_000] * 2))) == (413, "too_large")
    assert failure(ann.send({"type": "say", "text": "x" * 4001})) == (422, "malformed")
    assert failure(ann.request("POST", "/moves", content=b"{")) == (422, "malformed")
    assert failure(ann.request("POST", "/moves", json={"move": HELLO})) == (422, "malformed")
    assert failure(ann.request("GET", "/story?after=soon")) == (422, "malformed")
    assert failure(ann.request("GET", "/nowhere")) == (404, "not_found")
    assert failure(ann.request("PUT")) == (405, "method_not_allowed")
    ann.play("lock", locked=True)
    assert failure(server.http.post(f"/api/v1/tables/{ann.code}/seats", json={"name": "Cy"})) == (403, "locked")


@pytest.mark.parametrize("move", [HELLO, {"type": "pause"}], ids=["named", "anonymous"])
def test_a_repeated_id_gets_its_first_answer_within_its_own_seat(ann, bo, move):
    first = ok(ann.send(move, id="same"))
    assert ok(bo.send(move, id="same"))["seq"] == first["seq"] + 1
    assert ok(ann.send(move, id="same")) == first
    assert failure(ann.send({"type": "say", "text": "Other"}, id="same")) == (409, "id_reused")
    assert failure(ann.send({"type": "resume"}, id="same")) == (409, "id_reused")
    assert ann.get()["seq"] == first["seq"] + 1


def test_four_heroes_in_the_same_instant_all_count_and_double_taps_do_not(server):
    seats = server.open_table("wizards", ["player"] * 4)
    seen, heroes = seats[0].get()["seq"], [(seat, seat.get("/suggestion")["move"]) for seat in seats]
    with ThreadPoolExecutor(8) as together:
        seqs = list(together.map(lambda each: ok(each[0].send(each[1], "hero", seen))["seq"], heroes * 2))
    assert seqs[:4] == seqs[4:]
    assert sorted(seqs[:4]) == [seen + 1, seen + 2, seen + 3, seen + 4]
    assert len(seats[0].get()["view"]["evening"]["heroes"]) == 4


def test_a_move_chosen_before_a_rewind_is_409(ann, bo):
    seen = ok(ann.send(ann.get("/suggestion")["move"]))["seq"]
    ann.play("undo")
    assert failure(bo.send(bo.get("/suggestion")["move"], seen=seen)) == (409, "rewound")


def test_there_is_no_suggestion_for_a_seat_that_is_not_waited_on(bo):
    ok(bo.send(bo.get("/suggestion")["move"]))
    assert bo.get("/suggestion") == {"move": None}


def test_the_story_pages_both_ways(ann):
    last = [ann.play("say", text=f"Line {number}") for number in range(110)][-1]
    whole = ann.story()
    assert [entry["seq"] for entry in whole] == list(range(1, last + 1))
    assert ann.get("/story")["entries"] == whole[:100]
    assert ann.get(f"/story?before={last}")["entries"] == whole[-101:-1]
    assert ann.get("/story?after=2&before=5")["entries"] == whole[2:4]
    assert ann.get(f"/story?after={last}") == ann.get("/story?before=1") == {"entries": []}


def test_a_reissued_token_replaces_the_old_one(server, ann, bo):
    first = ok(bo.send(HELLO, id="once"))
    assert failure(bo.request("POST", "/seats/1/token")) == (403, "forbidden")
    again = Seat(server, bo.code, bo.id, ok(ann.request("POST", "/seats/2/token"))["token"])
    assert bo.request("GET").status_code == 401
    assert ok(again.send(HELLO, id="once")) == first


def test_the_host_deletes_the_table_and_a_stand_in_cannot(ann, bo):
    bo.play("mark_away", seat=ann.id)
    assert failure(bo.request("DELETE")) == (403, "forbidden")
    assert ann.request("DELETE").status_code == 204
    assert failure(bo.request("GET")) == (404, "no_such_table")


def test_the_last_player_can_leave_in_the_middle_of_their_turn(server):
    host, bo = seats = server.open_table("wizards", ["audience", "player"])
    follow_suggestions(
        seats, until=lambda seat_view: seat_view["view"]["evening"]["phase"] == {"type": "turn", "seat": 2}
    )
    for seat in host.get()["table"]["seats"]:
        if seat["bot"]:
            host.play("remove_seat", seat=seat["id"])
    bo.play("remove_seat", seat=bo.id)
    assert host.get()["waiting"] == []
    host.play("add_bot")
    follow_suggestions([host])
    assert host.get()["over"]


def test_the_description_lists_the_answer_to_a_wrong_method(server):
    described = server.http.get("/api/v1/openapi.json").json()["paths"]["/tables"]["post"]["responses"]
    assert server.http.put("/api/v1/tables").status_code == 405
    assert "405" in described


def test_the_description_has_no_loose_ends(server):
    response = server.http.get("/api/v1/openapi.json")
    assert {"/tables", "/tables/{code}/moves", "/tables/{code}/story"} <= set(response.json()["paths"])
    referred_to = set(re.findall(r'"#/components/schemas/([^"]+)"', response.text))
    assert {"wizards.Move"} <= referred_to <= set(response.json()["components"]["schemas"])


@pytest.mark.parametrize("players", range(1, 7))
@pytest.mark.parametrize(("game", "chair"), [("wizards", []), ("cowboys", ["gm"])])
def test_following_suggestions_alone_ends_an_evening(server, game, chair, players):
    seats = server.open_table(game, chair + ["player"] * players)
    follow_suggestions(seats)
    assert all(seat.get()["over"] and seat.get("/suggestion")["move"] is None for seat in seats)
