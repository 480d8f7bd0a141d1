"""Find the event handlers in the pages' scripts.

A handler is a function that is given to `addEventListener`, or to a name such as `onclick`. A name is
followed to its definition, a parameter to the callers' arguments, and a wrapper such as `busy(save)` to what
it wraps.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

SCRIPTS = Path(__file__).resolve().parents[1] / "src/cardwright/web/static/js"
_EVENT = re.compile(r"(?:.*\.)?on(?!(?:ce|e|es|ly|line|ward|wards)$)([a-z]{3,})")
_FUNCTIONS = ("arrow_function", "function_expression", "function_declaration", "method_definition")
_ASSIGNMENTS = {
    "pair": ("key", "value"),
    "assignment_expression": ("left", "right"),
    "variable_declarator": ("name", "value"),
    "field_definition": ("property", "value"),
}


@dataclass(frozen=True, order=True)
class Handler:
    file: Path
    line: int
    head: tuple[int, int]
    """From its start to its body. Like `end`, in UTF-16 units, as Chromium counts."""
    end: int
    event: str = field(compare=False)
    opening: str = field(compare=False)

    def is_at(self, start: int, end: int) -> bool:
        return end == self.end and self.head[0] <= start < self.head[1]


class _Script:
    def __init__(self, file: Path) -> None:
        self.file, self.source = file, file.read_bytes()
        self.root = Parser(Language(tree_sitter_javascript.language())).parse(self.source).root_node
        self.nodes = list(_below(self.root))

    def handler(self, function: Node, event: str) -> Handler:
        body = function.child_by_field_name("body") or function
        start, middle, end = (
            len(self.source[:at].decode().encode("utf-16-le")) // 2
            for at in (function.start_byte, body.start_byte, function.end_byte)
        )
        opening = " ".join(_text(function).split())[:70]
        return Handler(self.file, function.start_point[0] + 1, (start, middle), end, event, opening)


_Found = Iterator[tuple[_Script, Node]]


class _Scripts:
    def __init__(self, folder: Path) -> None:
        self.all = {file.resolve(): _Script(file) for file in folder.rglob("*.js")}
        self._following: set[int] = set()

    def functions(self, script: _Script, node: Node | None) -> _Found:
        """Those that an expression may stand for."""
        if node is None or node.id in self._following:
            return
        self._following.add(node.id)
        found = list(self._follow(script, node))
        self._following.remove(node.id)
        yield from found

    def _follow(self, script: _Script, node: Node) -> _Found:
        if node.type in _FUNCTIONS:
            yield script, node
        elif node.type in ("ternary_expression", "parenthesized_expression", "binary_expression"):
            for part in node.named_children[node.type == "ternary_expression" :]:
                yield from self.functions(script, part)
        elif node.type == "call_expression":
            wrapped = (found for argument in _arguments(node) for found in self.functions(script, argument))
            # The first only: a later one, as in `busy(save, complain)`, is for when it fails.
            if first := next(wrapped, None):
                yield first
            else:
                for home, maker in self.functions(script, node.child_by_field_name("function")):
                    yield from (found for made in _returned(maker) for found in self.functions(home, made))
        elif node.type in ("identifier", "shorthand_property_identifier"):
            yield from self._named(script, node)
        elif _text(node).startswith("this."):
            members = (
                each for each in script.nodes if each.type in ("method_definition", "field_definition")
            )
            for member in members:
                if f"this.{_name(member)}" == _text(node):
                    yield from self.functions(script, member.child_by_field_name("value") or member)

    def _named(self, script: _Script, use: Node) -> _Found:
        name, scope = _text(use), use
        while scope := scope.parent:
            if scope.type in _FUNCTIONS and name in (parameters := _parameters(scope)):
                yield from self._passed(script, scope, parameters.index(name))
                return
            if definition := _definition(scope, name):
                yield from self.functions(script, definition)
                return
        if (home := self._imported_from(script, name)) and (definition := _definition(home.root, name)):
            yield from self.functions(home, definition)

    def _passed(self, script: _Script, function: Node, place: int) -> _Found:
        name = _name(function) or _name(function.parent)
        for caller in self.all.values() if name else ():
            if caller is script or self._imported_from(caller, name) is script:
                for call in (node for node in caller.nodes if node.type == "call_expression"):
                    if _text(call.child_by_field_name("function")) in (name, f"this.{name}"):
                        yield from self.functions(caller, next(iter(_arguments(call)[place:]), None))

    def _imported_from(self, script: _Script, name: str) -> _Script | None:
        for statement in (node for node in script.root.children if node.type == "import_statement"):
            if any(node.type == "identifier" and _text(node) == name for node in _below(statement)):
                path = _text(statement.child_by_field_name("source"))[1:-1]
                return self.all.get((script.file.parent / path).resolve())
        return None


def find_handlers(folder: Path = SCRIPTS) -> list[Handler]:
    scripts = _Scripts(folder)
    return sorted(
        {
            home.handler(function, event)
            for script in scripts.all.values()
            for event, expression in _registrations(script)
            for home, function in scripts.functions(script, expression)
        }
    )


def _registrations(script: _Script) -> Iterator[tuple[str, Node | None]]:
    for node in script.nodes:
        if node.type in _ASSIGNMENTS:
            name, value = map(node.child_by_field_name, _ASSIGNMENTS[node.type])
            if event := _EVENT.fullmatch(_text(name)):
                yield event[1], value
        elif node.type in ("shorthand_property_identifier", "method_definition"):
            if event := _EVENT.fullmatch(_name(node) or _text(node)):
                yield event[1], node
        elif _text(node.child_by_field_name("function")).endswith("addEventListener"):
            name, listener, *_ = _arguments(node)
            yield _text(name).strip('"'), listener


def _definition(scope: Node, name: str) -> Node | None:
    for child in scope.named_children:
        statement = child.child_by_field_name("declaration") or child
        if statement.type == "function_declaration" and _name(statement) == name:
            return statement
        for each in statement.named_children:
            if each.type == "variable_declarator" and _name(each) == name:
                return each.child_by_field_name("value")
    return None


def _returned(function: Node) -> list[Node]:
    body = function.child_by_field_name("body")
    if body is None or body.type != "statement_block":
        return [body] if body else []
    return [
        value for each in body.children if each.type == "return_statement" for value in each.named_children
    ]


def _parameters(function: Node) -> list[str]:
    listed = function.child_by_field_name("parameters")
    given = listed.named_children if listed else []
    return [_text(each.child_by_field_name("left") or each) for each in given if each.type != "comment"]


def _arguments(call: Node) -> list[Node]:
    listed = call.child_by_field_name("arguments")
    return [each for each in listed.named_children if each.type != "comment"] if listed else []


def _name(node: Node | None) -> str:
    return _text(node and (node.child_by_field_name("name") or node.child_by_field_name("property")))


def _text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def _below(node: Node) -> Iterator[Node]:
    yield node
    for child in node.named_children:
        yield from _below(child)
