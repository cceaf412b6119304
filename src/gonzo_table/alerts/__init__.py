"""Telling people that it is their move when their page is closed, by Web Push or in the group's chat."""
