"""What a job works on, inside its own process: a draft, and a folder with its pictures."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardwright.actions.decks import OpenDeck
from cardwright.editing.compile import DraftReading
from cardwright.jobs.messages import OUTPUT, Done, JobOutput
from cardwright.pictures import PictureError
from cardwright.progress import Progress


@dataclass(frozen=True, slots=True)
class JobContext:
    """It is the deck's shelf too: each picture is a file named for its hash."""

    compiled: DraftReading
    folder: Path
    progress: Progress

    @property
    def opened(self) -> OpenDeck:
        return OpenDeck(
            self.compiled.deck, self, self.compiled.reading.problems, formulas=self.compiled.formulas
        )

    def path_for(self, product: JobOutput) -> Path:
        return self.folder / f"{OUTPUT}.{product.suffix}"

    def done(self, product: JobOutput | None, **outcome: Any) -> Done:
        return Done(self.compiled.deck.title, outcome, product)

    def read(self, source: str) -> bytes:
        return (self.folder / self.stamp(source)).read_bytes()

    def stamp(self, source: str) -> str:
        name = self.compiled.pictures.get(source)
        if name is None or not (self.folder / name).exists():
            raise PictureError("Its picture is not on the server: choose it again.")
        return name
