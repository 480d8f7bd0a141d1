"""What a job works on, inside its own process: an order, a draft, and a folder with its pictures."""

from dataclasses import dataclass
from pathlib import Path

from msgspec import Raw, Struct, field

from cardwright.actions.deck_folder import OpenDraft
from cardwright.actions.decks import OpenDeck
from cardwright.editing.compile import DraftReading
from cardwright.editing.draft import Draft
from cardwright.hosting.settings import Limits
from cardwright.jobs.outcomes import Outcome
from cardwright.jobs.requests import Order
from cardwright.jobs.status import OUTPUT, Done, JobOutput, encode
from cardwright.messages import PAGE, Fix, Problem, Reader, tr
from cardwright.pictures import FolderPictures, PictureError
from cardwright.progress import Progress


class JobInput(Struct, frozen=True):
    order: Order
    """If it is for approved cards, `only` names them."""
    draft: Draft
    has_members: bool = False
    reader: Reader = PAGE
    """Whoever asked for it."""
    limits: Limits = field(default_factory=Limits)
    language: str | None = None
    """That of whoever asked, for a file that does not say how its letters are encoded."""


@dataclass(frozen=True, slots=True)
class JobContext:
    """It is also the deck's picture source: each picture is a file named for its hash."""

    compiled: DraftReading
    has_members: bool
    folder: Path
    progress: Progress
    reader: Reader

    @property
    def opened(self) -> OpenDeck:
        return OpenDeck(self.compiled.deck, self, self.compiled.reading.problems)

    @property
    def open_draft(self) -> OpenDraft:
        names = self.compiled.draft.pictures()
        return OpenDraft(self.compiled, FolderPictures(self.folder), {name: name for name in names})

    def path_for(self, output: JobOutput) -> Path:
        return self.folder / f"{OUTPUT}.{output.suffix}"

    def done(self, outcome: Outcome, output: JobOutput | None = None) -> Done:
        return Done(self.compiled.deck.title, Raw(encode(outcome)), output)

    def read(self, source: str) -> bytes:
        return (self.folder / self.stamp(source)).read_bytes()

    def stamp(self, source: str) -> str:
        name = self.compiled.pictures.get(source)
        if name is None or not (self.folder / name).exists():
            message, fix = tr("The picture is not on the server."), Fix(tr("Choose it again."))
            raise PictureError(Problem("picture-not-stored", message, fix))
        return name
