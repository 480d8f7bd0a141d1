"""The jobs that draw cards: check, print and export."""

from cardwright.actions.check import deck_problems
from cardwright.actions.export_pictures import export_pictures
from cardwright.actions.export_table import export_table
from cardwright.actions.print_deck import print_deck
from cardwright.editing.advice import missing_pictures
from cardwright.errors import CardwrightError
from cardwright.jobs.context import JobContext
from cardwright.jobs.messages import Done, JobOutput
from cardwright.jobs.requests import ExportRequest, PrintRequest
from cardwright.jobs.wording import findings
from cardwright.messages import PAGE

_WHOLE_DECK = {
    "zip": "The studio and the cardwright command both open it. Unused columns are left out.",
    "xlsx": "Change it in a spreadsheet program, and drop it on the studio to update the deck.",
    "csv": "It is plain text, which any spreadsheet program opens.",
}


def check(context: JobContext) -> Done:
    problems = deck_problems(context.opened, context.progress)
    return context.done(
        None, findings=findings(context.compiled, problems, missing_pictures(context.compiled))
    )


def print_pdf(order: PrintRequest, context: JobContext) -> Done:
    product = JobOutput("pdf", "" if order.target == "home" else order.target)
    report = print_deck(context.opened, context.path_for(product), order.choices(), context.progress)
    return context.done(
        product,
        cards=len(report.cards),
        extras=report.extras,
        left_out=report.left_out,
        size=str(report.size),
        paper=report.paper and report.paper.name,
        pages=report.pages,
        instruction=report.instruction.words(PAGE),
        checked=[claim.words(PAGE) for claim in report.checked],
        findings=findings(context.compiled, report.problems),
    )


def export(order: ExportRequest, context: JobContext) -> Done:
    if order.to == "xlsx" or order.to == "csv" or order.to == "zip":
        if order != ExportRequest(to=order.to):
            raise CardwrightError(f"{order.to} holds the deck as it is: the other choices are for pictures.")
        product = JobOutput(order.to)
        context.progress("Writing the file", 0, 0)
        problems = tuple(export_table(context.opened, order.to, context.path_for(product)))
        cards, instruction = len(context.compiled.deck.cards), _WHOLE_DECK[order.to]
    else:
        product = JobOutput("vtt") if order.to == "vtt" else JobOutput("zip", order.to)
        report = export_pictures(context.opened, context.path_for(product), order.choices(), context.progress)
        cards, instruction, problems = report.cards, report.instruction.words(PAGE), report.problems
    return context.done(
        product, cards=cards, instruction=instruction, findings=findings(context.compiled, problems)
    )
