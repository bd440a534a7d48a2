"""Adds the problem document to every operation of the OpenAPI schema."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from rest_framework import serializers

from api.fields import Schema
from api.problems import MEDIA_TYPE


class ProblemSerializer(Schema):
    """An error (RFC 9457). Programs read `code`; people read `detail`."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField()
    detail = serializers.CharField()
    index = serializers.IntegerField(required=False, help_text="The bad move's place, from 0.")
    move = serializers.CharField(required=False, allow_blank=True, help_text="The bad move.")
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
