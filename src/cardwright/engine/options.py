"""House rules as data: one declaration yields the flag, the deck setting, the form and the docs."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from functools import cache
from typing import Any, Literal, Self, TypeVar

from cardwright.deck import RuleValue
from cardwright.engine.errors import RuleError
from cardwright.errors import suggestion
from cardwright.messages import Fix, Problem, Text, by_medium, listing, shortened, tr, trc, trn, verbatim

_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "1": True}
_SWITCH_WORDS |= {"false": False, "no": False, "off": False, "0": False}
Default = TypeVar("Default")


@dataclass(frozen=True, slots=True)
class Option:
    """One house rule, described."""

    key: str
    label: Text
    help: Text
    kind: Literal["switch", "choice", "number", "seat", "text"]
    default: RuleValue
    choices: dict[str, Text] = field(default_factory=dict)
    """Each value with its label."""
    least: int = 0
    most: int = 0
    """For text, its length."""
    unset: str = ""
    """The word for leaving a number unset, where that is allowed."""
    unset_label: Text | None = None

    @property
    def name(self) -> Text:
        """Its key in a terminal, and its label on a page."""
        return by_medium(terminal=verbatim(self.key), page=self.label)

    def read(self, given: object) -> RuleValue:
        """The value meant by what a flag, a settings file or a form gave."""
        word = str(given).strip().lower()
        if self.kind == "text" and isinstance(given, str) and len(given) <= self.most:
            return " ".join(given.split())
        if self.kind == "switch" and word in _SWITCH_WORDS:
            return _SWITCH_WORDS[word]
        if self.kind == "choice" and word in self.choices:
            return word
        if self.unset and (given is None or word == self.unset):
            return None
        whole = self.kind in ("number", "seat") and word.isdecimal() and len(word) < 12
        if whole and self.least <= int(word) <= self.most:
            return int(word)
        message = tr('The rule "{rule}" cannot be "{value}".', rule=self.name, value=shortened(str(given)))
        values = (True, False) if self.kind == "switch" else tuple(self.choices)
        raise RuleError(Problem("bad-rule-value", message, Fix(self.accepts(), values=values)))

    def accepts(self) -> Text:
        """The values that it takes, in a sentence."""
        if self.kind == "text":
            return trn("It takes up to {count} character.", "It takes up to {count} characters.", self.most)
        if self.kind in ("switch", "choice"):
            # A page offers these in a list, so whoever gave another typed it, in a file or a program.
            values = list(self.choices) or ["true", "false"]
            return tr("It takes {values}.", values=listing(values, "or"))
        if self.unset:
            return tr(
                "It takes a whole number from {least} to {most}, or {word}.",
                least=self.least,
                most=self.most,
                word=self.value_name(None),
            )
        return tr("It takes a whole number from {least} to {most}.", least=self.least, most=self.most)

    def value_name(self, value: RuleValue) -> Text:
        """As it is typed in a terminal, and by its label on a page."""
        written = verbatim(self.written(value))
        if isinstance(value, bool):
            return by_medium(
                terminal=written, page=trc("a switch", "On") if value else trc("a switch", "Off")
            )
        label = self.unset_label if value is None else self.choices.get(str(value))
        return by_medium(terminal=written, page=label or written)

    def set_to(self, value: RuleValue) -> Text:
        """ "tie=any" in a terminal, and "Ties: Any two equal values" on a page."""
        return by_medium(
            terminal=verbatim(f"{self.key}={self.written(value)}"),
            page=tr("{rule}: {value}", rule=self.label, value=self.value_name(value)),
        )

    def written(self, value: RuleValue) -> str:
        """As `--rule` takes it."""
        if isinstance(value, bool):
            return str(value).lower()
        return self.unset if value is None else str(value)


def rule_key(name: str) -> str:
    """ "Even-Deal" means even_deal."""
    return name.lower().replace("-", "_")


def _declared(default: Default, **description: Any) -> Default:
    return field(default=default, metadata=description)


def switch(label: Text, about: Text) -> bool:
    return _declared(False, kind="switch", label=label, help=about)


def choice(label: Text, about: Text, choices: dict[str, Text]) -> str:
    """The first choice is the default."""
    return _declared(next(iter(choices)), kind="choice", label=label, help=about, choices=choices)


def number(label: Text, about: Text, default: Default, least: int, most: int, **unset: str | Text) -> Default:
    return _declared(default, kind="number", label=label, help=about, least=least, most=most, **unset)


def round_limit(default: int) -> int:
    return number(tr("Round limit"), tr("After this many rounds the best score wins."), default, 1, 100_000)


@dataclass(frozen=True)
class Options:
    """The rules that every game has. Each game adds its own in a subclass."""

    dealer: str = choice(
        tr("Who deals"),
        tr("How the first dealer is found. In a rematch the last winner deals."),
        {
            "random": tr("Chance decides"),
            "rock-paper-scissors": tr("Rock, paper, scissors"),
            "chosen": tr("A named seat"),
        },
    )
    dealer_seat: int = _declared(
        0, kind="seat", label=tr("Dealer"), help=tr("The chosen dealer's seat, counting from 0."), most=5
    )
    direction: str = choice(
        tr("Direction"),
        tr('The way that play goes round. "Next" and "left" follow it.'),
        {"clockwise": tr("Clockwise"), "anticlockwise": tr("Anticlockwise")},
    )
    stakes: str = _declared(
        "", kind="text", label=tr("Stakes"), help=tr('What you play for: "the loser washes up".'), most=120
    )
    round_limit: int = round_limit(2000)

    @classmethod
    @cache
    def described(cls) -> dict[str, Option]:
        """The game's own rules first, then those that all games have."""
        common = {each.name for each in fields(Options)}
        return {
            each.name: Option(each.name, default=getattr(cls, each.name), **each.metadata)
            for each in sorted(fields(cls), key=lambda each: each.name in common)
        }

    @classmethod
    def written(cls, rules: Mapping[str, RuleValue]) -> list[str]:
        """Each as `--rule` takes it: KEY=VALUE."""
        return [f"{key}={cls.described()[key].written(value)}" for key, value in rules.items()]

    @classmethod
    def named(cls, rules: Mapping[str, RuleValue]) -> list[Text]:
        """Each with its value, for any reader."""
        return [cls.described()[key].set_to(value) for key, value in rules.items()]

    @classmethod
    def name_of(cls, key: str) -> Text:
        return cls.described()[key].name

    def with_rules(self, rules: Mapping[str, object]) -> Self:
        known = self.described()
        changes: dict[str, Any] = {}
        for name, given in rules.items():
            key = rule_key(name)
            if key not in known:
                message = tr('There is no rule "{name}".', name=shortened(name))
                raise RuleError(Problem("unknown-rule", message, Fix(suggestion(name, known).text)))
            changes[key] = known[key].read(given)
        return replace(self, **changes)

    def values(self) -> dict[str, RuleValue]:
        return asdict(self)

    def changes(self) -> dict[str, RuleValue]:
        """The rules that differ from their defaults."""
        known = self.described()
        return {key: value for key, value in self.values().items() if value != known[key].default}
