"""Fitting somebody's words into a sentence."""

import re

MARKS = ('"', "“", "”", "„")
ONE_QUOTATION = re.compile('["“„][^"“”„]*["”“]')


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_quotes(words: str) -> str:
    """With no mark doubled. Only our own marks give way, since a veil finds people's words by their exact text."""
    if ONE_QUOTATION.fullmatch(words):
        return words
    return f"‘{words}’" if words.startswith(MARKS) or words.endswith(MARKS) else f"“{words}”"
