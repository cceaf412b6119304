"""Input past each limit, at a server and commands that the system would stop for taking much memory or time."""

import json
import resource
import socket
import sys
from contextlib import closing, suppress
from http.client import HTTPResponse

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from gonzo_table.kit.files import FILE_BYTES
from gonzo_table.store import Store
from gonzo_table.table import archive
from gonzo_table.table.model.entry import Entry, to_row
from gonzo_table.table.model.events import Said
from gonzo_table.table.rules.decide import MOST_MOVES
from gonzo_table.web.security.limits import REQUEST_BYTES
from tests.support import command
from tests.support.server import Server, ok

MEGABYTE = 1024**2
MEMORY, CPU_SECONDS = 300 * MEGABYTE, 40
# More than would fit under the cap, for whatever tried to keep it.
FLOOD = MEMORY + 20 * MEGABYTE
# Within the limit on size, and made to be slow to read or to explain.
KNOTTED_FILES = {
    "one long key": ("a." * 120_000 + "a = 1", "far too many entries"),
    "one long key, inline": ('a = {b = """\n""", ' + '"a".' * 30_000 + "a = 1}", "far too many entries"),
    "many keys": ('game = "cowboys"\n' + "".join(f"k{n}=1\n" for n in range(25_000)), "far too many entries"),
    "curly quotes": ('a = "' + "“" * 80_000 + 'x" y', "Line 1"),
    "a string left open": ('a = "' + '\\"' * 60_000, "Line 1"),
}


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("capped")
    with (
        (folder / "log").open("w") as log,
        Server(folder / "tables.db", "--no-rate-limit", preexec_fn=capped, stderr=log) as running,
    ):
        yield running
        assert running.http.get("/healthz").status_code == 200
    assert "Traceback" not in (folder / "log").read_text()


def refusal(response):
    return response.status_code, response.json()["error"]["message"]


def dial(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=30)


def answer(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.loads(response.read())


def flood(server, opening, piece=b"x" * MEGABYTE):
    """The answer to a request that goes on for as long as the server will listen."""
    with dial(server) as connection:
        with suppress(ConnectionError):
            connection.sendall(opening.encode())
            for _ in range(FLOOD // len(piece)):
                connection.sendall(piece)
        status, document = answer(connection)
    return status, document["error"]["message"]


def test_a_name(server, ann):
    seats = f"/api/v1/tables/{ann.code}/seats"
    ok(server.http.post(seats, json={"name": "🦖" * 100}))
    too_long = (422, "name: Keep this to 100 characters.")
    assert refusal(server.http.post(seats, json={"name": "🦖" * 101})) == too_long
    assert refusal(ann.send({"type": "rename", "name": "x" * 60_000})) == too_long
    for page, form in (("/t", {"game": "wizards"}), (f"/t/{ann.code}", {})):
        refused = server.http.post(page, data={**form, "name": "x" * 101})
        assert (refused.status_code, "Keep this to 100 characters." in refused.text) == (422, True)


def test_any_other_text(ann):
    ann.play("say", text="🦖" * 4000)
    for text in ("🦖" * 4001, "x" + " " * 60_000 + "x"):
        assert refusal(ann.send({"type": "say", "text": text})) == (422, "text: Keep this to 4000 characters.")


def test_a_request_may_be_as_large_as_its_limit_and_no_larger(ann):
    move = b'{"id": 1, "move": {"type": "say", "text": "Hello"}}'
    assert ann.request("POST", "/moves", content=move.ljust(REQUEST_BYTES + 1)).status_code == 413
    ok(ann.request("POST", "/moves", content=move.ljust(REQUEST_BYTES)))
    assert ann.request("POST", "/moves", content=b"[" * REQUEST_BYTES).status_code == 422


@pytest.mark.parametrize(("path", "limit"), [("/api/v1/tables", "64 KB"), ("/t/{}/1/character", "512 KB")])
def test_a_body_without_end(server, ann, path, limit):
    opening = f"POST {path.format(ann.code)} HTTP/1.1\r\nHost: localhost\r\nCookie: seat-{ann.code}-1={ann.token}\r\n"
    chunk = b"%x\r\n%s\r\n" % (MEGABYTE, b"x" * MEGABYTE)
    too_large = (413, f"That is over the limit of {limit}.")
    assert flood(server, f"{opening}Content-Length: {10**15}\r\n\r\n") == too_large
    assert flood(server, f"{opening}Transfer-Encoding: chunked\r\n\r\n", chunk) == too_large


def test_headers(server):
    too_large = (431, "The headers are over the limit of 64 KB.")
    assert flood(server, "GET /") == too_large
    assert flood(server, "GET / HTTP/1.1\r\nCookie: ") == too_large
    assert flood(server, "GET / HTTP/1.1\r\n", b"A: b\r\n" * 100_000) == too_large
    for size, status in ((REQUEST_BYTES, 200), (REQUEST_BYTES + 1, 431)):
        with dial(server) as connection:
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nA: ".ljust(size - 4, b"b") + b"\r\n\r\n")
            assert answer(connection)[0] == status


def test_a_number_in_an_address_that_is_too_long_to_read(server, ann):
    assert ann.request("POST", f"/seats/{'9' * 5000}/token").status_code == 414
    assert server.http.get(f"/t/{ann.code}/{'9' * 5000}").status_code == 414
    assert ann.request("GET", f"/story?after={'9' * 5000}").status_code == 422


@pytest.mark.parametrize("seated", [True, False], ids=["seated", "stranger"])
@pytest.mark.parametrize("piece", [MEGABYTE, 1000], ids=["one frame", "many fragments"])
def test_a_sockets_message_without_end(ann, seated, piece):
    with connect(ann.socket_url, proxy=None) as live:
        if seated:
            live.send(json.dumps({"token": ann.token}))
            live.recv(30)
        with suppress(ConnectionClosed):
            live.send("x" * piece for _ in range(FLOOD // piece))
        with pytest.raises(ConnectionClosed):
            live.recv(30)
    # Hanging up on unread bytes resets the connection, which may overtake the close frame.
    assert live.close_code in (1009, 1006)


def test_a_client_that_dribbles_or_says_nothing_is_shown_out(tmp_path):
    def dribble(opening):
        """What the server said before it hung up, though a byte never stopped coming."""
        with dial(server) as connection, suppress(ConnectionError):
            heard = b""
            connection.sendall(opening)
            connection.settimeout(0.05)
            for _ in range(600):
                try:
                    if not (more := connection.recv(4096)):
                        break
                    heard += more
                except TimeoutError:
                    connection.sendall(b"x" if opening else b"")
            else:
                pytest.fail("the server is still waiting")
        return heard

    hurried = (
        "from gonzo_table.web.security import limits; limits.PATIENCE_SECONDS = 0.5;"
        "from gonzo_table.cli import main; main()"
    )
    with Server(tmp_path / "tables.db", gonzo=(sys.executable, "-c", hurried), preexec_fn=capped) as server:
        assert dribble(b"") == dribble(b"GET / HTTP/1.1\r\nCookie: ") == b""
        assert dribble(b"GET /healthz HTTP/1.1\r\n\r\nGET /").startswith(b"HTTP/1.1 200")
        slow_body = b"POST /api/v1/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000\r\n\r\n"
        assert dribble(slow_body).startswith(b"HTTP/1.1 408")
        [ann] = server.open_table("wizards", ["player"])
        with connect(ann.socket_url, proxy=None) as live:
            live.send(json.dumps({"token": ann.token}))
            live.recv(30)
            # No route reads this body. A socket that is older than the wait for it stays open.
            assert dribble(b"GET /healthz HTTP/1.1\r\nContent-Length: 9000\r\n\r\n").startswith(b"HTTP/1.1 200")
            seq = ann.play("say", text="Still here")
            assert json.loads(live.recv(30))["seq"] == seq


@pytest.mark.parametrize(
    ("file", "why"), [("#" * (FILE_BYTES + 1), "256 KB"), *KNOTTED_FILES.values()], ids=["large", *KNOTTED_FILES]
)
def test_a_character_file_at_a_table(server, ann, file, why):
    cookie = {"Cookie": f"seat-{ann.code}-{ann.id}={ann.token}"}
    body = json.dumps({"id": 1, "move": {"file": file}}, ensure_ascii=False)
    status, message = refusal(server.http.post(f"/t/{ann.code}/{ann.id}/character", content=body, headers=cookie))
    assert (status, why in message) == (422, True), message


@pytest.fixture
def huge(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(10 * MEMORY)
    return tmp_path / "huge"


def test_character_files_at_the_command_line(huge, tmp_path):
    for name, (file, _) in KNOTTED_FILES.items():
        (tmp_path / name).write_text(file, "utf-8")
    checked = command.gonzo("check", "--json", huge, *KNOTTED_FILES, cwd=tmp_path, preexec_fn=capped)
    assert (checked.returncode, checked.stderr) == (1, "")
    reasons = ["256 KB", *(why for _, why in KNOTTED_FILES.values())]
    for line, why in zip(checked.stdout.splitlines(), reasons, strict=True):
        assert why in json.loads(line)["errors"][0]


def test_an_archive(huge, tmp_path):
    def complaint(file):
        return command.complaint("import", file, "--db", "tables.db", cwd=tmp_path, preexec_fn=capped)

    assert "limit of 50 MB" in complaint(huge)
    cover = b'{"archive":"gonzo-table","version":1}\n'
    (tmp_path / "lines").write_bytes(cover + b"{}\n" * ((archive.MOST_BYTES - len(cover)) // 3))
    assert "limit of 200,000 moves" in complaint("lines")
    assert not (tmp_path / "tables.db").exists()


def test_playing_seats_and_watchers(server):
    host, *_ = server.open_table("cowboys", ["gm"] + ["player"] * 6)
    seats = f"/api/v1/tables/{host.code}/seats"
    assert refusal(host.send({"type": "add_bot"})) == (409, "Every player’s seat is taken.")
    assert [ok(server.http.post(seats, json={"name": f"Fan {n}"}))["role"] for n in range(50)] == ["audience"] * 50
    full = (409, "This table is full: 50 people are watching already.")
    assert refusal(server.http.post(seats, json={"name": "Latecomer"})) == full


def test_moves(tmp_path):
    database = tmp_path / "tables.db"
    with Server(database, preexec_fn=capped) as server:
        [ann] = server.open_table("wizards", ["player"])
        server.kill()
        with closing(Store(database)) as store:
            chatter = to_row(ann.code, 0, Entry(ann.id, 0, (Said("Yap"),)))
            store.append([chatter._replace(seq=seq) for seq in range(2, MOST_MOVES)])
        server.start()
        # The first answer waits for the whole log to be replayed, which is slow on a busy machine.
        server.http.timeout = 300
        assert ann.play("say", text="Last orders") == MOST_MOVES
        status, message = refusal(ann.send({"type": "say", "text": "One more"}))
        assert (status, "limit of 200,000 moves" in message) == (409, True)
        assert ann.get()["story"][-1]["text"] == "Player 1: Last orders"
