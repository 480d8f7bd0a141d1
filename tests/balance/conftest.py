from tests.balance.short_searches import short_searches

__all__ = ["short_searches"]
