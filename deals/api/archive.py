from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.fields import Schema
from deals.api.daily import ZoneQuery, zone_of
from deals.archive import archived_spans


class SpanSerializer(Schema):
    first_date = serializers.DateField()
    last_date = serializers.DateField()


class ArchiveSerializer(Schema):
    spans = SpanSerializer(many=True, help_text="In order. The last ends today.")


class Archive(APIView):
    @extend_schema(operation_id="get_archive", parameters=[ZoneQuery], responses=ArchiveSerializer)
    def get(self, request: Request) -> Response:
        """The runs of dates that have deals, and have begun in the zone."""
        spans = archived_spans(zone_of(request), timezone.now())
        return Response(ArchiveSerializer({"spans": spans}).data)
