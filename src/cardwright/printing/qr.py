"""QR codes for cards."""

from functools import lru_cache

LONGEST_ADDRESS = 300
"""In bytes. A longer one makes a code too fine to scan at the size of a card."""


@lru_cache(maxsize=2048)
def qr_rows(address: str) -> tuple[str, ...]:
    """With a 1 for each dark square."""
    import segno

    return tuple("".join(map(str, row)) for row in segno.make_qr(address, error="m").matrix)
