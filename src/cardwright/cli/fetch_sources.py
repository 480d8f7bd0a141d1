"""A `cardwright fetch` command for each source, made from its fields."""

import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import fields
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardwright.cli.arguments import Force, NewFolder
from cardwright.cli.fetch_common import Contact, Pause, tell_warnings
from cardwright.cli.output import plain, progress_bar, quoted, warn
from cardwright.messages import Text
from cardwright.progress import Progress
from cardwright.sources.source import Source

if TYPE_CHECKING:
    from cardwright.sources.questions import SourceQuestion


def _fetch(
    source: Source,
    *,
    output: NewFolder,
    title: Annotated[str | None, typer.Option("--title", metavar="TEXT", help="The deck's title.")] = None,
    sets: Annotated[
        int | None, typer.Option("--sets", metavar="N", min=2, help="Cut it into so many sets: 1A, 1B...")
    ] = None,
    top: Annotated[
        str | None,
        typer.Option("--top", metavar="NAME", help="The top card. With --sets, the first by default."),
    ] = None,
    contact: Contact = "",
    pause: Pause = None,
    force: Force = False,
) -> None:
    from cardwright.actions.fetch import FetchChoices, fetch_deck
    from cardwright.sources.session import FetchOptions

    if source.is_wikimedia and not contact:
        contact = _ask_for_contact()
    choices, options = FetchChoices(title, sets, top, force), FetchOptions(contact, pause)
    with closing(_Prompter()) as prompter:
        ask = prompter.ask if _has_terminal() else None
        report = fetch_deck(source, output, choices, options, prompter.progress, ask)
    tell_warnings(report.warnings)
    warn(report.opened.problems)
    deck, name = report.opened.deck, quoted(output)
    pictures = sum(card.picture is not None for card in deck.cards)
    lines = [
        *map(str, report.notes),
        f'Made {name}: "{deck.title}", {len(deck.cards):,} cards, {pictures:,} with a picture.',
        *([f"Stats: {', '.join(stat.label for stat in deck.shown_stats)}."] if deck.stats else []),
        f"  cardwright print {name} -o deck.pdf",
        f"  cardwright serve {name}",
        f"  cardwright refresh {name}",
        "To edit it in the browser, or to have members approve their cards, serve it and choose Make, "
        "then Open a deck folder.",
    ]
    typer.echo(plain("\n".join(lines)))


def _has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())


class _Prompter:
    """A progress bar that makes way for questions."""

    def __init__(self) -> None:
        self._stack = ExitStack()
        self._bar: Progress | None = None

    def progress(self, doing: Text, done: int, total: int) -> None:
        self._bar = self._bar or self._stack.enter_context(progress_bar())
        self._bar(doing, done, total)

    def ask(self, questions: Sequence["SourceQuestion"]) -> list[str]:
        self.close()
        return [_choose(question) for question in questions]

    def close(self) -> None:
        self._stack.close()
        self._bar = None


def _choose(question: "SourceQuestion") -> str:
    options = {str(number): option for number, option in enumerate(question.options, start=1)}
    lines = (f"  {at}. {each.label}  {' '.join(str(each.hint).split())}" for at, each in options.items())
    typer.echo(plain("\n".join([str(question.title), *lines])), err=True)
    answer = ""
    while answer not in options:
        answer = typer.prompt("Its number", default="1", err=True).strip()
    return options[answer].value


def _ask_for_contact() -> str:
    """Only at a terminal: a script is warned instead, and carries on."""
    from cardwright.sources.contact import contact_file, save_contact, saved_contact

    if saved_contact() or not _has_terminal():
        return ""
    typer.echo("Wikimedia requires a way to reach whoever fetches from it. Only Wikimedia is told.", err=True)
    question = "Your email address (or press Enter to go on without)"
    contact: str = typer.prompt(question, default="", show_default=False, err=True).strip()
    if contact:
        save_contact(contact)
        typer.echo(plain(f"It is kept for next time in {contact_file()}."), err=True)
    return contact


def _parameters(kind: type[Source]) -> Iterator[inspect.Parameter]:
    """A source's fields, as Typer would find them on a function."""
    for field in fields(kind):
        setting = kind.settings()[field.name]
        if not setting.help:
            continue
        told: dict[str, Any] = {"metavar": setting.metavar or None, "help": setting.help}
        default: Any = inspect.Parameter.empty if setting.subject else field.default
        if setting.subject:
            details = typer.Argument(**told)
        else:
            flag, least = f"--{field.name.replace('_', '-')}", 1 if field.type == int | None else None
            shown = bool(field.default)
            details = typer.Option(
                flag, envvar=setting.variable or None, min=least, show_default=shown, **told
            )
        annotation = Annotated[field.type, details]  # type: ignore[name-defined]
        yield inspect.Parameter(
            field.name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
        )


def command_for(kind: type[Source]) -> Callable[..., None]:
    own, (_, *shared) = list(_parameters(kind)), inspect.signature(_fetch).parameters.values()

    def run(**given: Any) -> None:
        _fetch(kind(**{each.name: given.pop(each.name) for each in own}), **given)

    run.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in [*own, *shared]}
    return run
