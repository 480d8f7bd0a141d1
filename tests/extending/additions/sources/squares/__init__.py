"""A source that needs no site."""

from dataclasses import dataclass

from cardwright.sources.source import Source, subject


@dataclass(frozen=True, kw_only=True)
class Squares(Source):
    """The squares of the first numbers."""

    last: str = subject("N", "The last number.")

    def gather(self, session, known):
        from cardwright.reading import Settings
        from cardwright.sources.result import NAME, Entry, FetchResult, cells

        numbers = range(2, int(self.last) + 1)
        entries = [Entry(str(n), cells({NAME: f"Square of {n}", "Area": n * n})) for n in numbers]
        return FetchResult([NAME, "Area"], entries, Settings(title="Squares"))


SOURCE = Squares
