"""What one seat is shown and suggested. The API, the pages and the terminal get this and nothing else."""

from gonzo_table.table.views.musing import musing
from gonzo_table.table.views.seat import SeatView, SeatViews, interruption, undo_summary, viewer, waiting
from gonzo_table.table.views.suggestions import ideas, suggestion

__all__ = [
    "SeatView",
    "SeatViews",
    "ideas",
    "interruption",
    "musing",
    "suggestion",
    "undo_summary",
    "viewer",
    "waiting",
]
