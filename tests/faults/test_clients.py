"""A client that never reads what it is sent."""

import json
import socket

from websockets.sync.client import connect

SPEECHES = 300


def test_a_client_that_never_reads_holds_up_nobody_and_is_owed_only_the_latest(server):
    ann, bo = server.open_table("wizards", ["player", "player"])
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    with connect(bo.socket_url, sock=narrow, max_queue=1, max_size=None) as deaf:
        deaf.send(json.dumps({"token": bo.token}))
        for _ in range(SPEECHES):
            ann.play("say", text="🦖" * 4000)
        deaf.send(json.dumps({"id": "late", "move": {"type": "say", "text": "Sorry, what?"}}))
        frames, last = [], SPEECHES + 3
        while {frame["type"] for frame in frames if frame.get("seq") == last} != {"ack", "state"}:
            frames.append(json.loads(deaf.recv(30)))
    # Only what the network's buffers held was kept for it.
    assert len(frames) < SPEECHES / 3
    assert ann.get()["story"][-1]["text"] == "Player 2: Sorry, what?"
