"""What the program says, as data. It is put into words at the edge, for one reader.

docs/messages.md says how to write a message.
"""

from cardwright.messages.problem import Fix, FixView, Problem, ProblemView, SettingPath, Severity
from cardwright.messages.text import (
    PAGE,
    TERMINAL,
    Reader,
    Text,
    by_medium,
    capitalised,
    from_data_file,
    joined,
    listing,
    shortened,
    tr,
    trc,
    trn,
    verbatim,
)

__all__ = [
    "PAGE",
    "TERMINAL",
    "Fix",
    "FixView",
    "Problem",
    "ProblemView",
    "Reader",
    "SettingPath",
    "Severity",
    "Text",
    "by_medium",
    "capitalised",
    "from_data_file",
    "joined",
    "listing",
    "shortened",
    "tr",
    "trc",
    "trn",
    "verbatim",
]
