"""The source that an order to fetch or refresh means."""

from cardwright.editing.draft import Draft
from cardwright.hosting.errors import ConflictError, RefusalError
from cardwright.jobs.requests import FetchRequest, RefreshRequest
from cardwright.messages import Fix, Problem, tr
from cardwright.net.address import SECRET_MARK
from cardwright.sources.forms import filled_in
from cardwright.sources.section import lacks_a_secret, stored_source
from cardwright.sources.source import Source

_SECRET_NEEDED = Problem(
    "secret-not-kept",
    tr("The link had a key or password in it, which is never stored."),
    Fix(tr("Put it back in place of {mark}.", mark=SECRET_MARK), setting=("source",)),
)


def own_source(draft: Draft) -> Source:
    if draft.imported.source is None:
        raise ConflictError(
            Problem("no-source", tr("This deck was not fetched from the web, so it cannot be refreshed."))
        )
    return stored_source(draft.imported.source.settings)


def source_for(order: FetchRequest | RefreshRequest, draft: Draft) -> Source:
    own = own_source(draft) if isinstance(order, RefreshRequest) else None
    source = own if own and not order.source else filled_in(order.source or {}, own)
    if lacks_a_secret(source):
        raise RefusalError(_SECRET_NEEDED)
    return source
