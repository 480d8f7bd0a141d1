"""Parses JSON as people write it: with comments, trailing commas, or a record on each line."""

import json
import re
from typing import Any

from cardwright.errors import CardwrightError
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.limits import MOST_COLUMNS, MOST_NESTING, MOST_ROWS

_START = re.compile(
    r'\s*(?:```\w*\s*)?(?:(?://[^\n]*|/\*.*?\*/)\s*)*+(?:\{\s*["}/]|\[\s*[\[{\]/])', re.DOTALL
)
_CODE_FENCE = re.compile(r"^[ \t]*+```\w*|```\s*+\Z", re.MULTILINE)
_BETWEEN_RECORDS = re.compile(r"(?<=[}\]])(?=[ \t\r]*+\n\s*+[{\[])")
_MOST_CONTAINERS = 600_000


def looks_like_json(file: str, start: str) -> bool:
    return bool(_START.match(start)) or (file.lower().endswith(".json") and start[:1] in "[{")


def too_deep(file: str) -> CardwrightError:
    message = tr("The JSON is nested more than {most} deep.", most=MOST_NESTING)
    return CardwrightError(Problem("json-too-deep", message, Fix(tr("Make it a list of cards.")), file=file))


def parse_json(file: str, text: str) -> Any:
    # Counted first, because a parsed value takes some thirty times the room of its text.
    if (
        text.count("{") + text.count("[") > _MOST_CONTAINERS
        or text.count(",") > MOST_ROWS * MOST_COLUMNS * 1.1
    ):
        message = tr("The JSON holds more than {most:,} cards could.", most=MOST_ROWS)
        fix = Fix(tr("Keep only the cards and fields that you need."))
        raise CardwrightError(Problem("json-too-large", message, fix, file=file))
    try:
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError:
            return _parse_lenient(file, text)
    except RecursionError as error:
        raise too_deep(file) from error
    except ValueError as error:
        message = tr("The JSON holds a number of thousands of digits.")
        raise CardwrightError(
            Problem("number-too-long", message, Fix(tr("Shorten it.")), file=file)
        ) from error


def _parse_lenient(file: str, text: str) -> Any:
    import rapidjson

    # As a list, since there may be a record on each line.
    data = f"[{_BETWEEN_RECORDS.sub(',', _CODE_FENCE.sub('', text))}\n]".encode()
    try:
        values = rapidjson.loads(data, parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)
    except rapidjson.JSONDecodeError as error:
        # The library gives the place only in its message.
        offset = int(re.findall(r"\d+", str(error))[0])
        line = min(data.count(b"\n", 0, offset), text.rstrip().count("\n")) + 1
        message = tr("The text on line {line} is not JSON.", line=line)
        fix = Fix(tr("Look for a missing comma, quote or bracket there."))
        raise CardwrightError(Problem("not-json", message, fix, file=file)) from error
    return values[0] if len(values) == 1 else values
