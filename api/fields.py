"""Serializer fields that several apps use."""

from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.catalog import GAMES
from games.engine import MAX_MOVES

Schema = serializers.Serializer[Any]
SLUGS = list(GAMES)
EMOJI_JOINER = "\u200d"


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
            raise serializers.ValidationError(_("Send an array of moves, or one string of them."))
        # An entry that is not text becomes an unreadable move, which is refused by its index.
        return [entry if isinstance(entry, str) else _sketch(entry) for entry in data]


@extend_schema_field({"type": "array", "items": {"type": "string"}})
class WordsField(serializers.Field[str, str, list[str], Any]):
    """Cards or moves, stored as one string and shown as an array."""

    def to_representation(self, value: str) -> list[str]:
        return value.split()


class GameField(serializers.ChoiceField):
    """A game, by its slug."""

    def __init__(self, **options: Any) -> None:
        super().__init__(SLUGS, **options)


class LocalTimeField(serializers.DateTimeField):
    """An instant that keeps its own offset, so that a midnight reads as one."""

    def enforce_timezone(self, value: datetime) -> datetime:
        return value


class NameField(serializers.CharField):
    """A name that others will read: one line, with nothing invisible to disguise it."""

    def to_internal_value(self, data: Any) -> str:
        name = " ".join(super().to_internal_value(data).split())
        if not name or not name.replace(EMOJI_JOINER, "").isprintable() or name[0] == EMOJI_JOINER:
            raise serializers.ValidationError(_("This may hold only characters that can be seen."))
        return name


def _sketch(entry: object) -> str:
    return {list: "[...]", dict: "{...}", type(None): "null"}.get(type(entry)) or str(entry)
