"""Lengths of time, in words."""

MINUTE, HOUR, DAY = 60, 3600, 86_400
UNITS = {"day": DAY, "hour": HOUR, "minute": MINUTE, "second": 1}


def spoken(seconds: int) -> str:
    """In the largest unit that gives it exactly."""
    unit, size = next((unit, size) for unit, size in UNITS.items() if seconds % size == 0)
    return f"{seconds // size} {unit}{'s' * (seconds != size)}"
