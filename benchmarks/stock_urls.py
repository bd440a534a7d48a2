from typing import Any

from django.db.models import QuerySet
from django.urls import path
from django.utils import timezone
from rest_framework import generics, serializers

from config import urls
from deals.models import Deal


class StockSerializer(serializers.ModelSerializer[Deal]):
    class Meta:
        model = Deal
        fields = ["id", "game", "seed", "deck", "winnable", "difficulty", "par", "quick_wins"]


class StockView(generics.ListAPIView[Any]):
    serializer_class = StockSerializer

    def get_queryset(self) -> QuerySet[Deal]:
        return Deal.objects.filter(daily__date=timezone.now().date())


urlpatterns = [path("api/v1/stock", StockView.as_view()), *urls.urlpatterns]
