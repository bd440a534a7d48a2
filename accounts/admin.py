import re
from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, AdminUserCreationForm, UserChangeForm
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from accounts.models import Player
from accounts.players import remember_zone
from api.problems import Problem
from api.throttles import address_of, throttle


class ThrottledLoginForm(AdminAuthenticationForm):
    """The admin takes the same passwords as the API, so it shares the API's limit."""

    def clean(self) -> dict[str, Any]:
        try:
            throttle("log_in", address_of(self.request))
        except Problem as refusal:
            raise ValidationError(refusal.detail) from None
        return super().clean()


class FindsGuests(admin.ModelAdmin[Any]):
    """A guest is shown as "Guest" and the start of their id, and is found by that name."""

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        term = re.sub(r"(?i)^\s*(guest|player)\s+", "", search_term)
        return super().get_search_results(request, queryset, term)


class PlayerForm(UserChangeForm[Player]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.is_guest and "username" in self.fields:
            self.fields["username"].disabled = True
            self.fields["username"].required = False

    class Meta:
        field_classes: dict[str, Any] = {}  # Django's own username field fails on a guest's None


class NewPlayerForm(AdminUserCreationForm[Player]):
    Meta = PlayerForm.Meta


class NewPasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def save(self, commit: bool = True) -> Any:
        self.user.tokens.all().delete()
        return super().save(commit)


@admin.register(Player)
class PlayerAdmin(FindsGuests, UserAdmin[Player]):
    form = PlayerForm
    add_form = NewPlayerForm
    change_password_form = NewPasswordForm
    list_display = ["__str__", "timezone", "is_active", "name_hidden", "is_staff", "created_at"]
    list_filter = ["is_active", "name_hidden", "is_staff"]
    search_fields = ["username", "^id"]
    ordering = ["-created_at"]
    readonly_fields = ["id", "listed", "created_at"]
    fieldsets = [
        (None, {"fields": ["id", "username", "password", "email", "timezone", "created_at"]}),
        ("Moderation", {"fields": ["is_active", "name_hidden", "listed"]}),
        ("Admin rights", {"fields": ["is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        if change and "timezone" in form.changed_data:
            remember_zone(obj, form.initial["timezone"])
        super().save_model(request, obj, form, change)


admin.site.login_form = ThrottledLoginForm
