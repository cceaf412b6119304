"""What is kept of a table: its log, and the state that the log comes to."""
