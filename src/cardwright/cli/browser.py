"""Opening the user's browser."""

import os
import sys
import threading
import webbrowser


def has_browser() -> bool:
    # Without a desktop, Python would start a text browser in this very terminal.
    return sys.platform != "linux" or bool(os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"})


def open_browser(url: str) -> threading.Thread:
    """In a thread, since some browsers' commands last until their window closes."""
    opening = threading.Thread(target=webbrowser.open, args=(url,), daemon=True)
    opening.start()
    return opening


def with_ticket(page: str, ticket: str) -> str:
    """A browser sends what follows "#" to no server, not even as a referrer."""
    return f"{page}#owner={ticket}"
