"""The OpenAPI schema, with what the operations share: the problem document, and headers."""

import json
import threading
from functools import cache
from typing import Any

from django.http import HttpResponse
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.renderers import OpenApiJsonRenderer2
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.views import APIView

from api.fields import Schema, WordsField
from api.problems import MEDIA_TYPE, STATUS_OF
from api.schema_headers import declare_headers
from games.language import ENGLISH

CODES = sorted(STATUS_OF)

_building = threading.Lock()  # the generator keeps its state on the views, which threads share


class ProblemSerializer(Schema):
    """An error (RFC 9457). Programs read `code`; people read `detail`."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.ChoiceField(CODES, help_text="A later release may add codes.")
    detail = serializers.CharField()
    index = serializers.IntegerField(required=False, help_text="The bad move's place, from 0.")
    move = serializers.CharField(required=False, allow_blank=True, help_text="The bad move.")
    line = serializers.IntegerField(required=False, help_text="Of a bad deck's text, from 1.")
    word = serializers.CharField(required=False, help_text="What in a bad deck is not a card.")
    missing = WordsField(required=False, help_text="The cards that a bad deck lacks.")
    repeated = WordsField(required=False, help_text="The cards that a bad deck has too often.")
    version = serializers.IntegerField(required=False, help_text="The saved game's, if stale.")
    withdrawn = serializers.BooleanField(required=False, help_text="Of a challenge not found.")
    errors = serializers.DictField(  # type: ignore[assignment]
        required=False,
        child=serializers.ListField(child=serializers.CharField()),
        help_text="What is wrong with each field.",
    )


class SchemaWithProblems(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            problem = self.resolve_serializer(ProblemSerializer(), "response")
            operation["responses"]["default"] = {
                "description": "A refusal or a fault.",
                "content": {MEDIA_TYPE: {"schema": problem.ref}},
            }
            declare_headers(operation, getattr(self.view, self.method.lower()))
        return operation


def tell_defaults(result: dict[str, Any], **_: object) -> dict[str, Any]:
    """Generators take a field with a `default` to be always there, so they demand it of callers."""
    for shape in result["components"]["schemas"].values():
        for field in shape.get("properties", {}).values():
            if "default" in field:
                field["x-default"] = field.pop("default")
                told = f"By default, {json.dumps(field['x-default'])}."
                field["description"] = f"{field.get('description', '')} {told}".lstrip()
    return result


class SchemaDocument(APIView):
    authentication_classes = []

    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        with _building, translation.override(ENGLISH):  # a few descriptions are the framework's
            headers = {"Content-Language": ENGLISH}
            return HttpResponse(_document(), content_type="application/json", headers=headers)


@cache
def _document() -> bytes:
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return bytes(OpenApiJsonRenderer2().render(schema, renderer_context={}))
