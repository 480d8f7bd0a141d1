"""A GitHub project's contributors."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardwright.messages import tr, verbatim
from cardwright.sources.source import FormField, Source, base_address, card_count, subject

if TYPE_CHECKING:
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession

API = "https://api.github.com"


@dataclass(frozen=True, kw_only=True)
class GitHub(Source):
    """A project's contributors, with their avatars. Set GITHUB_TOKEN for more than 58 of them."""

    title = verbatim("GitHub")
    summary = tr("The people who work on a project, with their avatars.")
    token_hint = tr("It is needed for more than 58 people, or for a private project. It is not kept.")

    repository: str = subject(
        "OWNER/REPO",
        "The project, or its address.",
        form=FormField(tr("Link to the project"), example=verbatim("https://github.com/owner/project")),
    )
    cards: int | None = card_count(52, "How many, by most commits.")
    api: str = base_address(API, "CARDWRIGHT_GITHUB_API", "GitHub's API. The token is sent here.")

    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        from cardwright.sources.github.contributors import gather

        return gather(self.repository, self.api, self.cards, session, known, official_api=API)


SOURCE = GitHub
