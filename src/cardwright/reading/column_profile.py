"""What can be told of a column from its cells."""

import re
from collections import Counter
from functools import cached_property
from itertools import takewhile
from statistics import fmean

from cardwright.reading.heading import read_heading
from cardwright.reading.picture_names import is_address, is_picture
from cardwright.reading.shape.table import TableColumn
from cardwright.reading.text import is_sentence
from cardwright.reading.values.column import is_figure
from cardwright.reading.values.dates import lacks_year, made_from_range
from cardwright.reading.values.quantity import is_blank, quantity
from cardwright.reading.values.units import known_unit, split_scale, unit_identity
from cardwright.reading.vocabulary import flag

_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_EMAIL = re.compile(r"[^\s@]+@[^\s@]+\.[a-z]{2,}", re.IGNORECASE)


class ColumnProfile:
    def __init__(self, column: TableColumn) -> None:
        self.column, self.header = column, column.header
        self.heading = read_heading(column.header)
        self.filled = list(filter(None, column.cells))
        self.sample = [cell for cell in self.filled[:: len(self.filled) // 300 + 1] if not is_blank(cell)]
        self.fullness = len(self.filled) / max(len(column.cells), 1)
        self.variety = len(set(self.filled)) / max(len(self.filled), 1)
        self.length = fmean(map(len, self.sample or [""]))

    @cached_property
    def figures(self) -> bool:
        """Whether most cells are figures. "3 Musketeers" and "10 Downing Street" are names."""
        tails = Counter(parsed.tail for parsed in map(quantity, self.sample) if parsed and parsed.tail)
        odd = Counter(
            unit_identity(tail)
            for tail in tails.elements()
            if not known_unit(tail) and not split_scale(tail)[1]
        )
        unlike = odd.total() - max(odd.values(), default=0)
        count = sum(
            is_figure(cell) or lacks_year(cell) or made_from_range(cell) is not None for cell in self.sample
        )
        return bool(self.sample) and 2 * (count - unlike) >= len(self.sample)

    @cached_property
    def flags(self) -> int | None:
        """How many cells say yes, if all say yes or no."""
        if any(flag(cell) is None and not is_blank(cell) for cell in self.filled):
            return None
        return sum(flag(cell) is True for cell in self.filled)

    @cached_property
    def whole_numbers(self) -> list[int]:
        """Empty unless every cell is one."""
        bare = (cell.strip("#.") for cell in self.filled)
        numbers = [int(cell) for cell in takewhile(lambda cell: cell.isdecimal() and len(cell) < 19, bare)]
        return numbers if len(numbers) == len(self.filled) else []

    @property
    def counts_rows(self) -> bool:
        """Whether it runs 1, 2, 3 or 101, 102, 103; or did before the table was sorted, if it comes first."""
        numbers = sorted(self.whole_numbers) if self.column.position == 1 else self.whole_numbers
        if len(numbers) < 3 or numbers[0] % 100 > 1 or 1500 < numbers[0] < 2100:
            return False
        return numbers == list(range(numbers[0], numbers[0] + len(numbers)))

    @cached_property
    def pictures(self) -> bool:
        return 2 * sum(map(is_picture, self.sample)) > len(self.sample)

    @cached_property
    def addresses(self) -> bool:
        return 2 * sum(map(is_address, self.sample)) > len(self.sample)

    @cached_property
    def colours(self) -> bool:
        return bool(self.sample) and all(map(_COLOUR.fullmatch, self.sample))

    @cached_property
    def emails(self) -> bool:
        return 2 * sum(bool(_EMAIL.fullmatch(cell[:200])) for cell in self.sample) > len(self.sample)

    @cached_property
    def sentences(self) -> bool:
        """Whether its cells are more than a word or two. Some may be, as "Flying" is among rules."""
        return bool(self.sample) and 5 * sum(map(is_sentence, self.sample)) >= 2 * len(self.sample)

    @cached_property
    def mostly_numerals(self) -> bool:
        """Whether most cells are a few signs with a digit, though they may be no figures: "3/4", "1d6"."""
        numerals = (
            len(cell) <= 12 and " " not in cell and any(map(str.isdecimal, cell)) for cell in self.sample
        )
        return self.figures or 2 * sum(numerals) > len(self.sample)

    @property
    def groups(self) -> bool:
        """Whether it splits the cards into sets of one playable size."""
        sizes = Counter(self.filled)
        return len(sizes) > 1 and len(set(sizes.values())) == 1 and 3 <= max(sizes.values()) <= 8
