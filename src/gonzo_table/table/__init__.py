"""What every game gets: seats, the one write path, undo, talk, the story and bots' turns."""
