"""The headers of requests and of answers, as the schema declares them."""

from typing import Any


def _header(description: str, kind: str = "string") -> dict[str, Any]:
    return {"description": description, "schema": {"type": kind}}


ASKING = {
    "Accept-Language": _header("The language of texts and of `detail`: `en` or `it`."),
    "Idempotency-Key": _header(
        "A new UUID for each request. For 24 hours, a repeat with it gets the first answer."
    ),
    "If-None-Match": _header("The last ETag. If it still holds, the answer is 304."),
}
ANSWERING = {
    "Content-Language": _header("The language that was chosen."),
    "ETag": _header("Send it as `If-None-Match`."),
    "Idempotent-Replayed": _header("`true` if this repeats an earlier answer."),
    "Retry-After": _header("The seconds to wait, if the same request may then succeed.", "integer"),
    "WWW-Authenticate": _header("With 401."),
}


def declare_headers(operation: dict[str, Any], handler: object) -> None:
    answers = operation["responses"]
    if hasattr(handler, "is_tagged"):
        answers["304"] = {"description": "Not modified."}
    asking, answering = ["Accept-Language"], ["Content-Language"]
    if "304" in answers:
        asking.append("If-None-Match")
        answering.append("ETag")
    if hasattr(handler, "is_idempotent"):
        asking.append("Idempotency-Key")
        answering.append("Idempotent-Replayed")
    parameters = [{"in": "header", "name": name, **ASKING[name]} for name in asking]
    operation["parameters"] = [*operation.get("parameters", []), *parameters]
    refusing = ["Content-Language", "Retry-After", "WWW-Authenticate"]
    for status, answer in answers.items():
        names = refusing if status == "default" else answering
        answer["headers"] = {name: ANSWERING[name] for name in names}
