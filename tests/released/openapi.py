"""Whether one OpenAPI document only adds to another."""

import json
import re
from math import inf

METHODS = ("get", "post", "put", "patch", "delete", "head", "options")
ANNOTATIONS = {"description", "title", "example", "examples", "deprecated", "readOnly", "writeOnly"}
STRUCTURE = {"type", "enum", "properties", "required", "items", "additionalProperties"}
DEFAULTS = ("default", "x-default")  # a body's field has the second: see api/schema.py
FLOORS = {"minimum": -inf, "minLength": 0, "minItems": 0}
CEILINGS = ("maximum", "maxLength", "maxItems")


def breaks(old, new):
    return list(_Comparison(old, new).documents())


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def documents(self):
        for name, scheme in self.old["components"]["securitySchemes"].items():
            if (
                not scheme.items()
                <= self.new["components"]["securitySchemes"].get(name, {}).items()
            ):
                yield f"the security scheme {name} has changed"
        for path, operations in self.old["paths"].items():
            for method in (method for method in METHODS if method in operations):
                place = f"{method.upper()} {path}"
                if now := self.new["paths"].get(path, {}).get(method):
                    yield from self.operations(operations[method], now, place)
                else:
                    yield f"{place} is gone"

    def operations(self, old, new, place):
        # Generated clients name their functions by these.
        if (old["operationId"], old["tags"][0]) != (new["operationId"], new["tags"][0]):
            yield f"{place} has another name"
        if any(way not in new.get("security", [{}]) for way in old.get("security", [{}])):
            yield f"{place} asks for other credentials"
        yield from self.schemas(_parameters(old), _parameters(new), f"{place} parameters", True)
        old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if new_body.get("required") and not old_body.get("required"):
            yield f"{place} body is now required"
        yield from self.contents(old_body, new_body, f"{place} body", True)
        for status, response in old["responses"].items():
            if status in new["responses"]:
                now = new["responses"][status]
                yield from self.contents(response, now, f"{place} {status}", False)
            else:
                yield f"{place} {status} is gone"

    def contents(self, old, new, place, is_request):
        for media_type, content in old.get("content", {}).items():
            if now := new.get("content", {}).get(media_type):
                yield from self.schemas(content["schema"], now["schema"], place, is_request)
            else:
                yield f"{place} is no longer {media_type}"

    def schemas(self, old, new, place, is_request):
        """Every form that a value had stays. An answer takes no form that clients never saw."""
        was, now = _forms(self.old, old), _forms(self.new, new)
        for form in was:
            alike = [other for other in now if other.get("type") in _types_for(form, is_request)]
            faults = [list(self.forms(form, other, place, is_request)) for other in alike]
            yield from min(
                faults, key=len, default=[f"{place} can no longer be {form.get('type')}"]
            )
        known = {form.get("type") for form in was}
        if not is_request and None not in known:
            for kind in {form.get("type") for form in now} - known:
                yield f"{place} can now be {kind}"

    def forms(self, old, new, place, is_request):
        for value in old.get("enum", []):
            if value not in new.get("enum", [value]):
                yield f"{place} can no longer be {value}"
        for name, field in old.get("properties", {}).items():
            if (now := new.get("properties", {}).get(name)) is None:
                yield f"{place}.{name} is gone"
            else:
                yield from self.schemas(field, now, f"{place}.{name}", is_request)
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict) and new.get(key) is not False:
                yield from self.schemas(old[key], new.get(key, {}), f"{place}[]", is_request)
        yield from (_narrowings if is_request else _weakenings)(old, new, place)


def _narrowings(old, new, place):
    """What a request has to keep to, and did not before."""
    for name in sorted({*new.get("required", [])} - {*old.get("required", [])}):
        yield f"{place}.{name} is now required"
    if "enum" in new and "enum" not in old:
        yield f"{place} is now one of a list"
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield f"{place} now refuses unknown fields"
    if _default_of(old) not in ([], _default_of(new)):
        yield f"{place} has another default"
    for key in sorted(new.keys() - ANNOTATIONS - STRUCTURE - {*DEFAULTS}):
        if key in FLOORS:
            is_kept = new[key] <= old.get(key, FLOORS[key])
        elif key in CEILINGS:
            is_kept = new[key] >= old.get(key, inf)
        elif key == "pattern":
            is_kept = _matches_as_much(old.get(key, ""), new[key], old.get("maxLength", 64))
        else:  # what is not understood here may not be added or changed
            is_kept = new[key] == old.get(key)
        if not is_kept:
            yield f"{place} has a stricter {key}"


def _default_of(form):
    return [form[key] for key in DEFAULTS if key in form]


def _weakenings(old, new, place):
    """What an answer was sure to keep to, and no longer is."""
    for name in sorted({*old.get("required", [])} - {*new.get("required", [])}):
        yield f"{place}.{name} may now be missing"
    if "format" in old and old["format"] != new.get("format"):
        yield f"{place} has another format"


def _matches_as_much(old, new, longest):
    """Tried on every character of the basic plane at each place in a word, and on every length."""
    if old == new:
        return True
    words = [shape.format(chr(code)) for code in range(0x10000) for shape in ("{}", "a{}", "{}a")]
    words += ["a" * length for length in range(1, longest + 1)]
    return all(map(re.compile(new).search, filter(re.compile(old).search, words)))


def _types_for(form, is_request):
    """A request may be taken by a wider type, or by a schema that names none."""
    kind = form.get("type")
    wider = ["number"] if kind == "integer" else []
    return [kind, *wider, None] if is_request else [kind]


def _parameters(operation):
    """As the fields of one object."""
    given = {f"{one['in']}:{one['name']}": one for one in operation.get("parameters", [])}
    return {
        "type": "object",
        "properties": {name: one["schema"] for name, one in given.items()},
        "required": [name for name, one in given.items() if one.get("required")],
    }


def _forms(document, schema):
    """The alternatives that a schema allows, each with no reference or combination on top."""
    own = {
        k: v for k, v in schema.items() if k not in ("$ref", "allOf", "oneOf", "anyOf", "nullable")
    }
    if reference := schema.get("$ref"):
        parts = [document["components"]["schemas"][reference.rpartition("/")[2]]]
    else:
        parts = schema.get("allOf") or schema.get("oneOf") or schema.get("anyOf") or []
    assert len(schema.get("allOf", [])) <= 1, f"cannot compare {json.dumps(schema)}"
    forms = [form | own for part in parts for form in _forms(document, part)] or [own]
    forms += [{"enum": [None]}] * schema.get("nullable", False)
    return [{"type": "null"} if form.get("enum") == [None] else form for form in forms]
