"""The games that show a report's findings: as a story for a page, or as records for `replay`."""

from pathlib import Path

from cardwright.atomic import write_file
from cardwright.balance.loophole_findings import example_record
from cardwright.balance.measures import Finding, Report
from cardwright.deck import Deck
from cardwright.messages import Text, trn

_MOVES_AT_EACH_END = 25


def example_story(deck: Deck, report: Report, finding: Finding) -> list[Text]:
    """A line for each move. A long game loses its middle."""
    if finding.example is None:
        return []
    lines = [text for _, text in example_record(deck, report, finding.example).story()]
    if (more := len(lines) - 2 * _MOVES_AT_EACH_END) > 1:
        gap = trn("{count} move later…", "{count} moves later…", more)
        lines[_MOVES_AT_EACH_END:-_MOVES_AT_EACH_END] = [gap]
    return lines


def save_examples(deck: Deck, report: Report, folder: Path) -> list[Path]:
    """Numbered as they come in the report."""
    shown = [(each.kind, each.example) for each in report.findings if each.example]
    paths = [folder / f"{at}-{kind}.json" for at, (kind, _) in enumerate(shown, 1)]
    for path, (_, example) in zip(paths, shown, strict=True):
        write_file(path, example_record(deck, report, example).to_json())
    return paths
