"""The jobs that ask the web, fetch and refresh, inside their own process."""

import os
from collections.abc import Sequence
from pathlib import Path
from zipfile import ZipFile

import msgspec
from msgspec import Raw

from cardwright.actions.fetch import FetchChoices, fetch_deck
from cardwright.actions.refresh.newer import SITE_DATA_FILE, fetch_newer
from cardwright.editing.compile import compile_draft
from cardwright.jobs.context import JobInput
from cardwright.jobs.order_source import source_for
from cardwright.jobs.outcomes import FetchOutcome
from cardwright.jobs.requests import FetchRequest, RefreshRequest
from cardwright.jobs.status import FETCHED, OUTPUT, Done, encode
from cardwright.net import AddressGuard
from cardwright.net.address import host_and_port, parse
from cardwright.progress import Progress
from cardwright.sources.questions import SourceQuestion
from cardwright.sources.section import addresses_from_environment
from cardwright.sources.session import FetchOptions, Restrictions
from cardwright.sources.source import Source

TRUSTED_SITES = "CARDWRIGHT_TRUSTED_SITES"


class _UnansweredError(Exception):
    def __init__(self, questions: Sequence[SourceQuestion]) -> None:
        self.questions = list(questions)


def fetch_from_web(
    order: FetchRequest | RefreshRequest, job_input: JobInput, folder: Path, progress: Progress
) -> Done:
    source, made = source_for(order, job_input.draft), folder / "Deck"
    options = _options(order, source, job_input)
    try:
        if isinstance(order, FetchRequest):
            choices = FetchChoices(order.title.strip() or None, order.sets, order.top.strip() or None)
            report = fetch_deck(source, made, choices, options, progress, _ask)
            problems = [*report.warnings, *report.notes]
        else:
            made.mkdir()
            compiled, ask = compile_draft(job_input.draft), _ask if order.source else None
            data, problems = fetch_newer(compiled, source, made, options, progress, ask, force=order.force)
            (made / SITE_DATA_FILE).write_bytes(msgspec.json.encode(data))
    except _UnansweredError as error:
        return Done("", Raw(encode(FetchOutcome(error.questions, []))))
    with ZipFile(folder / f"{OUTPUT}.{FETCHED.suffix}", "w") as archive:
        for file in filter(Path.is_file, sorted(made.rglob("*"))):
            archive.write(file, file.relative_to(made).as_posix())
    # The form has said so, and by now it has done no harm.
    notes = [problem.text for problem in problems if problem.code != "no-contact"]
    return Done("", Raw(encode(FetchOutcome([], notes))), FETCHED)


def _ask(questions: Sequence[SourceQuestion]) -> Sequence[str]:
    """The job ends, and the page starts another with the answers."""
    raise _UnansweredError(questions)


def _options(order: FetchRequest | RefreshRequest, source: Source, job_input: JobInput) -> FetchOptions:
    """Only addresses that whoever runs the server has named may be private."""
    addresses, limits = addresses_from_environment(type(source)), job_input.limits
    named = [*addresses.values(), *os.environ.get(TRUSTED_SITES, "").replace(",", " ").split()]
    guard = AddressGuard(trusted=frozenset(host_and_port(parse(address)) for address in named))
    pause = os.environ.get("CARDWRIGHT_PAUSE")
    return FetchOptions(
        contact=order.contact.strip() if source.is_wikimedia else "",
        pause=float(pause) if pause else None,
        language=job_input.language,
        token=order.token,
        addresses=addresses,
        restrictions=Restrictions(guard, limits.upload_cards, limits.job_bytes),
    )
