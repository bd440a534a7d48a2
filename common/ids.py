"""Ids that say nothing: not an order, a count or a date."""

import secrets
from typing import Any

from django.db import models


def opaque_id() -> str:
    return secrets.token_hex(8)


def id_field() -> "models.CharField[Any, str]":
    return models.CharField(primary_key=True, max_length=16, default=opaque_id, editable=False)
