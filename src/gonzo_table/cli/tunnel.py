"""Keeping a Cloudflare quick tunnel open, with the host's own cloudflared. Its log says how the tunnel stands."""

import os
import platform
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from queue import Empty, SimpleQueue

import click

from gonzo_table.cli import tether
from gonzo_table.kit.plain import plain

# A failure names api.trycloudflare.com, which is nobody's tunnel.
ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
CONNECTED = re.compile(r"Registered tunnel connection")
CUT_OFF = re.compile(r"Retrying connection|Connection terminated|Unregistered tunnel connection")
# Cloudflare has deleted the tunnel, as it does after a long sleep. cloudflared would retry for ever.
DELETED = re.compile(r"Unauthorized:")

# cloudflared gives up asking for an address after 15.
ADDRESS_SECONDS = 30
# An address that is looked up too early may be remembered as missing, so it is held back for the connection.
CONNECT_SECONDS = 5
RECONNECT_SECONDS = 300
# Cloudflare turns away those who ask for tunnels too often.
FIRST_PAUSE, LONGEST_PAUSE = 1, 120

DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"


class Ended(Exception):
    """Its message says why."""


def program() -> str:
    if found := shutil.which("cloudflared"):
        return found
    raise click.ClickException(f"--share needs Cloudflare’s cloudflared, which is not on the PATH. {_how_to_install()}")


def _how_to_install() -> str:
    system = platform.system()
    if system == "Darwin":
        return "Install it with: brew install cloudflared"
    if system == "Windows":
        return "Install it with: winget install --id Cloudflare.cloudflared (and then open a new terminal)"
    if shutil.which("pacman"):
        return "Install it with: sudo pacman -S cloudflared"
    for installer, kind in (("apt", "deb"), ("dnf", "rpm")):
        if shutil.which(installer):
            install = f"sudo {installer} install ./cloudflared-*.{kind}"
            return f"Get the .{kind} for this machine ({platform.machine()}) from {DOWNLOADS} and run: {install}"
    return f"Get it for this machine ({platform.machine()}) from {DOWNLOADS} and put it on the PATH."


class Tunnel:
    """One run of cloudflared, and so one address."""

    def __init__(self, program: str, port: int) -> None:
        # A config file or a variable that is meant for a named tunnel would stop a quick one, or send it elsewhere.
        flags = ["--config", os.devnull, "--no-autoupdate", "--protocol", "auto", "--url", f"http://127.0.0.1:{port}"]
        self._process = subprocess.Popen(
            [sys.executable, "-I", tether.__file__, program, "tunnel", *flags],
            env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            # Ctrl-C is for the server, which would otherwise take the tunnel to have died.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.connected = False
        self._last = ""
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as log:
            for line in log:
                self._lines.put(line)
        self._lines.put(None)

    def _until(self, *patterns: re.Pattern[str], seconds: float | None = None) -> re.Match[str] | None:
        """The next line that has one of them, or None when the time is up."""
        deadline = time.monotonic() + (seconds or 0)
        with suppress(Empty):
            while line := self._lines.get(timeout=seconds and max(0, deadline - time.monotonic())):
                self._last = plain(line.strip()[:300]) or self._last
                if found := next(filter(None, (each.search(line) for each in patterns)), None):
                    return found
            raise Ended(f"cloudflared stopped. Its last words were: {self._last or 'none'}")
        return None

    def address(self) -> str:
        if not (found := self._until(ADDRESS, seconds=ADDRESS_SECONDS)):
            raise Ended(f"cloudflared gave no address in {ADDRESS_SECONDS} seconds.")
        self.connected = bool(self._until(CONNECTED, seconds=CONNECT_SECONDS))
        return found[0]

    def watch(self, say: Callable[[str], None]) -> None:
        """Until it ends. It keeps its address through a short break, so that is waited out."""
        if not self.connected:
            say("The tunnel has yet to connect. If it never does, this network may be blocking port 7844.")
            self._reconnect(CONNECTED)
            say("The tunnel is connected.")
        while self._until(CUT_OFF):
            say("The tunnel has lost touch with Cloudflare, and is trying again.")
            self._reconnect(CONNECTED, DELETED)
            say("The tunnel is back, at the same address.")

    def _reconnect(self, *patterns: re.Pattern[str]) -> None:
        found = self._until(*patterns, seconds=RECONNECT_SECONDS)
        if not found or found.re is DELETED:
            raise Ended("Cloudflare has closed it." if found else "It could not reach Cloudflare.")

    def close(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        self._process.wait()


@contextmanager
def kept_open(program: str, port: int, moved: Callable[[str], None], say: Callable[[str], None]) -> Iterator[None]:
    """`moved` gets each tunnel's address. Failing to open the first is an error, and any other is tried again."""
    tunnel, stopping, starting = Tunnel(program, port), threading.Event(), threading.Lock()

    def keep() -> None:
        nonlocal tunnel
        pause, opened = FIRST_PAUSE, True
        while True:
            began = time.monotonic()
            try:
                with closing(tunnel):
                    if not opened:
                        moved(tunnel.address())
                    tunnel.watch(say)
            except Ended as why:
                if stopping.is_set():
                    return
                say(f"The tunnel has ended: {why}\nStarting another. Every table is safe.")
            pause = FIRST_PAUSE if time.monotonic() - began > RECONNECT_SECONDS else pause
            stopping.wait(pause)
            with starting:
                if stopping.is_set():
                    return
                tunnel, opened, pause = Tunnel(program, port), False, min(2 * pause, LONGEST_PAUSE)

    try:
        try:
            moved(tunnel.address())
        except Ended as why:
            raise click.ClickException(f"No tunnel could be opened: {why}") from None
        threading.Thread(target=keep, daemon=True).start()
        yield
    finally:
        with starting:
            stopping.set()
            tunnel.close()
