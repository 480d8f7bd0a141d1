"""How a server is set up. docs/hosting.md states every limit."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom

from cardwright.errors import CardwrightError, reason_for
from cardwright.folders import data_folder
from cardwright.messages import Fix, Problem, tr

MB = 10**6
DAY = 86_400
DATABASE_FILE = "cardwright.sqlite3"
_SYSTEM_RANDOM = SystemRandom()
"""It has no state, so every table can share it."""


@dataclass(frozen=True, slots=True)
class Rate:
    at_once: int
    a_minute: int


@dataclass(frozen=True, slots=True)
class Limits:
    message_bytes: int = 4_000
    unsent_bytes: int = 500_000
    """To one socket, beyond its largest message and what the system buffers."""
    request_bytes: int = 64_000
    upload_bytes: int = 50 * MB
    upload_cards: int = 2_000
    upload_seconds: int = 90
    """For all of an upload's pictures. Any left over become warnings."""
    stored_bytes: int = 2_000 * MB
    tables: int = 100_000
    table_moves: int = 20_000
    """A game that gets so far is ended on the score."""
    sockets: int = 30_000
    watchers: int = 200
    sockets_a_seat: int = 8
    waiting_jobs: int = 64
    waiting_tasks: int = 2_000
    long_jobs: int = 2
    """At once, each in a process of its own."""
    waiting_long_jobs: int = 256
    job_bytes: int = 300 * MB
    job_files_bytes: int = 1_000 * MB
    member_picture_bytes: int = 15 * MB
    proposals: int = 200
    """Those that wait for one deck's organiser."""


@dataclass(frozen=True, slots=True)
class Rates:
    """Each for one address, but `messages`, which is for one socket and leaves out the moves that count."""

    requests: Rate = Rate(20_000, 30_000)
    new_tables: Rate = Rate(300, 60)
    wrong_codes: Rate = Rate(200, 30)
    jobs: Rate = Rate(120, 30)
    answers: Rate = Rate(150, 40)
    messages: Rate = Rate(60, 600)
    sockets: int = 1_000


@dataclass(frozen=True, slots=True)
class Timeouts:
    """In seconds."""

    hello: float = 10
    silence: float = 15
    """Before a quiet socket is pinged, and then before it is dropped."""
    absent_host: float = 30
    grace: float = 30
    silent_server: float = 6
    idle_table: float = 300
    old_table: float = 30 * DAY
    old_version: float = 7 * DAY
    housekeeping: float = 60
    job: float = 600
    silent_job: float = 20
    """Before a job whose server has stopped writing counts as lost."""
    old_job: float = DAY


@dataclass(frozen=True, slots=True)
class ServerSettings:
    database: str | Path
    decks: tuple[str, ...] = ()
    sheet: str | None = None
    host: str = "127.0.0.1"
    port: int = 8000
    other_ports: tuple[int, ...] = ()
    """To try in turn if `port` is taken."""
    public_url: str | None = None
    has_owner: bool = False
    """Whether a browser can be handed the secret that lists every deck, invites visitors and quits."""
    share: bool = False
    """Whether to start a tunnel at once."""
    limits: Limits = field(default_factory=Limits)
    rates: Rates | None = field(default_factory=Rates)
    timeouts: Timeouts = field(default_factory=Timeouts)
    generator: Callable[[], Random] = lambda: _SYSTEM_RANDOM
    """Called for each game's shuffles, and for its bots. Tests give a seeded one."""


def database_in(folder: Path | None) -> Path:
    """The SQLite file in this folder, or in the usual one. The folder is made if need be."""
    folder = folder or data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        message = tr(
            "{folder} cannot hold the database ({reason}).", folder=str(folder), reason=reason_for(error)
        )
        fix = Fix(terminal=tr("Choose another with --data."))
        raise CardwrightError(Problem("bad-data-folder", message, fix)) from error
    return folder / DATABASE_FILE
