"""Unguessable ids and tokens, and the short codes that people read aloud."""

import hashlib
import re
import secrets

# No vowels, so that a code spells nothing; none of 0 O 1 I L 5 S, which are misread.
_CODE_LETTERS = "BCDFGHJKMNPQRTVWXYZ2346789"
_CODE_LENGTH = 6
_ID = re.compile("[a-z0-9-]{1,64}")


def new_id() -> str:
    return secrets.token_hex(12)


def id_after(earlier: str) -> str:
    """The same for everyone who asks, so that two who ask for a rematch get one table."""
    return hashed(f"after {earlier}")[: len(earlier)]


def may_be_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """All that is kept of a token. With 192 random bits, it needs neither salt nor a slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def code_as_typed(text: str) -> str:
    return re.sub("[^A-Z0-9]", "", text.upper())
