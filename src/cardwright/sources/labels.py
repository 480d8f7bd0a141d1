"""The sources' own headers and titles in other languages. A header itself stays, as a refresh needs it."""

from collections.abc import Iterable
from dataclasses import replace

from cardwright.messages import Reader, trc
from cardwright.reading.heading import read_heading
from cardwright.reading.settings.model import StatSettings

_WORDS = (
    trc("a stat of a GitHub user", "Commits"),
    trc("a stat of a GitHub user", "Followers"),
    trc("a stat of a GitHub user", "Following"),
    trc("a stat of a GitHub user", "Repositories"),
    trc("a stat of a GitHub user", "Gists"),
    trc("a stat of a GitHub user", "Joined"),
    trc("a stat of a Mario hack", "Year"),
    trc("a stat of a Mario hack", "Exits"),
    trc("a stat of a Mario hack", "Difficulty"),
    trc("a stat of a Mario hack", "Downloads"),
    trc("a stat of a Mario hack", "Rating"),
    trc("a stat of a Mario hack", "Size"),
    trc("a stat of a place", "Population"),
    trc("a stat of a place", "Area"),
    trc("a stat of a place", "Elevation"),
    trc("a stat of a place", "Founded"),
    trc("a stat of a place", "Life expectancy"),
    trc("a stat of a place", "Development index"),
    trc("a stat of a place", "Depth"),
    trc("a stat of a place", "Volume"),
    trc("a stat of a place", "Length"),
    trc("a stat of a place", "Height"),
    trc("a stat of a place", "Prominence"),
    trc("a stat of a place", "Isolation"),
    trc("a stat of a place", "Flow"),
    trc("a stat of a place", "Basin"),
    trc("a stat of a place", "Floors"),
    trc("a stat of a place", "Lifts"),
    trc("a stat of a place", "Floor area"),
    trc("a stat of a place", "Built"),
    trc("a stat of a place", "Wiki pages"),
    trc("a deck's title", "Great cities"),
    trc("a deck's title", "Countries"),
    trc("a deck's title", "Lakes"),
    trc("a deck's title", "Mountains"),
    trc("a deck's title", "Rivers"),
    trc("a deck's title", "Skyscrapers"),
)


def worded(english: str, reader: Reader) -> str:
    return next((each.words(reader) for each in _WORDS if str(each) == english), english)


def labelled(
    stats: dict[str, StatSettings], headers: Iterable[str], reader: Reader
) -> dict[str, StatSettings]:
    """`stats`, with a label for each header that the reader has another word for."""
    return stats | {
        heading.key: replace(stats.get(heading.key, StatSettings()), label=label)
        for heading in map(read_heading, headers)
        if (label := worded(heading.label, reader)) != heading.label
    }
