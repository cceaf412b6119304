"""Kills a busy server again and again, and then checks that no move, pack or alert was lost or doubled.

The server is the real command, but for three clocks. It looks for alerts and checkpoints several times a second, and
soon takes a silent seat to be gone, since otherwise neither would fall due in a life as short as these.
"""

import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

import click

sys.path.append(str(Path(__file__).parents[1]))

import audit
from regulars import Group, Regulars

from gonzo_table.store import Store
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.services import Service

HASTY = (
    "import gonzo_table.alerts.reminders as r, gonzo_table.table.runtime.presence as p;"
    "import gonzo_table.table.runtime.checkpoints as c; c.TICK_SECONDS = 0.3;"
    "r.TICK_SECONDS = 0.1; p.GRACE_SECONDS = 0.2; import gonzo_table.__main__"
)
DATABASES = ("sqlite", "postgresql")
TABLES, CAMPAIGN_ENTRIES = 6, 600
LIFE_SECONDS = (0.05, 1.3)
# A pack sets off at most this long before a kill, so that some are caught on their way.
PACK_SECONDS = 0.2


def run(kind, kills, seed):
    rng = Random(seed)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        service = stack.enter_context(Service(folder))
        db = folder / "tables.db" if kind == "sqlite" else stack.enter_context(Postgres()).new_database()
        flags = "--no-rate-limit", "--alert-after", "1", "--allow-host", service.host
        env = os.environ | {"SSL_CERT_FILE": str(service.cert), "no_proxy": "*"}
        log = stack.enter_context((folder / "log").open("w"))
        server = stack.enter_context(Server(db, *flags, gonzo=(sys.executable, "-c", HASTY), env=env, stderr=log))
        store = stack.enter_context(closing(Store(db)))
        audit.record_claims(store, kind)

        groups = [Group(server, ("wizards", "cowboys")[nth % 2]) for nth in range(TABLES)]
        groups[0].play_until(CAMPAIGN_ENTRIES)
        for group in groups:
            group.ask_for_alerts(service)
        deaths, began = [], time.monotonic()
        with Regulars(groups, seed) as regulars:
            for nth in range(kills):
                life = rng.uniform(*LIFE_SECONDS)
                head_start = min(life, rng.uniform(0, PACK_SECONDS))
                time.sleep(life - head_start)
                groups[nth % TABLES].pack_due.set()
                time.sleep(head_start)
                server.kill()
                deaths.append(audit.Death.of(store))
                server.start()
                regulars.require_playing()
        took = time.monotonic() - began

        tally, faults = audit.moves(store, groups, deaths)
        faults += audit.tables(store, groups)
        # A clean stop would not wait for an alert that is on its way, either.
        server.kill()
        alerts, more = audit.alerts(store, groups, deaths)
        faults += more
        if "Traceback" in (logged := (folder / "log").read_text()):
            faults.append(f"The server failed:\n{logged[-3000:]}")
    return [f"{kind}: {kills} kills, {took / kills:.1f} s each", *tally, *alerts], faults


@click.command(help=__doc__)
@click.option("--db", "kinds", type=click.Choice(DATABASES), multiple=True, default=DATABASES, help="Both, at once.")
@click.option("--kills", default=200, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(kinds, kills, seed):
    with ProcessPoolExecutor(len(kinds)) as pool:
        runs = [pool.submit(run, kind, kills, seed) for kind in kinds]
        for each in runs:
            tally, faults = each.result()
            print(*tally, *(f"FAULT: {fault}" for fault in faults[:20]), f"{len(faults)} faults", sep="\n  ")
    sys.exit(any(each.result()[1] for each in runs))


if __name__ == "__main__":
    main()
