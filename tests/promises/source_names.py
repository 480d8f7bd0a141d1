"""The promised names that are literals in the source: environment variables, problem codes, finding kinds."""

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
    """But for those in a private constant, with which one process tells another something."""
    private = [node for node in _nodes() if isinstance(node, ast.Assign)]
    private = {node.value for node in private if getattr(node.targets[0], "id", "").startswith("_")}
    literals = (node.value for node in _nodes() if isinstance(node, ast.Constant) and node not in private)
    return {f"environment {each}" for each in literals if isinstance(each, str) and _VARIABLE.fullmatch(each)}


def problem_codes():
    return {f"problem {code}" for code in _first_arguments("Problem", "code")}


def finding_kinds():
    return {
        f"finding {kind}" for maker in ("Finding", "Loophole") for kind in _first_arguments(maker, "kind")
    }


def _first_arguments(maker, argument):
    """Those given to that class, or to a function that hands its own argument of that name to it."""
    places = {maker: 0}
    for function in (node for node in _nodes() if isinstance(node, ast.FunctionDef)):
        names = [each.arg for each in function.args.args if each.arg not in ("self", "cls")]
        if argument in names and re.search(rf"\b{maker}\({argument}\b", ast.unparse(function)):
            places[function.name] = names.index(argument)
    for call in (node for node in _nodes() if isinstance(node, ast.Call)):
        place = places.get(getattr(call.func, "id", None) or getattr(call.func, "attr", None))
        if place is not None:
            named = (each.value for each in call.keywords if each.arg == argument)
            for given in (*call.args[place:][:1], *named):
                yield from _literals(given)


def _literals(node):
    match node:
        case ast.Constant(str(code)) if re.fullmatch("[a-z0-9-]+", code):
            return [code]
        case ast.IfExp(_, either, other):
            return [*_literals(either), *_literals(other)]
    return []
