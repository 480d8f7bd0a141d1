"""The types and difficulties of hack that can be asked for, as the site's filters."""

import re

from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Problem, shortened, tr

TYPES = ("kaizo", "standard", "puzzle", "tool-assisted", "pit", "any")
DIFFICULTIES = ("Newcomer", "Casual", "Intermediate", "Advanced", "Expert", "Master", "Grandmaster")
DIFFICULTY_CODES = {f"diff_{number}": name for number, name in enumerate(DIFFICULTIES, start=1)}

Filters = dict[str, list[str]]


def filters_for(kind: str, difficulties: str, *, hall_of_fame: bool) -> Filters:
    if kind not in TYPES:
        message = tr('There is no type of hack "{name}".', name=shortened(kind))
        raise CardwrightError(Problem("unknown-hack-type", message, suggestion(kind, TYPES)))
    codes = {name.lower(): code for code, name in DIFFICULTY_CODES.items()}
    wanted = re.findall(r"[^\s,]+", difficulties.lower())
    for name in wanted:
        if name not in codes:
            message = tr('There is no difficulty "{name}".', name=shortened(name))
            raise CardwrightError(Problem("unknown-difficulty", message, suggestion(name, codes)))
    filters = {
        "f[type][]": [] if kind == "any" else [kind.replace("-", "_")],
        "f[difficulty][]": [codes[name] for name in wanted],
        "f[hof]": ["1"] if hall_of_fame else [],
    }
    return {name: values for name, values in filters.items() if values}
