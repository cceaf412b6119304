"""`gonzo`, but each pause of the garbage collector adds a line to the file that is its first argument.

The line has the seconds that passed, and the seconds of CPU. On a busy machine the first is larger.
"""

import gc
import os
import sys
import time

from gonzo_table.cli import main


def time_pauses(path):
    def note(phase, _):
        nonlocal began
        if phase == "start":
            began = time.perf_counter(), time.thread_time()
        else:
            os.write(file, b"%f %f\n" % (time.perf_counter() - began[0], time.thread_time() - began[1]))

    began, file = (0, 0), os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    gc.callbacks.append(note)


if __name__ == "__main__":
    time_pauses(sys.argv.pop(1))
    main(prog_name="gonzo")
