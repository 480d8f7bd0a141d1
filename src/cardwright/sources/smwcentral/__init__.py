"""Super Mario World hacks, from SMW Central."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardwright.messages import tr, verbatim
from cardwright.sources.smwcentral.filters import DIFFICULTIES, TYPES, filters_for
from cardwright.sources.source import FormField, Source, base_address, card_count, setting, subject

if TYPE_CHECKING:
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession

# These are the site's own names, which its users know in English.
_TYPES = tuple((kind, tr("Any type") if kind == "any" else verbatim(kind.capitalize())) for kind in TYPES)
_DIFFICULTIES = tuple((name.lower(), verbatim(name)) for name in DIFFICULTIES)


@dataclass(frozen=True, kw_only=True)
class SmwCentral(Source):
    """Super Mario World hacks, with their screenshots and authors. No patch is ever downloaded."""

    title = verbatim("SMW Central")
    summary = tr("The most downloaded Super Mario World hacks, with their screenshots.")

    type: str = subject(
        "TYPE", f"One of {', '.join(TYPES)}.", form=FormField(tr("Type of hack"), None, "choice", _TYPES)
    )
    cards: int | None = card_count(30, "How many, by most downloads.")
    difficulty: str = setting(
        "",
        "LIST",
        f"Only these, with commas: {', '.join(DIFFICULTIES).lower()}.",
        form=FormField(tr("Difficulty"), tr("Tick none to have them all."), "choices", _DIFFICULTIES),
    )
    hall_of_fame: bool = setting(
        False, "", "Only hacks in the site's Hall of Fame.", form=FormField(tr("Only the Hall of Fame"))
    )
    site: str = base_address("https://www.smwcentral.net", "CARDWRIGHT_SMWCENTRAL_SITE", "SMW Central.")

    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        from cardwright.sources.smwcentral.hacks import gather

        kind = self.type.lower()
        filters = filters_for(kind, self.difficulty, hall_of_fame=self.hall_of_fame)
        return gather(self.site, kind, filters, self.cards, session, known)


SOURCE = SmwCentral
