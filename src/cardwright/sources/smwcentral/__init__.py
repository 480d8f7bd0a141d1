"""Super Mario World hacks, from SMW Central."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardwright.sources.smwcentral.filters import DIFFICULTIES, TYPES, filters_for
from cardwright.sources.source import Source, base_address, setting, subject

if TYPE_CHECKING:
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession


@dataclass(frozen=True, kw_only=True)
class SmwCentral(Source):
    """Super Mario World hacks, with their screenshots and authors. No patch is ever downloaded."""

    type: str = subject("TYPE", f"One of {', '.join(TYPES)}.")
    cards: int | None = setting(30, "N", "How many, by most downloads.")
    difficulty: str = setting("", "LIST", f"Only these, with commas: {', '.join(DIFFICULTIES).lower()}.")
    hall_of_fame: bool = setting(False, "", "Only hacks in the site's Hall of Fame.")
    site: str = base_address("https://www.smwcentral.net", "CARDWRIGHT_SMWCENTRAL_SITE", "SMW Central.")

    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        from cardwright.sources.smwcentral.hacks import gather

        kind = self.type.lower()
        filters = filters_for(kind, self.difficulty, hall_of_fame=self.hall_of_fame)
        return gather(self.site, kind, filters, self.cards, session, known)
