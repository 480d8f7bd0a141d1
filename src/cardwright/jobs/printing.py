"""The jobs that draw cards: check, print and export."""

from collections.abc import Iterable

from cardwright.actions.check import deck_problems
from cardwright.actions.export_pictures import export_pictures
from cardwright.actions.export_table import export_table
from cardwright.actions.print_deck import print_deck
from cardwright.editing.advice import Advice, advice_on, missing_pictures
from cardwright.editing.compile import DraftReading
from cardwright.errors import CardwrightError
from cardwright.jobs.context import JobContext
from cardwright.jobs.outcomes import CardFinding, CheckOutcome, ExportOutcome, PrintOutcome
from cardwright.jobs.requests import ExportRequest, PrintRequest
from cardwright.jobs.status import Done, JobOutput
from cardwright.messages import Fix, Problem, Text, joined, tr

_HOW_TO_USE = {
    "zip": tr("Open it as a new deck, on this server or on another."),
    "xlsx": tr("Change it in a spreadsheet program, and drop it on the studio to update the deck."),
    "csv": tr("It is plain text, which any spreadsheet program opens."),
}


def check(context: JobContext) -> Done:
    problems = deck_problems(context.opened, context.progress)
    findings = _findings(context.compiled, problems, missing_pictures(context.compiled))
    return context.done(CheckOutcome(findings))


def print_cards(order: PrintRequest, context: JobContext) -> Done:
    output = JobOutput("pdf", "" if order.target == "home" else order.target)
    report = print_deck(context.opened, context.path_for(output), order.choices(), context.progress)
    outcome = PrintOutcome(
        cards=len(report.cards),
        extras=report.extras,
        left_out=report.left_out,
        size=report.size.text,
        paper=report.paper.name if report.paper else None,
        pages=report.pages,
        instruction=report.instruction,
        checked=list(report.checked),
        findings=_findings(context.compiled, report.problems),
    )
    return context.done(outcome, output)


def export(order: ExportRequest, context: JobContext) -> Done:
    if order.to == "xlsx" or order.to == "csv" or order.to == "zip":
        if order != ExportRequest(to=order.to, private=order.private and order.to == "zip"):
            message = tr("This kind of file holds the deck as it is. The other choices are for pictures.")
            fix = Fix(tr("Leave them out, or export pictures."), setting=("job", "to"))
            raise CardwrightError(Problem("choices-not-for-table", message, fix))
        output = JobOutput(order.to)
        context.progress(tr("Writing the file"), 0, 0)
        problems = tuple(
            export_table(context.open_draft, order.to, context.path_for(output), private=order.private)
        )
        cards, instruction = len(context.compiled.deck.cards), _about_table(order)
    else:
        output = JobOutput("vtt") if order.to == "vtt" else JobOutput("zip", order.to)
        report = export_pictures(context.opened, context.path_for(output), order.choices(), context.progress)
        cards, instruction, problems = report.cards, report.instruction, report.problems
    return context.done(ExportOutcome(cards, instruction, _findings(context.compiled, problems)), output)


def _about_table(order: ExportRequest) -> Text:
    contents = (
        tr("It also has the unused columns and the cards that are left out, so keep it private.")
        if order.private
        else tr("Unused columns are left out.")
    )
    return joined([_HOW_TO_USE[order.to], contents])


def _findings(
    compiled: DraftReading, problems: Iterable[Problem], more: Iterable[Advice] = ()
) -> list[CardFinding]:
    draft = compiled.draft
    names = {row.id: draft.text(row, "name") for row in draft.rows}
    labels = {column.id: column.label for column in draft.columns}

    def finding(advice: Advice) -> CardFinding:
        place = ", ".join(filter(None, (names.get(advice.row or ""), labels.get(advice.column or ""))))
        return CardFinding(advice.message, advice.severity, advice.row, place, advice.code, advice.fix)

    return [finding(advice) for advice in (*advice_on(compiled, problems), *more)]
