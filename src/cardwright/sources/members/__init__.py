"""Any community site, by a recipe."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from cardwright.messages import tr, verbatim
from cardwright.sources.source import FormField, Source, SourceSetting, base_address, setting, subject

if TYPE_CHECKING:
    from cardwright.sources.members.recipe import Recipe
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession

_EXAMPLE = """\
site = "https://forum.example.org"
address = "/u/{member}"
picture = "img.avatar"

[fields]
Posts = ".stats .posts"
Likes = ".stats .likes"
"""
_RECIPE = FormField(
    tr("Recipe"),
    tr("It says where a member's page is, and which parts of it hold the avatar and each figure."),
    "code",
    example=verbatim(_EXAMPLE),
)
_NAMES = FormField(
    tr("Members"),
    tr("Their names on the site, one on each line. An email address beside a name goes on no card."),
    "names",
)


@dataclass(frozen=True, kw_only=True)
class Members(Source):
    """A card for each member of a community site, from a list of names and a short recipe."""

    title = tr("A community's members")
    summary = tr("Each member's figures and avatar, from their page on your site.")

    recipe: str = subject(
        "RECIPE", "A TOML file: where a member's page is, and what to take.", remembered=False, form=_RECIPE
    )
    names: str = setting(
        "", "FILE", "The members' names, one a line, or their sign-up sheet.", remembered=False, form=_NAMES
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
        from cardwright.sources.named_files import read_text

        text = read_text(self.recipe)
        return self._with(text, Path(self.recipe).name, read_names(self.names) if self.names else {})

    def from_form(self) -> Self:
        from cardwright.sources.members.names import typed_names

        return self._with(self.recipe, "", typed_names(self.names))

    def for_form(self) -> Self:
        from cardwright.sources.members.recipe import recipe_text

        recipe = recipe_text(replace(self._recipe(), members=()))
        return replace(self, recipe=recipe, names="\n".join(self.members))

    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        from cardwright.sources.members.profiles import ProfileReader

        reader = ProfileReader(self._recipe(), self.recipe, self.emails, session)
        return reader.gather(self.cards, self.deck, known)

    def _recipe(self) -> "Recipe":
        from cardwright.sources.members.recipe import Recipe

        return Recipe(self.site, self.address, self.members, self.name, self.picture, self.fields)

    def _with(self, text: str, file: str, emails: dict[str, str]) -> Self:
        from cardwright.sources.members.recipe import parse_recipe

        recipe, deck = parse_recipe(text, file)
        read: dict[str, Any] = asdict(recipe)
        read |= {"site": self.site or recipe.site, "members": (*recipe.members, *emails)}
        return replace(self, **read, recipe=file, names="", deck=deck, emails=emails)


SOURCE = Members
