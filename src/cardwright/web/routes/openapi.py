"""The OpenAPI description: FastAPI's own, with what it cannot see or gets wrong put right."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec
from fastapi import FastAPI
from fastapi.dependencies.models import Dependant
from fastapi.routing import iter_route_contexts

from cardwright.web.routes.bodies import BodyReader

_JSON = "application/json"
_SCHEMAS = "#/components/schemas/"
_REFUSAL = {
    "type": "object",
    "properties": {"code": {"type": "string"}, "message": {"type": "string"}},
    "required": ["code", "message"],
}
_REFUSED = {
    "description": "Refused. The message is a sentence to show.",
    "content": {_JSON: {"schema": {"$ref": f"{_SCHEMAS}Refusal"}}},
}


def giving(*media_types: str) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a route that answers with something other than JSON."""
    return {200: {"content": {media_type: {} for media_type in media_types}}}


class DescribedApp(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            description = super().openapi()
            self._describe_bodies(description)
            _describe_answers(description)
        return super().openapi()

    def _describe_bodies(self, description: dict[str, Any]) -> None:
        bodies = [
            (description["paths"][route.path_format][method.lower()], shape)
            for route in iter_route_contexts(self.routes)
            if route.path_format in description["paths"]
            for method in route.methods or ()
            for shape in _shapes(route.dependant)
        ]
        schemas, named = msgspec.json.schema_components(
            [shape for _, shape in bodies], ref_template=_SCHEMAS + "{name}"
        )
        for (operation, _), schema in zip(bodies, schemas, strict=True):
            operation["requestBody"] = {"required": True, "content": {_JSON: {"schema": schema}}}
        # JSON Schema's patterns are JavaScript's, whose $ is Python's \Z.
        description["components"]["schemas"] |= json.loads(json.dumps(named).replace(r'\\Z"', '$"'))


def _shapes(dependant: Dependant) -> Iterator[Any]:
    return (each.call.shape for each in dependant.dependencies if isinstance(each.call, BodyReader))


def _describe_answers(description: dict[str, Any]) -> None:
    schemas = description["components"]["schemas"]
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    schemas["Refusal"] = _REFUSAL
    for operation in (each for path in description["paths"].values() for each in path.values()):
        answers = operation["responses"]
        answers.pop("422", None)
        if len(content := answers.get("200", {}).get("content", {})) > 1:
            del content[_JSON]
        answers |= {"4XX": _REFUSED, "503": _REFUSED}
