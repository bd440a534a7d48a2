"""Ids in routes."""

from django.urls import register_converter
from django.urls.converters import StringConverter

from common.ids import opaque_id

__all__ = ["opaque_id"]  # released migrations look for it here


class IdConverter(StringConverter):
    """`<id:name>` in a route. It keeps out what PostgreSQL would reject, such as NUL."""

    regex = "[0-9A-Za-z_-]{1,64}"


register_converter(IdConverter, "id")
