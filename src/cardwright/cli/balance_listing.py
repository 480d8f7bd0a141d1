"""A balance report, in the terminal."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from cardwright.actions.report import summary
from cardwright.actions.report.summary import SummaryCell, SummaryFigure, SummaryTable
from cardwright.actions.report.verdict import Fact, Tone, verdict_on
from cardwright.balance.measures import Finding, Report
from cardwright.balance.rule_meanings import changed_rules
from cardwright.cli.output import plain
from cardwright.games import GAMES
from cardwright.messages import tr

_STYLES = {"good": "bold green", "mixed": "bold yellow", "bad": "bold red"}
_CARDS_AT_EACH_END = 4
_FIGURES_ACROSS = 3
"""With more, 80 columns hold the intervals only on a line of their own."""


def show_report(out: Console, report: Report, *, details: bool) -> None:
    out.print(
        Text.assemble((plain(report.title), "bold"), ": ", plain(str(summary.subtitle(report)))), "\n", sep=""
    )
    verdict = verdict_on(report)
    show_verdict(out, verdict.tone, str(verdict.title))
    out.print(str(verdict.text))
    for finding in report.shown_findings:
        _show_finding(out, report, finding)
    show_facts(out, verdict.facts)
    for table in summary.variant_tables(report):
        show_table(out, table)
    if details:
        _show_figures(out, report)


def show_verdict(out: Console, tone: Tone, title: str) -> None:
    out.print(f"{'✓' if tone == 'good' else '!'} {title}", style=_STYLES[tone])


def show_facts(out: Console, facts: Sequence[Fact]) -> None:
    out.print("\nHow it plays", style="bold")
    rows = Table.grid(padding=(0, 2))
    for fact in facts:
        rows.add_row(str(fact.title), str(fact.text))
    out.print(rows)


def _show_finding(out: Console, report: Report, finding: Finding) -> None:
    lines = [Text(plain(str(finding.text)), "bold"), Text(plain(str(finding.fix)))]
    if finding.rules is not None:
        usual = GAMES[report.game].options()
        changes = changed_rules(usual.with_rules(report.rules), usual.with_rules(finding.rules))
        lines.append(Text(" ".join(["To try it:", *(f"--rule {each}" for each in usual.written(changes))])))
    row = Table.grid(padding=(0, 1))
    mark = Text("!", "bold red") if finding.severity == "problem" else Text("·", "bold")
    row.add_row(mark, Text("\n").join(filter(None, lines)))
    out.print("", row)


def _show_figures(out: Console, report: Report) -> None:
    rows: list[list[SummaryCell]] = [
        [line.label, line.figure, line.meaning] for line in summary.headlines(report)
    ]
    show_table(out, SummaryTable(tr("The games"), [], rows, summary.method(report)))
    show_table(out, summary.stat_table(report))
    cards, title = summary.ranked_cards(report), tr("Cards")
    if len(cards) > 5 * _CARDS_AT_EACH_END:
        cards, title = cards[:_CARDS_AT_EACH_END] + cards[-_CARDS_AT_EACH_END:], tr("Best and worst cards")
    show_table(out, summary.card_table(report, cards, title))


def show_table(out: Console, table: SummaryTable) -> None:
    if not table.rows:
        return
    drawn = Table(box=box.SIMPLE_HEAD, show_header=bool(table.headers), show_edge=False, pad_edge=False)
    stacked = sum(isinstance(cell, SummaryFigure) for cell in table.rows[0]) > _FIGURES_ACROSS
    for at, cell in enumerate(table.rows[0]):
        header = str(table.headers[at]) if table.headers else ""
        if stacked and isinstance(cell, SummaryFigure):
            header = header.replace(" ", "\n")
        drawn.add_column(
            header, justify="right" if isinstance(cell, SummaryFigure) else "left", overflow="fold"
        )
    for row in table.rows:
        drawn.add_row(*(_text(cell, "\n" if stacked else " ") for cell in row))
    out.print(f"\n{table.title}", style="bold")
    out.print(drawn)
    for row, meaning in zip(table.rows, table.meanings, strict=False):
        if meaning:
            out.print(f"{row[0]}: {meaning}")
    if table.note:
        out.print(str(table.note), style="dim")


def _text(cell: SummaryCell, gap: str) -> Text:
    if not isinstance(cell, SummaryFigure):
        return Text(plain(str(cell)))
    return Text.assemble(plain(str(cell.value)), (f"{gap}({cell.interval})" if cell.interval else "", "dim"))
