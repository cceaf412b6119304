"""The routes behind our own pages. They change with the pages, and are no part of the API."""
