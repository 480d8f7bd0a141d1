"""A GitHub project's contributors."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardwright.sources.source import Source, base_address, setting, subject

if TYPE_CHECKING:
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession

API = "https://api.github.com"


@dataclass(frozen=True, kw_only=True)
class GitHub(Source):
    """A project's contributors, with their avatars. Set GITHUB_TOKEN for more than 58 of them."""

    repository: str = subject("OWNER/REPO", "The project, or its address.")
    cards: int | None = setting(52, "N", "How many, by most commits.")
    api: str = base_address(API, "CARDWRIGHT_GITHUB_API", "GitHub's API. The token is sent here.")

    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        from cardwright.sources.github.contributors import gather

        return gather(self.repository, self.api, self.cards, session, known, official_api=API)
