"""What needs a server to itself: its limits, its files and its death."""

import subprocess
from contextlib import closing

import msgspec

from gonzo_table.store import Store
from gonzo_table.table.model.keys import digest
from tests.support.server import Server, follow_suggestions, ok


def test_rate_limits_stop_a_flood_and_spare_those_who_are_seated(tmp_path):
    def allowed(send, most):
        return next(count for count in range(most + 1) if send().status_code == 429)

    with Server(tmp_path / "tables.db") as server:
        ann, bo = server.open_table("wizards", ["player", "player"])
        post, new = server.http.post, {"game": "wizards", "name": "Ann"}
        assert allowed(lambda: post("/api/v1/tables", json=new), 60) == 59
        assert post("/api/v1/tables", json=new).headers["retry-after"] in ("3540", "3600")
        assert allowed(lambda: post(f"/api/v1/tables/{ann.code}/seats", json={"name": "Cy"}), 120) == 119
        assert allowed(lambda: ann.send({"type": "fly"}), 600) == 600
        assert allowed(lambda: post("/api/v1/tables/BBBBBB/seats", json={"name": "Cy"}), 30) == 30
        right_guess = server.http.get(f"/api/v1/tables/{ann.code}", headers={"X-Forwarded-For": "10.0.0.9"})
        assert (right_guess.json()["error"]["code"], right_guess.headers["retry-after"]) == ("too_fast", "60")
        assert bo.play("say", text="Still here")


def test_the_database_and_the_output_give_away_no_token_and_no_pauser(tmp_path):
    with Server(tmp_path / "tables.db", stderr=subprocess.STDOUT) as server:
        ann, bo = server.open_table("wizards", ["player", "player"])
        ok(bo.send({"type": "pause"}, id="1"))
        tokens = [ann.token, bo.token, ok(ann.request("POST", "/seats/2/token"))["token"]]
        rejoins = [server.http.post(f"/t/{ann.code}/rejoin", data={"token": token}) for token in tokens]
        assert [response.status_code for response in rejoins] == [303, 401, 303]
    kept = b"".join(file.read_bytes() for file in tmp_path.iterdir()) + server.output.encode()
    assert b"Player 2" in kept
    assert not any(token.encode() in kept for token in tokens)
    with closing(Store(tmp_path / "tables.db")) as store:
        pause = msgspec.json.decode(store.read(ann.code)[2].body)
    assert pause["seat"] is None
    # Ids are often counted from 1, so anyone could work this out for each seat.
    assert digest(f"{bo.id}:1") not in pause["receipt"]


def test_a_server_killed_during_a_sealed_choice_loses_nothing(tmp_path):
    def offered(seat, type):
        return next((offer for offer in seat.get()["offers"] if offer["type"] == type), None)

    with Server(tmp_path / "tables.db", "--no-rate-limit") as server:
        ann, bo, _ = seats = server.open_table("wizards", ["player", "player", "audience"])
        follow_suggestions(seats, until=lambda _: offered(ann, "challenge"))
        ann.play("challenge", seat=bo.id)
        bo.play("answer_challenge")
        risk = {"type": "risk_harm", "risk": 2, **offered(bo, "risk_harm")["fixed"]}
        sealed = ok(bo.send(risk, id="risk"))
        before = [(seat.get(), seat.story()) for seat in seats]
        server.kill()
        server.start()
        assert [(seat.get(), seat.story()) for seat in seats] == before
        assert bo.get()["view"]["sealed_risk"] == 2
        assert ok(bo.send(risk, id="risk")) == sealed
        follow_suggestions(seats)
        assert ann.get()["over"]


def test_bots_carry_on_after_a_restart_in_their_own_seats_and_a_lent_one(tmp_path):
    with Server(tmp_path / "tables.db", "--no-rate-limit") as server:
        ann, bo, wanda = seats = server.open_table("wizards", ["player", "player", "audience"])
        follow_suggestions(seats, most=12)
        ann.play("pause")
        ann.play("add_bot", style="ruthless")
        for seat in (bo, ann):
            ann.play("lend_seat", seat=seat.id)
        server.kill()
        server.start()
        assert not wanda.get()["over"]
        bo.play("come_back")
        bo.play("resume")
        bo.play("lend_seat", seat=bo.id)
        assert follow_suggestions([wanda]) == []
        assert [seat["bot"] for seat in wanda.get()["table"]["seats"]] == ["casual", "casual", "", "ruthless"]
