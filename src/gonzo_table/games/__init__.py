"""The games that come with the table. Like any other, each is found by its entry point."""
