"""The API's types for the scripts, from its OpenAPI schema.

openapi-typescript would do this, but it needs the compiler's JavaScript interface, which
TypeScript 7 does not have.
"""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from drf_spectacular.generators import SchemaGenerator

Schema = Mapping[str, Any]

FILE = Path(__file__).with_name("api.d.ts")
PLAIN = {"boolean": "boolean", "integer": "number", "number": "number", "string": "string"}


def declarations() -> str:
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    lines = [
        "// Made by `python manage.py type_api`, from the OpenAPI schema.",
        "declare namespace Api {",
        *(
            f"  type {name} = {_type_of(shape)};"
            for name, shape in schema["components"]["schemas"].items()
        ),
        "  type Operations = {",
        *(
            f'    "{method.upper()} {path.removeprefix("/api/v1/")}": {_operation(operation)};'
            for path, methods in schema["paths"].items()
            for method, operation in methods.items()
        ),
        "  };",
        "}",
    ]
    return "\n".join(lines) + "\n"


def _operation(operation: Schema) -> str:
    """It takes one object: the parts of its path, with its query or its body."""
    parameters = [one for one in operation.get("parameters", []) if one["in"] != "header"]
    address = {
        "properties": {one["name"]: one["schema"] for one in parameters},
        "required": [one["name"] for one in parameters if one.get("required")],
    }
    body = operation.get("requestBody", {})
    parts = [*([_type_of(address)] if parameters else []), *_contents(body)]
    optional = "" if address["required"] or body.get("required") else "?"
    takes = f"fields{optional}: {' & '.join(parts)}" if parts else ""
    successes = [answer for code, answer in operation["responses"].items() if code[0] == "2"]
    gives = " | ".join(dict.fromkeys(kind for one in successes for kind in _contents(one)))
    return f"{{ takes: [{takes}]; gives: {gives or 'null'} }}"


def _contents(message: Schema) -> Iterator[str]:
    return (_type_of(content["schema"]) for content in message.get("content", {}).values())


def _type_of(shape: Schema) -> str:
    return _kind_of(shape) + (" | null" if shape.get("nullable") else "")


def _kind_of(shape: Schema) -> str:
    match shape:
        case {"$ref": reference}:
            return str(reference).rpartition("/")[2]
        case {"allOf": [only]}:
            return _type_of(only)
        case {"oneOf": kinds}:
            return " | ".join(dict.fromkeys(map(_type_of, kinds)))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"items": item}:
            return f"Array<{_type_of(item)}>"
        case {"properties": fields}:
            needed = shape.get("required", [])
            members = (f"{n}{'' if n in needed else '?'}: {_type_of(fields[n])}" for n in fields)
            return f"{{ {'; '.join(members)} }}"
        case {"additionalProperties": value}:
            return f"Record<string, {_type_of(value)}>"
        case {"type": name}:
            return PLAIN[name]
    return "unknown"
