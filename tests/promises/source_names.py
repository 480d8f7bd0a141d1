"""The promised names that are string literals in the source: environment variables and problem codes."""

import ast
import re
from functools import cache
from pathlib import Path

import cardwright

_VARIABLE = re.compile("CARDWRIGHT_[A-Z_]+|(GITHUB|GH)_TOKEN")


@cache
def _nodes():
    files = Path(cardwright.__file__).parent.rglob("*.py")
    return [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]


def environment():
    """Those that are read, which a call is given by themselves; not those that are set for a child."""
    calls = [node for node in _nodes() if isinstance(node, ast.Call)]
    given = (each for call in calls for each in (*call.args, *(named.value for named in call.keywords)))
    literals = (node.value for node in given if isinstance(node, ast.Constant))
    return {f"environment {each}" for each in literals if isinstance(each, str) and _VARIABLE.fullmatch(each)}


def problem_codes():
    """Those given to `Problem`, or to a function that hands its `code` to one."""
    places = {"Problem": 0}
    for function in (node for node in _nodes() if isinstance(node, ast.FunctionDef)):
        names = [each.arg for each in function.args.args if each.arg not in ("self", "cls")]
        if "code" in names and re.search(r"\bProblem\(code\b", ast.unparse(function)):
            places[function.name] = names.index("code")
    for call in (node for node in _nodes() if isinstance(node, ast.Call)):
        place = places.get(getattr(call.func, "id", None) or getattr(call.func, "attr", None))
        if place is not None:
            for code in (
                *call.args[place:][:1],
                *(each.value for each in call.keywords if each.arg == "code"),
            ):
                yield from (f"problem {each}" for each in _literals(code))


def _literals(node):
    match node:
        case ast.Constant(str(code)) if re.fullmatch("[a-z0-9-]+", code):
            return [code]
        case ast.IfExp(_, either, other):
            return [*_literals(either), *_literals(other)]
    return []
