import re
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.admin.models import LogEntry
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, AdminUserCreationForm, UserChangeForm
from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.text import capfirst

from accounts.locking import locked_for_removal
from accounts.models import Player, ResetMail
from accounts.names import username_key
from accounts.players import remember_zone
from accounts.staff import ADMINS, FORMER_STAFF, are_the_last_admins, keep_log_of
from api.admin import FactAdmin
from api.throttles import guessing
from common.refusals import Refusal

NO_ADMIN_LEFT = "That would leave no admin. First make another player staff and superuser."


class NoAdminLeft(Exception):
    pass


class ThrottledLoginForm(AdminAuthenticationForm):
    """The admin takes the same passwords as the API, so it shares the API's limit."""

    def clean(self) -> dict[str, Any]:
        name = username_key(self.cleaned_data.get("username", ""))
        try:
            with guessing(self.request, name):
                return super().clean()
        except Refusal as refusal:
            raise ValidationError(str(refusal)) from None


class FindsGuests(admin.ModelAdmin[Any]):
    """A name with the start of an id, as in "Guest 3fa2c1" or "Anna #3fa2", is found as shown."""

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        term = re.sub(r"(?i)^\s*(guest|player)\s+", "", search_term).replace(" #", " ")
        return super().get_search_results(request, queryset, term)


class PlayerForm(UserChangeForm[Player]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.is_guest and "username" in self.fields:
            self.fields["username"].disabled = True
            self.fields["username"].required = False

    def clean(self) -> dict[str, Any] | None:
        rights = ("is_active", "is_staff", "is_superuser")
        if not all(map(self.cleaned_data.get, rights)) and are_the_last_admins([self.instance]):
            raise ValidationError(NO_ADMIN_LEFT)
        return super().clean()

    class Meta:
        field_classes: dict[str, Any] = {}  # Django's own username field fails on a guest's None


class NewPlayerForm(AdminUserCreationForm[Player]):
    Meta = PlayerForm.Meta


class NewPasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        fields = super().clean()
        if not self.cleaned_data["set_usable_password"] and are_the_last_admins([self.user]):
            raise ValidationError({"usable_password": NO_ADMIN_LEFT})
        return fields

    def save(self, commit: bool = True) -> Any:
        self.user.tokens.all().delete()
        return super().save(commit)


@admin.register(Player)
class PlayerAdmin(FindsGuests, UserAdmin[Player]):
    form = PlayerForm
    add_form = NewPlayerForm
    change_password_form = NewPasswordForm
    list_display = [
        "__str__",
        "display_name",
        "timezone",
        "is_active",
        "name_hidden",
        "is_staff",
        "created_at",
    ]
    list_filter = ["is_active", "name_hidden", "is_staff"]
    search_fields = ["username", "display_name", "^id"]
    ordering = ["-created_at"]
    readonly_fields = ["id", "listed", "created_at"]
    fieldsets = [
        (None, {"fields": ["id", "username", "password", "email", "timezone", "created_at"]}),
        ("Moderation", {"fields": ["display_name", "is_active", "name_hidden", "listed"]}),
        ("Admin rights", {"fields": ["is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).exclude(pk=FORMER_STAFF)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        """A change holds the player's lock, or saving would bring back one who has just left.

        It will count the admins too, so their locks are taken in the same order as ever.
        """
        if request.method == "POST" and connection.in_atomic_block:
            list(Player.objects.select_for_update().filter(ADMINS | Q(pk=object_id)).order_by("pk"))
        return super().get_object(request, object_id, from_field)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Log entries stay, so nobody needs the right to delete them, which nobody has."""
        if are_the_last_admins(objs):
            raise NoAdminLeft
        listed, counts, rights, protected = super().get_deleted_objects(objs, request)
        log = LogEntry._meta
        counts.pop(str(log.verbose_name_plural), None)
        listed = _without(f"{capfirst(log.verbose_name)}: ", listed)
        return listed, counts, rights - {str(log.verbose_name)}, protected

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().delete_view(request, *args, **kwargs)
        except NoAdminLeft:
            return _refuse_to_delete(request)

    def response_action(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        try:
            with transaction.atomic():
                return super().response_action(request, *args, **kwargs)
        except NoAdminLeft:
            return _refuse_to_delete(request)

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        self.delete_queryset(request, Player.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        with locked_for_removal(*queryset) as players:
            keep_log_of(players)
            queryset.delete()

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        if change and "timezone" in form.changed_data:
            remember_zone(obj, form.initial["timezone"])
        super().save_model(request, obj, form, change)


def _refuse_to_delete(request: HttpRequest) -> HttpResponse:
    messages.error(request, NO_ADMIN_LEFT)
    return redirect("admin:accounts_player_changelist")


def _without(label: str, nested: list[Any]) -> list[Any]:
    kept = (item for item in nested if isinstance(item, list) or not item.startswith(label))
    return [_without(label, item) if isinstance(item, list) else item for item in kept]


@admin.register(ResetMail)
class UnsentMailAdmin(FactAdmin):
    list_display = ["created_at", "player", "player__email", "fault", "tries", "next_try"]
    list_select_related = ["player"]
    ordering = ["-created_at"]
    actions = ["try_again"]

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_resetmail")

    def next_try(self, mail: ResetMail) -> object:
        return mail.due_at or "given up"

    @admin.action(description="Try again now", permissions=["retry"])
    def try_again(self, request: HttpRequest, mail: QuerySet[ResetMail]) -> None:
        self.message_user(request, f"To be sent: {mail.update(due_at=timezone.now(), tries=0)}.")


admin.site.login_form = ThrottledLoginForm
