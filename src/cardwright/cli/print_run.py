"""Printing from the terminal, with its summary, --changed and --watch."""

from dataclasses import dataclass, replace
from pathlib import Path

import typer

from cardwright.actions.decks import open_deck
from cardwright.actions.print_deck import PrintReport, print_deck
from cardwright.actions.print_history import PrintHistory
from cardwright.cli.output import plain, progress_bar, warn
from cardwright.errors import CardwrightError
from cardwright.folders import cache_folder
from cardwright.messages import Fix, Problem, Text, listing, tr, trn
from cardwright.printing.choices import PrintChoices


@dataclass(frozen=True, slots=True)
class PrintRun:
    deck: str
    sheet: str | None
    output: Path
    choices: PrintChoices
    changed_only: bool

    def run(self, *, remember: bool = True) -> None:
        opened = open_deck(self.deck, sheet=self.sheet)
        warn(opened.problems)
        choices = self.choices
        source = Path(self.deck).resolve() if Path(self.deck).exists() else self.deck
        history = PrintHistory(opened, choices, f"{source} {self.sheet}")
        if self.changed_only:
            if not (changed := history.changed()):
                typer.echo("No card has changed since the last print, so nothing was written.")
                return
            choices = replace(choices, only=changed)
        with progress_bar() as progress:
            report = print_deck(opened, self.output, choices, progress)
        warn(report.problems)
        typer.echo(plain("\n".join(_summary(self.output, choices, report))))
        try:
            if remember:
                history.record(report.cards)
        except CardwrightError as error:
            typer.echo(plain(f"--changed will not know of this print. {error}"), err=True)

    def watch(self) -> None:
        """Drafts are not remembered as prints, so --changed keeps comparing with the last real one."""
        from watchfiles import watch

        source = Path(self.deck).resolve()
        if not source.exists():
            raise CardwrightError(
                Problem(
                    "nothing-to-watch",
                    tr('There is no deck folder or table "{deck}" here to watch.', deck=self.deck),
                    Fix(terminal=tr("--watch needs a deck folder or a table.")),
                )
            )
        # A bare table may lie in a huge folder, so only what could be the deck's is watched.
        beside = [source.parent / name for name in ("", "pictures", "fonts", "theme")]
        folders = [source] if source.is_dir() else [folder for folder in beside if folder.is_dir()]
        saves = watch(
            *folders,
            watch_filter=lambda _, path: _is_input(Path(path), folders[0]),
            recursive=source.is_dir(),
            rust_timeout=200,
            yield_on_timeout=True,
            raise_interrupt=False,
        )
        # The first print waits for the watcher to start, so that a save during it is not missed.
        for turn, saved in enumerate(saves):
            if saved or turn == 0:
                try:
                    self.run(remember=False)
                except CardwrightError as error:
                    typer.echo(plain(str(error)), err=True)
                typer.echo("Watching for changes. Press Ctrl-C to stop.")


def _is_input(path: Path, folder: Path) -> bool:
    """Not our own output or cache, nor hidden files, nor an editor's locks and drafts."""
    inside = path.relative_to(folder).parts if path.is_relative_to(folder) else (path.name,)
    hidden = any(part.startswith((".", "~")) for part in inside)
    ours = path.suffix.lower() in (".pdf", ".tmp") or path.is_relative_to(cache_folder().resolve())
    return not (hidden or ours or path.is_dir())


def _extra_cards(kind: str, count: int) -> Text:
    return {
        "rules": trn("{count} rules card", "{count} rules cards", count),
        "credits": trn("{count} credits card", "{count} credits cards", count),
        "markers": trn("{count} card of markers", "{count} cards of markers", count),
        "blank": trn("{count} blank card", "{count} blank cards", count),
    }[kind]


def _summary(output: Path, choices: PrintChoices, report: PrintReport) -> list[str]:
    cards = trn("{count} card", "{count} cards", len(report.cards))
    pages = trn("{count} page", "{count} pages", report.pages)
    extras = listing((_extra_cards(*each) for each in report.extras.items()), "commas")
    what = f"{cards} (and {extras})" if extras else str(cards)
    paper = f" of {report.paper.name}" if report.paper else ""
    lead = "a box for " if choices.target == "box" else ""
    lines = [f"Wrote {output}: {lead}{what}, {report.size}, on {pages}{paper}.", str(report.instruction)]
    if report.checked:
        lines.append("The finished file was checked on these points, which is not a full PDF/X validation:")
        lines += [f"  {claim}." for claim in report.checked]
    if report.offset != (0, 0):
        lines.append(
            "The backs are moved {:g} mm right and {:g} mm down, as calibrated.".format(*report.offset)
        )
    if report.left_out and choices.target in ("home", "press", "drivethru"):
        flags = " ".join(f"--{kind}" for kind in report.left_out)
        why = "The last sheet has no room for" if report.paper else "It does not include"
        lines.append(f"{why} the {' or '.join(report.left_out)}: add {flags} to print them too.")
    return lines
