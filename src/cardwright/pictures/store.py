"""Downloads and prepared pictures, grouped by their source's stamp so that one removal forgets them all."""

from cardwright.cache import Cache

store = Cache("pictures", most_bytes=500_000_000)
