"""`gonzo play` in a real terminal of 80 by 24."""

import os
import pty
import re
import select
import subprocess
import sys
import termios
import time

ESCAPES = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]")
ENTER, TAB, CTRL_C, CTRL_D = "\r", "\t", "\x03", "\x04"
# The line editor turns on bracketed paste once it has the keyboard.
LISTENING = "\x1b[?2004h"
MENU = "q quit"


def home(folder):
    """An environment whose data folder, and so whose store and seats, are under `folder`."""
    ours = {"HOME": str(folder), "XDG_DATA_HOME": str(folder), "TERM": "xterm", "PYTHONUTF8": "1"}
    return {name: value for name, value in os.environ.items() if name not in ("GONZO_DB", "COLUMNS", "LINES")} | ours


class Terminal:
    def __init__(self, folder, *arguments):
        self.pty, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (24, 80))
        command = [sys.executable, "-m", "gonzo_table", "play", "--pace", "0", *arguments]
        self.process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=home(folder))
        os.close(theirs)
        self.received = b""
        self._read_up_to = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.pty)

    def shows(self, text):
        """Waits for `text`, and returns all that has been shown since the last wait."""
        start, deadline = self._read_up_to, time.monotonic() + 60
        while (found := self.received.find(text.encode(), start)) < 0:
            assert self._receive(deadline), f"{text!r} never came after:\n{_plain(self.received[-3000:])}"
        self._read_up_to = found + len(text.encode())
        return _plain(self.received[start : self._read_up_to])

    def asks(self, text):
        return self.shows(text) + self.shows(LISTENING)

    def answer(self, question, keys):
        shown = self.asks(question)
        self.type(keys)
        return shown

    def type(self, keys):
        os.write(self.pty, keys.encode())

    def ends(self):
        """The exit status, and all that was shown."""
        deadline = time.monotonic() + 60
        while self._receive(deadline):
            pass
        assert b"Traceback" not in self.received, _plain(self.received[-3000:])
        return self.process.wait(10), _plain(self.received)

    def _receive(self, deadline):
        if not select.select([self.pty], [], [], max(0, deadline - time.monotonic()))[0]:
            return b""
        try:
            chunk = os.read(self.pty, 65536)
        except OSError:
            return b""
        self.received += chunk
        return chunk


def _plain(received):
    return ESCAPES.sub("", received.decode(errors="replace")).replace("\r", "")
