"""Tables in a running server: the write path, bots' turns, and keeping in step with other servers."""
