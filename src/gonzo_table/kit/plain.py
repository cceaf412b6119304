"""Text that is safe to print, in a terminal or in a file that may be shown in one."""

import re

# Control characters, which start escape codes, and the marks that reorder a line.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    return UNSAFE.sub("\ufffd", text)
