"""What holds for every request, and for every path under /api/, whichever view answers."""

from collections.abc import Callable

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase

from api.bodies import MAX_BODY
from api.problems import problem
from common.refusals import Refusal

Handler = Callable[[HttpRequest], HttpResponseBase]


def conventions(get_response: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponseBase:
        if "\0" in request.path_info:  # PostgreSQL refuses even to look for it
            raise Http404
        length = request.META.get("CONTENT_LENGTH", "")
        limit = settings.BODY_LIMITS.get(request.path_info, MAX_BODY)
        if str(length).isdecimal() and int(length) > limit:
            detail = f"A request's body holds at most {limit // 1024} KB."
            return problem(Refusal("body_too_large", detail))
        if not request.path_info.startswith("/api/"):
            return get_response(request)
        request.path_info = request.path_info.removesuffix("/")
        response = get_response(request)
        # Answers depend on the caller and on the hour: a cache could unseal or hide a deal.
        response.setdefault("Cache-Control", "no-store")
        return response

    return handle
