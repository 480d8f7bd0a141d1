"""A computed stat's formula: arithmetic on a card's other stats, and nothing more."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

from simpleeval import SimpleEval

from cardwright.deck import Value
from cardwright.errors import CardwrightError, suggestion
from cardwright.messages import Fix, Problem, tr
from cardwright.reading.values.column import neat

LONGEST = 500

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: lambda a, b: (a - b).days if isinstance(a, date) and isinstance(b, date) else a - b,
    ast.Mult: lambda a, b: float(a) * b,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_SYNTAX = (ast.Expression, ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Call, ast.Name, ast.Load)


class Formula:
    def __init__(self, text: str, labels: Mapping[str, str], today: date) -> None:
        """`labels` are those of the stats that it may use, by key."""
        functions, self._meaning = _functions(today), (text, today)
        self._tree = _parse(text)
        self._evaluator = SimpleEval(operators=_OPERATORS, functions=functions)
        called = [node.func for node in ast.walk(self._tree) if isinstance(node, ast.Call)]
        self.uses: list[str] = []
        for node in ast.walk(self._tree):
            if not isinstance(node, ast.Name):
                continue
            if node not in called:
                self.uses.append(node.id)
                if node.id not in labels:
                    raise _unknown_stat(node.id, labels)
            elif node.id not in functions:
                message = tr('The formula is wrong: there is no function "{name}".', name=node.id)
                fix = Fix(suggestion(node.id, functions).advice)
                raise CardwrightError(Problem("unknown-function", message, fix))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Formula) and self._meaning == other._meaning

    def __hash__(self) -> int:
        return hash(self._meaning)

    def value(self, values: Mapping[str, Value]) -> int | float | None:
        """Blank where a stat that it uses is, or where the sum has no answer, as in dividing by zero."""
        if any(values[key] is None for key in self.uses):
            return None
        self._evaluator.names = values
        try:
            return neat(float(self._evaluator.eval("", self._tree.body)))
        except (ArithmeticError, ValueError):
            return None
        except (TypeError, AttributeError) as error:
            message = tr("The formula gives a function the wrong values, or mixes dates with numbers.")
            fix = Fix(
                tr("A date goes in years_since(), days_since() or year(), or is taken from another date.")
            )
            raise CardwrightError(Problem("formula-wrong-values", message, fix)) from error


def _unknown_stat(name: str, labels: Mapping[str, str]) -> CardwrightError:
    message = tr('The formula is wrong: there is no stat "{name}".', name=name)
    fix = Fix(terminal=suggestion(name, labels).advice, page=suggestion(name, labels.values()).advice)
    return CardwrightError(Problem("formula-unknown-stat", message, fix))


def _parse(text: str) -> ast.Expression:
    example = Fix(
        terminal=tr('Write a sum of stats and numbers, such as "best_answers / answers * 100".'),
        page=tr('Write a sum of stats and numbers, such as "Power / Weight * 100".'),
    )
    split = Fix(tr("Split it over two stats."))
    if len(text) > LONGEST:
        message = tr("The formula is longer than {most} characters.", most=LONGEST)
        raise CardwrightError(Problem("formula-too-long", message, split))
    try:
        tree = ast.parse(text.strip().removeprefix("=").strip().replace("^", "**"), mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise CardwrightError(
            Problem("formula-unreadable", tr("The formula cannot be read."), example)
        ) from error
    nodes = list(ast.walk(tree))
    for node in nodes:
        number = isinstance(node, ast.Constant) and type(node.value) in (int, float)
        odd_call = isinstance(node, ast.Call) and not isinstance(node.func, ast.Name)
        if odd_call or not (number or isinstance(node, _SYNTAX) or type(node) in _OPERATORS):
            message = tr("The formula holds something other than arithmetic.")
            raise CardwrightError(Problem("formula-not-arithmetic", message, example))
    if len(nodes) > 300:
        raise CardwrightError(Problem("formula-too-long", tr("The formula has too many parts."), split))
    return tree


def _functions(today: date) -> dict[str, Callable[..., Any]]:
    def years_since(start: date | int) -> int:
        if not isinstance(start, date):
            return today.year - start
        return today.year - start.year - ((today.month, today.day) < (start.month, start.day))

    return {
        "abs": abs,
        "days_since": lambda start: (today - start).days,
        "log": math.log10,
        "max": max,
        "min": min,
        "round": lambda value, places=0: round(float(value), int(places)),
        "sqrt": math.sqrt,
        "year": lambda day: day.year,
        "years_since": years_since,
    }
