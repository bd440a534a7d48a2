from django.contrib import admin

from accounts.admin import FindsGuests
from api.admin import FactAdmin
from results.models import Pardon, Result


@admin.register(Pardon)
class PardonAdmin(admin.ModelAdmin[Pardon]):
    list_display = ["first_date", "last_date", "pardoned", "reason"]
    list_select_related = ["player"]
    autocomplete_fields = ["player"]
    ordering = ["-first_date"]

    def pardoned(self, pardon: Pardon) -> str:
        return str(pardon.player or "everyone")


@admin.register(Result)
class ResultAdmin(FindsGuests, FactAdmin):
    list_display = ["created_at", "player", "deal", "move_count", "assisted", "credited_date"]
    list_filter = ["deal__game", "assisted"]
    list_select_related = ["player", "deal"]
    search_fields = ["player__username", "^player__id", "=deal__id"]
    ordering = ["-created_at"]
