"""Requests are JSON objects, and answers are JSON whatever the client says it accepts."""

import json
from collections.abc import Iterable, Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.serializers import BaseSerializer

from api.languages import chosen_language
from common.refusals import Refusal

_serializers: dict[tuple[type, str], BaseSerializer[Any]] = {}


class JSONObjectParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        # Not from the stream, which can be read only once: a view may be run again.
        content = parser_context["request"].body if parser_context else stream.read()
        try:
            body = json.loads(content)  # from bytes, so a byte-order mark is understood
        except RecursionError:
            raise Refusal("invalid_json", _("The body is nested too deeply.")) from None
        except ValueError as fault:
            raise Refusal(
                "invalid_json", _("The body is not JSON: {fault}.").format(fault=fault)
            ) from None
        if not isinstance(body, dict):
            raise Refusal("invalid_json", _("The body must be a JSON object: {...}."))
        return body


class JSONOnly(BaseContentNegotiation):
    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        parser = next(iter(parsers))
        if request.content_type.partition(";")[0].strip().lower() != parser.media_type:
            detail = _("Send the body as JSON, with 'Content-Type: application/json'.")
            raise Refusal("unsupported_media_type", detail)
        return parser

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def validated(form: type[BaseSerializer[Any]], data: object) -> dict[str, Any]:
    """A body's or a query's fields, checked by a serializer."""
    return dict(_shared(form, chosen_language()).run_validation(data))


def shown(shape: type[BaseSerializer[Any]], instance: object) -> dict[str, Any]:
    """What a serializer that needs no context makes of an object."""
    return dict(_shared(shape).to_representation(instance))


def _shared(kind: type[BaseSerializer[Any]], language: str = "") -> BaseSerializer[Any]:
    """A new serializer copies all its fields, which takes longer than using them.

    A field keeps some messages in the language in which it first gave them.
    """
    if (kind, language) not in _serializers:
        _serializers[kind, language] = kind()
    return _serializers[kind, language]
