"""Ids and codes that say nothing: not an order, a count or a date."""

import re
import secrets
from typing import Any

from django.db import models

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that are mistaken for each other


def opaque_id() -> str:
    return secrets.token_hex(8)


def id_field() -> "models.CharField[Any, str]":
    return models.CharField(primary_key=True, max_length=16, default=opaque_id, editable=False)


def spoken_code(length: int) -> str:
    """A secret that can be read out and typed in."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def as_issued(typed: str) -> str:
    """A spoken code without the spaces, dashes and small letters that people type."""
    return re.sub(r"[\s-]", "", typed).upper()
