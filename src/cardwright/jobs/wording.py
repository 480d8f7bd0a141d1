"""The actions' sentences, for someone who has a form and no command line."""

import re
from collections.abc import Iterable
from typing import Any

from cardwright.editing.advice import Advice, advice_on, without_files
from cardwright.editing.compile import DraftReading
from cardwright.english import capitalised
from cardwright.games import GAMES
from cardwright.messages import Problem

_IN_THE_FORM = (
    (r" \(see --[a-z]+\)| with --[a-z-]+(?=\.)", ""),
    (r"--paper (\w+)", r"\1 paper"),
    (r"\ba3 paper", "A3 paper"),
    (r"`cardwright pick`", "“Pick the best cards”"),
    (r"`cardwright tune`", "“Tune made-up numbers”"),
)


def for_the_page(message: str) -> str:
    for flag, words in _IN_THE_FORM:
        message = re.sub(flag, words, message)
    return without_files(message)


def rules_in_words(text: str, game: str, quotes: str = "“”") -> str:
    """ "even_deal=true" becomes the label that the lobby gives that rule."""
    options = GAMES[game].options.described()
    if preset := GAMES[game].presets.get(text):
        return str(preset.title)

    def worded(match: re.Match[str]) -> str:
        key, value = match[1], match[2]
        if (option := options.get(key)) is None or not (value or "_" in key):
            return match[0]
        choices = option.choices | {"true": "on", "false": "off"}
        words = f"{option.label}: {choices.get(value, value)}" if value else option.label
        return f"{quotes[:1]}{words}{quotes[1:]}"

    return re.sub(r"\b([a-z_]+)(?:=([\w-]+))?", worded, text)


def findings(
    compiled: DraftReading, problems: Iterable[Problem], more: Iterable[Advice] = ()
) -> list[dict[str, Any]]:
    """Each with the row that has it, and that place in words."""
    draft = compiled.draft
    names = {row.id: draft.text(row, "name") for row in draft.rows}
    labels = {column.id: column.label for column in draft.columns}
    return [
        {
            "message": capitalised(advice.message.removeprefix(f"{names.get(advice.row or '', '')}: ")),
            "severity": advice.severity,
            "row": advice.row,
            "place": ", ".join(filter(None, (names.get(advice.row or ""), labels.get(advice.column or "")))),
        }
        for advice in (*advice_on(compiled, problems), *more)
    ]
