"""Servers on loopback, each in a process of its own, and what the kernel says that they use. Linux only."""

import os
import resource
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from gonzo_table.store import Store

HOST = "127.0.0.1"
PEER = Path(__file__).parent / "peer"


class Server:
    def __init__(self, process, port):
        self.process, self.port = process, port

    def cpu_seconds(self):
        """User and system time of all its threads, by the clock that clock_getcpuclockid(3) names."""
        return time.clock_gettime((~self.process.pid << 3) | 2)

    def megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) / 1024


@contextmanager
def running(*command, **options):
    """`{port}` in the command stands for a free port."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    words = [str(word).replace("{port}", str(port)) for word in command]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, **options) as process:
        try:
            while not _listening(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{words[0]} did not start")
                time.sleep(0.05)
            yield Server(process, port)
        finally:
            process.kill()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


@contextmanager
def gonzo(db=None):
    with tempfile.TemporaryDirectory() as folder:
        db = db or Path(folder, "tables.db")
        flags = "--port", "{port}", "--db", db, "--no-rate-limit", "--pace", 0
        with (
            running(sys.executable, "-m", "gonzo_table", "serve", *flags) as server,
            closing(Store(db, False)) as store,
        ):
            server.store = store
            yield server


@contextmanager
def boardgame_io(storage):
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--no-audit", "--no-package-lock"], cwd=PEER, check=True)
    env = {"PATH": os.environ["PATH"], "NODE_ENV": "production"}
    with (
        tempfile.TemporaryDirectory() as folder,
        running("node", PEER / "server.js", "{port}", folder, storage, env=env) as server,
    ):
        yield server
