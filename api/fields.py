"""Serializer fields that several apps use."""

from datetime import datetime
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.engine import MAX_MOVES

Schema = serializers.Serializer[Any]


@extend_schema_field(
    {
        "oneOf": [
            {"type": "array", "items": {"type": "string"}, "maxItems": MAX_MOVES},
            {"type": "string"},
        ],
        "description": "An array of moves, or one string of them separated by spaces or commas.",
        "example": ["draw", "t3-w"],
    }
)
class MovesField(serializers.Field[Any, Any, list[str], Any]):
    """Moves as a client sends them. The engine reads each one."""

    def to_internal_value(self, data: object) -> str | list[str]:
        if isinstance(data, str):
            return data
        if not isinstance(data, list):
            raise serializers.ValidationError("Send an array of moves, or one string of them.")
        # An entry that is not text becomes an unreadable move, which is refused by its index.
        return [entry if isinstance(entry, str) else _sketch(entry) for entry in data]


@extend_schema_field({"type": "array", "items": {"type": "string"}})
class WordsField(serializers.Field[str, str, list[str], Any]):
    """Cards or moves, stored as one string and shown as an array."""

    def to_representation(self, value: str) -> list[str]:
        return value.split()


class LocalTimeField(serializers.DateTimeField):
    """An instant that keeps its own offset, so that a midnight reads as one."""

    def enforce_timezone(self, value: datetime) -> datetime:
        return value


def _sketch(entry: object) -> str:
    return {list: "[...]", dict: "{...}", type(None): "null"}.get(type(entry)) or str(entry)
