"""Table codes and seat tokens."""

import hashlib
import re
import secrets

# No look-alikes, and no vowels, so that no code spells a word.
ALPHABET = "BCDFGHJKMNPRTWX34679"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if len(code) == CODE_LENGTH and set(code) <= set(ALPHABET) else None


def new_token() -> str:
    return secrets.token_urlsafe(18)


def digest(secret: str | bytes) -> str:
    """Tokens are long and random, so a fast hash protects them as well as a slow one."""
    return hashlib.blake2b(secret.encode() if isinstance(secret, str) else secret, digest_size=16).hexdigest()
