"""Telling people that it is their move when their page is closed, by Web Push or in the group's chat.

httpx is imported where it is used, since it takes 6 MB and most servers never send an alert.
"""
