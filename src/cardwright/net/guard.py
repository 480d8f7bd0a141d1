"""Keeps a server from being sent, by an upload, to addresses that only it can reach."""

import socket
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

_GLOBAL_IPV6 = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
_WRONGLY_GLOBAL = (
    ip_network("192.0.0.0/24"),  # Reserved, which older Pythons do not know.
    ip_network("168.63.129.16/32"),  # On Azure, a machine's own host.
)


class PrivateAddressError(Exception):
    """A name leads to an address that the guard does not allow."""


def is_public(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        carried = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        if inner := carried or address.ipv4_mapped or address.sixtofour:
            return is_public(str(inner))
        return address in _GLOBAL_IPV6 and address.is_global
    is_special = address.is_multicast or any(address in each for each in _WRONGLY_GLOBAL)
    return address.is_global and not is_special


def resolve(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(entry[4][0]) for entry in found))


@dataclass(frozen=True, slots=True)
class AddressGuard:
    resolve: Callable[[str], list[str]] = resolve
    allows: Callable[[str], bool] = is_public
    trusted: frozenset[tuple[str, int]] = frozenset()
    """Hosts, each with its port, that whoever runs the server has named."""

    def addresses(self, host: str, port: int = 0) -> list[str]:
        """Where to connect. Asking for the name again could give an answer that was never checked."""
        if (host, port) in self.trusted:
            return [host]
        addresses = self.resolve(host)
        if not addresses or not all(map(self.allows, addresses)):
            raise PrivateAddressError
        return addresses
