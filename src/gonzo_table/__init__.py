"""Gonzo Table: two small story games, played on phones."""
