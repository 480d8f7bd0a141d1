"""Who can reach the server just now, and so which address its links have."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

import uvicorn
from msgspec import Struct

from cardwright.errors import CardwrightError
from cardwright.hosting import site as sites
from cardwright.hosting.errors import ConflictError
from cardwright.hosting.ports import listen
from cardwright.hosting.preferences import change_preferences, read_preferences
from cardwright.hosting.site import Site
from cardwright.hosting.tasks import in_background
from cardwright.hosting.tunnels.providers import NO_PROVIDER, Provider, find_provider
from cardwright.hosting.tunnels.tunnel import Tunnel, TunnelState
from cardwright.messages import Fix, Problem, Text, tr
from cardwright.web.sharing.listener import VisitorListener

Reach = Literal["computer", "wifi", "anywhere"]
_NETWORK_SECONDS = 5
_NO_NETWORK = Problem(
    "no-home-network",
    tr("This computer is on no network."),
    Fix(tr("Connect it to the Wi-Fi, and try again.")),
)


class TunnelService(Struct):
    name: Text
    agreed: bool


class SharingView(Struct):
    reach: Reach
    url: str
    """What links begin with."""
    tunnel: TunnelState | None
    moved: bool
    """Whether the address has changed by itself, so that links which were sent no longer work."""
    service: TunnelService | None
    """The one that carries a tunnel's traffic, or would. None if no program here can make one."""
    always_on_wifi: bool
    """The server was started so, and those on its network are not held to what visitors may do."""
    visitors_may_make: bool


class Sharing:
    def __init__(self, site: Site, config: uvicorn.Config, database_file: Path | None) -> None:
        self._site, self._config, self._database_file = site, config, database_file
        self.visitors_may_make = False
        self.watchers: list[Callable[[], None]] = []
        """Each is called when the address or the tunnel's state changes."""
        self.tunnel: Tunnel | None = None
        self._tunnel_listener: VisitorListener | None = None
        self._wifi: VisitorListener | None = None
        self._wifi_moved = False
        self._agreed = set(read_preferences(database_file).tunnel_services)
        self._app_state: dict[str, Any] = {}
        self._changing = asyncio.Lock()

    @asynccontextmanager
    async def running(self, app_state: dict[str, Any], *, share: bool) -> AsyncIterator[None]:
        self._app_state = app_state
        following = in_background(self._follow_network())
        try:
            if share:
                await self.change("anywhere", agree=True)
            yield
        finally:
            following.cancel()
            self.watchers.clear()
            await self.change("computer")

    def view(self) -> SharingView:
        tunnel, on_wifi = self.tunnel, self._wifi or not self._site.is_private
        provider = tunnel.provider if tunnel else find_provider()
        return SharingView(
            reach="anywhere" if tunnel else "wifi" if on_wifi else "computer",
            url=self._site.url,
            tunnel=tunnel.state if tunnel else None,
            moved=tunnel.moved if tunnel else self._wifi_moved,
            service=TunnelService(provider.name, provider.id in self._agreed) if provider else None,
            always_on_wifi=not self._site.is_private,
            visitors_may_make=self.visitors_may_make,
        )

    async def change(self, reach: Reach, *, agree: bool = False) -> None:
        """Going from Wi-Fi to anywhere leaves the Wi-Fi open, so that nobody loses their seat."""
        async with self._changing:
            if reach == "anywhere":
                await self._open_tunnel(agree)
            else:
                await (self._open_wifi() if reach == "wifi" else self._close_wifi())
                await self._close_tunnel()
            if reach == "computer":
                self.visitors_may_make = False
            self._changed()

    async def _open_tunnel(self, agree: bool) -> None:
        if self.tunnel and self.tunnel.state != "failed":
            return
        provider = self._agreed_provider(agree)
        await self._close_tunnel()
        # What was allowed to the household is not thereby allowed to the internet.
        self.visitors_may_make = False
        listener = self._tunnel_listener = VisitorListener(listen("127.0.0.1", 0), tunnelled=True)
        await listener.open(self._config, self._app_state)
        self.tunnel = Tunnel(provider, listener.port, self._changed)

    def _agreed_provider(self, agree: bool) -> Provider:
        if (provider := find_provider()) is None:
            raise ConflictError(NO_PROVIDER)
        if provider.id not in self._agreed:
            if not agree:
                message = tr("Visitors’ traffic would pass through {service}.", service=provider.name)
                raise ConflictError(Problem("tunnel-not-agreed", message, Fix(tr("Agree to that first."))))
            self._agreed.add(provider.id)
            change_preferences(self._database_file, tunnel_services=sorted(self._agreed))
        return provider

    async def _close_tunnel(self) -> None:
        tunnel, listener = self.tunnel, self._tunnel_listener
        self.tunnel = self._tunnel_listener = None
        if listener:
            await listener.close()
        if tunnel:
            await tunnel.close()

    async def _open_wifi(self) -> None:
        if not self._site.is_private:
            return
        if (address := await asyncio.to_thread(sites.home_network_address)) is None:
            raise ConflictError(_NO_NETWORK)
        if self._wifi and self._wifi.host == address:
            return
        try:
            # The server's own port if it can be had, so that links work again after a restart.
            listening = listen(address, urlsplit(self._site.local_url).port or 0, 0)
        except CardwrightError as error:
            raise ConflictError(_NO_NETWORK) from error
        moved = self._wifi is not None
        await self._close_wifi()
        self._wifi, self._wifi_moved = VisitorListener(listening, tunnelled=False), moved
        await self._wifi.open(self._config, self._app_state)

    async def _close_wifi(self) -> None:
        listener, self._wifi, self._wifi_moved = self._wifi, None, False
        if listener:
            await listener.close()

    async def _follow_network(self) -> None:
        """A laptop gets another address when it joins another Wi-Fi."""
        while True:
            await asyncio.sleep(_NETWORK_SECONDS)
            async with self._changing:
                if before := self._wifi:
                    with suppress(ConflictError):
                        await self._open_wifi()
                    if self._wifi is not before:
                        self._changed()

    def _changed(self) -> None:
        public, listener = self.tunnel and self.tunnel.url, self._tunnel_listener
        if not (public and listener and listener.answer_to(public)):
            listener = self._wifi
        self._site.url = listener.site.url if listener else self._site.own_url
        for watcher in self.watchers:
            watcher()
