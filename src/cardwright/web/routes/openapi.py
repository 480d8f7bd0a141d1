"""The OpenAPI description: FastAPI's own, with the msgspec types that it cannot see."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, get_args, get_origin, get_type_hints

import msgspec
from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from msgspec import NODEFAULT, Struct, inspect

from cardwright.engine import Event, Move, View
from cardwright.messages import Text
from cardwright.web.answers import Json, Refusal
from cardwright.web.routes.dependencies import BodyReader
from cardwright.web.tables.messages import Incoming, Message

Schema = dict[str, Any]
_JSON = "application/json"
_SCHEMAS = "#/components/schemas/"
_REFUSED = {
    "description": "Refused. The message is a sentence to show.",
    "content": {_JSON: {"schema": {"$ref": f"{_SCHEMAS}{Refusal.__name__}"}}},
}
_DEFINED_BY_EACH_GAME = (Event, Move, View)


def giving(*media_types: str) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a route that answers with something other than JSON."""
    return {200: {"content": {media_type: {} for media_type in media_types}}}


def schema_hook(kind: type) -> Schema:
    if kind not in (Text, object):
        raise NotImplementedError
    return {"type": "string"} if kind is Text else {"title": "anything"}


class DescribedApp(FastAPI):
    def openapi(self) -> Schema:
        if self.openapi_schema is None:
            description = super().openapi()
            schemas = description["components"]["schemas"]
            del schemas["HTTPValidationError"], schemas["ValidationError"]
            types = _Types()
            for route in iter_route_contexts(self.routes):
                for method in route.methods or () if route.path_format in description["paths"] else ():
                    _describe(description["paths"][route.path_format][method.lower()], route, types)
            incoming = get_args(Incoming)
            outgoing = [kind for kind in Message.__subclasses__() if kind not in incoming]
            schemas["ClientMessage"] = {"anyOf": [types.read(kind) for kind in incoming]}
            schemas["ServerMessage"] = {"anyOf": [types.written(kind) for kind in outgoing]}
            description["x-socket"] = {
                "path": "/api/tables/{table_id}/socket",
                "client": {"$ref": f"{_SCHEMAS}ClientMessage"},
                "server": {"$ref": f"{_SCHEMAS}ServerMessage"},
            }
            types.written(Refusal)
            named = types.resolve()
            assert not named.keys() & schemas.keys(), f"Named twice: {named.keys() & schemas.keys()}"
            schemas |= named
        return super().openapi()


def _describe(operation: Schema, route: Any, types: "_Types") -> None:
    for reader in (each.call for each in route.dependant.dependencies if isinstance(each.call, BodyReader)):
        operation["requestBody"] = {
            "required": True,
            "content": {_JSON: {"schema": types.read(reader.shape)}},
        }
    answers = operation["responses"]
    answers.pop("422", None)
    success = answers[str(route.status_code or 200)]
    returned = get_type_hints(route.endpoint).get("return")
    kinds = [kind for kind in get_args(returned) or [returned] if isinstance(kind, type)]
    if shapes := [types.written(kind.shape) for kind in kinds if issubclass(kind, Json)]:
        success["content"][_JSON] = {"schema": shapes[0] if len(shapes) == 1 else {"anyOf": shapes}}
    elif len(success.get("content", ())) > 1:
        del success["content"][_JSON]
    answers |= {"4XX": _REFUSED, "503": _REFUSED}


class _Types:
    """Hands out empty schemas and fills them all at the end, so that they share their components."""

    def __init__(self) -> None:
        self._read: list[tuple[Any, Schema]] = []
        self._written: list[tuple[Any, Schema]] = []

    def read(self, shape: Any) -> Schema:
        self._read.append((shape, {}))
        return self._read[-1][1]

    def written(self, shape: Any) -> Schema:
        self._written.append((shape, {}))
        return self._written[-1][1]

    def resolve(self) -> dict[str, Schema]:
        """Returns the components."""
        read = _classes_in(shape for shape, _ in self._read)
        written = _classes_in(shape for shape, _ in self._written)
        references: dict[Any, Schema] = {kind: {} for kind in read | written}
        wanted = [*self._read, *self._written, *references.items()]
        schemas, named = msgspec.json.schema_components(
            [shape for shape, _ in wanted], schema_hook=schema_hook, ref_template=_SCHEMAS + "{name}"
        )
        for (_, empty), schema in zip(wanted, schemas, strict=True):
            empty |= schema
        for kind, reference in references.items():
            component = named[reference["$ref"].removeprefix(_SCHEMAS)]
            if kind in _DEFINED_BY_EACH_GAME:
                component["properties"]["type"] = {"type": "string"}
                component["additionalProperties"] = True
            elif kind not in read and "required" in component:
                component["required"] = [*{*component["required"], *_always_written(written[kind])}]
                component["required"].sort()
        # JSON Schema's patterns are JavaScript's, whose $ is Python's \Z.
        components: dict[str, Schema] = json.loads(json.dumps(named).replace(r'\\Z"', '$"'))
        return components


_Class = inspect.StructType | inspect.DataclassType


def _classes_in(shapes: Iterable[Any]) -> dict[Any, _Class]:
    found: dict[Any, _Class] = {}
    waiting: list[object] = list(inspect.multi_type_info(list(shapes)))
    while waiting:
        if isinstance(node := waiting.pop(), _Class):
            if node.cls in found:
                continue
            found[node.cls] = node
        if isinstance(node, inspect.Type | inspect.Field):
            waiting += msgspec.structs.astuple(node)
        elif isinstance(node, tuple):
            waiting += node
    return found


def _always_written(described: _Class) -> Iterator[str]:
    """msgspec calls a field with a default optional, which is true only of a request."""
    kind: Any = get_origin(described.cls) or described.cls
    if not (issubclass(kind, Struct) and kind.__struct_config__.omit_defaults):
        for field in described.fields:
            if field.default is not NODEFAULT or field.default_factory is not NODEFAULT:
                yield field.encode_name
