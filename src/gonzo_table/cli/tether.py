"""Runs a command for as long as standard input stays open. So it ends with its parent, even one that is killed."""

import os
import subprocess
import sys
import threading
import time

GRACE_SECONDS = 2


def main() -> None:
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def end_with_parent() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.terminate()
        time.sleep(GRACE_SECONDS)
        child.kill()

    threading.Thread(target=end_with_parent, daemon=True).start()
    sys.exit(child.wait())


if __name__ == "__main__":
    main()
