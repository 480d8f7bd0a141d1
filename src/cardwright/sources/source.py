"""What every source has. `--help` imports this, so it and each source's `__init__` stay light."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession


@dataclass(frozen=True, slots=True)
class SourceSetting:
    """How a source's field appears on the command line and under [source] in deck.toml."""

    metavar: str = ""
    help: str = ""
    """Without it, there is no flag."""
    subject: bool = False
    """It is the command's argument."""
    variable: str = ""
    """The environment variable of a base address."""
    remembered: bool = True


def setting(default: Any, metavar: str, text: str, **details: Any) -> Any:
    return field(default=default, metadata={"setting": SourceSetting(metavar, text, **details)})


def subject(metavar: str, text: str, *, remembered: bool = True) -> Any:
    return setting("", metavar, text, subject=True, remembered=remembered)


def base_address(default: str, variable: str, text: str) -> Any:
    return setting(default, "URL", text, variable=variable)


@dataclass(frozen=True, kw_only=True)
class Source(ABC):
    """What to fetch. A subclass's docstring is its command's help."""

    cards: int | None = setting(None, "N", "Keep only the first so many.")

    @classmethod
    def settings(cls) -> dict[str, SourceSetting]:
        return {each.name: each.metadata.get("setting", SourceSetting()) for each in fields(cls)}

    def loaded(self) -> Self:
        """With the files that it names read in, so that a refresh needs none of them."""
        return self

    @property
    def is_wikimedia(self) -> bool:
        """Wikimedia's sites require a contact in the User-Agent."""
        return False

    @abstractmethod
    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        """Ask the site. Pictures are named here and downloaded later."""
