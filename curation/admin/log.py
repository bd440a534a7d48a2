"""Who changed what. Entries are written with the change, and nobody can edit them."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from api.admin import FactAdmin


def log(request: HttpRequest, rows: Iterable[Model], message: str, action: int = CHANGE) -> None:
    LogEntry.objects.log_actions(request.user.pk, list(rows), action, message)  # type: ignore[arg-type]


@admin.register(LogEntry)
class LogAdmin(FactAdmin):
    list_display = ["action_time", "user", "object_repr", "what"]
    list_display_links = None
    list_filter = ["action_flag"]
    list_select_related = ["user"]
    search_fields = ["object_repr", "user__username", "=object_id"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[LogEntry]:
        entries: QuerySet[LogEntry] = super().get_queryset(request)
        if request.user.has_perm("accounts.view_player"):
            return entries
        return entries.filter(content_type__app_label__in=["curation", "deals"])

    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()
