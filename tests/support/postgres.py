"""A real PostgreSQL of the tests' own, in a temporary folder and on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.proxies import free_port

PASSWORD = "laser-dinosaur"
# PostgreSQL will not run as root.
OWNER = "nobody" if os.getuid() == 0 else None


def programs():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    assert found, "These tests need PostgreSQL: run scripts/install-test-programs as root."
    return Path(found).resolve().parent


class Postgres:
    def __enter__(self):
        # Not pytest's folder, which only its owner may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="gonzo-postgres-"))
        if OWNER:
            shutil.chown(self.folder, OWNER)
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        self._run("initdb", "--no-sync", "--no-locale", "-EUTF8", "-Ugonzo", "-Ascram-sha-256", "--pwfile=password")
        self.port = free_port()
        # Nothing here cuts the power, and what a killed process wrote reaches the disk without fsync.
        settings = f"port={self.port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\nfsync=off\n"
        with (self.folder / "data" / "postgresql.conf").open("a") as conf:
            conf.write(settings)
        self._numbers = itertools.count()
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def crash(self):
        """With no checkpoint, so the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self, options=""):
        name = f"tables_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def url(self, name):
        return f"postgresql://gonzo:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def hang_up(self, url, doing="%"):
        """End a database's connections, or those whose last statement was like `doing`."""
        chosen = f"datname = '{url.rpartition('/')[2]}' AND query LIKE '{doing}'"
        self.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {chosen}")

    def _run(self, program, *arguments):
        command = [programs() / program, *arguments, "--pgdata=data"]
        done = subprocess.run(command, cwd=self.folder, user=OWNER, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
