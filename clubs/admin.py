from django.contrib import admin
from django.http import HttpRequest

from clubs.models import Club


@admin.register(Club)
class ClubAdmin(admin.ModelAdmin[Club]):
    """For renaming or deleting a club whose name offends."""

    list_display = ["name", "created_at"]
    search_fields = ["name", "=id"]
    ordering = ["-created_at"]
    fields = ["name"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
