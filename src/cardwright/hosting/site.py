"""The server's own address: what goes in links, and which Host and Origin it answers to."""

import ipaddress
import socket
from urllib.parse import urlsplit

from cardwright.errors import CardwrightError
from cardwright.hosting.errors import ForbiddenError
from cardwright.hosting.tasks import log
from cardwright.messages import Fix, Problem, tr

_EVERY_ADDRESS = ("0.0.0.0", "::")
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "utun", "wg")


class Site:
    def __init__(self, host: str, port: int, public_url: str | None = None) -> None:
        everywhere = host in _EVERY_ADDRESS
        self.local_url = _url("127.0.0.1" if everywhere else host, port)
        """For a browser on this machine."""
        self._public = _public_origin(public_url) if public_url else None
        shared_host = (home_network_address() or "127.0.0.1") if everywhere else host
        self.url = self.own_url = self._public or _url(shared_host, port)
        """`url` is for links. It is another than the server's own while the owner has invited visitors."""
        self.is_private = self._public is None and _is_loopback(shared_host)
        """Whether its links work on this machine only."""
        self._names = {"localhost", host.lower(), urlsplit(self.url).hostname}
        self._warned_of_name = False
        if not _is_loopback(host):
            name = socket.gethostname().lower()
            self._names |= {name, f"{name}.local"}

    def table_url(self, table: str) -> str:
        return f"{self.url}/t/{table}"

    def deck_url(self, deck: str) -> str:
        return f"{self.url}/d/{deck}"

    def check(self, host: str, origin: str | None) -> None:
        """Refuse another site's page, whether it calls us by our name or has pointed its own at us."""
        host = host.lower()
        name = host.partition("]")[0][1:] if host.startswith("[") else host.partition(":")[0]
        if name not in self._names and _ip(name) is None:
            if not self._warned_of_name:
                self._warned_of_name = True
                log.warning("A request for another name was refused. To allow one, give it in --public-url.")
            fix = Fix(tr("Ask whoever runs it for its address."))
            raise ForbiddenError(Problem("wrong-host", tr("This server does not answer to that name."), fix))
        if origin is not None and origin.lower() not in (self._public, f"http://{host}", f"https://{host}"):
            message = tr("This server takes no requests from other sites' pages.")
            raise ForbiddenError(Problem("wrong-origin", message))

    def client(self, peer: str, forwarded_for: str | None) -> str:
        """Whom to count a request against. Only our own proxy is believed about whom it speaks for."""
        address = _ip(peer)
        if self._public and forwarded_for and address and not address.is_global:
            address = _ip(forwarded_for.rpartition(",")[2].strip()) or address
        if isinstance(address, ipaddress.IPv6Address):
            # One household has a whole /64.
            return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
        return str(address)


def home_network_address() -> str | None:
    import ifaddr

    found = [
        (adapter.nice_name.lower(), address)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and (address := ipaddress.IPv4Address(each.ip))
        if not (address.is_loopback or address.is_link_local)
    ]
    found.sort(
        key=lambda pair: (
            any(word in pair[0] for word in _VIRTUAL_ADAPTERS),
            not str(pair[1]).startswith("192.168."),
            not pair[1].is_private,
        )
    )
    return str(found[0][1]) if found else None


def _public_origin(given: str) -> str:
    try:
        url = urlsplit(given.strip().lower())
        name = (url.hostname or "").encode("idna").decode()
        usual_port = {"http": 80, "https": 443}[url.scheme]
        if name and not (url.path.strip("/") or url.query or url.fragment or url.username):
            port = "" if url.port in (None, usual_port) else f":{url.port}"
            return f"{url.scheme}://{_bracketed(name)}{port}"
    except (ValueError, KeyError):
        pass
    fix = Fix(terminal=tr("Give --public-url a site's address with no path, as https://cards.example.org."))
    message = tr('The public address cannot be "{given}".', given=given)
    raise CardwrightError(Problem("bad-public-url", message, fix))


def _url(host: str, port: int) -> str:
    return f"http://{_bracketed(host)}:{port}"


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _ip(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None


def _is_loopback(host: str) -> bool:
    address = _ip(host)
    return address.is_loopback if address else host == "localhost"
