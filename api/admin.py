"""A base for admin pages that show facts, which nobody edits."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest


class FactAdmin(admin.ModelAdmin[Any]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
