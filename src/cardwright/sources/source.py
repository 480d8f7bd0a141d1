"""What every source has. `--help` imports this, so it and each source's `__init__` stay light."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self

from cardwright.messages import Text, tr

if TYPE_CHECKING:
    from cardwright.sources.questions import Ask
    from cardwright.sources.result import FetchResult, Known
    from cardwright.sources.session import FetchSession

Control = Literal["line", "lines", "code", "names", "number", "switch", "choice", "choices", "language"]
"""`code` and `names` are several lines that may come from a file: any text, or a sign-up sheet."""


@dataclass(frozen=True, slots=True)
class FormField:
    """How a source's field appears in the studio."""

    label: Text
    hint: Text | None = None
    control: Control | None = None
    """By default, the one for the field's type."""
    options: tuple[tuple[str, Text], ...] = ()
    """Each value with its label."""
    example: Text | None = None
    is_extra: bool = False
    """Few need it, so it is folded away."""


@dataclass(frozen=True, slots=True)
class SourceSetting:
    """How a source's field appears on the command line and under [source] in deck.toml."""

    metavar: str = ""
    help: str = ""
    """Without it, there is no flag, and nothing on the form."""
    subject: bool = False
    """It is the command's argument."""
    variable: str = ""
    """The environment variable of a base address. No form has it."""
    remembered: bool = True
    form: FormField | None = None
    """By default, its name and its help."""
    asked: bool = False
    """It holds the answers to the source's questions, and so is not on the form."""


def setting(default: Any, metavar: str, text: str, **details: Any) -> Any:
    return field(default=default, metadata={"setting": SourceSetting(metavar, text, **details)})


def subject(metavar: str, text: str, **details: Any) -> Any:
    return setting("", metavar, text, subject=True, **details)


def base_address(default: str, variable: str, text: str) -> Any:
    return setting(default, "URL", text, variable=variable)


def card_count(default: int | None, text: str) -> Any:
    """Where the default is all of them, few will want it."""
    hint = None if default else tr("Leave it empty for all of them.")
    return setting(default, "N", text, form=FormField(tr("How many cards"), hint, is_extra=not default))


@dataclass(frozen=True, kw_only=True)
class Source(ABC):
    """What to fetch. A subclass's docstring is its command's help."""

    title: ClassVar[Text | None] = None
    """In the studio. By default, its command's name."""
    summary: ClassVar[Text | None] = None
    """By default, its docstring."""
    token_hint: ClassVar[Text | None] = None
    """With one, its form has a field for `FetchSession.token`."""

    cards: int | None = card_count(None, "Keep only the first so many.")

    @classmethod
    def settings(cls) -> dict[str, SourceSetting]:
        return {each.name: each.metadata.get("setting", SourceSetting()) for each in fields(cls)}

    def loaded(self) -> Self:
        """With the files that it names read in, so that a refresh needs none of them."""
        return self

    def from_form(self) -> Self:
        """In place of `loaded` on a server, where a field holds a file's text. It must open no file."""
        return self

    def for_form(self) -> Self:
        """The reverse of `from_form`."""
        return self

    @property
    def is_wikimedia(self) -> bool:
        """Wikimedia's sites require a contact in the User-Agent."""
        return False

    def clarify(self, session: "FetchSession", ask: "Ask | None") -> dict[str, Any]:
        """Values for the fields that say what was meant. With nobody to ask, it may guess."""
        return {}

    @abstractmethod
    def gather(self, session: "FetchSession", known: "Known") -> "FetchResult":
        """Ask the site. Pictures are named here and downloaded later."""
