"""How the store fails."""


class StoreError(Exception):
    """The database could not be opened, read or written. The message says why."""


class Overtaken(Exception):
    """Another writer took that key first, or deleted the table."""
