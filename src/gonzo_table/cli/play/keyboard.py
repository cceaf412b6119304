"""Reading lines without blocking, so that the story can go on while somebody types."""

import codecs
import os
import re
import select
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, Queue
from typing import Protocol

from gonzo_table.cli.play.screen import Screen

STDIN = 0
PROMPT = "> "
# One key: a whole escape sequence, such as an arrow's, or a character.
KEY = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)?|\r\n|.", re.DOTALL)
END_OF_INPUT, ERASE_ALL, ERASE_WORD, BACKSPACES = "\x04", "\x15", "\x17", ("\x7f", "\b")


class Keyboard(Protocol):
    # A script's lines are all there at once, and each is meant for a prompt of its own.
    scripted: bool
    # The line so far.
    typed: str

    def poll(self, seconds: float, status: str = "") -> str | None:
        """A whole line, if one comes in time. Raises EOFError at the end of input."""


class Keys:
    """A terminal, key by key. It keeps the half-typed line itself, to draw it again under new story."""

    scripted = False

    def __init__(self, screen: Screen) -> None:
        self.typed = ""
        self._screen = screen
        self._unread = ""
        self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")

    def poll(self, seconds: float, status: str = "") -> str | None:
        self._screen.prompt(f"{status} {PROMPT}{self.typed}".lstrip())
        if not self._unread and select.select([STDIN], [], [], seconds)[0]:
            if not (received := os.read(STDIN, 4096)):
                raise EOFError
            self._unread = self._decoder.decode(received)
        while pressed := KEY.match(self._unread):
            key, self._unread = pressed[0], self._unread[pressed.end() :]
            if key[0] in "\r\n":
                line, self.typed = self.typed, ""
                if line or not status:
                    self._screen.show(PROMPT + line, "bold")
                return line
            self._edit(key)
        return None

    def _edit(self, key: str) -> None:
        if key == END_OF_INPUT and not self.typed:
            raise EOFError
        if key in BACKSPACES:
            self.typed = self.typed[:-1]
        elif key == ERASE_WORD:
            self.typed = self.typed[: self.typed.rstrip().rfind(" ") + 1]
        elif key == ERASE_ALL:
            self.typed = ""
        elif key[0] >= " ":
            self.typed += key


class Lines:
    """A pipe, a file, or a terminal that edits its own lines."""

    def __init__(self, screen: Screen) -> None:
        self.scripted = not os.isatty(STDIN)
        self.typed = ""
        self._screen = screen
        # Bounded, since `yes` never stops.
        self._lines: Queue[str | None] = Queue(1)
        threading.Thread(target=self._read, daemon=True).start()

    def poll(self, seconds: float, status: str = "") -> str | None:
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            return None
        if line is None:
            raise EOFError
        if self.scripted and (line or not status):
            self._screen.show(PROMPT + line)
        return line

    def _read(self) -> None:
        # Unbuffered, since a thread that holds the lock of `sys.stdin` aborts Python as it exits.
        with suppress(OSError), open(STDIN, "rb", buffering=0, closefd=False) as source:
            for line in source:
                self._lines.put(line.decode(errors="replace").rstrip("\r\n"))
        self._lines.put(None)


@contextmanager
def opened(screen: Screen) -> Iterator[Keyboard]:
    if sys.platform == "win32" or not (os.isatty(STDIN) and screen.live) or screen.console.is_dumb_terminal:
        yield Lines(screen)
        return
    import signal
    import termios
    import tty

    def take_keys(*_: object) -> None:
        tty.setcbreak(STDIN, termios.TCSANOW)

    before = termios.tcgetattr(STDIN)
    take_keys()
    # The shell puts the terminal back its own way after Ctrl-Z.
    on_continue = signal.signal(signal.SIGCONT, take_keys)
    try:
        yield Keys(screen)
    finally:
        signal.signal(signal.SIGCONT, on_continue)
        screen.prompt("")
        with suppress(termios.error):
            termios.tcsetattr(STDIN, termios.TCSAFLUSH, before)
