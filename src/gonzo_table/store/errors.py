"""How the store fails."""


class StoreError(Exception):
    """The database could not be opened, read or written. The message says why."""

    @property
    def for_players(self) -> str:
        return str(self)


class Unreachable(StoreError):
    """The message names the database's host and user, which are for the operator alone."""

    @property
    def for_players(self) -> str:
        return "the database is not answering"


class Overtaken(Exception):
    """Another writer took that key first, or deleted the table."""
