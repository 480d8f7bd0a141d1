"""Something that a user should know: what it is, where it is, and how to fix it."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, Self

from cardwright.messages.text import Text, by_medium, joined, tr, verbatim

Severity = Literal["error", "warning", "note"]
"""A note tells of a guess that is probably right."""
SettingPath = tuple[str, ...]
"""The keys that lead to a setting of deck.toml, as ("stats", "weight", "decimal").

A choice that is made for one job, such as the paper, is ("job", "paper").
"""


@dataclass(frozen=True, slots=True)
class Fix:
    advice: Text | None = None
    """For any reader that has no text of its own below."""
    _: KW_ONLY
    terminal: Text | None = None
    """The only one that may name a flag, a command or a key of deck.toml."""
    page: Text | None = None
    setting: SettingPath = ()
    """The setting that would fix it, for which a page offers a control."""
    values: tuple[str | int | bool, ...] = ()
    """What that setting might be, where there are few choices."""

    @property
    def text(self) -> Text:
        return by_medium(terminal=self.terminal or self.advice, page=self.page or self.advice)


@dataclass(frozen=True, slots=True)
class Problem:
    # Release 0.1 stored problems with no code.
    code: str = "unspecified"
    """Stable, and in kebab case."""
    message: Text = verbatim("")  # noqa: RUF009 - a Text never changes
    """What is wrong, without its place or its fix."""
    fix: Fix | None = None
    _: KW_ONLY
    file: str | None = None
    row: int | None = None
    column: str | None = None
    card: str | None = None
    """The id of the card concerned."""
    setting: SettingPath = ()
    """Where the mistake is in a deck's settings, and not in its table."""
    severity: Severity = "warning"

    @property
    def text(self) -> Text:
        """The message and its fix."""
        return joined([self.message, self.fix.text if self.fix else None])

    @property
    def text_with_place(self) -> Text:
        parts = [
            self.file or "",
            tr("row {number}", number=self.row) if self.row else "",
            tr('column "{name}"', name=self.column) if self.column else "",
            self._setting_in_its_file(),
        ]
        place = joined(parts, ", ")
        return joined([place, self.text], ": ")

    def _setting_in_its_file(self) -> Text:
        """A page shows a key only to someone who sent the file that has it."""
        key = verbatim(".".join(self.setting))
        return key if self.file or not key else by_medium(terminal=key)

    def __str__(self) -> str:
        return str(self.text_with_place)


@dataclass(frozen=True, slots=True)
class FixView:
    text: Text
    setting: SettingPath
    values: tuple[str | int | bool, ...]

    @classmethod
    def of(cls, fix: Fix | None) -> Self | None:
        return cls(fix.text, fix.setting, fix.values) if fix else None


@dataclass(frozen=True, slots=True)
class ProblemView:
    """A problem as JSON gives it."""

    code: str
    message: Text
    """With its fix, and without its place."""
    arguments: dict[str, Any]
    fix: FixView | None
    file: str | None
    row: int | None
    column: str | None
    card: str | None
    setting: SettingPath
    severity: Severity

    @classmethod
    def of(cls, problem: Problem) -> Self:
        fix = FixView.of(problem.fix)
        place = (problem.file, problem.row, problem.column, problem.card, problem.setting)
        return cls(problem.code, problem.text, problem.message.arguments, fix, *place, problem.severity)
