"""The parts of a running server, and how a route gets at them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import time
from typing import Annotated

import uvicorn
from fastapi import Depends, Request

from cardwright.actions.decks import OpenDeck
from cardwright.community.verdicts import CommunityEditor
from cardwright.hosting.card_images import CardImages
from cardwright.hosting.decks import DeckRegistry
from cardwright.hosting.owner import Owner
from cardwright.hosting.pdfs import DeckPdfs
from cardwright.hosting.pools import BoundedPool, Pools
from cardwright.hosting.settings import DAY, ServerSettings
from cardwright.hosting.site import Site
from cardwright.hosting.tasks import in_background
from cardwright.jobs.queue import JobQueue
from cardwright.owner.decks import OwnedDecks, TokenKeepingCreator
from cardwright.storage import Database, StorageError
from cardwright.storage.members import MemberStore
from cardwright.studio.editor import DraftEditor
from cardwright.studio.erasure import CardEraser
from cardwright.studio.fairness import FairnessChecks
from cardwright.studio.new_deck import DeckCreator
from cardwright.studio.recent_drafts import RecentDrafts
from cardwright.studio.sent_deck import remove_abandoned_folders
from cardwright.web.sharing.sharing import Sharing
from cardwright.web.tables.context import TableContext
from cardwright.web.tables.estimates import Estimates
from cardwright.web.tables.registry import TableRegistry
from cardwright.web.tables.store import AsyncTableStore
from cardwright.web.throttle import Throttle


class Services:
    def __init__(
        self,
        settings: ServerSettings,
        site: Site,
        database: Database,
        named: dict[str, OpenDeck],
        owner: Owner | None,
        sharing: Sharing,
        server: uvicorn.Server,
    ) -> None:
        self.owner, self.sharing, self._server = owner, sharing, server
        self.settings, self.site, self.database = settings, site, database
        limits = settings.limits
        self.throttle = Throttle(settings.rates)
        self.decks = DeckRegistry(database, named)
        self.owned_decks = OwnedDecks(database, site)
        self.restoring = asyncio.Lock()
        self.members = MemberStore(database)
        self._recent_drafts = RecentDrafts()
        self.pools = Pools(limits)
        self.job_queue = JobQueue(database, settings)
        self.card_images = CardImages(self.pools.drawing, self.pools.quick)
        self.pdfs = DeckPdfs(self.pools.printing, self.pools.quick)
        self.fairness = FairnessChecks()
        self.estimates = Estimates(self.pools.quick)
        # Each table has at most one thing waiting here.
        self._table_pool = BoundedPool("tables", 8, limits.tables)
        self._store = AsyncTableStore(database)
        self.tables = TableRegistry(
            TableContext(self._store, site, limits, settings.timeouts, self._table_pool, settings.generator),
            self.decks,
        )
        self.eraser = CardEraser(
            self.decks, self.pools.quick, self.tables.close_tables_of, self.job_queue.cancel_all
        )

    def editor(self, deck_id: str) -> DraftEditor:
        return CommunityEditor(self.database, self.settings.limits, deck_id, self._recent_drafts)

    def deck_creator(self) -> DeckCreator:
        """It blocks."""
        return (TokenKeepingCreator if self.owner else DeckCreator)(self.database, self.settings.limits)

    def stop(self) -> None:
        """As Ctrl-C does. Requests that are under way are still answered."""
        self._server.should_exit = True

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [in_background(self._keep_house())]
        if self.database.shared:
            from cardwright.web.tables.cluster import Cluster

            chores.append(in_background(Cluster(self.database, self.tables, self.decks).run()))
        self.sharing.watchers.append(self._show_new_links)
        try:
            async with self.sharing.running({"services": self}, share=self.settings.share):
                yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.wait(chores)
            await self.job_queue.close()
            self._store.close()
            # An upload would hold up the stop, and end in a deck whose token nobody gets.
            self.database.stop_writing()
            self.pools.close()
            self.fairness.close()
            self._table_pool.close()

    def _show_new_links(self) -> None:
        for table in list(self.tables.live.values()):
            table.show_lobby()

    async def _keep_house(self) -> None:
        timeouts = self.settings.timeouts
        while True:
            self.throttle.drop_idle()
            self._recent_drafts.drop_idle()
            self.tables.unload_idle()
            self.fairness.drop_idle()
            await asyncio.to_thread(remove_abandoned_folders)
            with suppress(StorageError):
                await self.tables.expire_old()
                await asyncio.to_thread(self.decks.store.drop_old_versions, time() - timeouts.old_version)
                await asyncio.to_thread(self.decks.pictures.drop_unused, time() - DAY)
            await asyncio.sleep(timeouts.housekeeping)


async def _services(request: Request) -> Services:
    services: Services = request.state.services
    return services


Serving = Annotated[Services, Depends(_services)]
