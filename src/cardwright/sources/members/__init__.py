"""Any community site, by a recipe."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from cardwright.sources.source import Source, SourceSetting, base_address, setting, subject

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
    deck: dict[str, Any] = field(default_factory=dict, metadata={"setting": SourceSetting(remembered=False)})
    """The rest of the recipe, which starts the deck's own settings."""
    emails: dict[str, str] = field(
        default_factory=dict, metadata={"setting": SourceSetting(remembered=False)}
    )
    """By member, from their sign-up sheet."""

    def loaded(self) -> Self:
        from cardwright.sources.members.names import read_names
        from cardwright.sources.members.recipe import read_recipe

        recipe, deck = read_recipe(self.recipe)
        emails = read_names(self.names) if self.names else {}
        read: dict[str, Any] = asdict(recipe)
        read |= {"site": self.site or recipe.site, "members": (*recipe.members, *emails)}
        return replace(self, **read, recipe=Path(self.recipe).name, names="", deck=deck, emails=emails)

    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        from cardwright.sources.members.profiles import ProfileReader
        from cardwright.sources.members.recipe import Recipe

        recipe = Recipe(self.site, self.address, self.members, self.name, self.picture, self.fields)
        return ProfileReader(recipe, self.recipe, self.emails, session).gather(self.cards, self.deck, known)
