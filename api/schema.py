"""The OpenAPI schema, with the problem document on every operation."""

import threading
from functools import cache
from typing import Any

from django.http import HttpResponse
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.renderers import OpenApiJsonRenderer2
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.views import APIView

from api.fields import Schema, WordsField
from api.problems import MEDIA_TYPE, STATUS_OF
from games.language import ENGLISH

_building = threading.Lock()  # the generator keeps its state on the views, which threads share


@extend_schema_field({"type": "string", "x-extensible-enum": sorted(STATUS_OF)})
class CodeField(serializers.CharField):
    """Not an `enum`, or a generated client would fail on a code that a later release adds."""


class ProblemSerializer(Schema):
    """An error (RFC 9457). Programs read `code`; people read `detail`."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = CodeField()
    detail = serializers.CharField()
    index = serializers.IntegerField(required=False, help_text="The bad move's place, from 0.")
    move = serializers.CharField(required=False, allow_blank=True, help_text="The bad move.")
    line = serializers.IntegerField(required=False, help_text="Of a bad deck's text, from 1.")
    word = serializers.CharField(required=False, help_text="What in a bad deck is not a card.")
    missing = WordsField(required=False, help_text="The cards that a bad deck lacks.")
    repeated = WordsField(required=False, help_text="The cards that a bad deck has too often.")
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
        return operation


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
