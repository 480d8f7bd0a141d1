"""What a source asks when a request could mean several things."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from cardwright.messages import Text


class QuestionOption(Struct, frozen=True):
    value: str
    label: Text
    hint: Text


class SourceQuestion(Struct, frozen=True):
    setting: str
    """The field that takes the answer. Where several questions share one, commas separate their answers."""
    title: Text
    options: list[QuestionOption]
    """The likeliest is first."""


Ask = Callable[[Sequence[SourceQuestion]], Sequence[str]]
"""Gives the value of one option for each question."""
