"""Getting a port to listen on."""

import errno
import socket
import sys
from contextlib import suppress

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr

BACKLOG = 2048


def listen(host: str, *ports: int) -> socket.socket:
    """On the first of these that is free. 0 is any."""
    for port in ports[:-1]:
        with suppress(CardwrightError):
            if not _taken_on_every_address(port):
                return _listen(host, port)
    return _listen(host, ports[-1])


def _taken_on_every_address(port: int) -> bool:
    """Windows and macOS would let us have one address of such a port, and so cut its program off."""
    if sys.platform == "linux":
        return False
    with socket.socket() as probe:
        if sys.platform != "win32":
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("", port))
        except (OSError, OverflowError):
            return True
    return False


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, UnicodeError, TypeError, OverflowError) as error:
        raise CardwrightError(_cannot_listen(host, port, getattr(error, "errno", None))) from error
    # Inherited by each connection. asyncio would not set it, since this socket names no protocol.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _cannot_listen(host: str, port: int, error_number: int | None) -> Problem:
    if error_number == errno.EADDRINUSE:
        fix = Fix(terminal=tr("Stop the program that has it, or choose another with --port."))
        return Problem("port-in-use", tr("Port {port} is in use.", port=port), fix)
    if error_number == errno.EACCES:
        fix = Fix(terminal=tr("Choose one above 1024 with --port."))
        return Problem("port-forbidden", tr("Port {port} is not open to you.", port=port), fix)
    message = tr('"{host}" is not an address of this machine.', host=host)
    return Problem("bad-host", message, Fix(terminal=tr("Leave out --host, or use --lan.")))
