"""Write the scripts' types from the server's OpenAPI description: `python -m scripts.script_types`.

The file, schema.d.ts beside api.js, is not kept in git. It exports every component by its class's name, the
socket's `ClientMessage` and `ServerMessage`, and `Route`, against which `tsc` checks each call of `api`.
"""

import json
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardwright.web.app import create_app

ROOT = Path(__file__).resolve().parents[1]
DECLARATIONS = ROOT / "src/cardwright/web/static/js/schema.d.ts"
Schema = dict[str, Any]


def routes(description: Schema) -> Iterator[Schema]:
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            success = next(answer for status, answer in operation["responses"].items() if status < "4")
            body = operation.get("requestBody")
            sent_as = "Blob" if body and "application/zip" in body["content"] else "FormData"
            fields = {
                "method": {"const": method.upper()},
                "path": {"const": path},
                "body": _content(body, none="undefined", other=sent_as),
                "answer": _content(success, none="null", other="never"),
            }
            yield {"type": "object", "properties": fields, "required": list(fields)}


def _content(holder: Schema | None, *, none: str, other: str) -> Schema:
    content = (holder or {}).get("content", {})
    if "application/json" not in content:
        return {"tsType": other if content else none}
    schema: Schema = content["application/json"]["schema"]
    return schema


def adapted(schema: Any) -> Any:
    """For json-schema-to-typescript, which reads the older drafts, and makes a named type of any title."""
    if isinstance(schema, list):
        return [adapted(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return {"$ref": schema["$ref"].replace("components/schemas", "$defs")}
    made = {
        key: schema[key] for key in schema.keys() - {"title", "default", "discriminator", "propertyNames"}
    }
    if "prefixItems" in made:
        made["items"] = made.pop("prefixItems")
    elif made.get("type") == "array":
        # Else a list of at most 200 becomes a union of 200 tuples.
        made = {"type": "array", "items": made.get("items", {})}
    if made.get("type") == "object" and "properties" not in made:
        made.setdefault("additionalProperties", True)
    for key, inner in made.items():
        named = key in ("properties", "$defs")
        made[key] = {name: adapted(each) for name, each in inner.items()} if named else adapted(inner)
    return made


def declarations() -> str:
    description = create_app(lambda: None).openapi()  # type: ignore[arg-type, return-value]
    components = description["components"]["schemas"] | {"Route": {"anyOf": list(routes(description))}}
    everything = {name: {"$ref": f"#/$defs/{name}"} for name in components}
    whole = adapted({"type": "object", "properties": everything, "$defs": components}) | {"title": "Schemas"}
    generator = shutil.which("json2ts", path=ROOT / "node_modules/.bin")
    if generator is None:
        raise SystemExit("json2ts is not installed: run `npm install`.")
    options = ["--additionalProperties=false", "--unknownAny=false"]
    return subprocess.check_output([generator, *options], input=json.dumps(whole), encoding="utf-8")


if __name__ == "__main__":
    DECLARATIONS.write_bytes(declarations().encode())
