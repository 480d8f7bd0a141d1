"""A job as the API gives it."""

from typing import Any, Self

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from cardwright.actions.report.verdict import Fact
from cardwright.jobs import outcomes, requests
from cardwright.jobs.job import Job
from cardwright.jobs.outcomes import FigureView
from cardwright.jobs.status import DRAFT, Done, Failed, Step
from cardwright.messages import ProblemView, Reader, Text
from cardwright.storage.jobs import JobState


class FigureTable(Struct, frozen=True):
    title: Text
    headers: list[Text]
    rows: list[list[FigureView | str]]
    note: Text
    meanings: tuple[Text, ...]

    @classmethod
    def of(cls, table: outcomes.StoredFigureTable, reader: Reader) -> Self:
        def shown(cell: outcomes.StoredCell | str) -> FigureView | str:
            if isinstance(cell, str):
                return cell
            return (
                cell.value.words(reader) if cell.interval is None else FigureView(cell.value, cell.interval)
            )

        rows = [list(map(shown, row)) for row in table.rows]
        return cls(table.title, table.headers, rows, table.note, table.meanings)


class VariantsView(Struct, frozen=True):
    table: FigureTable
    rules: list[outcomes.HouseRules]


class BalanceView(outcomes.BalanceSummary, frozen=True):
    variants: list[VariantsView]


class RebalanceView(Struct, frozen=True):
    changes: FigureTable
    figures: FigureTable
    unmet: list[Text]
    notes: list[Text]
    facts: tuple[Fact, ...]


class JobStepView(Struct, frozen=True):
    doing: Text
    done: int
    total: int


class JobFileView(Struct, frozen=True):
    url: str
    bytes: int


class _JobView(Struct, frozen=True, tag_field="kind"):
    id: str
    revision: int
    state: JobState
    started_at: float | None
    place: int | None
    step: JobStepView | None
    error: Text | None
    problem: ProblemView | None
    file: JobFileView | None
    usable: bool


class CheckJob(_JobView, frozen=True, tag="check"):
    order: requests.CheckRequest | None
    outcome: outcomes.CheckOutcome | None


class PrintJob(_JobView, frozen=True, tag="print"):
    order: requests.PrintRequest | None
    outcome: outcomes.PrintOutcome | None


class ExportJob(_JobView, frozen=True, tag="export"):
    order: requests.ExportRequest | None
    outcome: outcomes.ExportOutcome | None


class BalanceJob(_JobView, frozen=True, tag="balance"):
    order: requests.BalanceRequest | None
    outcome: BalanceView | None


class PickJob(_JobView, frozen=True, tag="pick"):
    order: requests.PickRequest | None
    outcome: RebalanceView | None


class TuneJob(_JobView, frozen=True, tag="tune"):
    order: requests.TuneRequest | None
    outcome: RebalanceView | None


class RefreshJob(_JobView, frozen=True, tag="refresh"):
    order: requests.RefreshRequest | None
    outcome: outcomes.FetchOutcome | None


class FetchJob(_JobView, frozen=True, tag="fetch"):
    order: requests.FetchRequest | None
    outcome: outcomes.FetchOutcome | None


JobView = RefreshJob | CheckJob | PrintJob | ExportJob | BalanceJob | PickJob | TuneJob

_TYPES: dict[str, tuple[type[Any], type[outcomes.Outcome]]] = {
    "refresh": (RefreshJob, outcomes.FetchOutcome),
    "fetch": (FetchJob, outcomes.FetchOutcome),
    "check": (CheckJob, outcomes.CheckOutcome),
    "print": (PrintJob, outcomes.PrintOutcome),
    "export": (ExportJob, outcomes.ExportOutcome),
    "balance": (BalanceJob, outcomes.BalanceOutcome),
    "pick": (PickJob, outcomes.RebalanceOutcome),
    "tune": (TuneJob, outcomes.RebalanceOutcome),
}


def view_of(job: Job, reader: Reader) -> JobView:
    """Of a deck's job."""
    view: JobView = _view(job, reader)
    return view


def view_of_fetch(job: Job, reader: Reader) -> FetchJob:
    view: FetchJob = _view(job, reader)
    return view


def _view(job: Job, reader: Reader) -> Any:
    view, outcome_type = _TYPES[job.kind]
    status, done = job.record.status, job.done
    step = status if isinstance(status, Step) else None
    failed = status if isinstance(status, Failed) else None
    order: Any = job.record.order
    return view(
        id=job.id,
        revision=job.revision,
        state=job.state,
        started_at=job.record.started_at,
        place=step.place if step else None,
        step=JobStepView(step.doing, step.done, step.total) if step else None,
        error=failed.message if failed else None,
        problem=ProblemView.of(failed.problem) if failed and failed.problem else None,
        file=JobFileView(f"/api/jobs/{job.id}/file", done.size) if done and job.file else None,
        usable=bool(done and done.product == DRAFT),
        order=order,
        outcome=_outcome(done, outcome_type, reader) if done else None,
    )


def _outcome(done: Done, outcome_type: type[outcomes.Outcome], reader: Reader) -> Any:
    outcome = msgspec.json.decode(done.outcome, type=outcome_type, dec_hook=Text.restore)
    if isinstance(outcome, outcomes.BalanceOutcome):
        variants = [VariantsView(FigureTable.of(each.table, reader), each.rules) for each in outcome.variants]
        fields: dict[str, Any] = asdict(outcome) | {"variants": variants}
        return BalanceView(**fields)
    if isinstance(outcome, outcomes.RebalanceOutcome):
        changes, figures = FigureTable.of(outcome.changes, reader), FigureTable.of(outcome.figures, reader)
        return RebalanceView(changes, figures, outcome.unmet, outcome.notes, outcome.facts)
    return outcome
