"""Packs over HTTP: the API, the operator's shelf, and the workshop's routes."""

import shutil
import subprocess

import httpx
import pytest

from tests.packs.files import TIME_TRAIN, WEDDING
from tests.support.server import Server, follow_suggestions, ok


def bring(seat, content):
    return seat.request("POST", "/packs", content=content)


def test_a_program_brings_a_pack_and_a_repeat_changes_nothing(server):
    host, guest = server.open_table("cowboys", ["player", "player"], edition=2)
    assert bring(guest, TIME_TRAIN.read_bytes()).status_code == 403
    first, again = (ok(bring(host, TIME_TRAIN.read_bytes()))["seq"] for _ in range(2))
    assert (again, guest.get()["seq"], guest.get()["table"]["packs"]) == (first, first, ["The 3:10 to Yesterday"])
    follow_suggestions([host, guest])
    assert "Platform Never" in guest.request("GET", "/story.md").text


@pytest.mark.parametrize(("game", "file"), [("cowboys", TIME_TRAIN), ("wizards", WEDDING)])
def test_a_repeat_after_a_restart_changes_nothing_either(tmp_path, game, file):
    with Server(tmp_path / "t.db") as server:
        [host] = server.open_table(game, ["player"], edition=2)
        first = ok(bring(host, file.read_bytes()))["seq"]
        server.kill()
        server.start()
        assert ok(bring(host, file.read_bytes()))["seq"] == host.get()["seq"] == first


@pytest.mark.parametrize(
    ("content", "status", "told"),
    [
        (WEDDING.read_bytes(), 422, "That pack is for Muscle Wizards"),
        (TIME_TRAIN.read_bytes().replace(b"stunts", b"stuns").replace(b"= 4", b"= 400"), 422, "stunts?\nEnemy 1"),
        (b"#" * (1024**2 + 1), 413, "over the limit of 1 MB"),
    ],
    ids=["other game", "faults", "too large"],
)
def test_a_pack_that_cannot_be_played_is_refused_and_nothing_changes(server, content, status, told):
    [host] = server.open_table("cowboys", ["player"], edition=2)
    answer = bring(host, content)
    assert (answer.status_code, told in answer.json()["error"]["message"]) == (status, True)
    assert host.get()["table"]["packs"] == []


def test_a_table_keeps_a_pack_from_the_shelf_when_the_folder_is_gone(tmp_path):
    (folder := tmp_path / "packs").mkdir()
    for path in (TIME_TRAIN, WEDDING):
        shutil.copy(path, folder)
    (folder / "broken.toml").write_text('pack = "Broken"\ngame = "cowboys"\nenemies = 3')
    with Server(tmp_path / "t.db", "--packs", folder, stderr=subprocess.PIPE) as server:
        assert "broken.toml is left out. Enemy 1: enemies should hold tables" in server.process.stderr.readline()
        server.process.stderr.close()
        [host] = server.open_table("cowboys", ["player"], edition=2)
        page, cookie = f"/t/{host.code}/1", {"Cookie": f"seat-{host.code}-1={host.token}"}
        drawer = server.http.get(f"{page}/drawers/packs", headers=cookie).text
        assert ("The 3:10 to Yesterday" in drawer, "Till Death" in drawer, "Platform" in drawer) == (True, False, False)
        ok(
            server.http.post(
                f"{page}/pack", json={"id": 1, "move": {"shelved": "The 3:10 to Yesterday"}}, headers=cookie
            )
        )
    shutil.rmtree(folder)
    with Server(tmp_path / "t.db", "--no-rate-limit") as host.server:
        follow_suggestions([host], until=lambda seen: "Platform Never" in str(seen["view"]))


def test_the_workshop_opens_a_file_with_faults_and_says_what_it_could_not_keep(server):
    source = 'pack = "P"\n[[enemies]]\nname = "Blob"\nabuot = "It wobbles."\nvirtues = ["Thik Skin"]'
    opened = ok(server.http.post("/workshop/cowboys/open", content=source))
    assert opened["draft"]["enemies"] == [{"name": "Blob", "virtues": ["Thik Skin"]}]
    assert opened["left_out"] == ["Enemy 1 “Blob”: “abuot” is not a key of this enemy. Did you mean about?"]


@pytest.mark.parametrize(("game", "path"), [("cowboys", TIME_TRAIN), ("wizards", WEDDING)])
def test_a_file_that_is_opened_and_saved_is_the_same_pack(server, game, path):
    opened = ok(server.http.post(f"/workshop/{game}/open", content=path.read_bytes()))
    saved = server.http.post(f"/workshop/{game}/save", json={"draft": opened["draft"]})
    assert ok(server.http.post(f"/workshop/{game}/open", content=saved.content)) == opened


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("suggest", {"draft": {}, "path": ["adventures", 3]}),
        ("suggest", {"draft": {}, "path": [1, 2]}),
        ("trial", {"draft": {"pack": "P"}}),
        ("trial", {"draft": {"pack": "P", "adventures": ["A"]}, "lead": 1}),
        ("trial", {"draft": {"pack": "P", "adventures": ["A"]}, "players": 99}),
        ("table", {"draft": {"adventures": ["A"]}}),
        ("check", {"draft": {"enemies": [{}] * 90_000}}),
        ("check", []),
    ],
)
def test_the_workshop_refuses_what_makes_no_sense(server, route, body):
    answer = server.http.post(f"/workshop/cowboys/{route}", json=body)
    assert answer.status_code in (409, 413, 422)
    assert answer.json()["error"]["message"]


def test_a_table_from_the_workshop_needs_the_servers_key_and_a_second_tap_finds_the_first_table(tmp_path):
    with (
        Server(tmp_path / "t.db", "--table-key", "sesame") as server,
        httpx.Client(base_url=server.url, trust_env=False) as browser,
    ):
        browser.get("/workshop/wizards")
        asked = {"draft": {"pack": "P", "antagonists": ["Gerald"]}, "visit": "one"}
        assert browser.post("/workshop/wizards/table", json=asked).status_code == 401
        first, second = (
            browser.post("/workshop/wizards/table", json=asked | {"table_key": "sesame"}) for _ in range(2)
        )
        assert (first.status_code, first.headers["location"]) == (303, second.headers["location"])
