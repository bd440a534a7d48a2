"""Ids that say nothing: not an order, a count or a date."""

import secrets
from typing import Any

from django.db import models
from django.urls import register_converter
from django.urls.converters import StringConverter


def opaque_id() -> str:
    return secrets.token_hex(8)


def id_field() -> "models.CharField[Any, str]":
    return models.CharField(primary_key=True, max_length=16, default=opaque_id, editable=False)


class IdConverter(StringConverter):
    """`<id:name>` in a route. It keeps out what PostgreSQL would reject, such as NUL."""

    regex = "[0-9A-Za-z_-]{1,64}"


register_converter(IdConverter, "id")
