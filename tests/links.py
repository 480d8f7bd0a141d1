"""Symbolic links, where the system has them."""

from contextlib import suppress

import pytest


def make_link(link, target):
    """Windows refuses most users, and Wine says yes but makes none."""
    with suppress(OSError):
        link.symlink_to(target)
    if not link.is_symlink():
        pytest.skip("It needs symbolic links.")
