"""What a conflict comes to with best play: the search, and the page and the command that show it."""
