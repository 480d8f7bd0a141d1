"""Any community site, by a recipe."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self

from cardwright.sources.source import Setting, Source, base_address, setting, subject

if TYPE_CHECKING:
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession


@dataclass(frozen=True, kw_only=True)
class Members(Source):
    """A card for each member of a community site, from a list of names and a short recipe."""

    recipe: str = subject(
        "RECIPE", "A TOML file: where a member's page is, and what to take.", remembered=False
    )
    names: str = setting(
        "", "FILE", "The members' names, one a line, or their sign-up sheet.", remembered=False
    )
    site: str = base_address("", "CARDWRIGHT_MEMBERS_SITE", "In place of the recipe's site.")
    address: str = ""
    members: tuple[str, ...] = ()
    name: str | dict[str, Any] = ""
    picture: str | dict[str, Any] = ""
    fields: dict[str, str | dict[str, Any]] = field(default_factory=dict)
    deck: dict[str, Any] = field(default_factory=dict, metadata={"setting": Setting(remembered=False)})
    """The rest of the recipe, which starts the deck's own settings."""
    emails: dict[str, str] = field(default_factory=dict, metadata={"setting": Setting(remembered=False)})
    """By member, from their sign-up sheet."""

    def loaded(self) -> Self:
        from cardwright.sources.members.recipe import with_recipe

        return with_recipe(self)

    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        from cardwright.sources.members.profiles import gather

        return gather(self, session, known)
