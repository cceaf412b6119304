"""What outlasts a kill, an upgrade and a backup, and where it must never show. This runs the real command."""

import os
import sys
from contextlib import closing

from gonzo_table.store import Store
from tests.alerts.node import at_anns_turn, is_settled, rows, tell_chat
from tests.support.in_process import output
from tests.support.server import Server, eventually
from tests.support.services import Device, Hook

# Servers that share a database otherwise take ten seconds to be sure that nobody is looking.
HASTY = "import gonzo_table.table.runtime.presence as p; p.GRACE_SECONDS = 0.5; import gonzo_table.__main__"


def test_alerts_and_deadlines_outlast_kills_and_their_addresses_are_only_in_backups(database, service, tmp_path, start):
    flags = "--no-rate-limit", "--alert-after", "1", "--allow-host", service.host
    env = os.environ | {"SSL_CERT_FILE": str(service.cert)}
    with (
        (tmp_path / "log").open("w") as log,
        Server(database, *flags, gonzo=(sys.executable, "-c", HASTY), env=env, stderr=log) as server,
        closing(Store(database)) as store,
    ):
        ann, bo = at_anns_turn(server)
        hers, his, hook = Device(service).subscribe(ann), Device(service, 400).subscribe(bo), Hook(service, "Discord")
        tell_chat(ann, hook.address)
        eventually(lambda: hers.calls and len(hook.calls) == 2)
        shown = [ann.request("GET", path).text for path in ("", "/story", "/story.html", "/orders")]
        shown += [ann.page("GET", path).text for path in ("", "/drawers/orders", "/drawers/table")]

        # Two more tables each make a move that the server has no time to look at.
        (other, late), (slow, _) = at_anns_turn(server), at_anns_turn(server)
        device = Device(service).subscribe(late)
        eventually(lambda: is_settled(store, other))
        other.play("chase")
        slow.play("set_deadline", seconds=1)
        server.kill()
        server.start()
        eventually(lambda: device.calls and "moved_for" in store.read(slow.code)[-1].body)
        ann.play("chase")
        eventually(lambda: "answered 400" in (tmp_path / "log").read_text() and len(hook.calls) > 2)
        assert [len(each.shown) for each in (hers, his, device)] == [1, 1, 1]
        assert [each["content"].split("\n")[1] for each in hook.posted[1:]] == ["Your move, Ann.", "Your move, Bo."]

        [key] = rows(store, "server_keys")
        shown += [output("export", ann.code, "--db", database), (tmp_path / "log").read_text(), server.output]
        secrets = [hers.secret, his.secret, hook.secret, *hers.subscription["keys"].values(), key.secret.split()[3]]
        assert [secret for secret in secrets if secret in "".join(shown)] == []
        output("backup", tmp_path / "backup.db", "--db", database)

    ann.server = bo.server = restored = start(tmp_path / "backup.db")
    bo.send(bo.get("/suggestion")["move"])
    restored.settle(ann)
    assert [len(each.shown) for each in (hers, his)] == [2, 1]
    ann.request("DELETE")
    assert ann.code not in {each.code for table in ("recipients", "timers") for each in restored.rows(table)}


def test_a_backup_brings_its_own_key_to_a_server_that_had_made_another(start, service, postgres, tmp_path):
    old, new = start(), start(database := postgres.new_database())
    keys = [ann.page("GET", "/push").json() for node in (old, new) for ann in node.open_table("wizards", ["player"])]
    assert keys[0] != keys[1]
    new.store.delete(*new.store.games())
    output("backup", database, "--db", tmp_path / "tables.db")
    assert new.rows("server_keys") == old.rows("server_keys")
