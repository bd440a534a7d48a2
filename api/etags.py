"""For answers that are polled: one that has not changed is not sent again."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response, patch_vary_headers, set_response_etag
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

Get = TypeVar("Get", bound=Callable[..., Response])


def tagged(get: Get) -> Get:
    """Gives a view's answer an ETag, and 304 to a caller who has it. The schema says so too.

    The tag is of the content, so the view still runs, and checks who may see it.
    """

    @wraps(get)
    def unless_unchanged(view: APIView, request: Request, **path: Any) -> Response:
        def compare(whole: HttpResponse) -> HttpResponseBase | None:
            etag = set_response_etag(whole)["ETag"]
            return get_conditional_response(request, etag, response=whole)

        response = get(view, request, **path)
        response["Cache-Control"] = "private, no-cache"  # a row says whether it is the caller's
        patch_vary_headers(response, ["Authorization"])
        response.add_post_render_callback(compare)
        return response

    vars(unless_unchanged)["is_tagged"] = True
    return cast(Get, unless_unchanged)
