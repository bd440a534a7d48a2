"""Serves the static files from memory.

WhiteNoise's middleware compresses only in a build step, and reads the disk for each request, so
during an upgrade it would give new content under an old digest.
"""

import re
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import add_never_cache_headers, get_conditional_response
from django.views.decorators.http import require_safe

from api.middleware import Handler
from web.static_files import StaticFile, find_file, release_digest

FOR_A_YEAR = "public, max-age=31536000, immutable"
ASK_EACH_TIME = "public, no-cache"
TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


def static_files(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path.startswith(settings.STATIC_URL):
            return get_response(request)
        address = request.path.removeprefix(settings.STATIC_URL)
        name = address.removeprefix(f"{release_digest()}/")
        if file := find_file(name):
            return _serve(request, file, ASK_EACH_TIME if name == address else FOR_A_YEAR)
        response = get_response(request)
        if response.status_code == HTTPStatus.NOT_FOUND:
            add_never_cache_headers(response)  # in a rolling upgrade, the next server may have it
        return response

    return middleware


@require_safe
def _serve(request: HttpRequest, file: StaticFile, caching: str) -> HttpResponseBase:
    etag = f'W/"{file.digest}"'  # weak, since it stands for both encodings
    headers = {"Access-Control-Allow-Origin": "*", "Cache-Control": caching, "ETag": etag}
    content = file.content
    if file.gzipped:
        headers["Vary"] = "Accept-Encoding"
        if TAKES_GZIP.search(request.headers.get("Accept-Encoding", "")):
            content, headers["Content-Encoding"] = file.gzipped, "gzip"
    headers["Content-Length"] = str(len(content))
    whole = HttpResponse(
        content if request.method == "GET" else b"", file.media_type, headers=headers
    )
    return get_conditional_response(request, etag, response=whole) or whole
