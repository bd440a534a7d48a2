"""Lists are `{"results": [...], "next": URL or null}`, the short ones too."""

from typing import Any

from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.fields import DateTimeField, Field, IntegerField
from rest_framework.pagination import BasePagination, CursorPagination
from rest_framework.response import Response

from api.addresses import address_asked


class Envelope:
    def get_paginated_response(self: Any, data: Any) -> Response:
        return Response({"results": data, "next": self.get_next_link()})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        link = {"type": "string", "format": "uri", "nullable": True}
        return {
            "type": "object",
            "required": ["results", "next"],
            "properties": {"results": schema, "next": link},
        }


class OnePage(Envelope, BasePagination):
    """For a list that has a limit of its own."""

    def paginate_queryset(self, queryset: Any, request: Any, view: Any = None) -> Any:
        return list(queryset)

    def get_next_link(self) -> None:
        return None


class Pages(Envelope, CursorPagination):
    """Newest first. A cursor stays right while rows are added, which a page number does not."""

    ordering = "-created_at"
    position: Field[Any, Any, Any, Any] = DateTimeField()
    page_size = 50
    max_page_size = 200
    page_size_query_param = "limit"

    def paginate_queryset(self, queryset: Any, request: Any, view: Any = None) -> Any:
        page: Any = super().paginate_queryset(queryset, request, view)
        self.base_url = address_asked(request)
        return page

    def decode_cursor(self, request: Any) -> Any:
        cursor = super().decode_cursor(request)
        if cursor and cursor.position is not None:
            try:
                self.position.run_validation(cursor.position)
            except ValidationError:
                raise NotFound(self.invalid_cursor_message) from None
        return cursor


class NumberedPages(Pages):
    ordering = "number"
    position = IntegerField(min_value=0, max_value=2**31 - 1)
