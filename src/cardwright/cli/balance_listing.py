"""A balance report, in the terminal."""

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from cardwright.actions.report import summary
from cardwright.actions.report.summary import SummaryCell, SummaryFigure, SummaryTable
from cardwright.balance.measures import Report
from cardwright.cli.output import plain
from cardwright.messages import tr

_CARDS_AT_EACH_END = 4
_FIGURES_ACROSS = 3
"""With more, 80 columns hold the intervals only on a line of their own."""


def show_report(out: Console, report: Report) -> None:
    out.print(
        Text.assemble((plain(report.title), "bold"), ": ", plain(str(summary.subtitle(report)))), "\n", sep=""
    )
    if not any(finding.severity == "problem" for finding in report.findings):
        out.print("✓ Nothing needs fixing.", style="bold green")
    for finding in report.shown_findings:
        mark, style = ("!", "bold red") if finding.severity == "problem" else ("·", "bold")
        out.print(Text.assemble((f"{mark} ", style), (plain(str(finding.text)), "bold")))
        if finding.fix:
            out.print(Padding(plain(str(finding.fix)), (0, 0, 0, 2), expand=False))

    lines = summary.headlines(report)
    expert, deal, rest = (part.source.text for part in (report.skill, report.deal, report.play))
    note = tr("Expert: {expert}. Deal: {deal}. The rest: {rest}", expert=expert, deal=deal, rest=rest)
    rows: list[list[SummaryCell]] = [[line.label, line.figure, line.meaning] for line in lines]
    show_table(out, SummaryTable(tr("How it plays (95% intervals in brackets)"), [], rows, note))
    for table in summary.variant_tables(report):
        show_table(out, table)
    if report.recommended and (flags := report.recommended[0].flags):
        out.print(f"To play the first: {plain(flags)}")
    if report.stats:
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
    if table.note:
        out.print(f"{table.note}.", style="dim")


def _text(cell: SummaryCell, gap: str) -> Text:
    if not isinstance(cell, SummaryFigure):
        return Text(plain(str(cell)))
    return Text.assemble(plain(str(cell.value)), (f"{gap}({cell.interval})" if cell.interval else "", "dim"))
