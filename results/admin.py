from django.contrib import admin

from api.admin import FactAdmin
from results.models import Pardon, Result


@admin.register(Pardon)
class PardonAdmin(admin.ModelAdmin[Pardon]):
    list_display = ["first_date", "last_date", "player", "reason"]
    list_select_related = ["player"]
    empty_value_display = "everyone"
    autocomplete_fields = ["player"]
    ordering = ["-first_date"]


@admin.register(Result)
class ResultAdmin(FactAdmin):
    list_display = ["created_at", "player", "deal", "move_count", "assisted", "credited_date"]
    list_filter = ["deal__game", "assisted"]
    list_select_related = ["player", "deal"]
    search_fields = ["player__username", "=player__id", "=deal__id"]
    ordering = ["-created_at"]
