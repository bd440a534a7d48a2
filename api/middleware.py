"""What holds for every request, and for every path under /api/, whichever view answers."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from api.bodies import limit_at
from api.languages import in_callers_language
from api.problems import problem
from common.refusals import Refusal

Handler = Callable[[HttpRequest], HttpResponseBase]


def conventions(get_response: Handler) -> Handler:
    @in_callers_language
    def handle_api(request: HttpRequest) -> HttpResponseBase:
        request.path_info = request.path_info.removesuffix("/")
        response = get_response(request)
        # Answers depend on the caller and on the hour: a cache could unseal or hide a deal.
        response.setdefault("Cache-Control", "no-store")
        return response

    def handle(request: HttpRequest) -> HttpResponseBase:
        if "\0" in request.path_info:  # PostgreSQL refuses even to look for it
            raise Http404
        length = request.META.get("CONTENT_LENGTH", "")
        limit = limit_at(request.path_info)
        if str(length).isdecimal() and int(length) > limit:
            return _too_large(request, limit)
        return (handle_api if request.path_info.startswith("/api/") else get_response)(request)

    return handle


@in_callers_language
def _too_large(request: HttpRequest, limit: int) -> HttpResponseBase:
    detail = _("A request's body holds at most {size} KB.").format(size=limit // 1024)
    return problem(Refusal("body_too_large", detail))
