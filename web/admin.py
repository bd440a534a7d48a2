from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html

from common.identity import forget_identity
from common.models import Site
from web.branding.files import current_brand
from web.branding.form import TEXTS, SiteForm

ABOUT_TEXTS = (
    "In Markdown. HTML and images are shown as text. Empty a box to go back to the built-in text. "
    "A text that you write in only one language is shown in both."
)


@admin.register(Site)
class SiteAdmin(admin.ModelAdmin[Site]):
    """One page, for the one row."""

    form = SiteForm
    readonly_fields = ["current_logo"]
    fieldsets = [
        (None, {"fields": ["name", "contact", "accent"]}),
        ("Logo", {"fields": ["current_logo", "new_logo", "remove_logo"]}),
        ("Texts", {"fields": list(TEXTS), "description": ABOUT_TEXTS}),
    ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        return redirect("admin:common_site_change", 1)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Site:
        return Site.objects.first() or Site(pk=1)

    def save_model(self, request: HttpRequest, obj: Site, form: Any, change: bool) -> None:
        obj.save()
        transaction.on_commit(forget_identity)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Site | None = None) -> bool:
        return False

    def has_view_permission(self, request: HttpRequest, obj: Site | None = None) -> bool:
        return self.has_change_permission(request, obj)

    @admin.display(description="Now")
    def current_logo(self, site: Site) -> str:
        return format_html('<img src="{}" alt="The logo" width="64">', current_brand().logo)
